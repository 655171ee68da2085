//! Which conversation is open and which chips its composer holds. Both survive a reload.

use super::{Desk, Target};
use crate::store::Store;
use leptos::prelude::*;
use mindmap_core::{Branch, Clipping, ConversationId, Text};

const OPEN: &str = "conversation";

pub(super) fn last_open(store: Store) -> ConversationId {
    let last = store.scratch(OPEN).as_deref().and_then(ConversationId::parse);
    last.filter(|&id| store.read(|project| project.is_open(id))).unwrap_or_default()
}

pub(super) fn kept_chips(store: Store, conversation: ConversationId) -> Vec<Clipping> {
    let kept = store.scratch(&format!("chips.{conversation}"));
    kept.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

impl Desk {
    /// Opens a conversation, without bringing the chat to the front.
    pub fn enter(self, conversation: ConversationId) {
        if self.conversation.try_get_untracked().is_some_and(|current| current != conversation) {
            self.target.set(None);
            self.store.set_scratch(OPEN, &conversation.to_string());
            self.conversation.set(conversation);
            self.chips.set(kept_chips(self.store, conversation));
        }
    }

    pub fn set_chips(self, conversation: ConversationId, chips: Vec<Clipping>) {
        let json = serde_json::to_string(&chips).ok().filter(|_| !chips.is_empty());
        self.store.set_scratch(&format!("chips.{conversation}"), &json.unwrap_or_default());
        if self.conversation.try_get_untracked() == Some(conversation) {
            self.chips.set(chips);
        }
    }

    /// Puts chips in the composer. It never sends.
    pub fn quote(self, mut clippings: Vec<Clipping>) {
        // A note is read from its clip on sending, so that erasing the clip leaves no copy here.
        clippings.iter_mut().for_each(|clipping| clipping.note = Text::default());
        let mut chips = self.chips.get_untracked();
        chips.retain(|chip| clippings.iter().all(|new| new.source() != chip.source()));
        chips.extend(clippings);
        self.set_chips(self.conversation.get_untracked(), chips);
        self.show(Target::Composer);
    }

    pub fn ask_aside(self, clippings: Vec<Clipping>) {
        self.show(Target::Conversation(self.conversation.get_untracked()));
        self.asking.set(Some(clippings));
    }

    /// Opens the branch dialog on a turn, some clips or neither.
    pub fn plan_branch(self, plan: Branch) {
        self.plan.set_value(Branch { parent: self.conversation.get_untracked(), ..plan });
        self.branching.set(true);
    }
}
