use crate::model::card;
use crate::world::World;
use mindmap_app::PageIntent;
use mindmap_app::chat::GroupIntent;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::notice::NoticeIntent;
use mindmap_app::study::StudyIntent;
use std::time::Duration;

#[test]
fn undo_and_find_do_nothing_behind_a_dialog() {
    let mut tab = World::with_model().tab();
    let turn = tab.converse(
        "rent is high and buses are late",
        &[card("rent is high"), card("buses are late")],
    );
    tab.act(GroupIntent::Accept(tab.proposals(turn)));
    tab.act(NavigationIntent::OpenDialog(Dialog::Settings));
    tab.act(PageIntent::Undo);
    tab.act(NavigationIntent::Find);
    assert!(tab.has_cards());
    assert_eq!(tab.open_dialog(), Some(Dialog::Settings));

    tab.act(NavigationIntent::CloseDialog(Dialog::Settings));
    tab.act(PageIntent::Undo);
    assert!(!tab.has_cards());
}

#[test]
fn a_notice_stays_while_it_is_pointed_at() {
    let mut tab = World::new().tab();
    tab.act(StudyIntent::Join("nonsense".into()));
    tab.act(NoticeIntent::Hold(true));
    tab.wait(Duration::from_secs(60));
    assert_ne!(tab.notice_text(), "");
    tab.act(NoticeIntent::Hold(false));
    tab.wait(Duration::from_secs(5));
    assert_eq!(tab.notice(), None);
}
