use crate::world::World;
use mindmap_app::chat::{ComposerIntent, EarlyMessage};
use mindmap_app::navigation::{Dialog, NavigationIntent};

fn early(sent: &str, unsent: &str) -> EarlyMessage {
    EarlyMessage { sent: sent.into(), unsent: unsent.into() }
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
