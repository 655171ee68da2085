//! Each tool as the model sees it. Schemas carry shape only: the rules are in the handlers.

use super::schema::Schema::{self, Text};
use mindmap_core::tools::Tool;

pub(super) fn description(tool: Tool) -> &'static str {
    match tool {
        Tool::ProposeCard => {
            "Offer a card in the writer's own words. Each of 1 to 6 pieces is an exact quote, in \
             whole words, from one writer message (from level 1, or from the draft). The pieces \
             are joined by a space and nothing is added. Prefer one unbroken piece."
        }
        Tool::ProposeLink => {
            "Offer an arrow between two cards. Name each by its id (c3), its pending proposal's \
             id (p5) or its exact text. Evidence is one exact quote of at most 500 characters, or \
             two in order from one message or adjacent ones, that holds the first card's text, then the label, \
             then the second card's text. The label is the writer's own joining words, or empty. \
             From level 2 evidence may be empty, and the link is then marked AI suggested."
        }
        Tool::ProposeNest => {
            "Offer to put one card inside another, as a part or an example of it. Cards are named \
             and evidence is given as for propose_link, but the two cards' texts may occur in \
             either order. From level 1 no evidence is needed where the parent is a heading of \
             the draft and the child stands beneath it."
        }
        Tool::SuggestIdea => {
            "Offer a short card in your own words, marked as an AI suggestion. It is always \
             refused at levels 0 and 1, so do not call it there. near_card names a card that it \
             belongs beside, or is null."
        }
        Tool::ProposeReflection => {
            "Mirror what the writer means as 1 to 6 claims in their own words and voice, which \
             they confirm one by one as cards. A claim's evidence is exact quotes (at level 0, \
             from one message). Its text may leave words of the evidence out, but never adds, \
             changes or reorders one, or skips a negation. A claim that is the whole text of \
             a card on the map needs no evidence. You get one repair."
        }
        Tool::ProposeRegroup => {
            "Offer to replace the cards directly inside a parent, when the writer asks for them to \
             be redone, split or merged. request quotes their asking, from one of their last two \
             messages. Each of 1 to 12 children sets exactly one of pieces (as for propose_card), \
             idea (from level 2) or keep (the id of a card now beneath the parent), and the \
             others to null. Cards that are not kept go to an archive."
        }
        Tool::ProposeArrangement => {
            "Offer to move, reorder, group or remove cards, when the writer asks for it. request \
             quotes their asking, from one of their last two messages. The moves are made in \
             order: card goes directly into inside (null for the top level), right behind its \
             sibling after (null for first). Cards in remove go to an archive with all that they \
             still hold. It adds no words: for a new heading, first call propose_card in the same \
             response, then name that card by its text. It needs no other evidence, at any level."
        }
        Tool::NoteOnDraft => {
            "Leave a note in the margin of the draft, at any level, and at most 5 a turn. quote is \
             an exact stretch of the draft, of one sentence at most. note is one short question, \
             or how a reader reacts there, of at most 280 characters. Never give other wording, a \
             correction or an example sentence."
        }
    }
}

pub(super) fn arguments(tool: Tool) -> Schema {
    let quotes = || Schema::list(Text);
    match tool {
        Tool::ProposeCard => Schema::object([("pieces", quotes())]),
        Tool::ProposeLink => Schema::object([
            ("from_card", Text),
            ("to_card", Text),
            ("label", Text),
            ("evidence", quotes()),
        ]),
        Tool::ProposeNest => {
            Schema::object([("child", Text), ("parent", Text), ("evidence", quotes())])
        }
        Tool::SuggestIdea => Schema::object([("text", Text), ("near_card", Text.or_null())]),
        Tool::ProposeReflection => {
            let claim = Schema::object([("text", Text), ("evidence", quotes())]);
            Schema::object([("claims", Schema::list(claim))])
        }
        Tool::ProposeRegroup => {
            let ways = [("pieces", quotes()), ("idea", Text), ("keep", Text)];
            let child = Schema::object(ways.map(|(name, schema)| (name, schema.or_null())));
            Schema::object([("parent", Text), ("request", Text), ("children", Schema::list(child))])
        }
        Tool::ProposeArrangement => {
            let places = [("card", Text), ("inside", Text.or_null()), ("after", Text.or_null())];
            let moves = Schema::list(Schema::object(places));
            Schema::object([("request", Text), ("moves", moves), ("remove", Schema::list(Text))])
        }
        Tool::NoteOnDraft => Schema::object([("quote", Text), ("note", Text)]),
    }
}
