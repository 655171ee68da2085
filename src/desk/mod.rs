//! The page around one project: its three panes, and the view state that they share.

mod find;
mod frame;
mod splitter;

pub use frame::DeskView;

use leptos::prelude::*;
use mindmap_core::{CardId, ConversationId, LinkId, Quote, Source, Span, Text, TurnId};

/// Something that a pane can bring into view.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Card(CardId),
    Link(LinkId),
    /// The source of a card, link or nesting: its quotes, marked.
    Words(Vec<Quote>),
    /// A turn, with a stretch of the writer's message marked.
    Turn(TurnId, Option<Span>),
    Passage(Span),
    Composer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Chat,
    Map,
    Dock,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub conversation: RwSignal<ConversationId>,
    pub selection: RwSignal<Vec<CardId>>,
    /// Draft text that the writer wants to ask about.
    pub passage: RwSignal<Option<Text>>,
    /// The cards that a pending regroup would replace.
    pub replacing: RwSignal<Vec<CardId>>,
    /// What was last asked to be shown. Each pane watches for its own kinds.
    pub target: RwSignal<Option<Target>>,
    pub finding: RwSignal<bool>,
    /// Whether the authorship dialog is open.
    pub reviewing: RwSignal<bool>,
    pub browsing_archive: RwSignal<bool>,
    /// The one pane that a phone shows.
    pub front: RwSignal<Pane>,
    /// Words for the composer to start with.
    pub opening: RwSignal<Option<String>>,
}

pub fn use_desk() -> Desk {
    expect_context()
}

impl Desk {
    fn new() -> Self {
        Self {
            conversation: RwSignal::new(ConversationId::MAIN),
            selection: RwSignal::default(),
            passage: RwSignal::default(),
            replacing: RwSignal::default(),
            target: RwSignal::default(),
            finding: RwSignal::default(),
            reviewing: RwSignal::default(),
            browsing_archive: RwSignal::default(),
            front: RwSignal::new(Pane::Chat),
            opening: RwSignal::default(),
        }
    }

    pub fn show(self, target: Target) {
        self.front.set(match &target {
            Target::Card(_) | Target::Link(_) => Pane::Map,
            Target::Passage(_) => Pane::Dock,
            Target::Words(quotes)
                if quotes.iter().all(|it| matches!(it.source(), Source::Draft(_))) =>
            {
                Pane::Dock
            }
            Target::Words(_) | Target::Turn(..) | Target::Composer => Pane::Chat,
        });
        self.target.set(Some(target));
    }

    /// Starts a message that asks the coach to replace the cards beneath `card`.
    pub fn redo_lower_level(self, card: CardId) {
        self.selection.set(vec![card]);
        self.opening.set(Some(t!("regroup-opening")));
        self.show(Target::Composer);
    }
}
