//! One tab, with stores that lose writes, fill up or do not answer.

use crate::browser::{Browser, ID};
use crate::stores::{Contents, Health, size};
use crate::writer::{card, cards, draft, talk, words};
use fastrand::Rng;
use mindmap_core::{Point, Project, Spot};
use mindmap_storage::{
    Backup, LOCAL_FLUSH, Problem, ProjectId, Status, Unsent, open_file, records_of,
};

#[test]
fn what_is_called_saved_outlasts_killing_the_browser() {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    for sentence in 0..20 {
        browser.edit(tab, card(&format!("sentence {sentence}")));
        assert_eq!(browser.status(tab), Status::Saving);
        browser.wait(500);
        assert_eq!(browser.status(tab), Status::Saved);
    }
    browser.kill();
    assert!(browser.local.contents().is_empty());
    let tab = browser.open(ID);
    assert_eq!(cards(browser.project(tab)).len(), 20);
}

#[test]
fn a_crash_of_the_tab_loses_not_even_the_last_change() {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    browser.edit(tab, card("last"));
    browser.close(tab);
    let tab = browser.start(ID, None);
    assert_eq!(cards(browser.project(tab)), ["last"], "and it opens without IndexedDB's answer");
}

#[test]
fn a_project_that_was_only_looked_at_stores_nothing() {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    browser.type_unsent(tab, "view.camera", "far");
    browser.settle();
    assert_eq!(browser.local.writes.len() + browser.durable.contents.len(), 0);
}

#[test]
fn indexeddb_carries_on_without_localstorage() {
    let mut browser = Browser::new(1);
    browser.local.quota = Some(0);
    let tab = browser.open(ID);
    browser.edit(tab, card("kept"));
    assert!(browser.tab(tab).library.has_work_in_memory());
    browser.wait(500);
    assert_eq!(browser.status(tab), Status::Saved);
    browser.kill();
    let tab = browser.open(ID);
    assert_eq!(cards(browser.project(tab)), ["kept"]);
}

#[test]
fn localstorage_carries_on_without_indexeddb_and_is_saved_once_it_is_on_disk() {
    for health in [Health::Full, Health::Blocked] {
        let mut browser = Browser::new(1);
        browser.durable.health = health;
        let tab = browser.open(ID);
        browser.edit(tab, card("kept"));
        browser.wait(LOCAL_FLUSH - 1_000);
        assert_eq!(browser.status(tab), Status::Saving);
        browser.wait(2_000);
        assert_eq!(browser.status(tab), Status::Saved);
        browser.kill();
        let tab = browser.open(ID);
        assert_eq!(cards(browser.project(tab)), ["kept"]);
    }
}

#[test]
fn unsent_text_that_fits_nowhere_is_not_saved_until_there_is_room() {
    let mut browser = Browser::new(1);
    browser.durable.health = Health::Full;
    browser.local.quota = Some(600);
    let tab = browser.open(ID);
    browser.type_unsent(tab, "message", &"long ".repeat(200));
    browser.wait(500);
    assert_eq!(browser.status(tab), Status::NoRoom);
    browser.durable.health = Health::Working;
    browser.wait(3_000);
    assert_eq!(browser.status(tab), Status::Saved);
}

#[test]
fn a_project_in_a_store_that_does_not_answer_is_not_taken_for_damaged() {
    let mut browser = Browser::new(1);
    browser.local.quota = Some(0);
    let tab = browser.open(ID);
    browser.edit(tab, card("first"));
    browser.settle();
    browser.local.quota = None;
    browser.edit(tab, card("second"));
    browser.quit();

    browser.durable.health = Health::Blocked;
    let tab = browser.open(ID);
    assert_eq!(browser.tab(tab).library.problem(ID), Some(Problem::Unavailable));
    browser.durable.health = Health::Working;
    browser.show(tab, ID);
    browser.settle();
    assert_eq!(cards(browser.project(tab)), ["first", "second"]);
}

#[test]
fn an_open_project_is_not_taken_for_damaged_either() {
    let mut browser = Browser::new(1);
    let writing = browser.open(ID);
    browser.edit(writing, card("first"));
    browser.settle();
    let late = browser.start(ID, None);
    browser.tab_mut(late).is_frozen = true;
    browser.local.quota = Some(0);
    browser.edit(writing, card("second"));
    browser.settle();
    browser.local.quota = None;
    browser.durable.health = Health::Blocked;
    browser.edit(writing, card("third"));

    browser.tab_mut(late).is_frozen = false;
    browser.wait(5_000);
    assert_eq!(browser.tab(late).library.problem(ID), None);
    browser.durable.health = Health::Working;
    browser.settle();
    assert_eq!(cards(browser.project(late)), ["first", "second", "third"]);
}

