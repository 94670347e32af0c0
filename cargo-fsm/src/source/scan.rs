//! Walks a parsed file for the enums that derive `StateMachine`.

use super::parse::parse;
use super::scope::{Name, Scope, path_of};
use super::skips::Skips;
use crate::file::TextFile;
use crate::report::Message;
use proc_macro2::{TokenStream, TokenTree};
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItemFn, Item, ItemEnum, ItemMod, Lit, Meta};

/// A file without this word has no machine.
pub const DERIVE: &str = "StateMachine";

#[derive(Default)]
pub struct Scan {
    pub machines: Vec<Machine>,
    pub in_macros: Vec<MachineInMacro>,
    /// The file's own scope comes first.
    pub scopes: Vec<Scope>,
    /// The files and folders of its modules that are marked `#[rustfmt::skip]`.
    pub skipped_modules: Vec<PathBuf>,
}

pub struct Machine {
    pub item: ItemEnum,
    /// The inline modules and functions around it, and then its own name.
    pub path: Vec<String>,
    /// The name of the derive, which a `use` may have changed.
    pub derive: String,
    pub scope: usize,
    pub skips: Skips,
    /// It is inside a `#[cfg(test)]` or a `#[test]`.
    pub is_in_test: bool,
}

pub struct MachineInMacro {
    pub name: Option<String>,
    offset: usize,
    pub is_skipped_by_rustfmt: bool,
}

impl MachineInMacro {
    pub fn note(&self, file: &TextFile) -> Message {
        let name = self.name.as_ref().map_or("an enum".to_owned(), |name| format!("`{name}`"));
        Message::note(format!(
            "{}: skipped {name}, which comes out of a macro",
            file.place(self.offset)
        ))
    }
}

pub fn scan(file: &TextFile) -> Result<Scan, Message> {
    let syntax = parse(file)?;
    let folder = file.path.parent().expect("a file is in a folder");
    // Only a crate's root and a `mod.rs` have their modules beside them, and a root may have any name.
    let mut folders = vec![file.path.with_extension(""), folder.to_owned()];
    if ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| file.path.ends_with(name)) {
        folders.remove(0);
    }
    let mut scanner = Scanner {
        scan: Scan { scopes: vec![Scope::default()], ..Scan::default() },
        place: Place { folders, ..Place::default() }.inside(&syntax.attrs),
        folder,
        derives: vec![DERIVE.to_owned()],
        mentions_library: file.text.contains("fsm_core"),
    };
    scanner.visit_file(&syntax);
    Ok(scanner.scan)
}

struct Scanner<'a> {
    scan: Scan,
    place: Place,
    folder: &'a Path,
    derives: Vec<String>,
    mentions_library: bool,
}

#[derive(Clone, Default)]
struct Place {
    scope: usize,
    path: Vec<String>,
    /// Where the files of the modules that are declared here may be.
    folders: Vec<PathBuf>,
    skips: Skips,
    is_in_test: bool,
}

impl Place {
    fn inside(&self, attrs: &[Attribute]) -> Self {
        let is_test = |attr: &Attribute| match &attr.meta {
            Meta::List(list) if list.path.is_ident("cfg") => list.tokens.to_string() == "test",
            meta => meta.path().segments.last().is_some_and(|last| last.ident == "test"),
        };
        let is_in_test = self.is_in_test || attrs.iter().any(is_test);
        Self { skips: self.skips.and(attrs), is_in_test, ..self.clone() }
    }
}

impl Scanner<'_> {
    fn within(&mut self, place: Place, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.place, place);
        visit(self);
        self.place = outer;
    }

    fn new_scope(&mut self, is_block: bool) -> usize {
        self.scan.scopes.push(Scope {
            parent: Some(self.place.scope),
            is_block,
            ..Scope::default()
        });
        self.scan.scopes.len() - 1
    }

    fn scope(&mut self) -> &mut Scope {
        &mut self.scan.scopes[self.place.scope]
    }

    fn declare(&mut self, ident: &syn::Ident, name: Name) {
        self.scope().names.insert(ident.unraw().to_string(), name);
    }

    /// The name by which an attribute derives `StateMachine`, perhaps inside a `cfg_attr`.
    fn derive_in(&self, tokens: TokenStream, is_in_derive: bool) -> Option<String> {
        let mut follows_derive = false;
        tokens.into_iter().find_map(|token| {
            let is_list_of_derives = std::mem::take(&mut follows_derive);
            match token {
                TokenTree::Group(group) => self.derive_in(group.stream(), is_list_of_derives),
                TokenTree::Ident(ident) => {
                    follows_derive = ident == "derive";
                    self.derives.iter().find(|name| is_in_derive && ident == name).cloned()
                }
                _ => None,
            }
        })
    }

    fn derive_of(&self, item: &ItemEnum) -> Option<String> {
        let derive = item.attrs.iter().find_map(|attr| {
            let list = attr.meta.require_list().ok()?;
            let is_derive = list.path.is_ident("derive");
            (is_derive || list.path.is_ident("cfg_attr"))
                .then(|| self.derive_in(list.tokens.clone(), is_derive))?
        });
        // Other crates have a derive of the same name.
        let mut attrs = item.attrs.iter().chain(item.variants.iter().flat_map(|it| &it.attrs));
        derive.filter(|_| self.mentions_library || attrs.any(fsm_codegen::tools::is_ours))
    }

    fn search_macro(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            if !matches!(tokens[..at].last(), Some(TokenTree::Punct(it)) if it.as_char() == '#') {
                self.search_macro(group.stream());
            } else if self.derive_in(group.stream(), false).is_some() {
                let is_keyword =
                    |it: &&TokenTree| matches!(it, TokenTree::Ident(word) if word == "enum");
                let name = match tokens[at..].iter().skip_while(|it| !is_keyword(it)).nth(1) {
                    Some(TokenTree::Ident(name)) => Some(name.clone()),
                    _ => None,
                };
                name.iter().for_each(|name| self.declare(name, Name::Other));
                self.scan.in_macros.push(MachineInMacro {
                    name: name.map(|name| name.unraw().to_string()),
                    offset: tokens[at - 1].span().byte_range().start,
                    is_skipped_by_rustfmt: self.place.skips.everything,
                });
            }
        }
    }

    fn function(&mut self, attrs: &[Attribute], name: &syn::Ident, body: &syn::Block) {
        let mut place = self.place.inside(attrs);
        place.path.push(name.unraw().to_string());
        self.within(place, |scanner| scanner.visit_block(body));
    }
}

