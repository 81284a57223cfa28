//! The two catalogues say the same things, and the code asks for nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(path.to_str().unwrap(), extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push(path);
        }
    }
    found
}

/// The names that follow `marker` in a message's syntax tree.
fn names(tree: &str, marker: &str) -> Vec<String> {
    let opening = format!("{marker} {{ id: Identifier {{ name: \"");
    let rests = tree.split(&opening).skip(1);
    rests.map(|rest| rest[..rest.find('"').unwrap()].to_owned()).collect()
}

/// Each message's id and syntax tree.
fn catalogue(lang: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for path in files(&format!("locales/{lang}"), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource =
            parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let before =
                    messages.insert(message.id.name.to_owned(), format!("{:?}", message.value));
                assert_eq!(before, None, "{} is defined twice", message.id.name);
            }
        }
    }
    messages
}

/// The variables of a message, and of those that it includes.
fn variables(catalogue: &BTreeMap<String, String>, id: &str) -> BTreeSet<String> {
    let tree = catalogue.get(id).unwrap_or_else(|| panic!("{id} is included but not defined"));
    let included =
        names(tree, "MessageReference").into_iter().flat_map(|id| variables(catalogue, &id));
    included.chain(names(tree, "VariableReference")).collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, french) = (catalogue("en"), catalogue("fr"));
    assert_eq!(english.keys().collect::<Vec<_>>(), french.keys().collect::<Vec<_>>());
    assert_eq!(variables(&english, "poker-two-pair"), ["rank".into(), "second".into()].into());
    for id in english.keys() {
        assert_eq!(variables(&english, id), variables(&french, id), "{id}");
    }
}

#[test]
fn every_id_in_the_code_is_in_the_catalogue() {
    let english = catalogue("en");
    let areas: BTreeSet<&str> =
        english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let mut checked = 0;
    for path in [files("src", "rs"), files("python", "py")].concat() {
        for quoted in fs::read_to_string(&path).unwrap().split('"') {
            let is_id =
                quoted.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
            if is_id && quoted.split_once('-').is_some_and(|(area, _)| areas.contains(area)) {
                assert!(english.contains_key(quoted), "{path:?} asks for {quoted}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}
