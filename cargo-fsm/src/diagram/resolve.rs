//! Follows the path in `Machine<Child>` to its enum, through modules, imports and type aliases, and
//! into the other libraries of the workspace.

use super::sources::{MachineId, Sources};
use crate::source::Name;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A module or a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ScopeId {
    file: usize,
    position: usize,
}

#[derive(Clone)]
enum Item {
    Module(ScopeId),
    Machines(Vec<MachineId>),
    /// It is declared, but is no machine that the tool can see.
    Other,
}

/// The machines that a path written in `parent` names. There are several if `cfg` chooses between them.
pub fn machines(sources: &mut Sources, parent: MachineId, path: &[String]) -> Vec<MachineId> {
    let scope = ScopeId { file: parent.file, position: sources.machine(parent).scope };
    match (Resolver { sources, members: HashMap::new(), parents: HashMap::new() }).path(scope, path)
    {
        Some(Item::Machines(machines)) => machines,
        Some(Item::Module(_) | Item::Other) | None => Vec::new(),
    }
}

struct Resolver<'a> {
    sources: &'a mut Sources,
    /// A name is entered as `None` while it is looked up, which ends a circle of imports.
    members: HashMap<(ScopeId, String), Option<Item>>,
    /// The module that declares each file that has been entered from above.
    parents: HashMap<usize, ScopeId>,
}

impl Resolver<'_> {
    fn path(&mut self, scope: ScopeId, path: &[String]) -> Option<Item> {
        let (first, rest) = path.split_first()?;
        let module = self.module_around(scope);
        let mut item = match first.as_str() {
            "crate" => Item::Module(self.crate_root(module)),
            "self" => Item::Module(module),
            "super" => Item::Module(self.parent(module)?),
            name => self.in_sight(scope, name).or_else(|| {
                Some(Item::Module(ScopeId {
                    file: self.sources.library(scope.file, name)?,
                    position: 0,
                }))
            })?,
        };
        for name in rest {
            let Item::Module(module) = item else { return None };
            item = if name == "super" {
                Item::Module(self.parent(module)?)
            } else {
                self.member(module, name)?
            };
        }
        Some(item)
    }

    fn in_sight(&mut self, scope: ScopeId, name: &str) -> Option<Item> {
        self.member(scope, name).or_else(|| self.in_sight(self.around_block(scope)?, name))
    }

    fn member(&mut self, scope: ScopeId, name: &str) -> Option<Item> {
        let key = (scope, name.to_owned());
        if let Some(known) = self.members.get(&key) {
            return known.clone();
        }
        self.members.insert(key.clone(), None);
        let ScopeId { file, position } = scope;
        let declared = &self.sources.scan(file).scopes[position];
        let item = match declared.names.get(name).cloned() {
            Some(Name::Machines(positions)) => Some(Item::Machines(
                positions.into_iter().map(|position| MachineId { file, position }).collect(),
            )),
            Some(Name::InlineModule(position)) => Some(Item::Module(ScopeId { file, position })),
            Some(Name::FileModule(path)) => {
                Some(self.sources.load(&path).map_or(Item::Other, |file| {
                    self.parents.insert(file, self.module_around(scope));
                    Item::Module(ScopeId { file, position: 0 })
                }))
            }
            Some(Name::Alias(path)) => Some(self.path(scope, &path).unwrap_or(Item::Other)),
            Some(Name::Other) => Some(Item::Other),
            None => {
                declared.globs.clone().iter().find_map(|glob| match self.path(scope, glob)? {
                    Item::Module(module) => self.member(module, name),
                    Item::Machines(_) | Item::Other => None,
                })
            }
        };
        self.members.insert(key, item.clone());
        item
    }

    /// The scope around a block, or `None` for a module.
    fn around_block(&self, scope: ScopeId) -> Option<ScopeId> {
        let declared = &self.sources.scan(scope.file).scopes[scope.position];
        Some(ScopeId { position: declared.parent.filter(|_| declared.is_block)?, ..scope })
    }

    fn module_around(&self, scope: ScopeId) -> ScopeId {
        self.around_block(scope).map_or(scope, |outer| self.module_around(outer))
    }

    fn crate_root(&mut self, module: ScopeId) -> ScopeId {
        // Two files that declare each other do not compile, but must not keep this loop going.
        let mut seen = vec![module];
        while let Some(parent) = self.parent(seen[seen.len() - 1]).filter(|it| !seen.contains(it)) {
            seen.push(parent);
        }
        seen[seen.len() - 1]
    }

    fn parent(&mut self, module: ScopeId) -> Option<ScopeId> {
        if let Some(position) = self.sources.scan(module.file).scopes[module.position].parent {
            return Some(self.module_around(ScopeId { position, ..module }));
        }
        if let Some(&parent) = self.parents.get(&module.file) {
            return Some(parent);
        }
        let path = self.sources.file(module.file).path.clone();
        possible_parents(&path).iter().find_map(|candidate| {
            let file = self.sources.load(candidate).ok()?;
            let is_this_file = |name: &Name| matches!(name, Name::FileModule(it) if *it == path);
            let scopes = &self.sources.scan(file).scopes;
            Some(ScopeId {
                file,
                position: scopes.iter().position(|it| it.names.values().any(is_this_file))?,
            })
        })
    }
}

/// The files that may declare this one as a module, nearest first. An inline module adds a folder,
/// so they may be in any folder up to the package's.
fn possible_parents(file: &Path) -> Vec<PathBuf> {
    let mut candidates = Vec::new();
    for folder in file.ancestors().skip(1) {
        candidates.extend(["mod.rs", "lib.rs", "main.rs"].map(|name| folder.join(name)));
        if folder.join("Cargo.toml").exists() {
            break;
        }
        candidates.push(folder.with_extension("rs"));
    }
    candidates.retain(|it| it != file && it.is_file());
    candidates
}
