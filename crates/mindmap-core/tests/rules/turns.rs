//! The turn loop: its budget, its endings, steering, and what the coach is told.

use crate::laws::check_reload;
use crate::script::{call, check, text};
use mindmap_core::tools::Refusal;
use mindmap_core::*;
use serde_json::json;

const MAIN: ConversationId = ConversationId::MAIN;
const TURN: TurnId = TurnId(1);

/// The message holds the words w0 to w19. `+` quotes a new one, `-` misquotes, `m` is a mirror
/// that fails, `t` is text and `F` a final answer. A space ends a reply.
///
/// In `expected`, a refusal is the attempts that it left, or `x` if unrun. Each reply ends with
/// `,` if tools stay open, `;` if the next call is text only, `.` if answered and `?` if empty.
#[track_caller]
fn check_turn(replies: &str, expected: &str) {
    let words: Vec<_> = (0..20).map(|number| format!("w{number}")).collect();
    let mut project = check(&format!("say {}", words.join(" ")));
    let (mut unused, mut found) = (words.iter(), String::new());
    for reply in replies.split(' ') {
        let part = |code| match code {
            '+' => call("propose_card", json!({ "pieces": [unused.next()] })),
            '-' => call("propose_card", json!({ "pieces": ["invented"] })),
            'm' => call("propose_reflection", json!({ "claims": [{ "text": "invented" }] })),
            't' => text("Why?", None),
            'F' => text("Why?", Some(Phase::FinalAnswer)),
            _ => text(" ", None),
        };
        // Starting afresh each time shows that neither Retry nor a reload renews the budget.
        let mut turn_loop = TurnLoop::start(&mut project, TURN).unwrap();
        let next = turn_loop.step(&mut project, Reply(reply.chars().map(part).collect())).unwrap();
        let turn = project.turn(TURN).unwrap();
        found.extend(turn.rounds.last().unwrap().iter().map(|part| match part {
            RoundPart::Text(..) => 't',
            RoundPart::Call(call) => match call.outcome {
                Outcome::Refused { refusal: Refusal::NotRun, .. } => 'x',
                Outcome::Refused { attempts_left, .. } => char::from(b'0' + attempts_left as u8),
                _ => '+',
            },
        }));
        found.push(match next {
            Next::CallModel if turn.is_text_only() => ';',
            Next::CallModel => ',',
            Next::Ended(Ending::Answered) => '.',
            Next::Ended(_) => '?',
        });
        check_reload(&mut project);
    }
    assert_eq!(found, expected);
}

#[test]
fn a_turn_ends_with_text() {
    check_turn("t", "t.");
    check_turn("t+ + t", "t+,+,t.");
    check_turn("++F", "++t.");
    check_turn("+-F t", "+2,t.");
    check_turn("_ t", "?t.");
}

#[test]
fn three_refusals_close_the_tools() {
    check_turn("- +- - t", "2,+1,0;t.");
    check_turn("---+ +t", "210x;xt.");
    check_turn("--- +", "210;x?");
}

#[test]
fn a_second_failed_mirror_closes_the_tools() {
    check_turn("m + m t", "2,+,0;t.");
    check_turn("mm+ t", "20x;t.");
}

#[test]
fn a_turn_holds_twelve_proposals() {
    check_turn("++++++ +++++++ t", "++++++,++++++2,t.");
}

#[test]
fn the_eighth_call_is_text_only_and_the_last() {
    check_turn("+ + + + + + + +t", "+,+,+,+,+,+,+;xt.");
    let mut project = check("say hello");
    for _ in 0..limits::MODEL_CALLS {
        TurnLoop::start(&mut project, TURN).unwrap().step(&mut project, Reply::default()).unwrap();
    }
    assert!(TurnLoop::start(&mut project, TURN).is_err());
}

#[test]
fn a_flood_is_cut_short() {
    check_turn(&"-".repeat(500), &format!("210{};", "x".repeat(limits::REPLY_PARTS - 3)));
}

#[test]
fn results_are_the_json_that_the_model_expects() {
    let project = check(
        r#"say a "b" c
        card "b"
        card d => no Absent
        mirror a c @ a "b" c ; c @ c"#,
    );
    let results: Vec<_> =
        project.turn(TURN).unwrap().calls().map(|it| it.result(&project)).collect();
    assert_eq!(
        results,
        [
            r#"{"ok":true,"proposal":"p1","shown_as":"\"b\""}"#,
            r#"{"ok":false,"reason":"\"d\" is not word for word in what you may quote. Copy one unbroken stretch, typos too.","attempts_left":2}"#,
            r#"{"ok":true,"proposal":"p2, p3","shown_as":"a c [Condensed]\nc"}"#,
        ]
    );
}

