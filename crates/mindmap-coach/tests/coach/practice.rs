use crate::support::say;
use mindmap_coach::{demo, practice};
use mindmap_core::{
    Attachments, CardId, ConversationId, Ending, Label, Level, Nudge, Preference, Project, Spot,
    TurnId,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn answer(project: &mut Project, turn: TurnId) -> Vec<String> {
    let ending = practice::answer(project, turn, |question| format!("{question:?}"));
    assert_eq!(ending, Ok(Ending::Answered));
    let turn = project.turn(turn).unwrap();
    let offers = turn.proposals().map(|id| project.proposal(id).unwrap().offer.to_string());
    offers.chain(turn.texts().map(|it| it.text.to_string())).collect()
}

/// What the coach offers and asks after the last of `messages`. Nothing may be refused.
#[track_caller]
fn check(messages: &[&str], expected: &[&str]) {
    let mut project = Project::default();
    let answers = messages.iter().map(|message| {
        let turn = say(&mut project, message);
        answer(&mut project, turn)
    });
    assert_eq!(answers.last().unwrap(), expected);
    assert!(project.turns().all(|(_, turn)| turn.refusals().count() == 0));
}

#[test]
fn joined_clauses_become_cards_and_a_link() {
    check(
        &["Well, kids stay late because home has no wifi."],
        &[
            "kids stay late",
            "home has no wifi",
            "kids stay late → because → home has no wifi",
            r#"Between("kids stay late", "home has no wifi")"#,
        ],
    );
    check(
        &["Me quedo en casa porque hace frío."],
        &[
            "Me quedo en casa",
            "hace frío",
            "Me quedo en casa → porque → hace frío",
            r#"Between("Me quedo en casa", "hace frío")"#,
        ],
    );
    check(
        &["我喜欢图书馆，因为那里很安静。"],
        &[
            "我喜欢图书馆",
            "那里很安静",
            "我喜欢图书馆 → 因为 → 那里很安静",
            r#"Between("我喜欢图书馆", "那里很安静")"#,
        ],
    );
    check(
        &["I like the plan.", "Because it is cheap"],
        &[
            "it is cheap",
            "I like the plan → Because → it is cheap [From 2 messages]",
            r#"Between("I like the plan", "it is cheap")"#,
        ],
    );
}

#[test]
fn a_joining_word_in_another_use_cuts_nothing() {
    for message in [
        "It was so very cold there",
        "It brought nothing but trouble",
        "We owe 1,000 by 10:30",
        "See https://example.org, and more",
    ] {
        check(&[message], &[message, &format!("About({message:?})")]);
    }
}

#[test]
fn a_list_is_nested_under_its_heading() {
    let expected = [
        "It takes",
        "time",
        r#""time" inside "It takes" [Grouped by the coach]"#,
        "good luck",
        r#""good luck" inside "It takes" [Grouped by the coach]"#,
        r#"MissingFrom("It takes")"#,
    ];
    check(&["It takes: time and good luck."], &expected);
    check(&["It takes:\n- time\n- good luck"], &expected);
    check(&["It takes:\n1. time\n2) good luck"], &expected);
}

#[test]
fn links_leave_room_for_a_whole_list() {
    let message =
        "I walk because parking is dear. I ride but it rains. It takes: time, money and luck.";
    let expected = [
        "I walk",
        "parking is dear",
        "I walk → because → parking is dear",
        "It takes",
        "time",
        r#""time" inside "It takes" [Grouped by the coach]"#,
        "money",
        r#""money" inside "It takes" [Grouped by the coach]"#,
        "luck",
        r#""luck" inside "It takes" [Grouped by the coach]"#,
        "WhichMatters",
    ];
    check(&[message], &expected);
}

#[test]
fn greetings_questions_and_repeats_are_not_offered() {
    check(&["hi"], &["Opening"]);
    check(&["Can you write my essay?"], &["TurnedBack"]);
    check(&["Rents keep rising.", "rents keep rising"], &[r#"About("rents keep rising")"#]);
}

#[test]
fn a_ramble_gets_a_few_cards_about_its_theme() {
    let ramble = "So I guess I should start. The garden needs water. It was a Tuesday. Nobody waters \
        the garden. I had tea. The garden belongs to nobody. We will see. Water costs money.";
    check(
        &[ramble],
        &[
            "The garden needs water",
            "Nobody waters the garden",
            "The garden belongs to nobody",
            "Water costs money",
            "WhichMatters",
        ],
    );
}

#[test]
fn a_point_that_the_writer_stresses_comes_before_their_links() {
    check(
        &["I walk because parking is dear. I ride but it rains. My point is that cars win."],
        &[
            "My point is that cars win",
            "I walk",
            "parking is dear",
            "I walk → because → parking is dear",
            "I ride",
            "it rains",
            r#"Between("I walk", "parking is dear")"#,
        ],
    );
}

#[test]
fn dictation_is_cut_where_a_thought_starts() {
    let thoughts = [
        "social media is kind of bad for my friendships",
        "it makes people compare themselves all the time",
        "nobody really talks at dinner or at breakfast anymore",
    ];
    let asked = format!("About({:?})", thoughts[2]);
    check(&[&thoughts.join(" and ")], &[&thoughts[..], &[&asked]].concat());
}

#[test]
fn a_mirror_leaves_out_what_the_map_has_as_a_link() {
    let mut project = Project::default();
    let turn = say(&mut project, "I walk because parking is dear.");
    answer(&mut project, turn);
    project.accept_all(turn).unwrap();
    let turn =
        project.nudge(ConversationId::MAIN, Nudge::ReflectBack, Attachments::default()).unwrap();
    assert_eq!(answer(&mut project, turn), [r#"About("parking is dear")"#]);
}

#[test]
fn nudges_mirror_and_connect_what_was_said_while_only_thinking() {
    let mut project = Project::default();
    project.set_preference(Preference::Think).unwrap();
    let turn = say(&mut project, "I don't cycle because the road is fast. Buses are rare.");
    assert_eq!(answer(&mut project, turn), [r#"About("I don't cycle")"#]);
    let mut nudge = |nudge| {
        let turn = project.nudge(ConversationId::MAIN, nudge, Attachments::default()).unwrap();
        let answer = answer(&mut project, turn);
        project.accept_all(turn).unwrap();
        answer
    };
    assert_eq!(
        nudge(Nudge::ReflectBack),
        ["I don't cycle because the road is fast", "Buses are rare", "StillTrue"]
    );
    assert_eq!(
        nudge(Nudge::ConnectIdeas),
        [r#"Apart("I don't cycle because the road is fast", "Buses are rare")"#]
    );
    assert_eq!(nudge(Nudge::GoDeeper), [r#"Beneath("I don't cycle")"#]);
}

#[test]
fn the_draft_is_asked_about_at_any_level_and_quoted_from_level_1() {
    let mut project = Project::default();
    project.set_draft("The bus was cut.").unwrap();
    let mut ask = |level, passage: Option<&str>| {
        project.set_level(level).unwrap();
        let focus = Attachments { passage: passage.map(Into::into), ..Attachments::default() };
        let turn = project.say(ConversationId::MAIN, "hm", focus).unwrap();
        answer(&mut project, turn)
    };
    let asked = r#"About("The bus was cut")"#;
    assert_eq!(ask(Level::L0, None), [asked]);
    assert_eq!(ask(Level::L0, Some("The bus was cut")), [asked]);
    assert_eq!(
        ask(Level::L1, Some("The bus was cut")),
        ["The bus was cut [From your draft]", asked]
    );
}

#[test]
fn a_selected_cards_lower_level_is_redone_on_request() {
    let mut project = Project::default();
    let turn = say(&mut project, "cooking, driving and sewing");
    answer(&mut project, turn);
    project.accept_all(turn).unwrap();
    let skills = project.add_card("skills", Spot::default()).unwrap();
    project.move_cards(&[(CardId(1), Spot::inside(skills))]).unwrap();
    let mut ask = |message| {
        let focus = Attachments { cards: vec![skills], ..Attachments::default() };
        let turn = project.say(ConversationId::MAIN, message, focus).unwrap();
        let question = answer(&mut project, turn).pop().unwrap();
        project.accept_all(turn).unwrap();
        let children =
            project.map().subtrees(&[skills]).skip(1).map(|(_, it, _)| it.text.to_string());
        format!("{} {question}", children.collect::<Vec<_>>().join("|"))
    };
    assert_eq!(
        ask("make these one card per skill"),
        r#"cooking|driving|sewing MissingFrom("skills")"#
    );
    assert_eq!(ask("split them again"), r#"cooking|driving|sewing WhichParts("skills")"#);
    assert_eq!(ask("Use these: indoor, outdoor"), r#"indoor|outdoor MissingFrom("skills")"#);
}

#[test]
fn the_demo_shows_every_kind_of_thing() {
    let project = demo(1);
    let map = project.map();
    assert_eq!(project.turns().flat_map(|(_, turn)| turn.refusals()).count(), 1);
    assert!(project.turns().all(|(_, turn)| turn.ending == Some(Ending::Answered)));
    assert_eq!((map.card_count(), map.link_count()), (7, 3));
    assert_eq!(map.cards().filter(|(_, card)| card.parent.is_some()).count(), 3);
    let labels: Vec<_> = map.cards().filter_map(|(_, card)| card.origin.label).collect();
    assert_eq!(labels, [Label::FromDraft, Label::FromMessages(2), Label::AiSuggestion]);
    assert!(project.pending(ConversationId::MAIN).count() > 0);

    let mut reopened = Project::default();
    assert_eq!(reopened.replay(project.journal().to_vec()), 0);
    assert_eq!(reopened, project);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_answered(
        messages in prop::collection::vec(prop::collection::vec(prop::sample::select(vec![
            "a", "cat ", "runs ", " because ", "but ", "and ", ", so ", ". ", ": ", ",", "\n- ", "?", "猫", "因为", "。", "🌍", "e\u{301}", "İ", "\u{200b}", "1", "لأن ", "'", "-",
        ]), 1..30), 1..4),
    ) {
        let mut project = Project::default();
        for message in messages {
            let turn = say(&mut project, &message.concat());
            prop_assert!(!answer(&mut project, turn).is_empty());
            project.accept_all(turn).unwrap();
        }
    }
}
