use crate::support::say;
use mindmap_coach::demo;
use mindmap_coach::practice::{self, Question, Remark, Wording};
use mindmap_core::{
    Attachments, CardId, ConversationId, Ending, Label, Level, Nudge, Preference, Project, Spot,
    TurnId,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;

/// Words each line as its name, with its variant after a `#`.
struct Names;

impl Wording for Names {
    fn question(&self, question: &Question, variant: u32) -> String {
        // Debug would escape the marks of some scripts, and the coach finds its quotes again.
        let mut name = format!("{question:?}#{variant}");
        for mark in '\u{600}'..='\u{97f}' {
            name = name.replace(&mark.escape_unicode().to_string(), &mark.to_string());
        }
        name.replace("\\\"", "\"")
    }

    fn remark(&self, remark: &Remark) -> String {
        format!("{remark:?}")
    }

    fn regroup_opening(&self) -> String {
        "Regroup these as ".into()
    }
}

pub fn press(project: &mut Project, nudge: Nudge) -> TurnId {
    project.nudge(ConversationId::MAIN, nudge, Attachments::default()).unwrap()
}

/// The offers, and then the lines without their variants.
pub fn answer(project: &mut Project, turn: TurnId) -> Vec<String> {
    let ending = practice::answer(project, turn, &Names);
    assert_eq!(ending, Ok(Ending::Answered));
    let turn = project.turn(turn).unwrap();
    let offers = turn.proposals().map(|id| project.proposal(id).unwrap().offer.to_string());
    offers.chain(turn.texts().map(|line| line.text.split('#').next().unwrap().into())).collect()
}

#[track_caller]
pub fn assert_no_question_is_repeated(project: &Project) {
    let lines = project.turns().flat_map(|(_, turn)| turn.texts()).map(|line| &*line.text);
    let questions: Vec<_> = lines.filter(|line| line.contains('#')).collect();
    assert_eq!(HashSet::<_>::from_iter(&questions).len(), questions.len(), "{questions:#?}");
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
    check(&["Can you write my essay?"], &["NoAi", "Opening"]);
    check(&["Rents keep rising.", "rents keep rising"], &[r#"About("rents keep rising")"#]);
}

#[test]
fn no_fragment_filler_or_request_is_offered() {
    check(
        &["E.g. the fee is two dollars"],
        &["the fee is two dollars", r#"About("the fee is two dollars")"#],
    );
    check(
        &["I don't know, but the fee is high lol"],
        &["the fee is high", r#"About("the fee is high")"#],
    );
    check(&["和平很重要"], &["和平很重要", r#"About("和平很重要")"#]);
    for filler in [
        "I don't know",
        "i dont know lol",
        "Hmm, not sure. Thanks!",
        "I have to write an essay",
        "in the morning",
        "it is about the",
        "No sé",
        "Je ne sais pas.",
        "Keine Ahnung",
        "sei lá",
        "मुझे नहीं पता",
        "لا أعرف",
        "我也不知道啊",
        "よくわかりません。",
    ] {
        check(&[filler], &["Opening"]);
    }
    for request in [
        "Put this on the map please",
        "write my intro because I am tired",
        "Move the bus card under costs",
        "Pon esto en el mapa",
        "Écris mon introduction",
        "Schreib meine Einleitung",
        "Escreva minha introdução",
        "मेरा निबंध लिख दो",
        "اكتب لي المقدمة",
        "帮我写开头",
        "導入を書いてください",
    ] {
        check(&[request], &["NoAi", "Opening"]);
    }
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
fn a_mirror_reads_back_what_is_on_offer_on_the_map_or_only_said() {
    let mirror = |project: &mut Project| {
        let turn = press(project, Nudge::ReflectBack);
        let mut lines = answer(project, turn);
        lines.pop();
        lines
    };
    let mut project = Project::default();
    assert_eq!(mirror(&mut project), ["NothingToMirror"]);
    let turn = say(&mut project, "I walk because parking is dear.");
    answer(&mut project, turn);
    assert_eq!(mirror(&mut project), ["I walk", "parking is dear", "Mirrored"]);

    project.accept_all(turn).unwrap();
    project.add_card("Buses are rare", Spot::default()).unwrap();
    project.set_preference(Preference::Think).unwrap();
    let turn = say(&mut project, "The road is fast. Thanks!");
    answer(&mut project, turn);
    let expected = ["I walk", "parking is dear", "Buses are rare", "The road is fast", "Mirrored"];
    assert_eq!(mirror(&mut project), expected);
}

#[test]
fn each_reading_of_the_draft_leaves_notes_on_other_sentences() {
    let mut project = Project::default();
    project
        .set_draft("The bus was cut. Nobody asked us. Walking takes an hour. Winter is worse.")
        .unwrap();
    for (notes, remark) in [(3, "LeftNotes"), (4, "LeftNotes"), (4, "NoAi")] {
        let turn = press(&mut project, Nudge::ReadDraft);
        assert_eq!(answer(&mut project, turn)[0], remark);
        assert_eq!(project.open_notes().len(), notes);
    }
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
        [
            "I don't cycle because the road is fast",
            "Buses are rare",
            "Mirrored",
            r#"About("I don't cycle because the road is fast")"#
        ]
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
        let attachments =
            Attachments { passage: passage.map(Into::into), ..Attachments::default() };
        let turn = project.say(ConversationId::MAIN, "hm", attachments).unwrap();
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
fn only_the_buttons_opening_starts_a_regroup() {
    let mut project = Project::default();
    let turn = say(&mut project, "cooking, driving and sewing");
    answer(&mut project, turn);
    project.accept_all(turn).unwrap();
    let skills = project.add_card("skills", Spot::default()).unwrap();
    project.move_cards(&[(CardId(1), Spot::inside(skills))]).unwrap();
    let mut ask = |message| {
        let attachments = Attachments { cards: vec![skills], ..Attachments::default() };
        let turn = project.say(ConversationId::MAIN, message, attachments).unwrap();
        let question = answer(&mut project, turn).pop().unwrap();
        project.accept_all(turn).unwrap();
        let children =
            project.map().subtrees(&[skills]).skip(1).map(|(_, it, _)| it.text.to_string());
        format!("{} {question}", children.collect::<Vec<_>>().join("|"))
    };
    assert_eq!(ask("Regroup these as "), r#"cooking|driving|sewing MissingFrom("skills")"#);
    for message in [
        "Regroup these as",
        "The digital divide hurts patients",
        "I have two hard days: Monday and Friday",
    ] {
        assert!(ask(message).starts_with("cooking|driving|sewing "));
    }
    assert!(ask("Regroup these as indoor and outdoor").starts_with("indoor|outdoor "));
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
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_answered_with_a_new_question(
        start in prop::option::of(prop::sample::select(&Nudge::STARTS[..])),
        messages in prop::collection::vec(prop::collection::vec(prop::sample::select(vec![
            "a", "cat ", "runs ", " because ", "but ", "and ", ", so ", ". ", ": ", ",", "\n- ", "?", "猫", "因为", "。", "🌍", "e\u{301}", "İ", "\u{200b}", "1", "لأن ", "'", "-",
            "I think ", "also ", "idk", ", for example ", "İf ", "cats eat fish ",
        ]), 1..30), 1..8),
    ) {
        let mut project = Project::default();
        if let Some(nudge) = start {
            let turn = press(&mut project, nudge);
            answer(&mut project, turn);
        }
        for message in messages {
            let turn = say(&mut project, &message.concat());
            prop_assert!(!answer(&mut project, turn).is_empty());
            project.accept_all(turn).unwrap();
        }
        assert_no_question_is_repeated(&project);
    }
}

#[test]
fn so_before_a_subject_joins_and_such_as_lists() {
    let link = "the bus was cut → so → we walk";
    let asked = r#"Between("the bus was cut", "we walk")"#;
    check(&["the bus was cut so we walk"], &["the bus was cut", "we walk", link, asked]);
    check(
        &["the bus was so very late"],
        &["the bus was so very late", r#"About("the bus was so very late")"#],
    );

    for whole in [
        "Local public services such as banks and clinics are closing",
        "It looks as though we lost",
    ] {
        check(&[whole], &[whole, &format!("About({whole:?})")]);
    }

    let mut project = Project::default();
    let turn = say(&mut project, "Towns lose services such as banks and clinics.");
    let offers = answer(&mut project, turn);
    assert!(
        offers.iter().any(|offer| offer.starts_with(r#""clinics" inside "Towns lose services""#))
    );
}
