use crate::{Contents, ID, Tab};
use mindmap_core::{Excerpt, Project};
use mindmap_storage::{Binder, FileError, Opened, ProjectId, ReadError};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::sync::LazyLock;

fn three_cards() -> (Tab, Contents) {
    let (mut tab, mut shelf) = (Tab::new(ID), Contents::new());
    for _ in 0..3 {
        tab.add_card();
        tab.save(&mut shelf).unwrap();
    }
    (tab, shelf)
}

#[test]
fn a_part_cut_at_any_byte_loses_that_save_alone() {
    let (_, shelf) = three_cards();
    for key in ["0-1", "1-2", "2-3"].map(|saves| ID.key(saves)) {
        for cut in 0..shelf[&key].len() {
            let mut damaged = shelf.clone();
            damaged.get_mut(&key).unwrap().truncate(cut);
            let Opened::Damaged { readable, lost_saves } = Binder::open(&damaged, ID) else {
                panic!("{key} cut at {cut} went unnoticed");
            };
            assert_eq!((readable.map().card_count(), lost_saves), (2, 1));
        }
    }
}

#[test]
fn a_missing_part_is_noticed() {
    let (_, mut shelf) = three_cards();
    shelf.remove(&ID.key("1-2"));
    assert!(matches!(Binder::open(&shelf, ID), Opened::Damaged { lost_saves: 1, .. }));
}

#[test]
fn a_newer_format_is_not_read_and_blocks_no_other_project() {
    let (mut tab, mut shelf) = three_cards();
    let mut other = Tab::new(ProjectId(8));
    other.talk();
    other.save(&mut shelf).unwrap();
    shelf.insert(ID.key("3-4"), format!("{}:anything", mindmap_storage::FORMAT + 1));

    assert!(matches!(Binder::open(&shelf, ID), Opened::Newer));
    assert_eq!(tab.binder.catch_up(&shelf, &mut tab.project), Err(ReadError::Newer));
    assert!(
        matches!(Binder::open(&shelf, ProjectId(8)), Opened::Whole(project, _) if project == other.project)
    );
    assert_eq!(mindmap_storage::list(&shelf).len(), 2);
}

#[test]
fn a_bad_file_names_its_fault() {
    let file = mindmap_storage::write_file([&three_cards().0.project]);
    let fault = |text: &str| mindmap_storage::read_file(text).unwrap_err();
    assert_eq!(fault(r#"{"nodes":[]}"#), FileError::Foreign);
    assert_eq!(fault(""), FileError::Foreign);
    assert_eq!(fault(&file[..file.len() / 2]), ReadError::Damaged.into());
    assert_eq!(fault(r#"{"mindmap":99,"projects":[{}]}"#), ReadError::Newer.into());
    assert_eq!(fault(&" ".repeat(mindmap_core::limits::JOURNAL_BYTES + 1)), FileError::TooLarge);
}

static FILE: LazyLock<String> = LazyLock::new(|| {
    let mut tab = Tab::new(ID);
    for time in 0..14 {
        tab.do_anything();
        tab.project.commit(time);
    }
    mindmap_storage::write_file([&tab.project])
});

/// Does with a project what the interface would, and checks that its map is still a forest.
fn exercise(mut project: Project) {
    for (_, card) in project.map().cards() {
        Excerpt::of(&card.origin.quotes, &project);
    }
    for id in project.proposals().map(|(id, _)| id).collect::<Vec<_>>() {
        _ = project.accept(id, None);
    }
    while project.undo() {}
    while project.redo() {}
    assert_eq!(project.map().outline().count(), project.map().card_count());
    project.commit(0);
    if project != Project::default() {
        assert_eq!(
            mindmap_storage::read_file(&mindmap_storage::write_file([&project])).unwrap().projects,
            [project]
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Most changed numbers leave valid JSON, so they reach the fold as wrong ids and offsets.
    #[test]
    fn a_journal_with_any_numbers_opens_as_a_sound_project(
        changes in prop::collection::vec((any::<Index>(), prop_oneof![0..9_u64, 0..999_u64, 4_294_967_290..4_294_967_300_u64]), 1..8),
    ) {
        let mut file = FILE.clone();
        for (place, number) in changes {
            let digits: Vec<_> = file.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            file.replace_range(at..=at, &number.to_string());
        }
        mindmap_storage::read_file(&file).into_iter().flat_map(|file| file.projects).for_each(exercise);
    }

    #[test]
    fn a_journal_with_entries_in_any_order_opens_as_a_sound_project(order in prop::collection::vec(any::<Index>(), 1..24)) {
        let mut file: serde_json::Value = serde_json::from_str(&FILE).unwrap();
        let entries = file["projects"][0].as_array().unwrap();
        file["projects"][0] = order.iter().map(|place| place.get(entries).clone()).collect();
        mindmap_storage::read_file(&file.to_string()).into_iter().flat_map(|file| file.projects).for_each(exercise);
    }

    #[test]
    fn any_stored_text_is_reported_as_unreadable(value in "(1:)?\\PC{0,40}") {
        let shelf = Contents::from([(ID.key("0-1"), value.clone())]);
        prop_assert!(value.trim_end() == "1:[]" || !matches!(Binder::open(&shelf, ID), Opened::Whole(..)));
    }
}
