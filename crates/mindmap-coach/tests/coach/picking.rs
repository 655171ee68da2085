//! A small model picks among offers that code has cut.

use crate::support::*;
use mindmap_coach::{Model, Run};
use mindmap_core::{
    Attachments, ConversationId, Ending, Level, Nudge, Preference, Project, Spot, TurnId,
};
use serde_json::{Value, json};

/// The offers that the model was shown, and those that its `picks` made.
fn pick(project: &mut Project, turn: TurnId, picks: Value) -> (Value, Vec<String>) {
    let reply = completion(&json!({ "picks": picks, "reply": "Why?" }).to_string());
    let run = Run::start(project, turn, Model::in_browser(), "").unwrap();
    let request: Value = serde_json::from_str(run.request()).unwrap();
    let answer = read(run.model().transport, 200, &reply);
    run.advance(project, answer, "").unwrap();

    let messages = request["messages"].as_array().unwrap();
    assert_eq!(messages.len(), 2, "no earlier reply is there to copy");
    let lines = messages[1]["content"].as_str().unwrap().lines();
    let mut data = lines.map(|line| serde_json::from_str::<Value>(line).unwrap()["offers"].take());
    let turn = project.turn(turn).unwrap();
    assert_eq!((turn.ending, turn.refusals().count()), (Some(Ending::Answered), 0));
    let made = turn.proposals().map(|id| project.proposal(id).unwrap().offer.to_string());
    (data.find(Value::is_array).unwrap_or_default(), made.collect())
}

#[test]
fn a_link_is_one_pick_and_brings_its_cards() {
    let mut project = Project::default();
    let turn = say(&mut project, "Kids stay late because home has no wifi. The roof leaks badly.");
    let (shown, made) = pick(&mut project, turn, json!([1, 1, 0, 99, -3, "x"]));
    assert_eq!(
        shown,
        json!(["1. Kids stay late → because → home has no wifi", "2. The roof leaks badly"])
    );
    assert_eq!(
        made,
        ["Kids stay late", "home has no wifi", "Kids stay late → because → home has no wifi"]
    );
}

#[test]
fn a_list_is_one_pick() {
    let mut project = Project::default();
    let turn = say(&mut project, "A garden needs three things: water, light and patience.");
    let (shown, made) = pick(&mut project, turn, json!(["1"]));
    assert_eq!(shown, json!(["1. A garden needs three things: water; light; patience"]));
    assert_eq!(made.len(), 7);
}

#[test]
fn a_filler_a_request_and_a_wish_to_think_leave_nothing_to_pick() {
    let mut project = Project::default();
    for message in ["idk", "Can you just write my essay?"] {
        let turn = say(&mut project, message);
        assert_eq!(pick(&mut project, turn, json!([1])), (Value::Null, vec![]));
    }
    project.set_preference(Preference::Think).unwrap();
    let turn = say(&mut project, "The roof leaks badly.");
    assert_eq!(pick(&mut project, turn, json!([1])), (Value::Null, vec![]));

    let turn = project.nudge(ConversationId::MAIN, Nudge::ReflectBack, Attachments::default());
    assert_eq!(pick(&mut project, turn.unwrap(), json!([])).1, ["The roof leaks badly"]);
}

#[test]
fn a_regroup_is_picked_alone() {
    let mut project = Project::default();
    let cards = vec![project.add_card("skills", Spot::default()).unwrap()];
    let attachments = Attachments { cards, ..Attachments::default() };
    let turn =
        project.say(ConversationId::MAIN, "One card per skill: listening, triage", attachments);
    let (shown, made) = pick(&mut project, turn.unwrap(), json!([2, 1]));
    assert_eq!(shown[0], "1. Regroup the cards inside: skills");
    assert_eq!(
        made,
        [r#"Inside "skills": add listening; add triage; cards replaced: 0 [Grouped by the coach]"#]
    );
}

#[test]
fn a_tool_that_takes_the_models_own_words_is_there_when_the_turn_allows_it() {
    let offers = |level, nudge| {
        let mut project = Project::default();
        project.set_level(level).unwrap();
        let turn = project.nudge(ConversationId::MAIN, nudge, Attachments::default()).unwrap();
        let run = Run::start(&mut project, turn, Model::in_browser(), "").unwrap();
        let format =
            serde_json::from_str::<Value>(run.request()).unwrap()["response_format"].to_string();
        ["propose_card", "suggest_idea", "note_on_draft"].map(|tool| format.contains(tool))
    };
    assert_eq!(offers(Level::L1, Nudge::GoDeeper), [false, false, false]);
    assert_eq!(offers(Level::L2, Nudge::GoDeeper), [false, true, false]);
    assert_eq!(offers(Level::L0, Nudge::ReadDraft), [false, false, true]);
}
