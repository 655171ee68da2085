//! The page around one project: its three panes, and the view state that they share.

mod conversations;
mod find;
mod frame;
mod splitter;

pub use frame::DeskView;

use crate::store::Store;
use leptos::prelude::*;
use mindmap_core::{
    Branch, CardId, Clipping, ConversationId, LinkId, Quote, Source, Span, Text, TurnId,
};

/// Something that a pane can bring into view.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Card(CardId),
    Link(LinkId),
    /// The source of a card, link or nesting: its quotes, marked.
    Words(Vec<Quote>),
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
            Self::Words(quotes) => quotes.iter().find_map(Quote::message),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Chat,
    Map,
    Dock,
}

#[derive(Clone, Copy)]
pub struct Desk {
    store: Store,
    pub conversation: RwSignal<ConversationId>,
    /// The clips that will go with the open conversation's next message.
    pub chips: RwSignal<Vec<Clipping>>,
    /// Clips that wait for a side chat. It is absent until the first is asked for.
    pub asking: RwSignal<Option<Vec<Clipping>>>,
    /// Whether a side chat covers the conversation.
    pub is_aside: RwSignal<bool>,
    /// Whether the branch dialog is open, and what it opened on.
    pub branching: RwSignal<bool>,
    pub plan: StoredValue<Branch>,
    /// Whether the overview of branches is open.
    pub surveying: RwSignal<bool>,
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
    fn new(store: Store) -> Self {
        let conversation = conversations::last_open(store);
        Self {
            store,
            conversation: RwSignal::new(conversation),
            chips: RwSignal::new(conversations::kept_chips(store, conversation)),
            asking: RwSignal::default(),
            is_aside: RwSignal::default(),
            branching: RwSignal::default(),
            plan: StoredValue::default(),
            surveying: RwSignal::default(),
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
        // A toast can outlast its project's desk.
        let Some(current) = self.conversation.try_get_untracked() else { return };
        match (&target, target.turn()) {
            (Target::Conversation(id), _) => self.enter(*id),
            (_, Some(turn)) => self.enter(self.store.read(|it| it.showing(turn, current))),
            _ => {}
        }
        let pane = match &target {
            Target::Card(_) | Target::Link(_) => Pane::Map,
            Target::Passage(_) => Pane::Dock,
            Target::Words(quotes)
                if quotes.iter().all(|it| matches!(it.source(), Source::Draft(_))) =>
            {
                Pane::Dock
            }
            _ => Pane::Chat,
        };
        self.is_aside.maybe_update(|is_aside| pane == Pane::Chat && std::mem::take(is_aside));
        self.front.set(pane);
        self.target.set(Some(target));
    }

    /// Starts a message that asks the coach to replace the cards beneath `card`.
    pub fn redo_lower_level(self, card: CardId) {
        self.selection.set(vec![card]);
        self.opening.set(Some(t!("regroup-opening")));
        self.show(Target::Composer);
    }
}
