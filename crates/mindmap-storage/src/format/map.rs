//! Stored map edits, origins and proposals.

use super::conversation::CoachText;
use super::stored::{Stored, is_default};
use mindmap_core::{self as domain, journal};
use mindmap_core::{CardId, LinkId, Point, ProposalId, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

stored_enum!(MapEdit for journal::MapEdit {
    "add" => Add(id: CardId, text: Text, origin: Origin, place: Place),
    "remove" => Remove(id: CardId),
    "reword" => Reword(id: CardId, text: Text, origin: Origin),
    "place" => Place(id: CardId, place: Place),
    "move" => Move(id: CardId, position: Option<Point>),
    "resize" => Resize(id: CardId, width: Option<u16>),
    "fold" => Collapse(id: CardId, is_collapsed: bool),
    "layout" => Layout(id: CardId, layout: Option<Layout>),
    "role" => Role(id: CardId, role: Option<Role>),
    "link" => Link(id: LinkId, link: Link),
    "unlink" => Unlink(id: LinkId),
});

stored_enum!(Layout for domain::Layout {
    "inside" => Inside,
    "one_side" => OneSide,
    "both_sides" => BothSides,
});

stored_enum!(Role for domain::Role {
    "claim" => Claim,
    "reason" => Reason,
    "evidence" => Evidence,
    "objection" => Objection,
    "question" => Question,
});

stored_struct!(Place for journal::Place {
    "parent" => parent: Option<CardId> = default,
    "index" => index: Option<usize> = default,
    "at" => position: Option<Point> = default,
    "nesting" => nesting: Option<Box<Origin>> = default,
});

stored_struct!(Link for domain::Link {
    "from" => from: CardId,
    "to" => to: CardId,
    "label" => label: Text = default,
    "origin" => origin: Origin = default,
});

stored_struct!(Archived for domain::Archived {
    "parent" => parent: Option<CardId> = default,
    "parent_text" => parent_text: Text,
    "cards" => cards: Vec<ArchivedCard>,
    "links" => links: Vec<Link>,
    "ids" => ids: Vec<CardId>,
});

stored_struct!(ArchivedCard for domain::FragmentCard {
    "text" => text: Text,
    "origin" => origin: Origin = default,
    "parent" => parent: Option<usize> = default,
    "nesting" => nesting: Origin = default,
    "position" => position: Option<Point> = default,
    "width" => width: Option<u16> = default,
    "folded" => collapsed: bool = default,
    "layout" => layout: Option<Layout> = default,
    "role" => role: Option<Role> = default,
});

stored_struct!(#[derive(Default)] Origin for domain::Origin {
    "label" => label: Option<Label> = default,
    "quotes" => quotes: Vec<Quote> = default,
    "first_pieces" => first_pieces: Vec<String> = default,
    "adoption" => adoption: Option<Box<Adoption>> = default,
    "earlier" => earlier: Vec<Wording> = default,
});

stored_struct!(Wording for domain::Wording {
    "text" => text: Text,
    "origin" => origin: Origin = default,
});

stored_enum!(Label for domain::Label {
    "from_draft" => FromDraft,
    "from_messages" => FromMessages(count: u8),
    "stitched" => Stitched,
    "condensed" => Condensed,
    "echoes_coach" => EchoesCoach,
    "grouped_by_coach" => GroupedByCoach,
    "ai_suggested" => AiSuggested,
    "ai_suggestion" => AiSuggestion,
    "translated" => Translated,
    "imported" => Imported,
    "from_source" => FromSource,
    "after_source" => AfterSource,
    "unmatched" => Unmatched,
});

stored_struct!(Adoption for domain::Adoption {
    "suggestion" => suggestion: Text,
    "overlap" => overlap: Option<Overlap>,
});

stored_struct!(Overlap for domain::Overlap {
    "current" => current: u8,
    "peak" => peak: u8,
});

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Quote {
    r#in: QuoteSource,
    span: Span,
}

impl Stored for Quote {
    type Value = domain::Quote;

    fn store(quote: &Self::Value) -> Self {
        Self { r#in: QuoteSource::store(quote.source()), span: quote.span() }
    }

    fn load(self) -> Self::Value {
        domain::Quote::from_stored(self.r#in.load(), self.span)
    }
}

stored_enum!(QuoteSource for domain::QuoteSource {
    "message" => Message(turn: TurnId),
    "draft" => Draft(sentence: Text),
    "elsewhere" => Elsewhere {
        "sentence" => sentence: Text,
        "turn" => turn: TurnId,
        "at" => at: Span,
    },
    "cited" => Cited(citation: Box<Citation>),
});

stored_struct!(Citation for domain::Citation {
    "name" => name: Text,
    "page" => page: Option<Text> = default,
    "sentence" => sentence: Text,
});

stored_enum!(Offer for domain::Offer {
    "card" => Card {
        "text" => text: Text,
        "origin" => origin: Origin = default,
        "role" => role: Option<Role> = default,
    },
    "idea" => Idea {
        "idea" => idea: CoachText,
        "near" => near: Option<CardRef> = default,
    },
    "link" => Link {
        "from" => from: End,
        "to" => to: End,
        "label" => label: Text,
        "origin" => origin: Origin,
    },
    "nest" => Nest {
        "child" => child: End,
        "parent" => parent: End,
        "origin" => origin: Origin,
    },
    "regroup" => Regroup(regroup: Box<Regroup>),
    "arrangement" => Arrangement(arrangement: Box<Arrangement>),
});

stored_enum!(CardRef for domain::CardRef {
    "card" => Card(id: CardId),
    "proposed" => Proposed(id: ProposalId),
});

stored_struct!(End for domain::End {
    "card" => card: CardRef,
    "text" => text: Text,
});

stored_struct!(Regroup for domain::Regroup {
    "parent" => parent: End,
    "nesting" => nesting: Origin,
    "children" => children: Vec<Child>,
    "before" => before: Vec<OldCard>,
});

stored_enum!(Child for domain::Child {
    "kept" => Kept(id: CardId, text: Text),
    "added" => Added(offer: Offer),
});

stored_struct!(Arrangement for domain::Arrangement {
    "nesting" => nesting: Origin,
    "moves" => moves: Vec<Move> = default,
    "removed" => removed: Vec<OldCard> = default,
});

stored_struct!(Move for domain::Move {
    "card" => card: End,
    "inside" => inside: Option<End> = default,
    "after" => after: Option<End> = default,
});

stored_struct!(OldCard for domain::OldCard {
    "id" => id: CardId,
    "text" => text: Text,
    "depth" => depth: usize,
});

stored_enum!(Status for domain::Status {
    "pending" => Pending,
    "accepted" => Accepted(card: Option<CardId>),
    "rejected" => Rejected(turn: TurnId),
    "dropped" => Dropped(reason: DropReason),
});

stored_enum!(DropReason for domain::DropReason {
    "card_rejected" => CardRejected,
    "card_gone" => CardGone,
    "card_changed" => CardChanged,
    "already_on_map" => AlreadyOnMap,
    "already_offered" => AlreadyOffered,
    "cycle" => Cycle,
    "too_deep" => TooDeep,
    "subtree_changed" => SubtreeChanged,
});

stored_enum!(Verdict for domain::Verdict {
    "pending" => Pending,
    "accepted" => Accepted,
    "rejected" => Rejected,
    "dropped" => Dropped,
});
