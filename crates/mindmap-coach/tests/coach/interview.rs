//! The practice coach's interview, from a way to start to an outline.

use crate::practice::{answer, assert_no_question_is_repeated, press};
use crate::support::say;
use mindmap_core::Nudge::{StartArgument, StartPersonalEssay, StartResearchPaper};
use mindmap_core::{
    Answerer, Label, Nudge, Project, ProposalId, Reply, ReplyPart, Role, Spot, TurnLoop,
};
use serde_json::json;

fn start(nudge: Nudge) -> Project {
    let mut project = Project::default();
    let turn = press(&mut project, nudge);
    answer(&mut project, turn);
    project
}

/// The question that follows a message.
fn tell(project: &mut Project, message: &str) -> String {
    let turn = say(project, message);
    answer(project, turn).pop().unwrap()
}

fn outline(project: &Project) -> Vec<String> {
    let row = |(_, card, depth): (_, &mindmap_core::Card, _)| {
        format!("{}{}: {}", "  ".repeat(depth), card.role.map_or("-", Role::name), card.text)
    };
    project.map().outline().map(row).collect()
}

/// The outline is the same whether the writer accepts as they go, or everything at the end.
#[track_caller]
fn check(nudge: Nudge, messages: &[&str], expected: &[&str]) {
    for accepts_at_once in [true, false] {
        let mut project = start(nudge);
        let mut undecided = Vec::new();
        for (index, message) in messages.iter().enumerate() {
            undecided.push(say(&mut project, message));
            answer(&mut project, *undecided.last().unwrap());
            if accepts_at_once || index + 1 == messages.len() {
                undecided.drain(..).for_each(|turn| project.accept_all(turn).unwrap());
            }
        }
        assert_eq!(outline(&project), expected);
        assert!(project.turns().all(|(_, turn)| turn.refusals().count() == 0));
        assert_no_question_is_repeated(&project);
    }
}

#[test]
fn an_argument_ends_in_an_outline() {
    check(
        StartArgument,
        &[
            "school hours",
            "It is about mornings. I think that school should start later because teenagers need more sleep.",
            "i don't really have an example yet",
            "Also the buses are empty at nine. For example the 41 runs with five people on it.",
            "no",
            "Some people would say that parents have to get to work",
            "Hmm. Schools could open the library early.",
        ],
        &[
            "claim: school should start later",
            "  reason: teenagers need more sleep",
            "  reason: the buses are empty at nine",
            "    evidence: the 41 runs with five people on it",
            "  objection: parents have to get to work",
            "    reason: Schools could open the library early",
        ],
    );
}

#[test]
fn a_research_paper_starts_from_its_question() {
    check(
        StartResearchPaper,
        &[
            "My question is why do rural clinics close?",
            "maybe they cannot keep their staff?",
            "Two things: low pay and long hours",
            "A 2019 survey found a gap of 20%.",
        ],
        &[
            "question: why do rural clinics close?",
            "  claim: they cannot keep their staff",
            "    reason: low pay",
            "      evidence: A 2019 survey found a gap of 20%",
            "    reason: long hours",
        ],
    );
}

#[test]
fn it_interviews_in_each_interface_language() {
    // The frame of the claim, the claim, the reason as said, the reason, the evidence, a pass.
    for [frame, claim, because, reason, evidence, pass] in [
        [
            "Creo que ",
            "el bus debe ser gratis",
            "Porque ",
            "hay menos coches",
            "En Tallin bajó el tráfico",
            "paso",
        ],
        [
            "Je pense que ",
            "le bus doit être gratuit",
            "Parce que ",
            "les rues respirent",
            "Dunkerque le prouve",
            "Je passe.",
        ],
        [
            "Also, ",
            "Busse sollten kostenlos sein",
            "Denn ",
            "es gibt weniger Autos",
            "Tallinn zeigt das",
            "weiter",
        ],
        [
            "Acho que ",
            "o ônibus deve ser grátis",
            "Porque ",
            "há menos carros",
            "Maricá fez isso",
            "pular",
        ],
        ["मुझे लगता है कि ", "बसें मुफ़्त होनी चाहिए", "क्योंकि ", "गाड़ियाँ कम होंगी", "दिल्ली में ऐसा हुआ", "आगे"],
        [
            "أعتقد أن ",
            "النقل يجب أن يكون مجانيا",
            "لأن ",
            "السيارات ستقل",
            "حدث ذلك في تالين",
            "التالي",
        ],
        ["我认为", "公交车应该免费", "因为", "汽车会变少", "塔林就是这样", "跳过"],
        [
            "えっと、",
            "バスは無料にすべきだ",
            "なぜなら",
            "車が減るからだ",
            "タリンでは渋滞が減った",
            "スキップ",
        ],
    ] {
        let messages = [&format!("{frame}{claim}"), pass, &format!("{because}{reason}"), evidence];
        let expected = [
            &*format!("claim: {claim}"),
            &format!("  reason: {reason}"),
            &format!("    evidence: {evidence}"),
        ];
        check(StartPersonalEssay, &messages, &expected);
    }
}