impl Visit<'_> for Scanner<'_> {
    fn visit_item(&mut self, item: &Item) {
        let attrs = match item {
            Item::Enum(item) => return self.visit_item_enum(item),
            Item::Mod(item) => return self.visit_item_mod(item),
            Item::Use(item) => return self.visit_item_use(item),
            Item::Fn(item) => return self.function(&item.attrs, &item.sig.ident, &item.block),
            Item::Struct(item) => return self.declare(&item.ident, Name::Other),
            Item::Type(item) => {
                return self
                    .declare(&item.ident, path_of(&item.ty).map_or(Name::Other, Name::Alias));
            }
            Item::Const(item) => &item.attrs,
            Item::Impl(item) => &item.attrs,
            Item::Macro(item) => &item.attrs,
            Item::Static(item) => &item.attrs,
            Item::Trait(item) => &item.attrs,
            _ => return,
        };
        self.within(self.place.inside(attrs), |scanner| visit::visit_item(scanner, item));
    }

    fn visit_impl_item_fn(&mut self, item: &ImplItemFn) {
        self.function(&item.attrs, &item.sig.ident, &item.block);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        if !block.stmts.iter().any(|it| matches!(it, syn::Stmt::Item(_) | syn::Stmt::Macro(_))) {
            return visit::visit_block(self, block);
        }
        let place = Place { scope: self.new_scope(true), ..self.place.clone() };
        self.within(place, |scanner| visit::visit_block(scanner, block));
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.scope().import(&[], &item.tree);
        visit::visit_item_use(self, item);
    }

    fn visit_use_rename(&mut self, rename: &syn::UseRename) {
        if rename.ident == DERIVE {
            self.derives.push(rename.rename.to_string());
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let (name, mut place) = (item.ident.unraw().to_string(), self.place.inside(&item.attrs));
        let given = given_path(&item.attrs);
        place.folders = match &given {
            // Outside any inline module, a `#[path]` is relative to the folder of its file.
            Some(path) if self.place.scope == 0 => vec![self.folder.join(path)],
            _ => place.folders.iter().map(|it| it.join(given.as_ref().unwrap_or(&name))).collect(),
        };
        if item.content.is_some() {
            place.scope = self.new_scope(false);
            place.path.push(name);
            self.declare(&item.ident, Name::InlineModule(place.scope));
            return self.within(place, |scanner| visit::visit_item_mod(scanner, item));
        }
        let files = |folder: &PathBuf| match given {
            Some(_) => vec![folder.clone()],
            None => vec![folder.with_extension("rs"), folder.join("mod.rs")],
        };
        let file = place.folders.iter().flat_map(files).find_map(|it| it.canonicalize().ok());
        if let Some(file) = file.as_ref().filter(|_| place.skips.everything) {
            let folder = if file.ends_with("mod.rs") {
                file.with_file_name("")
            } else {
                file.with_extension("")
            };
            self.scan.skipped_modules.extend([file.clone(), folder]);
        }
        self.declare(&item.ident, file.map_or(Name::Other, Name::FileModule));
    }

    fn visit_item_enum(&mut self, item: &ItemEnum) {
        let Some(derive) = self.derive_of(item) else {
            return self.declare(&item.ident, Name::Other);
        };
        let Place { scope, mut path, skips, is_in_test, .. } = self.place.inside(&item.attrs);
        let (name, position) = (item.ident.unraw().to_string(), self.scan.machines.len());
        match self.scope().names.get_mut(&name) {
            Some(Name::Machines(others)) => others.push(position),
            _ => self.declare(&item.ident, Name::Machines(vec![position])),
        }
        path.push(name);
        self.scan.machines.push(Machine {
            item: item.clone(),
            path,
            derive,
            scope,
            skips,
            is_in_test,
        });
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.search_macro(call.tokens.clone());
    }
}

/// The value of a module's `#[path = ".."]`.
fn given_path(attrs: &[Attribute]) -> Option<String> {
    let attr = attrs.iter().find(|attr| attr.path().is_ident("path"))?;
    match &attr.meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
