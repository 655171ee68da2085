//! Projects as each released format saved them. They must open, whole, for ever.
//!
//! Format 1 is `shelf-1.json`, as it lay in storage, and `file-1.json`, the same projects as a
//! file. They are runs of the hostile model, chosen to hold many kinds of fact.

use mindmap_core::Project;
use mindmap_storage::{read_file, write_file};
use serde_json::Value;
use std::fmt::Write;

const SHELF: &str = include_str!("fixtures/shelf-1.json");
const FILE: &str = include_str!("fixtures/file-1.json");

fn open(text: &str) -> Vec<Project> {
    let file = read_file(text).unwrap();
    assert_eq!((file.damaged, file.unmatched), (0, 0));
    file.projects
}

/// What the writer would see of a project.
fn describe(project: &Project) -> String {
    let mut text = format!("draft {:?}\n", project.draft());
    for (id, card, depth) in project.map().outline() {
        let quotes: Vec<_> = card.origin.quotes.iter().map(|quote| quote.words(project)).collect();
        writeln!(text, "{id} {depth} {:?} {:?} {quotes:?}", card.text, card.origin.label).unwrap();
    }
    for (id, link) in project.map().links() {
        writeln!(text, "{id} {} {} {:?} {:?}", link.from, link.to, link.label, link.origin.label)
            .unwrap();
    }
    for (id, turn) in project.turns() {
        writeln!(
            text,
            "{id} {} {:?} {} calls",
            turn.conversation,
            turn.message,
            turn.calls().count()
        )
        .unwrap();
    }
    for (id, proposal) in project.proposals() {
        writeln!(text, "{id} {:?}", proposal.status.verdict()).unwrap();
    }
    let mut undone = project.clone();
    text + &format!("{} undo steps\n", std::iter::from_fn(|| undone.undo().then_some(())).count())
}

#[test]
fn format_1_opens_as_it_was_saved() {
    let described: String = open(SHELF).iter().map(describe).collect();
    assert_eq!(described, include_str!("fixtures/shown-1.txt"));
    assert_eq!(open(FILE).iter().map(describe).collect::<String>(), described);
}

/// A renamed field that has a default would be dropped without any error.
#[test]
fn reading_format_1_drops_nothing() {
    let journals = |file: &str| serde_json::from_str::<Value>(file).unwrap()["projects"].take();
    assert!(journals(&write_file(&open(FILE))) == journals(FILE));
}
