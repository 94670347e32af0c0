//! The names that a module or a block declares, as far as they can lead to a machine.

use std::collections::HashMap;
use std::path::PathBuf;
use syn::ext::IdentExt;
use syn::{Type, UseTree};

#[derive(Default)]
pub struct Scope {
    /// The position of the scope around it. A file's own scope has none.
    pub parent: Option<usize>,
    /// A block sees the names around it, and a module does not.
    pub is_block: bool,
    pub names: HashMap<String, Name>,
    /// The paths before the `*` of each `use`.
    pub globs: Vec<Vec<String>>,
}

#[derive(Clone)]
pub enum Name {
    /// The positions among the file's machines. There are several if `cfg` chooses between them.
    Machines(Vec<usize>),
    /// The position among the file's scopes.
    InlineModule(usize),
    /// The file of a `mod name;`.
    FileModule(PathBuf),
    /// A `use` or a type alias.
    Alias(Vec<String>),
    /// Any other type, which hides a machine of the same name further out.
    Other,
}

impl Scope {
    pub fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let extended = |ident: &syn::Ident| match ident.unraw().to_string() {
            name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
            name => [prefix, &[name]].concat(),
        };
        let (name, path) = match tree {
            UseTree::Path(path) => return self.import(&extended(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(prefix, it));
            }
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Name(name) => (None, extended(&name.ident)),
            UseTree::Rename(rename) => {
                (Some(rename.rename.unraw().to_string()), extended(&rename.ident))
            }
        };
        // A function may be imported under the name of a module, so a declaration comes first.
        let name = name.or_else(|| path.last().cloned()).unwrap_or_default();
        self.names.entry(name).or_insert(Name::Alias(path));
    }
}

/// The names in a type's path, without generic arguments.
pub fn path_of(ty: &Type) -> Option<Vec<String>> {
    match ty {
        Type::Paren(inner) => path_of(&inner.elem),
        Type::Path(ty) if ty.qself.is_none() => {
            Some(ty.path.segments.iter().map(|it| it.ident.unraw().to_string()).collect())
        }
        _ => None,
    }
}