#[test]
fn parts_stay_until_their_checkpoint_has_been_read_back() {
    let mut browser = Browser::new(1);
    browser.most_parts = 5;
    let tab = browser.open(ID);
    for number in 0..6 {
        browser.edit(tab, card(&format!("card {number}")));
    }
    browser.wait(1_000);
    browser.local.quota = Some(0);
    browser.durable.health = Health::Full;
    let before = (browser.local.contents(), browser.durable.contents.clone());
    browser.wait(10_000);
    assert_eq!((browser.local.contents(), browser.durable.contents.clone()), before);
    assert_eq!(browser.status(tab), Status::Saved);
}

#[test]
fn a_project_far_larger_than_localstorage_opens_again() {
    let mut browser = Browser::new(1);
    browser.local.quota = Some(100_000);
    let mut random = Rng::with_seed(1);
    let tab = browser.open(ID);
    for _ in 0..12 {
        let texts: Vec<_> = (0..20).map(|_| words(&mut random, 800)).collect();
        browser.edit(tab, |project| texts.iter().for_each(|text| card(text)(project)));
        browser.wait(2_000);
    }
    browser.edit(tab, draft(&words(&mut random, 3_000)));
    browser.settle();
    let written = browser.project(tab).clone();
    browser.kill();
    let tab = browser.open(ID);
    assert!(*browser.project(tab) == written);
}

#[test]
fn history_is_bounded() {
    let mut browser = Browser::new(1);
    let tab = browser.open(ID);
    browser
        .edit(tab, |project| (0..10).for_each(|number| card(&format!("card {number}"))(project)));
    let mut random = Rng::with_seed(1);
    let mut size_after_moves = |count| {
        for _ in 0..count {
            browser.edit(tab, |project| {
                let spot =
                    |(id, _)| (id, Spot::at(Point(random.i32(0..5_000), random.i32(0..5_000))));
                project.move_cards(&project.map().cards().map(spot).collect::<Vec<_>>()).unwrap();
            });
            browser.wait(300);
        }
        browser.settle();
        size(&browser.durable.contents)
    };
    let (early, late) = (size_after_moves(300), size_after_moves(600));
    assert!(late < early * 3 / 2, "{early} bytes grew to {late}");
}

#[test]
fn packing_never_makes_chinese_longer() {
    let mut browser = Browser::new(1);
    let mut random = Rng::with_seed(1);
    let text: String = (0..4_000).map(|_| random.char('\u{4e00}'..'\u{9fa5}')).collect();
    let tab = browser.open(ID);
    browser.edit(tab, card(&text));
    let longest = browser.local.contents().values().map(|value| value.encode_utf16().count()).max();
    assert!(longest < Some(4_400), "{longest:?}");
}

#[test]
fn projects_leave_localstorage_and_opening_one_reads_no_other() {
    let mut random = Rng::with_seed(1);
    let mut project = Project::default();
    (0..3).for_each(|_| talk(&mut project, &mut random));
    project.commit(1);

    let cost_among = |count: usize| {
        let mut browser = Browser::new(1);
        browser.local.quota = Some(20_000);
        let tab = browser.open(ID);
        let mut added = ID;
        for _ in 0..count {
            browser.act(tab, |library, _| added = library.add(&project, Unsent::default()));
        }
        browser.settle();
        assert_eq!(browser.tab(tab).library.list().len(), count);
        assert!(browser.local.contents().is_empty());
        browser.quit();

        browser.durable.bytes_read = 0;
        let tab = browser.start(added, None);
        while browser.tab(tab).library.project(added).is_none() {
            assert!(browser.step_request(tab));
        }
        assert!(*browser.project(tab) == project);
        browser.durable.bytes_read
    };
    assert!(cost_among(2).abs_diff(cost_among(60)) < 10);
}

#[test]
fn a_backup_too_large_to_open_is_split_between_projects() {
    let mut project = Project::default();
    card("a card")(&mut project);
    project.commit(1);
    let ids = (1..=5).map(|number| ProjectId(uuid::Uuid::from_u128(number)));
    let stored: Contents = ids.flat_map(|id| records_of(id, &project, Unsent::default())).collect();
    let files = Backup::begin(None, &stored, Contents::new())
        .split(1_000)
        .into_iter()
        .map(|part| part.to_file());
    let open = |file: String| {
        assert!(file.len() <= 1_000);
        open_file(&file, str::to_owned).unwrap().projects.len()
    };
    let counts: Vec<_> = files.map(open).collect();
    assert!(counts.len() > 1 && counts.iter().sum::<usize>() == 5, "{counts:?}");
}
