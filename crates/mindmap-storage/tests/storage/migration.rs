//! Moving out of format 1, which may be interrupted, or still be in use by another tab.

use crate::browser::Browser;
use crate::stores::{Contents, Health};
use crate::writer::{card, cards};
use mindmap_core::Project;
use mindmap_storage::format::v1;
use mindmap_storage::{ProjectId, migrated_id, read_file, restore};

const RELEASED: &str = include_str!("../format/fixtures/shelf-1.json");

fn id() -> ProjectId {
    migrated_id("ab").unwrap()
}

/// The key and value with which format 1 stored this save, which adds to the draft.
fn old_save(number: u32, offset: usize, text: &str) -> (String, String) {
    let key = format!("mindmap.p.ab.{number}-{}", number + 1);
    (
        key,
        format!(r#"1:[{{"at":1700000000,"facts":[{{"draft":[[{offset},{offset}],"{text}"]}}]}}]"#),
    )
}

fn old_project() -> Contents {
    let others = [
        ("mindmap.p.ab.about", r#"{"title":"One","modified":1700000000,"deleted":false}"#),
        ("mindmap.p.ab.typing.message", "not sent"),
        ("mindmap.p.ab.typing.camera", "far"),
    ];
    let saves = [old_save(0, 0, "One."), old_save(1, 4, " Two."), old_save(2, 9, " Three.")];
    others.map(|(key, value)| (key.into(), value.into())).into_iter().chain(saves).collect()
}

fn browser_with(contents: Contents) -> Browser {
    let mut browser = Browser::new(1);
    browser.local.disk = contents;
    browser
}

fn has_old_keys(browser: &Browser) -> bool {
    browser.local.contents().keys().any(|key| key.starts_with("mindmap.p."))
}

#[test]
fn released_storage_opens_whole_even_when_it_is_full() {
    let stored = read_file(RELEASED).unwrap().records;
    let mut old_ids: Vec<_> = stored.keys().map(|key| key.split('.').nth(2).unwrap()).collect();
    old_ids.dedup();
    let expected: Vec<Project> =
        old_ids.iter().map(|id| v1::open(&stored, id).unwrap().project).collect();

    let mut browser = browser_with(stored.clone());
    browser.now += 1_000_000_000_000;
    browser.local.quota = Some(0);
    let tab = browser.start(id(), None);
    assert_eq!(browser.tab(tab).library.list().len(), expected.len());
    browser.settle();
    assert!(!has_old_keys(&browser));
    for (old_id, expected) in old_ids.iter().zip(&expected) {
        browser.show(tab, migrated_id(old_id).unwrap());
        browser.settle();
        assert!(browser.project(tab) == expected);
    }
    let restored = restore(stored.clone(), str::to_owned).projects;
    assert!(
        restored.len() == expected.len()
            && restored.iter().all(|(project, _)| expected.contains(project))
    );
}

#[test]
fn migration_can_be_interrupted_at_any_write() {
    for health in [Health::Working, Health::Blocked] {
        for fuse in 1.. {
            let mut browser = browser_with(old_project());
            browser.durable.health = health;
            let tab = browser.start_with_fuse(id(), None, Some(fuse));
            browser.wait(5_000);
            let was_interrupted = browser.tabs.iter().all(|open| open.id != tab);
            browser.quit();

            let tab = browser.open(id());
            browser.settle();
            assert_eq!(&**browser.project(tab).draft(), "One. Two. Three.", "after {fuse} writes");
            assert_eq!(
                (browser.unsent(tab, "message"), browser.unsent(tab, "view.camera")),
                ("not sent", "far")
            );
            assert_eq!(browser.tab(tab).library.list().len(), 1);
            assert!(!has_old_keys(&browser));
            if !was_interrupted {
                assert!(fuse > 8);
                break;
            }
        }
    }
}

#[test]
fn a_tab_of_the_old_release_loses_nothing_and_damages_nothing() {
    for is_edited_in_both in [false, true] {
        let mut browser = browser_with(old_project());
        browser.now = 1_700_000_001_000;
        let tab = browser.open(id());
        if is_edited_in_both {
            browser.edit(tab, card("new"));
        }
        browser.settle();
        assert!(has_old_keys(&browser), "keys that were just written are left to their tab");
        browser.quit();
        browser.local.disk.extend([old_save(3, 16, " Four.")]);

        browser.now += 100_000;
        let tab = browser.open(id());
        browser.settle();
        let mut seen = Vec::new();
        for (id, _) in browser.tab(tab).library.list() {
            browser.show(tab, id);
            browser.settle();
            let project = browser.project(tab);
            seen.push(format!("{} {:?}", project.draft(), cards(project)));
        }
        seen.sort();
        let both = ["One. Two. Three. Four. []", r#"One. Two. Three. ["new"]"#];
        assert_eq!(seen, both[..1 + usize::from(is_edited_in_both)]);
    }
}

#[test]
fn damaged_old_keys_stay_and_open_as_a_copy() {
    for (damaged, readable) in [(1..2, "One.\n\nThree."), (0..3, "")] {
        let mut contents = old_project();
        contents.extend(damaged.map(|number| (old_save(number, 0, "").0, "1:[{".into())));
        let mut browser = browser_with(contents.clone());
        let tab = browser.open(id());
        assert_eq!(&**browser.show_recovered(tab).draft(), readable);
        let kept = browser.local.contents();
        assert!(contents.iter().all(|(key, value)| kept.get(key) == Some(value)));
    }
}