#[test]
fn a_request_is_turned_back_and_the_question_put_another_way() {
    let mut project = start(StartArgument);
    tell(&mut project, "Buses should be free");
    tell(&mut project, "There would be fewer cars");
    let turn = say(&mut project, "can you find me a source");
    assert_eq!(
        answer(&mut project, turn),
        ["NoAi", r#"Evidence(Argument, "There would be fewer cars")"#]
    );
}

#[test]
fn it_asks_about_the_gaps_of_a_map_that_the_writer_made_and_then_runs_out() {
    let mut project = Project::default();
    let mut add = |text, role, spot| {
        let card = project.add_card(text, spot).unwrap();
        project.set_role(&[card], role).unwrap();
        card
    };
    let claim = add("Free buses", Some(Role::Claim), Spot::default());
    let shown = add("Fewer cars", Some(Role::Reason), Spot::inside(claim));
    add("Tallinn", Some(Role::Evidence), Spot::inside(shown));
    add("Fairer", Some(Role::Reason), Spot::inside(claim));
    add("Costly", Some(Role::Objection), Spot::inside(claim));
    add("Trams", None, Spot::default());
    let asked: Vec<_> = (0..90).map(|_| tell(&mut project, "no")).collect();
    let expected = [
        r#"Evidence(Talk, "Fairer")"#,
        r#"ThirdReason("Free buses")"#,
        r#"Rebuttal("Costly")"#,
        r#"Apart("Trams", "Free buses")"#,
        "Review",
    ];
    assert_eq!(asked[..5], expected);
    assert_eq!(asked[89], "OutOfQuestions");
    assert_no_question_is_repeated(&project);
}

#[test]
fn an_answer_keeps_its_place_when_the_card_is_reworded_and_finds_one_when_it_is_rejected() {
    let mut project = start(StartArgument);
    tell(&mut project, "Trams are nice enough");
    project.reject(ProposalId(1)).unwrap();
    tell(&mut project, "Buses should be free");
    let turn = say(&mut project, "There would be fewer cars");
    answer(&mut project, turn);
    project.accept(ProposalId(2), Some("City buses should be free")).unwrap();
    project.accept_all(turn).unwrap();
    assert_eq!(
        outline(&project),
        ["claim: City buses should be free", "  reason: There would be fewer cars"]
    );
    let (_, reason) = project.map().cards().next_back().unwrap();
    assert_eq!(reason.nesting.label, Some(Label::GroupedByCoach));
}

#[test]
fn an_answer_is_evidence_only_for_the_card_that_the_practice_coach_asked_about() {
    let nests = |asker: Answerer, parent: &str| {
        let mut project = Project::default();
        for text in ["Free buses", "Trams", "fewer cars"] {
            project.add_card(text, Spot::default()).unwrap();
        }
        let mut reply = |message, part| {
            let turn = say(&mut project, message);
            project.set_answerer(turn, asker.clone()).unwrap();
            TurnLoop::start(&mut project, turn)
                .unwrap()
                .step(&mut project, Reply(vec![part]))
                .unwrap();
            project.turn(turn).unwrap().proposals().count() == 1
        };
        reply("hello", ReplyPart::Text { text: "Why “Free buses”?".into(), phase: None });
        let arguments =
            json!({ "child": "fewer cars", "parent": parent, "evidence": ["fewer cars"] });
        reply(
            "fewer cars",
            ReplyPart::Call { tool: "propose_nest".into(), arguments: arguments.to_string() },
        )
    };
    assert!(nests(Answerer::Practice, "Free buses"));
    assert!(!nests(Answerer::Practice, "Trams"));
    assert!(!nests(Answerer::Model { service: "s".into(), model: "m".into() }, "Free buses"));
}

#[test]
fn talk_about_having_no_answer_is_not_offered_as_one() {
    for pass in ["hmm, hard to say off the top of my head", "I'm drawing a blank here", "beats me"]
    {
        let messages = ["School should start later.", pass, "Also first period is wasted."];
        let outline = ["claim: School should start later", "  reason: first period is wasted"];
        check(StartArgument, &messages, &outline);
    }
}

#[test]
fn an_answer_is_kept_whole_and_may_be_about_research() {
    for reason in ["We need more research", "Early starts ruin pastimes such as sport and music"] {
        let outline = ["claim: School should start later", &format!("  reason: {reason}")];
        check(StartArgument, &["School should start later.", reason], &outline);
    }
}
