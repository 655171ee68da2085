use crate::model::{card, text};
use crate::world::World;
use mindmap_app::chat::{ComposerIntent, ThreadIntent, TurnEnd, TurnIntent};
use mindmap_app::draft::DraftIntent;
use mindmap_app::navigation::NavigationIntent;
use mindmap_app::target::Target;
use mindmap_app::{Effect, Topic};
use mindmap_core::ConversationId;
use std::time::Duration;

#[test]
fn a_message_shows_and_can_be_stopped_while_the_coachs_code_is_on_its_way() {
    let mut tab = World::with_model().tab();
    tab.is_coach_code_stuck = true;
    let turn = tab.say("buses are late");
    assert_eq!(&*tab.turn_opening(turn).unwrap().message, "buses are late");
    assert!(tab.composer().is_answering);

    tab.act(ComposerIntent::Stop);
    assert!(!tab.composer().is_answering);
    let Some(Effect::LoadModelCoach(late)) = tab.effects.pop() else {
        panic!("no code was asked for")
    };
    tab.act(mindmap_app::coach::AskModel(late));
    assert!(tab.take_call().is_none());
}

#[test]
fn a_second_send_during_a_reply_keeps_its_text_and_opens_no_turn() {
    let mut tab = World::with_model().tab();
    let first = tab.say("one");
    assert_eq!(tab.say("two"), first);
    assert_eq!(tab.unsent_message(), "two");
}

#[test]
fn a_cut_second_call_does_not_deny_the_first_calls_proposal() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rent is high");
    tab.reply(&[card("rent is high")]);
    while tab.composer().is_answering {
        tab.respond(200, "data: {\"type\":\"response.output_text.delta\",\"delta\":\"Wh\"}\n\n");
        tab.wait(Duration::from_secs(30));
    }
    let Some(TurnEnd::Unanswered { reason, retry, .. }) = tab.turn_end(turn) else { panic!() };
    assert_eq!(reason.reason, "The reply broke off before it was finished.");
    assert_eq!(retry, Some(true));

    tab.act(TurnIntent::Retry(turn));
    tab.act(TurnIntent::Retry(turn));
    tab.reply(&[text("Why?")]);
    assert_eq!(tab.turn_end(turn), Some(TurnEnd::Answered));
    assert!(tab.take_call().is_none());
}

#[test]
fn the_message_and_the_passage_asked_about_survive_a_reload() {
    let mut tab = World::new().tab();
    tab.type_draft("The fee is too high. Nobody pays it.");
    tab.select_in_draft("The fee is too high.");
    tab.act(DraftIntent::AskAbout);
    tab.act(ComposerIntent::Type("is this fair".into()));
    let mut tab = tab.reload();
    assert_eq!(tab.unsent_message(), "is this fair");
    assert!(tab.subjects().passage.unwrap().contains("The fee is too high."));

    tab.act(ComposerIntent::Send);
    assert_eq!(tab.subjects().passage, None);
}

#[test]
fn a_far_turn_is_shown_without_drawing_those_after_it() {
    let mut tab = World::new().tab();
    let turns: Vec<_> = (0..60).map(|number| tab.say(&format!("thought {number}"))).collect();
    tab.act(NavigationIntent::Show(Target::Turn(turns[3], None)));
    let thread = tab.thread();
    assert!(thread.turns.contains(&turns[3]) && thread.turns.len() <= 12 && thread.has_later);

    tab.act(ThreadIntent::ShowLatest);
    assert_eq!(tab.thread().turns, turns[48..]);
}

#[test]
fn a_turn_redraws_neither_the_map_nor_an_earlier_turn() {
    let mut tab = World::new().tab();
    let earlier = tab.say("The library is the last free place in town.");
    tab.act(ComposerIntent::Type("Kids stay until closing.".into()));
    let changed = tab.act(ComposerIntent::Send);
    assert!(changed.contains(&Topic::Turns));
    for untouched in [Topic::Project, Topic::Map, Topic::Outline, Topic::Turn(earlier)] {
        assert!(!changed.contains(&untouched), "{untouched:?}");
    }
}

#[test]
fn what_the_coach_cannot_see_is_said_only_in_its_own_conversation() {
    let mut tab = World::with_model().tab();
    for number in 0..55 {
        tab.converse(&format!("thought {number}"), &[]);
    }
    let remarks = tab.coach_notices().remarks;
    assert!(remarks[0].contains("cannot see"), "{remarks:?}");

    let show = |id| NavigationIntent::Show(Target::Conversation(id));
    tab.act(show(ConversationId(2)));
    assert_eq!(tab.coach_notices().remarks, [""; 0]);
    tab.act(show(ConversationId::MAIN));
    assert_eq!(tab.coach_notices().remarks, remarks);
}
