//! Getting an answer: retries, Stop, and which coach is asked.

mod servers;
mod writing_tools;

use crate::model::{card, text};
use crate::world::{Tab, World};
use mindmap_app::chat::{ComposerIntent, GroupIntent, TurnEnd, TurnIntent};
use mindmap_app::coach::ConnectionIntent;
use mindmap_app::{Effect, HttpRequest, HttpResponse, ResponseEvent};
use mindmap_coach::{Cause, Head};
use mindmap_core::{Nudge, TurnId};
use serde_json::{Value, json};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

impl Tab {
    /// Answers the oldest short request, whose address must end with `path`.
    #[track_caller]
    pub fn answer_fetch(
        &mut self,
        path: &str,
        response: Result<(u16, Value), Cause>,
    ) -> HttpRequest {
        let fetch =
            self.effects.extract_if(.., |effect| matches!(effect, Effect::Fetch(..))).next();
        let Some(Effect::Fetch(request, reply)) = fetch else { panic!("nothing asked for {path}") };
        assert!(request.address.ends_with(path), "{}", request.address);
        let response = response.map(|(status, body)| HttpResponse {
            head: Head::new(status, |_| None),
            body: body.to_string().into(),
        });
        if let Some(reply) = reply {
            self.act(reply.with(response));
        }
        request
    }

    /// Answers the oldest call to the model with these events.
    #[track_caller]
    fn answer_call(&mut self, events: impl IntoIterator<Item = ResponseEvent>) -> HttpRequest {
        let (request, listener) = self.take_call().expect("the model was called");
        for event in events {
            self.act(listener.with(event));
        }
        request
    }

    fn obstacle_text(&self) -> String {
        self.coach_obstacle().map(|obstacle| obstacle.reason).unwrap_or_default()
    }

    #[track_caller]
    fn failure_text(&self, turn: TurnId) -> String {
        match self.turn_end(turn) {
            Some(TurnEnd::Unanswered { reason, .. }) => reason.reason,
            end => panic!("{end:?}"),
        }
    }
}

fn response(status: u16, headers: &[(&str, &str)], body: Value) -> [ResponseEvent; 3] {
    let header = |name: &str| Some(headers.iter().find(|(key, _)| *key == name)?.1.to_owned());
    let head = ResponseEvent::Head(Head::new(status, header));
    [head, ResponseEvent::Chunk(body.to_string().into()), ResponseEvent::End]
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{text:?} lacks {expected:?}");
}

#[test]
fn the_interview_knows_its_own_questions_in_the_catalogues_words() {
    for start in [Nudge::StartArgument, Nudge::StartResearchPaper, Nudge::StartPersonalEssay] {
        let mut tab = World::new().tab();
        tab.act(ComposerIntent::Nudge(start));
        for number in 0..12 {
            tab = tab.reload();
            let turn = tab.say(&format!("This is thought number {number}"));
            tab.act(GroupIntent::Accept(tab.proposals(turn)));
        }
        let depths = tab.outline_rows().iter().map(|row| row.depth).collect::<Vec<_>>();
        assert!(
            depths.ends_with(&[0]) && depths[1..10].iter().all(|&depth| depth > 0),
            "{depths:?}"
        );
    }
}

#[test]
fn a_busy_service_is_tried_twice_more_and_then_on_request() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rents rise");
    for pause in [SECOND / 2, SECOND * 2] {
        tab.respond(503, "");
        tab.wait(pause - Duration::from_millis(1));
        assert!(tab.take_call().is_none());
        assert_eq!(tab.turn_end(turn), Some(TurnEnd::Arriving));
        tab.wait(Duration::from_millis(1));
    }
    tab.respond(503, "");
    assert_says(&tab.failure_text(turn), "had a fault");

    tab.act(TurnIntent::Retry(turn));
    tab.act(TurnIntent::Retry(turn));
    tab.reply(&[text("Why?")]);
    assert_eq!(tab.turn_end(turn), Some(TurnEnd::Answered));
    assert!(tab.take_call().is_none());
}

#[test]
fn retry_after_is_waited_for_or_told() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rents rise");
    tab.answer_call(response(429, &[("Retry-After", "8")], json!({})));
    tab.wait(SECOND * 7);
    assert!(tab.take_call().is_none());
    tab.wait(SECOND);
    tab.answer_call(response(429, &[("Retry-After", "90")], json!({})));
    assert_says(&tab.failure_text(turn), "90");
}

#[test]
fn stop_closes_the_connection_keeps_the_text_and_ignores_what_follows() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rents rise");
    let (_, listener) = tab.take_call().unwrap();
    let chunk = |event: Value| ResponseEvent::Chunk(format!("data: {event}\n\n").into());
    tab.act(listener.with(ResponseEvent::Head(Head::new(200, |_| None))));
    tab.act(listener.with(chunk(json!({ "type": "response.output_text.delta", "delta": "So" }))));
    assert_eq!(tab.streamed_reply(turn), "So");

    tab.act(ComposerIntent::Stop);
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Abort(_))));
    let late =
        json!({ "type": "response.completed", "response": { "output": [card("rents rise")] } });
    tab.act(listener.with(chunk(late)));
    let Some(TurnEnd::Unanswered { unfinished, is_failure, .. }) = tab.turn_end(turn) else {
        panic!()
    };
    assert_eq!((unfinished.as_deref(), is_failure), (Some("So"), false));
    assert_eq!(tab.proposals(turn), []);
}

#[test]
fn a_retry_that_was_waiting_at_stop_is_never_sent() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rents rise");
    tab.respond(503, "");
    tab.act(ComposerIntent::Stop);
    tab.act(TurnIntent::Retry(turn));
    assert!(tab.take_call().is_some());
    tab.wait(SECOND * 5);
    assert!(tab.take_call().is_none());
}

#[test]
fn a_coach_chosen_in_one_tab_answers_in_another_that_has_not_heard() {
    let world = World::with_model();
    let mut first = world.tab();
    world.tab().act(ConnectionIntent::UsePracticeCoach);
    let turn = first.say("rents rise");
    assert!(first.take_call().is_none());
    assert_eq!(first.turn_end(turn), Some(TurnEnd::Answered));

    world.tab().act(ConnectionIntent::UseWritingTools);
    first.sync();
    assert!(first.coach_badge().is_ai);
}

#[test]
fn a_turn_under_way_sends_no_more_to_a_coach_that_was_turned_off() {
    let world = World::with_model();
    let mut first = world.tab();
    let turn = first.say("rents rise");
    first.respond(503, "");
    world.tab().act(ConnectionIntent::UsePracticeCoach);
    first.wait(SECOND);
    assert!(first.take_call().is_none());
    assert_eq!(first.turn_end(turn), Some(TurnEnd::Answered));
}
