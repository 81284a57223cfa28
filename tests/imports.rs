//! Imports run one way: no circle between modules, and no Python outside `bindings`.
//!
//! A module is a file. A name counts as coming from the file that defines it, whatever
//! re-exports it. Code under `#[cfg(test)]` is free to import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A path from the crate's root, such as `["poker", "Hand"]`.
type Name = Vec<String>;

const PYTHON_CRATES: [&str; 2] = ["numpy", "pyo3"];

#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// Each name that a `use` brings in, and its path as written.
    aliases: BTreeMap<String, Name>,
    /// The paths that it depends on, as written.
    paths: Vec<Name>,
    /// How many inline modules the visitor is inside.
    depth: usize,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok())
        .any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    /// The path as the file's own top level would write it.
    fn lift(&self, mut path: Name) -> Name {
        let climbs = path.iter().take(self.depth).take_while(|part| *part == "super").count();
        path.drain(..climbs);
        path
    }

    fn read_use(&mut self, mut path: Name, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(self.lift(path)),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.aliases.insert(alias, self.lift(path));
    }

    /// A macro's arguments are not parsed, so any `a::b` or lone name in them is a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Name::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.paths.push(self.lift(std::mem::take(&mut path)));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => {}
            }
        }
        self.paths.push(self.lift(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Mod(module) if module.content.is_none() => {
                self.children.push(module.ident.to_string());
            }
            Item::Mod(module) => {
                self.depth += 1;
                visit::visit_item_mod(self, module);
                self.depth -= 1;
            }
            Item::Use(import) => self.read_use(Name::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts = path.segments.iter().map(|segment| segment.ident.to_string());
        self.paths.push(self.lift(parts.collect()));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    /// `source` gives the text of a module from its path, such as "poker/hand".
    fn read(source: impl Fn(&str) -> String) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(name) = unread.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source(&name.join("/"))).unwrap());
            unread.extend(
                module.children.iter().map(|child| [name.clone(), vec![child.clone()]].concat()),
            );
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// The module that defines what `path` names inside `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.to_vec() };
        let module = &self.0[from];
        match (first.as_str(), module.aliases.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(from, rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            // A name may be both a module and something that it exports, as `scan` is.
            _ if module.children.contains(first) => {
                self.resolve(&[from, &path[..1]].concat(), rest)
            }
            (_, Some(target)) if target[0] != *first => {
                self.resolve(from, &[target, rest].concat())
            }
            _ => from.to_vec(),
        }
    }

    /// Who depends on whom. Between two folders, that is one folder on the other.
    fn edges(&self) -> BTreeSet<(Name, Name)> {
        let mut edges = BTreeSet::new();
        for (from, module) in &self.0 {
            // A parent's `use` may only be a re-export, so it counts where the name is used.
            let imports = module.aliases.values().filter(|_| module.children.is_empty());
            for to in module.paths.iter().chain(imports).map(|path| self.resolve(from, path)) {
                let shared =
                    from.iter().zip(&to).take_while(|(ours, theirs)| ours == theirs).count();
                let branch = |name: &Name| name.iter().take(shared + 1).cloned().collect();
                edges.extend((*from != to).then(|| (branch(from), branch(&to))));
            }
        }
        edges
    }

    /// The edges that lie on a circle, or between two.
    fn circles(&self) -> Vec<String> {
        let mut edges = self.edges();
        loop {
            let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            let before = edges.len();
            edges.retain(|(from, to)| targets.contains(from) && sources.contains(to));
            if edges.len() == before {
                let show =
                    |(from, to): (Name, Name)| format!("{} -> {}", from.join("::"), to.join("::"));
                return edges.into_iter().map(show).collect();
            }
        }
    }

    /// The modules outside `bindings` that use it, or a crate for Python.
    fn python_users(&self) -> Vec<String> {
        let is_binding = |name: &Name| name.first().is_some_and(|first| first == "bindings");
        let uses_python = |&(name, module): &(&Name, &Module)| {
            module.paths.iter().chain(module.aliases.values()).any(|path| {
                path.first().is_some_and(|first| PYTHON_CRATES.contains(&first.as_str()))
                    || is_binding(&self.resolve(name, path))
            })
        };
        let others = self.0.iter().filter(|(name, _)| !is_binding(name));
        others.filter(uses_python).map(|(name, _)| name.join("::")).collect()
    }
}

fn arbitre() -> Crate {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Crate::read(|name| {
        let files = match name {
            "" => vec![src.join("lib.rs")],
            _ => vec![src.join(format!("{name}.rs")), src.join(name).join("mod.rs")],
        };
        files.iter().find_map(|file| std::fs::read_to_string(file).ok()).expect(name)
    })
}

/// A crate in which `game::card` has this source.
fn toy(card: &str) -> Crate {
    Crate::read(|name| match name {
        "" => "mod bindings; mod game; mod text; pub use text::Message;".into(),
        "bindings" => "use pyo3::prelude::*; use crate::game::Hand; pub struct Error;".into(),
        "game" => "mod card; mod hand; pub use card::Card; pub use hand::Hand;".into(),
        "game/card" => card.into(),
        "game/hand" => "use super::Card; pub struct Hand(Card);".into(),
        _ => "pub struct Message(crate::game::Hand);".into(),
    })
}

#[test]
fn no_modules_form_a_circle() {
    let arbitre = arbitre();
    assert!(arbitre.edges().contains(&(vec!["bindings".into()], vec!["exercises".into()])));
    assert_eq!(arbitre.circles(), [""; 0]);
}

#[test]
fn only_the_bindings_know_python() {
    assert_eq!(arbitre().python_users(), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for card in [
        "use super::hand::Hand;",
        "use super::Hand as Cards;",
        "use crate::game::{self}; fn size(_: game::Hand) {}",
        "use super::hand::*;",
        "fn size() { println!(\"{}\", super::Hand::SIZE); }",
        "mod inner { fn size(_: super::super::Hand) {} }",
    ] {
        let circle = ["game::card -> game::hand", "game::hand -> game::card"];
        assert_eq!(toy(card).circles(), circle, "{card}");
    }
    assert_eq!(toy("use crate::Message;").circles(), ["game -> text", "text -> game"]);
    assert_eq!(toy("#[cfg(test)] mod tests { use crate::game::Hand; }").circles(), [""; 0]);
}

#[test]
fn python_in_an_engine_is_found() {
    for card in
        ["use pyo3::prelude::*;", "#[pyo3::pyclass] struct Card;", "use crate::bindings::Error;"]
    {
        assert_eq!(toy(card).python_users(), ["game::card"], "{card}");
    }
}
