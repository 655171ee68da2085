use crate::model::{call, card, text};
use crate::world::{Tab, World};
use mindmap_app::PageIntent;
use mindmap_app::chat::markdown::finished_length;
use mindmap_app::chat::{
    ByHand, GroupIntent, Mark, OfferLine, OfferPart, ProposalIntent, ProposalModel, SourceSentence,
    WaitingIntent,
};
use mindmap_app::settings::SettingsIntent;
use mindmap_core::{Label, Level, TurnId};
use serde_json::{Value, json};

const KIDS: &str = "Kids stay until closing because home has no wifi.";

fn link(from: &str, label: &str, to: &str, evidence: &[&str]) -> Value {
    call(
        "propose_link",
        json!({ "from_card": from, "to_card": to, "label": label, "evidence": evidence }),
    )
}

fn nest(child: &str, parent: &str, evidence: &[&str]) -> Value {
    call("propose_nest", json!({ "child": child, "parent": parent, "evidence": evidence }))
}

/// «card», «*parent», <label>.
fn notation(sentences: &[SourceSentence]) -> String {
    let stretch = |(words, mark): &(String, Option<Mark>)| match mark {
        None => words.clone(),
        Some(Mark::Used) => format!("«{words}»"),
        Some(Mark::Parent) => format!("«*{words}»"),
        Some(Mark::LinkLabel) => format!("<{words}>"),
    };
    sentences.iter().flat_map(|sentence| &sentence.stretches).map(stretch).collect()
}

fn sizes(tab: &Tab, turn: TurnId) -> Vec<usize> {
    let size = |part| if let OfferPart::Group(ids) = part { ids.len() } else { 0 };
    tab.turn_offers(turn).into_iter().map(size).collect()
}

fn kids() -> (Tab, TurnId) {
    let mut tab = World::with_model().tab();
    let calls = [
        card("Kids stay until closing"),
        card("my neighbour wants company"),
        card("home has no wifi"),
        link("p1", "because", "p3", &[KIDS]),
    ];
    let turn = tab.converse(&format!("{KIDS} Honestly my neighbour wants company."), &calls);
    (tab, turn)
}

#[test]
fn two_cards_and_their_link_are_one_sentence_and_one_undo_step() {
    let (mut tab, turn) = kids();
    assert_eq!(sizes(&tab, turn), [3, 1]);
    let ids = tab.proposals(turn)[..3].to_vec();
    let group = tab.group(turn, &ids);
    assert_eq!(
        notation(&group.sentences),
        "«Kids stay until closing» <because> «home has no wifi»."
    );
    let whole = group.whole.unwrap();
    assert_eq!((whole.summary.as_str(), whole.lines.len()), ("2 cards, 1 link", 0));

    tab.act(GroupIntent::Accept(ids.clone()));
    assert_eq!(tab.group(turn, &ids).parts, ids[2..]);
    assert_eq!(tab.decidable_together(turn), None);
    tab.act(PageIntent::Undo);
    assert!(!tab.has_cards() && tab.group(turn, &ids).whole.is_some());
}

#[test]
fn an_edited_part_is_shown_as_it_landed_and_is_never_passed_over() {
    let (mut tab, turn) = kids();
    let ids = tab.proposals(turn)[..3].to_vec();
    tab.act(GroupIntent::ChooseParts(ids[0]));
    tab.act(ProposalIntent::Type(ids[0], "Kids stay".into()));
    assert_eq!(tab.decidable_together(turn), None);
    tab.act(GroupIntent::Accept(ids.clone()));
    assert!(!tab.has_cards());

    let mut tab = tab.reload();
    assert_eq!(tab.group(turn, &ids).parts, ids);
    tab.act(ProposalIntent::Accept(ids[0]));
    let Some(ProposalModel::Decided(card)) = tab.proposal(ids[0]) else { panic!() };
    assert_eq!(card.line, OfferLine::Card("Kids stay".into()));
    let Some(ProposalModel::Pending(link)) = tab.proposal(ids[2]) else { panic!() };
    assert!(matches!(link.line, OfferLine::Link { from, .. } if &*from == "Kids stay"));
}

#[test]
fn a_list_marks_its_heading() {
    let mut tab = World::with_model().tab();
    let said = "I have two reasons: cost and distance.";
    let calls = [
        card("two reasons"),
        card("cost"),
        card("distance"),
        nest("p2", "p1", &[said]),
        nest("p3", "p1", &[said]),
    ];
    let turn = tab.converse(said, &calls);
    let group = tab.group(turn, &tab.proposals(turn));
    assert_eq!(notation(&group.sentences), "I have «*two reasons»: «cost» and «distance».");
    let whole = group.whole.unwrap();
    assert_eq!((whole.summary.as_str(), whole.lines.len()), ("3 cards, 2 inside the first", 0));
    assert_eq!(whole.grouping.label, Some(Label::GroupedByCoach));

    tab.act(GroupIntent::Accept(tab.proposals(turn)));
    let [only] = tab.group(turn, &tab.proposals(turn)).parts[..] else { panic!() };
    let Some(ProposalModel::Decided(list)) = tab.proposal(only) else { panic!() };
    assert_eq!(
        list.line,
        OfferLine::Nest { child: "cost, distance".into(), parent: "two reasons".into() }
    );
}

