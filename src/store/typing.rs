//! Text that is still being typed. It is stored on every key, beside the journal.

use super::Store;
use crate::platform::storage;
use leptos::prelude::*;
use mindmap_core::Text;
use mindmap_core::Typing;
use mindmap_storage::Shelf;
use std::time::Duration;

/// Typing in the draft becomes one fact at most this long after it starts.
const RECORD_AFTER: Duration = Duration::from_millis(2000);
/// Followed by the name of the tab that is typing.
const DRAFT_TYPING: &str = "draft.";

pub(super) struct TypedDraft {
    /// The recorded draft that the typing started from.
    base: Text,
    text: String,
}

impl Store {
    /// The text last kept under `name`: this tab's, or else any tab's.
    pub fn scratch(self, name: &str) -> Option<String> {
        storage::recall(&self.scratch_key(name))
    }

    /// Keeps a field's text through a reload or a crash. Empty text clears it.
    pub fn set_scratch(self, name: &str, text: &str) {
        storage::remember(&self.scratch_key(name), text);
    }

    /// Takes the draft as it now reads in its field, where it read `shown` before this typing.
    pub fn type_draft(self, shown: &Text, text: String) {
        let earlier = self.typed.write_value().take();
        if earlier.is_none() {
            set_timeout(move || self.finish_typing(), RECORD_AFTER);
            self.claim();
        }
        let base = earlier.map_or_else(|| shown.clone(), |typed| typed.base);
        let is_kept =
            storage::local().write(&self.draft_key(), &Typing::between(&base, &text)).is_ok();
        self.typed.set_value(Some(TypedDraft { base, text }));
        if !is_kept {
            self.finish_typing();
        }
    }

    pub fn is_typing(self) -> bool {
        self.typed.read_value().is_some()
    }

    /// Puts the typing in the journal now. Every action does so first.
    pub fn finish_typing(self) {
        if self.is_typing() {
            self.as_writer(Box::new(|| ()));
        }
    }

    pub(super) fn record_typing(self) {
        let Some(TypedDraft { base, text }) = self.typed.write_value().take() else { return };
        self.act(move |project| project.set_draft(&Typing::merge(&base, &text, project.draft())));
        self.topics[super::Topic::Draft as usize].notify();
        if self.is_journal_saved() {
            storage::local().remove(&self.draft_key());
        }
    }

    /// Records the typing that closed or crashed tabs left behind, and then this tab's. A tab
    /// whose name is among the `held` locks is alive, and will record its own.
    pub(super) fn recover_typing(self, held: &[String]) {
        let prefix = self.scratch_key(DRAFT_TYPING);
        let is_orphan = |key: &String| {
            key.strip_prefix(&prefix).is_some_and(|tab| held.iter().all(|lock| lock != tab))
        };
        let mut orphans = storage::local().keys();
        orphans.retain(|key| is_orphan(key) && *key != self.draft_key());
        for key in orphans {
            let typing = storage::local().read::<Typing>(&key);
            if let Some(text) = typing.and_then(|typing| self.read(|it| typing.restore(it.draft())))
            {
                _ = self.project.write_value().set_draft(&text);
                self.conclude();
            }
            if self.is_journal_saved() {
                storage::local().remove(&key);
            }
        }
        self.record_typing();
    }

    fn draft_key(self) -> String {
        self.scratch_key(DRAFT_TYPING) + self.share.read_value().tab()
    }

    fn scratch_key(self, name: &str) -> String {
        self.id.key(&format!("typing.{name}"))
    }
}
