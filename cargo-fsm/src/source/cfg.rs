//! Applies `cfg` and `cfg_attr` to an enum, as the compiler does before a derive sees it.

use super::scan::Machine;
use crate::cli::Configuration;
use crate::file::TextFile;
use crate::package::Packages;
use crate::report::Message;
use fsm_codegen::tools::{is_ours, table::Table};
use proc_macro2::{TokenStream, TokenTree};
use std::process::Command;
use std::sync::LazyLock;
use syn::parse::{Parse, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Fields, Meta, Token};

/// The options that rustc sets for this computer, such as `unix` and `target_os=linux`.
/// It is asked only if an enum tests one.
static HOST: LazyLock<Vec<String>> = LazyLock::new(|| {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let printed = Command::new(rustc).args(["--print", "cfg"]).output().map(|it| it.stdout);
    String::from_utf8_lossy(&printed.unwrap_or_default()).lines().map(unquoted).collect()
});

/// Any other attribute above a derive is a macro, which may rewrite the enum before the derive runs.
const BUILT_IN: &[&str] = &[
    "allow",
    "clippy",
    "deny",
    "deprecated",
    "derive",
    "diagnostic",
    "doc",
    "expect",
    "forbid",
    "must_use",
    "non_exhaustive",
    "repr",
    "rustfmt",
    "warn",
];

/// The options that are set for one machine.
pub struct Cfg<'a> {
    pub machine: &'a Machine,
    pub file: &'a TextFile,
    pub configuration: &'a Configuration,
    pub packages: &'a Packages,
}

impl Cfg<'_> {
    /// The machine's table, or its errors.
    pub fn table(&self) -> Result<Table, Vec<Message>> {
        let mut item = self.machine.item.clone();
        self.apply(&mut item.attrs);
        retain(&mut item.variants, |variant| self.apply(&mut variant.attrs));
        for variant in &mut item.variants {
            let fields = match &mut variant.fields {
                Fields::Named(fields) => &mut fields.named,
                Fields::Unnamed(fields) => &mut fields.unnamed,
                Fields::Unit => continue,
            };
            retain(fields, |field| self.apply(&mut field.attrs));
        }
        fsm_codegen::tools::read(item.into()).map_err(|mistakes| {
            mistakes.iter().map(|it| self.file.error(it.start..it.end, &it.message)).collect()
        })
    }

    /// Whether the enum and its derive are both compiled.
    pub fn is_on(&self) -> bool {
        self.before_derive().is_some()
    }

    /// The attributes above the derive, if the machine is on.
    fn before_derive(&self) -> Option<Vec<Attribute>> {
        let is_derive = |attr: &Attribute| match &attr.meta {
            Meta::List(list) if list.path.is_ident("derive") => {
                list.tokens.clone().into_iter().any(|it| it.to_string() == self.machine.derive)
            }
            _ => false,
        };
        let mut attrs = self.machine.item.attrs.clone();
        self.apply(&mut attrs).then_some(())?;
        attrs.truncate(attrs.iter().position(is_derive)?);
        Some(attrs)
    }

    /// Says why the derive would not see the enum as it is written, if it would not.
    pub fn reason_to_skip(&self) -> Option<Message> {
        let reason = match self.before_derive() {
            None => "which `cfg` turns off; see `--features` and `--cfg`".to_owned(),
            Some(attrs) => {
                let first_name =
                    |attr: &Attribute| Some(attr.path().segments.first()?.ident.to_string());
                let mut names = attrs.iter().filter(|it| !is_ours(it)).filter_map(first_name);
                let name = names.find(|name| !BUILT_IN.contains(&name.as_str()))?;
                format!("which comes out of the macro `{name}`")
            }
        };
        let ident = &self.machine.item.ident;
        let place = self.file.place(ident.span().byte_range().start);
        Some(Message::note(format!("{place}: skipped `{ident}`, {reason}")))
    }

    /// Expands each `cfg_attr`, and says whether each `cfg` holds.
    fn apply(&self, attrs: &mut Vec<Attribute>) -> bool {
        let mut is_kept = true;
        let mut pending: Vec<_> = attrs.drain(..).rev().collect();
        while let Some(attr) = pending.pop() {
            match &attr.meta {
                Meta::List(list) if list.path.is_ident("cfg") => {
                    is_kept &= arguments(list.tokens.clone()).iter().all(|it| self.holds(it));
                }
                Meta::List(list) if list.path.is_ident("cfg_attr") => {
                    if let [condition, inner @ ..] = &arguments(list.tokens.clone())[..]
                        && self.holds(condition)
                    {
                        let parse = |it: &Vec<TokenTree>| {
                            Meta::parse.parse2(it.iter().cloned().collect()).ok()
                        };
                        pending.extend(
                            inner
                                .iter()
                                .rev()
                                .filter_map(parse)
                                .map(|meta| Attribute { meta, ..attr.clone() }),
                        );
                    }
                }
                _ => attrs.push(attr),
            }
        }
        is_kept
    }

    fn holds(&self, condition: &[TokenTree]) -> bool {
        match condition {
            [TokenTree::Ident(operator), TokenTree::Group(operands)] => {
                let mut operands =
                    arguments(operands.stream()).into_iter().map(|it| self.holds(&it));
                match operator.to_string().as_str() {
                    "all" => operands.all(|holds| holds),
                    "any" => operands.any(|holds| holds),
                    "not" => operands.all(|holds| !holds),
                    _ => false,
                }
            }
            option => {
                self.is_set(&unquoted(&option.iter().map(TokenTree::to_string).collect::<String>()))
            }
        }
    }

    /// `option` is `name` or `name=value`.
    fn is_set(&self, option: &str) -> bool {
        let given: Vec<_> = self.configuration.cfg.iter().map(|it| unquoted(it)).collect();
        let gives = |name: &str| given.iter().any(|it| it.split('=').next() == Some(name));
        given.iter().any(|it| it == option)
            || match option.split_once('=') {
                Some(("feature", feature)) => self.has_feature(feature),
                // `--cfg target_os=none` takes the place of this computer's system.
                Some((name, _)) if gives(name) => false,
                None if option == "true" => true,
                None if option == "test" => self.machine.is_in_test || self.is_in_tests_folder(),
                _ => HOST.iter().any(|it| it == option),
            }
    }

    fn has_feature(&self, feature: &str) -> bool {
        let Configuration { features, all_features, no_default_features, .. } = self.configuration;
        let mut asked: Vec<_> = features.iter().flat_map(|it| it.split_whitespace()).collect();
        asked.extend((!no_default_features).then_some("default"));
        *all_features
            || asked.contains(&feature)
            || self
                .packages
                .of(&self.file.path)
                .is_some_and(|it| it.features_with(asked).contains(feature))
    }

    fn is_in_tests_folder(&self) -> bool {
        let package = self.packages.of(&self.file.path);
        package.is_some_and(|it| self.file.path.starts_with(it.folder.join("tests")))
    }
}

fn unquoted(option: &str) -> String {
    option.replace('"', "")
}

fn arguments(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let parts = tokens.split(|it| matches!(it, TokenTree::Punct(punct) if punct.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

fn retain<T>(list: &mut Punctuated<T, Token![,]>, mut keep: impl FnMut(&mut T) -> bool) {
    *list =
        std::mem::take(list).into_iter().filter_map(|mut it| keep(&mut it).then_some(it)).collect();
}
