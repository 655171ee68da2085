//! Checks every catalogue in `locales/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use intl_pluralrules::{PluralRuleType, PluralRules};
use mindmap_messages::{Catalogue, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use unic_langid::LanguageIdentifier;

const NUMBERS: [u32; 8] = [0, 1, 2, 3, 11, 100, 101, 1_000_000];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The text of a file, or of all the files in a folder.
fn read(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn sources() -> BTreeMap<String, String> {
    let files = fs::read_dir(root().join("locales")).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| (path.file_stem().unwrap().display().to_string(), read(&path))).collect()
}

fn language(tag: &str) -> LanguageIdentifier {
    tag.split('-').next().unwrap().parse().unwrap()
}

fn catalogue<'a>(tag: &str, source: &'a str) -> Catalogue<'a> {
    let rules = PluralRules::create(language(tag), PluralRuleType::CARDINAL).unwrap();
    Catalogue::new(
        source,
        Box::new(move |it| format!("{:?}", rules.select(it).unwrap()).to_lowercase()),
    )
}

/// Each message's variables, read from its lines.
fn variables(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").unwrap_or_else(|| panic!("not a message: {line}")).0;
            assert!(messages.insert(key, BTreeSet::new()).is_none(), "{key} is there twice");
        }
        let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(key).or_default().extend(names);
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let sources = sources();
    let english = variables(&sources["en"]);
    for (tag, source) in &sources {
        let translated = variables(source);
        let keys: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let faulty: Vec<_> =
            keys.into_iter().filter(|&key| english.get(key) != translated.get(key)).collect();
        assert!(faulty.is_empty(), "{tag}: missing, unknown or with other variables: {faulty:?}");
    }
}

#[test]
fn every_message_reads_as_fluent_itself_gives_it() {
    for (tag, source) in sources() {
        let mut fluent = FluentBundle::new(vec![language(&tag)]);
        fluent.set_use_isolating(false);
        let resource = FluentResource::try_new(source.clone())
            .unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}"));
        fluent.add_resource(resource).unwrap();
        let ours = catalogue(&tag, &source);
        for (key, names) in variables(&source) {
            for number in NUMBERS {
                let values: Vec<_> =
                    names.iter().map(|&name| (name, Value::from(number))).collect();
                let arguments: FluentArgs = names.iter().map(|&name| (name, number)).collect();
                let pattern = fluent.get_message(key).unwrap().value().unwrap();
                let expected = fluent.format_pattern(pattern, Some(&arguments), &mut Vec::new());
                assert_eq!(ours.format(key, &values).unwrap(), expected, "{tag}: {key}");
            }
        }
    }
}

#[test]
fn every_key_that_the_interface_spells_out_exists() {
    let code = read(&root().join("src")) + &read(&root().join("crates/mindmap-app/src"));
    let sources = sources();
    let english: BTreeSet<_> = catalogue("en", &sources["en"]).keys().collect();
    let calls = code
        .match_indices("t!(")
        .filter(|&(at, _)| !code[..at].ends_with(|it: char| it.is_alphabetic() || it == '`'));
    let keys: Vec<_> = calls
        .filter_map(|(at, _)| code[at + 3..].trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(keys.len() > 200);
    assert_eq!(keys.into_iter().filter(|key| !english.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_value_is_never_read_as_a_message() {
    let catalogue = catalogue("en", "hello = Hello, { $name }.");
    assert_eq!(
        catalogue.format("hello", &[("name", "{ $name }".into())]).unwrap(),
        "Hello, { $name }."
    );
}
