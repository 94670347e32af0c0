//! `#[region(on(pattern => expression), context = expression, bubble)]`.

use super::Parser;
use super::row::split_guard;
use super::syntax::{Mapping, RegionLink};
use crate::tokens::{self, Code, Grammar, contents, escapes, is_punct, split, split_at, stream};
use proc_macro2::{Ident, TokenTree};
use syn::{Attribute, Meta};

const USAGE: &str = "`on(pattern => expression)`, `context = expression` or `bubble`";

impl Parser<'_> {
    /// Reads the options into `link`, and says whether all could be read.
    pub(super) fn region_options(&mut self, attr: &Attribute, link: &mut RegionLink) -> bool {
        let mut tokens = match &attr.meta {
            Meta::Path(_) => return true,
            Meta::List(list) => tokens::trees(&list.tokens),
            Meta::NameValue(_) => {
                self.errors.add(&attr.meta, format!("`region` takes a list of options: {USAGE}"));
                return true;
            }
        };
        self.anchors.adopt(&mut tokens);
        if let Some((_, token)) = escapes(&tokens).first() {
            let message = "the options of a region are plain expressions, with no `return`, `?` or `.await`; do that work in a row";
            self.errors.add(token, message);
            return false;
        }
        let options =
            split(&tokens, ',', Grammar::Expression).into_iter().filter(|it| !it.is_empty());
        options.filter(|option| !self.region_option(&tokens::unwrapped(option), link)).count() == 0
    }

    fn region_option(&mut self, option: &[TokenTree], link: &mut RegionLink) -> bool {
        match option {
            [TokenTree::Ident(word)] if word == "bubble" => link.bubble = Some(word.clone()),
            [TokenTree::Ident(word), equals, value @ ..]
                if word == "context" && is_punct(equals, '=') && !value.is_empty() =>
            {
                if link.context.replace(Code::new(value)).is_some() {
                    self.errors.add(word, "`context` is set twice; remove one");
                    return false;
                }
            }
            [TokenTree::Ident(word), TokenTree::Group(arm)] if word == "on" => {
                let Some(mapping) = self.mapping(word, &contents(arm)) else { return false };
                link.mappings.push(mapping);
            }
            _ => {
                self.errors.add(stream(option), format!("expected an option of a region: {USAGE}"));
                return false;
            }
        }
        true
    }

    fn mapping(&mut self, keyword: &Ident, tokens: &[TokenTree]) -> Option<Mapping> {
        let arm = split_at(tokens::without_trailing(tokens, ','), "=>");
        let arm = arm.map(|(head, expression)| (split_guard(head), expression));
        let is_one_arm = |rest: &[TokenTree]| split_at(rest, "=>").is_none();
        let Some(((pattern @ [_, ..], guard @ (None | Some([_, ..]))), expression @ [_, ..])) =
            arm.filter(|(_, rest)| is_one_arm(rest))
        else {
            let message = "each `on` of a region maps one pattern to an event of the child; write `on(pattern => expression)`";
            self.errors.add(keyword, message);
            return None;
        };
        let (guard, expression) = (guard.map(Code::new), Code::new(expression));
        if let Some(code) = guard.iter().chain([&expression]).find(|code| code.mentions("ctx")) {
            let message =
                "a region's `on` sees only what its pattern binds; read `ctx` in the child's rows";
            self.errors.add(code, message);
            return None;
        }
        Some(Mapping {
            keyword: keyword.clone(),
            pattern: self.pattern(pattern)?,
            guard,
            expression,
        })
    }
}
