//! Records that were changed, lost, or written by a newer release.

use crate::browser::{Browser, ID};
use crate::writer::{card, cards, draft, talk, words};
use fastrand::Rng;
use mindmap_core::{CRC32, Project};
use mindmap_storage::{Problem, ProjectId, records_of, restore};
use uuid::Uuid;

/// A closed browser whose only copy of the project is in IndexedDB.
fn saved(edits: impl IntoIterator<Item = impl FnOnce(&mut Project)>) -> Browser {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    edits.into_iter().for_each(|edit| browser.edit(tab, edit));
    browser.settle();
    browser.kill();
    browser
}

fn record<'a>(browser: &'a mut Browser, name: &str) -> &'a mut String {
    browser.durable.contents.iter_mut().find(|(key, _)| key.contains(name)).unwrap().1
}

fn change_character(value: &mut String, from_end: usize) {
    let index = value.len() - from_end;
    value.replace_range(index..=index, "~");
}

fn from_newer_release() -> String {
    format!("{:08x}99 0 null", CRC32.checksum(b"99 0 null"))
}

#[test]
fn one_store_mends_the_other() {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    browser.edit(tab, card("one"));
    browser.settle();
    browser.quit();
    let sound = browser.durable.contents.clone();
    change_character(record(&mut browser, ".part.1."), 20);
    let tab = browser.open(ID);
    browser.settle();
    assert_eq!(cards(browser.project(tab)), ["one"]);
    assert_eq!(browser.durable.contents, sound);
}

#[test]
fn damage_to_a_checkpoint_costs_only_the_stretch_that_it_hit() {
    let mut random = Rng::with_seed(1);
    let mut project = Project::default();
    for _ in 0..40 {
        talk(&mut project, &mut random);
        project.commit(1);
    }
    project.set_draft(&words(&mut random, 5_000)).unwrap();
    project.commit(1);
    let records = records_of(ID, &project, Default::default());
    let checkpoint = records.values().max_by_key(|value| value.len()).unwrap();

    let mut from_end = checkpoint.len();
    for line in checkpoint.split('\n') {
        let mut browser = Browser::new(1);
        browser.durable.contents.clone_from(&records);
        change_character(record(&mut browser, ".checkpoint."), from_end - line.len() / 2);
        from_end = from_end.saturating_sub(line.len() + 1);
        let tab = browser.open(ID);
        let copy = browser.show_recovered(tab);
        let (turns, letters) = (copy.turns().count(), copy.draft().len());
        assert!(
            turns >= 32 && letters + 9_000 > project.draft().len(),
            "{turns} turns, {letters} letters"
        );
    }
}

#[test]
fn typing_after_a_lost_save_garbles_nothing() {
    let drafts = ["Coffee is bad", "Strong Coffee is bad", "Strong Coffee is not bad"];
    let mut browser = saved(drafts.map(draft));
    change_character(record(&mut browser, ".part.2."), 20);
    let tab = browser.open(ID);
    assert_eq!(&**browser.show_recovered(tab).draft(), "Coffee is bad\n\nnot");
}

#[test]
fn a_missing_part_is_noticed() {
    let mut browser = saved(["one", "two", "three"].map(card));
    browser.durable.contents.retain(|key, _| !key.contains(".part.2."));
    let tab = browser.open(ID);
    assert_eq!(cards(browser.show_recovered(tab)), ["one", "three"]);
}

#[test]
fn a_damaged_project_is_marked_untouched_and_copied_once() {
    let mut browser = saved(["one", "two", "three"].map(card));
    change_character(record(&mut browser, ".part.2."), 20);
    let damaged = record(&mut browser, ".part.2.").clone();
    let tab = browser.open(ID);
    browser.show_recovered(tab);
    browser.edit(tab, card("four"));
    browser.quit();

    let tab = browser.open(ID);
    assert_eq!(cards(browser.show_recovered(tab)), ["four", "one", "three"]);
    let list = browser.tab(tab).library.list();
    assert_eq!(list.len(), 2);
    assert!(list.iter().all(|(id, listing)| listing.is_damaged == (*id == ID)));
    assert_eq!(*record(&mut browser, &format!("{ID}.part.2.")), damaged);

    browser.act(tab, |library, copy| library.erase(copy));
    browser.settle();
    browser.quit();
    let tab = browser.open(ID);
    assert_eq!(
        cards(browser.show_recovered(tab)),
        ["one", "three"],
        "erasing the copy allows another"
    );
}

#[test]
fn what_can_be_read_of_damaged_unsent_text_returns() {
    for (sound, damaged, returned) in [
        ("fares", "f~res", "Night \"f~res\" are high"),
        ("high\"]", "high~]", "Night \"fares\" are high~"),
        ("fields", "fi~lds", "Night \"fares\" are high"),
    ] {
        let mut browser = saved([card("one")]);
        let tab = browser.open(ID);
        browser.type_unsent(tab, "message", "Night \"fares\" are high");
        browser.type_unsent(tab, "note.1", "a note");
        browser.settle();
        browser.kill();
        let value = record(&mut browser, ".unsent.");
        *value = value.replace(sound, damaged);

        let restored = restore(browser.durable.contents.clone(), str::to_owned);
        assert_eq!((restored.projects[0].1.get("message"), restored.damaged), (Some(returned), 1));
        let tab = browser.open(ID);
        browser.settle();
        assert_eq!(browser.unsent(tab, "message"), returned);
        assert_eq!(browser.unsent(tab, "note.1"), "a note");
    }
}

#[test]
fn a_project_from_a_newer_release_is_left_alone() {
    let mut browser = saved(["one", "two"].map(card));
    *record(&mut browser, ".part.2.") = from_newer_release();
    let before = browser.durable.contents.clone();
    let tab = browser.open(ID);
    browser.settle();
    assert_eq!(browser.tab(tab).library.problem(ID), Some(Problem::Newer));
    assert_eq!(browser.durable.contents, before);
}

#[test]
fn a_backup_with_one_newer_project_opens_the_others() {
    let mut browser = saved([card("readable")]);
    let newer = ProjectId(Uuid::from_u128(9));
    browser
        .durable
        .contents
        .insert(format!("mindmap.2.{newer}.checkpoint.0.1"), from_newer_release());
    let restored = restore(browser.durable.contents, str::to_owned);
    assert_eq!((restored.projects.len(), restored.newer, restored.damaged), (1, 1, 0));
    assert_eq!(cards(&restored.projects[0].0), ["readable"]);
}
