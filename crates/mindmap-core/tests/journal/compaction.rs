use crate::{check_reload, replayed};
use mindmap_core::journal::Entry;
use mindmap_core::{
    ChangeSet, DraftOrigin, Fragment, FragmentCard, Level, Point, Project, Spot, Study,
};
use mindmap_storage::format::entries_to_json;

const DAY: u64 = 86_400;

fn size(project: &Project) -> usize {
    entries_to_json(&project.compacted()).len()
}

#[test]
fn it_keeps_when_the_draft_was_written_and_by_whom_but_no_deleted_text() {
    let mut project = Project::default();
    project.set_study(Some(Study { participant: "P07".into(), level: Level::L1 }));
    for second in 0..600 {
        project.set_draft(&format!("secret {second}")).unwrap();
        project.commit(DAY + second);
    }
    project.set_draft("Typed. ").unwrap();
    project.edit_draft(ChangeSet::appending(7, "Pasted."), DraftOrigin::Outside).unwrap();
    project.commit(DAY + 600);
    project.set_study(None);
    project.add_card("card", Spot::default()).unwrap();
    project.commit(10 * DAY);

    let compacted = project.compacted();
    let drafting: Vec<&Entry> = compacted.iter().filter(|entry| entry.edits_draft()).collect();
    assert!(drafting.iter().all(|entry| entry.participant() == Some("P07")));
    let times: Vec<u64> = drafting.iter().map(|entry| entry.at - DAY).collect();
    assert_eq!(times, (0..=600).step_by(60).collect::<Vec<_>>());
    assert!(!entries_to_json(&compacted).contains("secret"));
    assert_eq!(replayed(&compacted), project);
    assert_eq!(replayed(&compacted).compacted(), compacted);
}

fn with_cards(count: usize) -> Project {
    let mut project = Project::default();
    let card = FragmentCard { text: "card".into(), ..FragmentCard::default() };
    project.insert(&Fragment { cards: vec![card; count], links: Vec::new() }).unwrap();
    project
}

#[test]
fn moves_that_undo_cannot_reach_take_no_room() {
    let after = |steps: i32| {
        let mut project = with_cards(10);
        for step in 0..steps {
            let spot = Spot::at(Point(1_000 + step, 0));
            let moves: Vec<_> = project.map().cards().map(|(id, _)| (id, spot)).collect();
            project.move_cards(&moves).unwrap();
            project.commit(0);
        }
        check_reload(&mut project);
        size(&project)
    };
    assert_eq!(after(250), after(1_000));
}

#[test]
fn undoing_and_redoing_a_large_step_does_not_store_it_each_time() {
    let mut project = with_cards(500);
    project.add_card("small", Spot::default()).unwrap();
    let once = size(&project);
    for _ in 0..10 {
        assert!(project.undo() && project.undo() && project.redo() && project.redo());
    }
    check_reload(&mut project);
    assert!(size(&project) < once + 2_000);
}

#[test]
fn an_untouched_copy_gains_no_work_of_its_own() {
    let mut project = with_cards(1);
    project.set_draft("scripted").unwrap();
    project.mark_as_copy();
    check_reload(&mut project);
    assert!(replayed(&project.compacted()).own_entries().is_empty());
}
