//! The places in a project that one pane can ask another to show.

use crate::layout::Pane;
use mindmap_core::{CardId, ConversationId, LinkId, Quote, QuoteSource, Span, TurnId};

/// Something that a pane can bring into view.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Card(CardId),
    Link(LinkId),
    /// The source of a card, link or nesting: its quotes, marked.
    Quotes(Vec<Quote>),
    /// A turn, with a stretch of the writer's message marked.
    Turn(TurnId, Option<Span>),
    /// A stretch of one of a turn's replies, marked.
    Reply(TurnId, usize, Span),
    Passage(Span),
    Conversation(ConversationId),
    Composer,
}

impl Target {
    pub fn turn(&self) -> Option<TurnId> {
        match self {
            Self::Turn(turn, _) | Self::Reply(turn, ..) => Some(*turn),
            Self::Quotes(quotes) => quotes.iter().find_map(Quote::message),
            _ => None,
        }
    }

    pub(crate) fn pane(&self) -> Pane {
        let is_in_draft = |quote: &Quote| matches!(quote.source(), QuoteSource::Draft(_));
        match self {
            Self::Card(_) | Self::Link(_) => Pane::Map,
            Self::Passage(_) => Pane::SidePanel,
            Self::Quotes(quotes) if quotes.iter().all(is_in_draft) => Pane::SidePanel,
            _ => Pane::Chat,
        }
    }
}
