//! A source's words never count as the writer's, by any way in.

use crate::script::call;
use fastrand::Rng;
use mindmap_core::*;
use mindmap_storage::format;
use serde_json::{Value, json};

const PASSAGE: &str = "Public libraries are the last indoor places that ask nothing of a visitor.";

fn report() -> SourceText {
    let page = |number: &str, text: &str| Page { number: Some(number.into()), text: text.into() };
    let pages = vec![
        page("3", "Nobody has quoted this opening page about zebras, and nobody ever will."),
        page("4", &format!("Malls expect a purchase. {PASSAGE} Parks close in winter.")),
    ];
    SourceText { name: "Okafor".into(), pages, is_excerpt: false }
}

fn with_report() -> (Project, SourceId) {
    let mut project = Project::default();
    let id = project.add_source(report()).unwrap();
    (project, id)
}

fn typed(project: &mut Project, text: &str) -> CardId {
    let card = FragmentCard { text: text.into(), ..FragmentCard::default() };
    project.insert(&Fragment { cards: vec![card], links: Vec::new() }).unwrap()[0]
}

fn label(project: &Project, card: CardId) -> (Option<Label>, String) {
    let origin = &project.map().card(card).unwrap().origin;
    (origin.label, origin.citation().map(ToString::to_string).unwrap_or_default())
}

fn reopened(entries: &[journal::Entry]) -> Project {
    let mut project = Project::default();
    assert_eq!(project.replay(format::from_json(&format::entries_to_json(entries)).unwrap()), 0);
    project
}

fn draft_sources(project: &Project) -> Vec<Span> {
    let origins = project.draft_origins((0..project.draft().len()).into());
    origins
        .filter(|(_, origin)| matches!(origin, DraftOrigin::Source(_)))
        .map(|(span, _)| span)
        .collect()
}

/// Says `message`, has the model make `calls`, and returns their outcomes.
fn turn(project: &mut Project, message: &str, calls: &[(&str, Value)]) -> Vec<Outcome> {
    let id = project.say(ConversationId::MAIN, message, Attachments::default()).unwrap();
    let mut turn_loop = TurnLoop::start(project, id).unwrap();
    turn_loop
        .step(
            project,
            Reply(calls.iter().map(|(tool, arguments)| call(tool, arguments.clone())).collect()),
        )
        .unwrap();
    project.turn(id).unwrap().calls().map(|call| call.outcome.clone()).collect()
}

#[test]
fn a_selection_names_its_page_and_leads_back_there() {
    let (mut project, id) = with_report();
    let card = project.add_card_from_source(id, 1, (0..13).into()).unwrap();
    assert_eq!(label(&project, card), (Some(Label::FromSource), "Okafor, p. 4".into()));

    project.rename_source(id, "Okafor 2021").unwrap();
    project.reword_card(card, "Shops want money").unwrap();
    assert_eq!(label(&project, card), (Some(Label::AfterSource), "Okafor 2021, p. 4".into()));
    let quote = &project.map().card(card).unwrap().origin.quotes[0];
    assert_eq!(project.find_in_sources(quote), Some((id, 1, (0..12).into())));
    assert_eq!(project.recheck(), 0);
}

#[test]
fn typed_words_are_the_sources_whichever_came_first() {
    let mut project = Project::default();
    let early = typed(&mut project, PASSAGE);
    let own = typed(&mut project, "Public libraries are the best");
    project.add_source(report()).unwrap();
    let mixed =
        typed(&mut project, "I agree: the last indoor places that ask nothing of a visitor");
    assert_eq!(label(&project, early).0, Some(Label::FromSource));
    assert_eq!(label(&project, mixed).0, Some(Label::AfterSource));
    assert_eq!(label(&project, own).0, None);
}

#[test]
fn a_script_without_spaces_needs_a_longer_run() {
    let mut project = Project::default();
    project
        .add_source(SourceText::unpaged("甲", "公共图书馆是城里最后一个不要求访客消费的室内场所。"))
        .unwrap();
    let (short, long) = (
        typed(&mut project, "公共图书馆是城里"),
        typed(&mut project, "最后一个不要求访客消费的室内场所"),
    );
    assert_eq!(
        (label(&project, short).0, label(&project, long).0),
        (None, Some(Label::FromSource))
    );
}