#[test]
fn a_stopped_turn_keeps_its_text_and_can_be_retried() {
    let mut project = check("say hello");
    let turn_loop = TurnLoop::start(&mut project, TURN).unwrap();
    turn_loop.abandon(&mut project, Ending::Stopped, "Half a thought here").unwrap();
    assert_eq!(&*project.turn(TURN).unwrap().unfinished[0].text, "Half a thought here");
    let mut retry = TurnLoop::start(&mut project, TURN).unwrap();
    let answer = || Reply(vec![text("Why?", None)]);
    assert_eq!(retry.step(&mut project, answer()), Ok(Next::Ended(Ending::Answered)));
    assert_eq!(retry.step(&mut project, answer()), Err(EditError::Conflict));
    assert!(TurnLoop::start(&mut project, TURN).is_err());
    check_reload(&mut project);
}

#[test]
fn decisions_are_delivered_only_by_an_answered_request() {
    let (id, turn) = (ProposalId(1), TurnId(2));
    let mut project = check("say tea \n card tea \n reject p1 \n say more");
    let start = |project: &mut Project| {
        let mut turn_loop = TurnLoop::start(project, turn).unwrap();
        assert_eq!(turn_loop.take_undelivered_decisions(project), [(id, Verdict::Rejected)]);
        assert_eq!(turn_loop.take_undelivered_decisions(project), []);
        turn_loop
    };
    start(&mut project).abandon(&mut project, Ending::Failed, "").unwrap();
    start(&mut project).step(&mut project, Reply::default()).unwrap();

    let mut turn_loop = start(&mut project);
    project.undo();
    assert_eq!(turn_loop.take_undelivered_decisions(&project), [(id, Verdict::Pending)]);
    project.accept(id, None).unwrap();
    assert_eq!(turn_loop.take_undelivered_decisions(&project), [(id, Verdict::Accepted)]);
    turn_loop.step(&mut project, Reply(vec![text("Good.", None)])).unwrap();
    assert_eq!(project.undelivered(MAIN), []);
    project.undo();
    assert_eq!(project.undelivered(MAIN), [(id, Verdict::Pending)]);
}

#[test]
fn history_is_cut_ten_messages_at_a_time_and_old_quotes_still_check() {
    for (messages, hidden) in [(1, 0), (49, 0), (50, 10), (59, 10), (60, 20)] {
        let script: String =
            (1..=messages).map(|it| format!("say point {it} \n nudge \n")).collect();
        let project = check(&format!("nudge \n {script} card point 1"));
        let history = project.visible_history(project.last_turn(MAIN).unwrap());
        assert_eq!(history.last().unwrap().1.hidden_turns(), hidden);
        assert_eq!(history.len(), 2 * (messages - hidden) + usize::from(hidden == 0));
        assert!(hidden == 0 || history[0].1.nudge.is_none());
    }
}

#[test]
fn steering_is_fixed_for_a_turn_and_a_nudge_has_no_words() {
    let mut project = check("nudge \n say First things first. Then more");
    project.set_preference(Preference::Map).unwrap();
    project.nudge(MAIN, Nudge::ReflectBack, Attachments::default()).unwrap();
    let turns: Vec<_> =
        project.turns().map(|(_, it)| (it.number, it.preference, it.message.is_empty())).collect();
    assert_eq!(
        turns,
        [
            (0, Preference::Balanced, true),
            (1, Preference::Balanced, false),
            (1, Preference::Map, true)
        ]
    );
    assert_eq!(project.title(), "First things first");
    check_reload(&mut project);
}

#[test]
fn an_empty_or_oversized_message_is_not_recorded() {
    let mut project = Project::default();
    let limit = limits::MESSAGE_LENGTH;
    assert_eq!(project.say(MAIN, " \n", Attachments::default()), Err(EditError::Empty));
    assert_eq!(
        project.say(MAIN, &"é".repeat(limit + 1), Attachments::default()),
        Err(EditError::TooLong { limit })
    );
    assert!(project.is_blank());
    assert!(project.say(MAIN, &"é".repeat(limit), Attachments::default()).is_ok());
}
