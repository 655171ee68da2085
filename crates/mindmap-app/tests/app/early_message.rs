use crate::world::World;
use mindmap_app::chat::{ComposerIntent, EarlyMessage};
use mindmap_app::import_export::ExportIntent;
use mindmap_app::loading::DueCode;
use mindmap_app::navigation::{Dialog, NavigationIntent};

fn early(sent: &str, unsent: &str) -> EarlyMessage {
    EarlyMessage { sent: vec![sent.into()], unsent: vec![unsent.into()] }
}

#[test]
fn only_what_was_sent_goes_to_the_coach() {
    let mut tab = World::with_model().tab();
    tab.act(ComposerIntent::Type("a private note".into()));
    tab.act(early("rents rise", "and then"));
    let request = tab.reply(&[]);
    assert!(request.contains("rents rise") && !request.contains("private"), "{request}");
    assert_eq!(tab.unsent_message(), "a private note\n\nand then");
}

#[test]
fn a_message_waits_behind_a_question() {
    let mut tab = World::with_model().tab();
    tab.act(NavigationIntent::OpenDialog(Dialog::Settings));
    tab.act(early("rents rise", "and then"));
    assert!(tab.take_call().is_none());
    assert_eq!(tab.unsent_message(), "rents rise\n\nand then");
}

#[test]
fn a_message_is_kept_through_a_sign_in() {
    let mut world = World::with_model();
    world.config.is_gated = true;
    let mut tab = world.tab();
    tab.act(early("rents rise", ""));
    assert!(tab.take_call().is_none());
    assert!(tab.notice_text().contains("your message are kept"));
    assert_eq!(tab.reload().unsent_message(), "rents rise");
}

#[test]
fn pasted_words_are_known_as_such() {
    let versions = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let mut tab = World::new().tab();
    tab.act(ComposerIntent::Type("From before".into()));
    tab.act(EarlyMessage {
        sent: versions(&["I read ", "I read tolls hurt", "So I read tolls hurt"]),
        unsent: versions(&["", "ferries help", "ferries help me"]),
    });
    tab.act(ComposerIntent::Send);

    let file = mindmap_storage::read_file(&tab.export(ExportIntent::Project).1).unwrap();
    let pasted = file.projects[0].turns().flat_map(|(_, turn)| {
        turn.attachments.pasted.iter().map(|span| span.of(&turn.message).trim())
    });
    assert_eq!(pasted.collect::<Vec<_>>(), ["tolls hurt", "ferries help"]);
}

#[test]
fn the_workspace_waits_for_a_first_answer_unless_there_are_cards_to_show() {
    let mut tab = World::with_model().tab();
    assert_eq!([false, true].map(|has| tab.due_code(has)), [DueCode::Answer, DueCode::Workspace]);
    tab.act(early("rents rise", ""));
    assert_eq!([false, true].map(|has| tab.due_code(has)), [DueCode::Answer, DueCode::Nothing]);
    tab.reply(&[]);
    assert_eq!(tab.due_code(true), DueCode::Workspace);

    let mut tab = World::with_model().tab();
    tab.paste("a card\n\tand another");
    tab.act(early("rents rise", ""));
    assert_eq!(tab.due_code(false), DueCode::Workspace);
}

#[test]
fn a_card_that_was_accepted_before_the_map_had_loaded_is_on_it_afterwards() {
    let mut world = World::with_model();
    world.starts_workspace = false;
    let mut tab = world.tab();
    let turn = tab.converse("rents rise", &[crate::model::card("rents rise")]);
    tab.act(mindmap_app::chat::GroupIntent::Accept(tab.proposals(turn)));

    tab.act(mindmap_app::StartWorkspace);
    tab.act(mindmap_app::map::MapIntent::Resized(mindmap_canvas::Vec2::splat(600.0)));
    tab.act(mindmap_app::map::MapIntent::Draw);
    let cards = tab.take_frame().unwrap().stage.unwrap().cards;
    assert_eq!(cards.iter().map(|(_, face)| &*face.text).collect::<Vec<_>>(), ["rents rise"]);
}
