//! Projects as each released format saved them. They must open, whole, for ever.
//!
//! The fixtures were written by the release that they are named for. Add more, and edit none.
//! `shelf-1.json` is a browser's storage and `file-1.json` the same projects as a file: runs of the
//! hostile model, chosen to hold many kinds of fact.

use mindmap_core::{CardId, ConversationId, Point, Project};
use mindmap_storage::format::{self, v1};
use mindmap_storage::read_file;
use serde_json::Value;
use std::collections::BTreeMap;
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
    let stored = read_file(SHELF).unwrap().records;
    let opened = ["b", "17", "20"].map(|id| v1::open(&stored, id).unwrap());
    assert!(opened.iter().all(|opened| opened.lost_saves == 0));
    let described: String = opened.iter().map(|opened| describe(&opened.project)).collect();
    assert_eq!(described, include_str!("fixtures/shown-1.txt"));
    assert_eq!(open(FILE).iter().map(describe).collect::<String>(), described);
}

#[test]
fn format_1_is_the_same_project_once_migrated() {
    for project in open(FILE) {
        let mut migrated = Project::default();
        let stored = format::entries_to_json(&project.compacted());
        assert_eq!(migrated.replay(format::from_json(&stored).unwrap()), 0);
        assert!(migrated == project);
    }
}

/// A misnamed field that has a default would be dropped without any error.
#[test]
fn reading_format_1_drops_nothing() {
    let facts = |journal: &Value| -> Vec<Value> {
        let entries = journal.as_array().unwrap().iter();
        let facts = entries.flat_map(|entry| entry["facts"].as_array().unwrap());
        let converted = |fact: &Value| match fact.pointer("/applied/1/0/add_branch") {
            Some(branch) => serde_json::json!({ "branched": branch }),
            None => fact.clone(),
        };
        let is_draft = |fact: &&Value| fact.get("draft").or(fact.get("draft_edited")).is_some();
        facts.filter(|fact| !is_draft(fact)).map(converted).collect()
    };
    let file: Value = serde_json::from_str(FILE).unwrap();
    for (stored, project) in file["projects"].as_array().unwrap().iter().zip(open(FILE)) {
        let read = serde_json::from_str(&format::entries_to_json(project.journal())).unwrap();
        assert!(facts(stored) == facts(&read));
    }
}

/// Two participants' work over eight days, with typing that three tabs left behind.
fn study() -> BTreeMap<String, String> {
    read_file(include_str!("fixtures/study-1.json")).unwrap().records
}

#[test]
fn format_1_keeps_its_typing_and_who_did_what() {
    let v1::Opened { mut project, unsent, lost_saves, saves, .. } =
        v1::open(&study(), "2a").unwrap();
    assert_eq!((lost_saves, saves), (0, 8));
    assert_eq!(&**project.draft(), "Hot Café au lait is not bad at all");
    assert_eq!(unsent, [("message".into(), "half a thought".into())]);

    let who = project.journal().iter().map(|entry| entry.participant().unwrap_or("-"));
    assert_eq!(who.collect::<Vec<_>>().join(" "), "- - - P07 P07 P07 P07 P08 P08");
    let card = project.map().card(CardId(1)).unwrap();
    assert_eq!((card.position, card.width, card.collapsed), (Some(Point(10, 20)), Some(300), true));
    assert_eq!((project.title(), project.adopts_suggestions()), ("Ferries".into(), false));
    assert!(
        project.is_open(ConversationId(2)) && project.redo() && !project.is_open(ConversationId(2))
    );
}

#[test]
fn a_damaged_save_of_format_1_garbles_no_later_edit() {
    let mut stored = study();
    stored.get_mut("mindmap.p.2a.1-2").unwrap().truncate(20);
    let opened = v1::open(&stored, "2a").unwrap();
    assert!(opened.lost_saves > 0);
    assert_eq!(&**opened.project.draft(), "Coffee is bad\n\nnot");
    assert_eq!(opened.project.map().card_count(), 2);
}

#[test]
fn a_backup_from_a_newer_release_still_gives_its_records() {
    let newer = SHELF
        .replacen("\"mindmap\":1", "\"mindmap\":99", 1)
        .replace("20-21\":\"1:", "20-21\":\"99:");
    let stored = read_file(&newer).unwrap().records;
    assert_eq!(v1::open(&stored, "b").unwrap_err(), format::ReadError::Newer);
    assert_eq!(v1::open(&stored, "20").unwrap().lost_saves, 0);
}