#[test]
fn the_coach_can_quote_the_writers_comment_but_not_what_they_pasted() {
    let (mut project, _) = with_report();
    let card = |piece: &str| ("propose_card", json!({ "pieces": [piece] }));
    let outcomes = turn(
        &mut project,
        &format!("{PASSAGE} That is my whole case."),
        &[card("ask nothing"), card("my whole case")],
    );
    assert!(matches!(
        outcomes[..],
        [
            Outcome::Refused {
                refusal: tools::Refusal::NotQuoted { miss: Miss::FromSource, .. },
                ..
            },
            Outcome::Proposed(_)
        ]
    ));
}

#[test]
fn a_shared_file_and_a_removed_source_keep_only_the_passages_in_use() {
    let (mut project, id) = with_report();
    project.set_draft(&format!("As one report puts it: {PASSAGE}")).unwrap();
    project.commit(0);
    let marked = draft_sources(&project);
    assert!(reopened(&project.compacted()) == project);
    let shared = project.shared_journal();

    project.remove_source(id).unwrap();
    project.commit(0);
    for entries in [shared, project.compacted()] {
        let file = format::entries_to_json(&entries);
        assert!(!file.contains("zebras") && !file.contains("Malls"));
        let opened = reopened(&entries);
        assert_eq!((marked.len(), draft_sources(&opened)), (1, marked.clone()));
    }
    assert_eq!(project.add_source(report()), Ok(id));
    assert_eq!(project.source(id), Some(&report()));
}

#[test]
fn two_tabs_that_each_add_a_source_keep_both() {
    let (mut ours, _) = with_report();
    let mut theirs = Project::default();
    theirs.add_source(SourceText::unpaged("Notes", "Other words.")).unwrap();
    theirs.commit(0);
    ours.commit(0);
    assert_eq!(ours.rebase(&Project::default(), theirs.journal()).misfits, 0);
    assert_eq!(ours.sources().count(), 2);
}

/// Every word of the source starts with "s", and none of the writer's does.
#[test]
fn a_hostile_model_cannot_pass_a_sources_words_off_as_the_writers() {
    let words = |letter: char, from: usize, count: usize| -> Vec<String> {
        (from..from + count).map(|number| format!("{letter}{number}")).collect()
    };
    let mut landed = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut project = Project::default();
        project.set_level([Level::L0, Level::L1, Level::L2][seed as usize % 3]).unwrap();
        project.add_source(SourceText::unpaged("Paper", &words('s', 0, 60).join(" "))).unwrap();
        let mut mix = |from| {
            [
                words('w', from, 8),
                words('s', rng.usize(..40), rng.usize(7..20)),
                words('w', from + 8, 8),
            ]
            .concat()
        };
        let (message, draft) = (mix(0), mix(20));
        project.set_draft(&draft.join(" ")).unwrap();

        let mut piece = || {
            let text = if rng.bool() { &message } else { &draft };
            let start = rng.usize(..text.len());
            text[start..text.len().min(start + rng.usize(1..9))].join(if rng.bool() {
                " "
            } else {
                ", "
            })
        };
        let claim = piece();
        let mut calls = vec![
            ("propose_card", json!({ "pieces": [piece()] })),
            ("propose_card", json!({ "pieces": [piece(), piece()] })),
            ("suggest_idea", json!({ "text": piece(), "near_card": null })),
            ("propose_reflection", json!({ "claims": [{ "text": claim, "evidence": [claim] }] })),
            (
                "propose_link",
                json!({ "from_card": "p1", "to_card": "p2", "label": piece(), "evidence": [message.join(" ")] }),
            ),
        ];
        rng.shuffle(&mut calls);
        turn(&mut project, &message.join(" "), &calls);
        let offered: Vec<_> = project.proposals().map(|(id, _)| id).collect();
        project.accept_together(&offered).unwrap();

        let cards = project.map().cards().map(|(_, card)| (&card.text, &card.origin));
        for (text, origin) in
            cards.chain(project.map().links().map(|(_, link)| (&link.label, &link.origin)))
        {
            assert!(
                !(origin.is_writers() && text.contains('s')),
                "seed {seed}: {text} is {origin:?}"
            );
            landed += usize::from(origin.is_writers());
        }
    }
    assert!(landed > 50, "only {landed} of the writer's own cards landed");
}
