use crate::{Browser, ID, Tab};
use mindmap_core::{Fragment, FragmentCard, Point, Project};
use mindmap_storage::{NotSaved, ProjectId, Shelf};

#[test]
fn a_crash_at_any_write_opens_as_the_last_action_left_it() {
    let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
    let mut most_writes = 0;
    for _ in 0..90 {
        tab.do_anything();
        shelf.moments = Some(Vec::new());
        tab.save_and_tidy(&mut shelf);
        let moments = shelf.moments.take().unwrap();
        most_writes = most_writes.max(moments.len());
        for moment in moments {
            assert_eq!(Tab::open(&moment).project, tab.project);
        }
    }
    assert!(most_writes > 10, "no tidying was cut");
}

#[test]
fn full_storage_keeps_the_last_save_and_catches_up_later() {
    let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
    tab.talk();
    tab.save(&mut shelf).unwrap();
    let saved = tab.project.clone();

    shelf.quota = Some(shelf.used);
    for _ in 0..3 {
        tab.talk();
        assert_eq!(tab.save(&mut shelf), Err(NotSaved));
    }
    assert_eq!(Tab::open(&shelf).project, saved);
    let rescued = mindmap_storage::dump(&shelf, &[ID], &[tab.binder.unsaved(&tab.project)]);
    assert_eq!(mindmap_storage::read_file(&rescued).unwrap().projects, [tab.project.clone()]);

    shelf.quota = None;
    tab.save(&mut shelf).unwrap();
    assert_eq!(Tab::open(&shelf).project, tab.project);
}

#[test]
fn tabs_that_take_turns_stay_equal_however_far_one_falls_behind() {
    let mut shelf = Browser::default();
    let mut tabs = [Tab::new(ID), Tab::open(&shelf)];
    for round in 0..24 {
        let tab = &mut tabs[round % 2];
        tab.binder.catch_up(&shelf, &mut tab.project).unwrap();
        for _ in 0..[1, 3, 25][tab.roll(3) as usize] {
            tab.do_anything();
            tab.save_and_tidy(&mut shelf);
        }
        assert_eq!(Tab::open(&shelf).project, tab.project);
    }
}

#[test]
fn a_project_erased_while_open_is_saved_whole_by_the_next_action() {
    let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
    tab.talk();
    tab.save(&mut shelf).unwrap();
    mindmap_storage::erase(&mut shelf, ID);
    assert_eq!(mindmap_storage::list(&shelf), []);

    tab.add_card();
    tab.save(&mut shelf).unwrap();
    assert_eq!(Tab::open(&shelf).project, tab.project);
}

#[test]
fn a_project_file_holds_everything_but_deleted_draft_text() {
    let mut tab = Tab::new(ID);
    tab.project.set_draft("a secret, and more").unwrap();
    tab.project.commit(1);
    tab.project.set_draft("and more").unwrap();
    (0..20).for_each(|_| tab.do_anything());
    tab.project.commit(2);

    let file = mindmap_storage::write_file([&tab.project]);
    assert!(!file.contains("secret"));
    for saved in [file.clone(), format!("\u{feff}{}", file.replace('\n', "\r\n"))] {
        assert_eq!(mindmap_storage::read_file(&saved).unwrap().projects, [tab.project.clone()]);
    }
}

#[test]
fn deleting_keeps_a_project_whole() {
    let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
    tab.project.rename("Buses").unwrap();
    tab.save(&mut shelf).unwrap();
    mindmap_storage::set_deleted(&mut shelf, ID, true).unwrap();

    let [(id, listing)] = &mindmap_storage::list(&shelf)[..] else { panic!("one project") };
    assert_eq!((*id, &*listing.title, listing.deleted), (ID, "Buses", true));
    assert_eq!(Tab::open(&shelf).project, tab.project);
}

fn large_map(tab: &mut Tab) {
    let card = |index: i32| FragmentCard {
        text: tab.words(8).join(" ").into(),
        position: Some(Point(index % 70 * 310, index / 70 * 130)),
        ..FragmentCard::default()
    };
    let cards = (0..5000).map(card).collect();
    tab.project.insert(&Fragment { cards, links: Vec::new() }).unwrap();
}

#[test]
fn a_save_writes_as_little_in_a_large_project_as_in_a_small_one() {
    let written_by_one_card = |fill: fn(&mut Tab)| {
        let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
        tab.project.rename("Same title").unwrap();
        fill(&mut tab);
        tab.save_and_tidy(&mut shelf);
        let before = shelf.written;
        tab.project.add_card("one more", Default::default()).unwrap();
        tab.save_and_tidy(&mut shelf);
        shelf.written - before
    };
    let longer_id = 3;
    assert_eq!(written_by_one_card(large_map), written_by_one_card(Tab::add_card) + longer_id);
}

#[test]
fn fifty_projects_and_a_large_map_fit_in_the_quota() {
    let mut shelf = Browser::default();
    for id in 0..50 {
        // Each has a shelf of its own while it is written, which keeps listing keys quick.
        let (mut tab, mut own) = (Tab::new(ProjectId(u64::MAX - id)), Browser::default());
        for _ in 0..40 {
            let draft = format!("{} {}", tab.words(20).join(" "), tab.project.draft());
            tab.project.set_draft(&draft).unwrap();
            tab.talk();
            tab.save_and_tidy(&mut own);
        }
        own.contents.iter().for_each(|(key, value)| shelf.set(key, value).unwrap());
    }
    let mut tab = Tab::new(ID);
    large_map(&mut tab);
    tab.save_and_tidy(&mut shelf);

    let used = mindmap_storage::space_used(&shelf);
    println!("{used} characters");
    assert!(used < 5_000_000, "{used} characters");
    assert_ne!(Tab::open(&shelf).project, Project::default());
}

#[test]
fn a_long_draft_leaves_few_edits_to_replay() {
    let (mut tab, mut shelf) = (Tab::new(ID), Browser::default());
    let mut draft = tab.words(100_000).join(" ");
    tab.project.set_draft(&draft).unwrap();
    tab.save_and_tidy(&mut shelf);
    for _ in 0..600 {
        draft.insert_str(0, "more ");
        tab.project.set_draft(&draft).unwrap();
        tab.save_and_tidy(&mut shelf);
    }
    let opened = Tab::open(&shelf).project;
    assert_eq!(opened, tab.project);
    assert!(opened.journal().len() < 500, "{} entries", opened.journal().len());
}
