//! Who wrote the draft, and which coach answered.

use crate::{reopened, report, session};
use mindmap_authorship::{DraftSource, Table, summaries};
use mindmap_core::text::count_words;
use mindmap_core::{
    Answerer, Attachments, CardId, ChangeSet, Clipping, ConversationId, DraftOrigin, Label,
    Project, Span, TurnId,
};

fn append(project: &mut Project, text: &str, origin: DraftOrigin) {
    project.edit_draft(ChangeSet::appending(project.draft().len(), text), origin).unwrap();
    project.commit(1_000);
}

fn words_by_source(project: &Project) -> [usize; DraftSource::ALL.len()] {
    let summary = summaries("a.json", project).remove(0);
    assert_eq!(summary.count("draft_words"), count_words(project.draft()));
    DraftSource::ALL.map(|source| summary.count(&format!("draft_words_{}", source.name())))
}

#[test]
fn each_stretch_of_the_draft_is_marked_and_counted() {
    let mut project = session();
    append(&mut project, "# My *case*\n\nI say ", DraftOrigin::Typed);
    append(&mut project, "ferries beat bridges", DraftOrigin::Card(CardId(1), None));
    append(&mut project, ". <b>Bor", DraftOrigin::Outside);
    append(&mut project, "rowed 渡し船 ", DraftOrigin::Typed);
    append(
        &mut project,
        "Tally &amp; tell",
        DraftOrigin::Card(CardId(2), Some(Label::AiSuggestion)),
    );
    let project = reopened(&project);
    assert_eq!(words_by_source(&project), [7, 3, 1, 0, 0, 3, 0]);
    let page = report(&project, false);
    for expected in [
        "10 of 14 words in the draft",
        "My <em>case</em></h1>",
        "I say <span class=\"from card\" title=\"From the writer’s own cards\">ferries beat bridges</span>",
        "&lt;b&gt;</span>",
        "Bor</span>rowed",
        "title=\"From cards that the AI suggested or translated\">&amp;</span>",
    ] {
        assert!(page.contains(expected), "no {expected:?} in {page}");
    }
    assert!(page.find("<article>") < page.find("<figure"));
}

#[test]
fn a_draft_from_before_origins_were_recorded_is_given_no_share() {
    let mut project = Project::default();
    append(&mut project, "Old words.", DraftOrigin::Unrecorded);
    let page = report(&project, false);
    assert!(!page.contains("0 of 2") && page.contains("before this was recorded"), "{page}");
}

#[test]
fn cards_cut_from_pasted_words_are_counted_apart_even_in_the_draft() {
    let mut project = Project::default();
    let pasted = Attachments { pasted: vec![Span::from(5..17)], ..Attachments::default() };
    let turn = project.say(ConversationId::MAIN, "Mine. Found words", pasted).unwrap();
    let clips =
        [0..4, 6..11].map(|range| Clipping::of_message(&project, turn, range.into()).unwrap());
    let cards = project.add_cards_from(&clips).unwrap();
    append(&mut project, "Found", DraftOrigin::Card(cards[1], None));
    let project = reopened(&project);
    let summary = summaries("a.json", &project).remove(0);
    let counts = ["cards_quoted", "cards_pasted", "message_words_pasted", "draft_words_outside"];
    assert_eq!(counts.map(|name| summary.count(name)), [1, 1, 2, 1]);
    assert!(report(&project, false).contains("1 card was cut from text that was pasted"));
}

#[test]
fn the_summary_names_the_writer_the_time_and_the_coach() {
    let mut project = session();
    project.set_author("<A> Writer").unwrap();
    project.set_answerer(TurnId(1), Answerer::Practice).unwrap();
    project.commit(500);
    let page = report(&reopened(&project), false);
    for expected in
        ["&lt;A&gt; Writer", "<bdi>P07", "<bdi>day 0", "<bdi>6 min", "<bdi>The practice coach"]
    {
        assert!(page.contains(expected), "no {expected:?} in {page}");
    }

    project.delete(&[CardId(2)], &[]).unwrap();
    assert!(report(&project, false).contains("No AI took part"));
    project
        .set_answerer(TurnId(1), Answerer::Model { service: "a.test".into(), model: "m1".into() })
        .unwrap();
    let page = report(&project, false);
    assert!(page.contains("m1 (a.test)") && !page.contains("No AI took part"), "{page}");
    let table = String::from_utf8(Table::Participants.csv(&summaries("a.json", &project))).unwrap();
    assert!(table.contains(",m1 (a.test); practice,"), "{table}");
}