#[test]
fn what_a_mark_cannot_show_gets_a_line_with_its_label() {
    let mut tab = World::with_model().tab();
    let stitched = call("propose_card", json!({ "pieces": ["rent is", "high"] }));
    let turn = tab
        .converse("rent is far too high and buses are late", &[stitched, card("buses are late")]);
    let lines = tab.group(turn, &tab.proposals(turn)).whole.unwrap().lines;
    assert!(matches!(&lines[..], [(OfferLine::Card(_), origin)] if origin.label.is_some()));
}

#[test]
fn the_coachs_own_link_does_not_bind_two_decisions() {
    let mut tab = World::with_model().tab();
    tab.act(SettingsIntent::SetLevel(Level::L2));
    let calls = [card("Rent is high"), card("Buses are late"), link("p1", "worsens", "p2", &[])];
    let turn = tab.converse("Rent is high. Buses are late.", &calls);
    assert_eq!(sizes(&tab, turn), [1, 1, 1]);
}

#[test]
fn offers_wait_for_the_question_and_a_refusal_offers_a_way_by_hand() {
    let mut tab = World::with_model().tab();
    let turn = tab.say("rent is high");
    tab.reply(&[card("housing is dear"), card("rent is high")]);
    assert_eq!(tab.turn_offers(turn), []);
    tab.reply(&[text("For whom?")]);
    assert_eq!(sizes(&tab, turn), [1]);
    assert_eq!(tab.turn_refusals(turn)[0].by_hand, Some(ByHand::Write));
}

#[test]
fn offers_of_earlier_turns_are_counted_and_can_be_rejected_together() {
    let (mut tab, first) = kids();
    assert_eq!(tab.waiting_count(), None);
    let second = tab.converse("rent is high", &[card("rent is high")]);
    assert_eq!(tab.waiting_count(), Some(5));
    assert_eq!(
        tab.waiting_turns().iter().map(|each| each.turn).collect::<Vec<_>>(),
        [second, first]
    );

    tab.act(WaitingIntent::RejectAll);
    assert_eq!(tab.waiting_turns(), []);
    tab.act(PageIntent::Undo);
    assert_eq!(tab.waiting_count(), Some(5));
}

#[test]
fn a_streamed_reply_is_cut_only_between_blocks() {
    let reply = "One.\n\n1. a\n\n2. b\n\n```\nx\n\ny\n```\n\nLast\nline";
    let mut cuts = vec![0];
    for length in 0..=reply.len() {
        cuts.push(finished_length(&reply[..length], *cuts.last().unwrap()));
    }
    cuts.dedup();
    let blocks: Vec<_> = cuts.windows(2).map(|pair| reply[pair[0]..pair[1]].trim()).collect();
    assert_eq!(blocks, ["One.", "1. a\n\n2. b", "```\nx\n\ny\n```"]);
}

#[test]
fn an_arrangement_shows_the_outline_before_and_after_and_applies_with_its_heading() {
    let mut tab = World::with_model().tab();
    let first = tab
        .converse("Rent is high. Buses are late.", &[card("Rent is high"), card("Buses are late")]);
    tab.act(GroupIntent::Accept(tab.proposals(first)));
    let moves = json!([{ "card": "c1", "inside": "p3", "after": null }]);
    let arrangement =
        json!({ "request": "put rent under costs", "moves": moves, "remove": ["c2"] });
    let turn = tab.converse(
        "put rent under costs",
        &[card("costs"), call("propose_arrangement", arrangement)],
    );

    let id = tab.proposals(turn)[1];
    let Some(ProposalModel::Pending(offer)) = tab.proposal(id) else { panic!() };
    let after = offer.difference.unwrap().after;
    let after: Vec<_> =
        after.iter().map(|row| format!("{} {} {}", row.depth, row.text, row.change)).collect();
    assert_eq!(after, ["0 costs new", "1 Rent is high moved"]);
    tab.act(ProposalIntent::Accept(id));
    let Some(ProposalModel::Decided(offer)) = tab.proposal(id) else { panic!() };
    assert_eq!((offer.outcome.as_str(), offer.has_archived_cards), ("Arrangement applied", true));
    assert_eq!(tab.waiting_turns(), []);
}
