//! Saving after every action, and going on in memory when that fails.

use super::Store;
use crate::platform::leaving::Warning;
use crate::platform::storage;
use crate::recovery;
use leptos::prelude::*;
use mindmap_storage::ReadError;
use std::time::Duration;

/// How long after the last action the store tidies, or tries a failed save again.
const IDLE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Saved,
    /// Another tab has not handed the project over yet.
    Waiting,
    /// Storage is full or blocked.
    Failed,
    /// Another tab stored something that this one cannot read, so it must not write after it.
    Stranded(ReadError),
    /// The writer erased the project, though a reply may still be on its way to it.
    Erased,
}

impl Store {
    pub fn saving(self) -> Saving {
        self.saving.get()
    }

    /// Stops for good, so that nothing of an erased project is written again.
    pub fn discard(self) {
        self.saving.set(Saving::Erased);
        self.hand_over();
        recovery::keep_unsaved(self.id, None);
        self.warning.set_value(None);
    }

    /// Has the browser ask before leaving, for as long as that would lose something.
    pub(super) fn warn_if_unsaved(self) {
        let is_unsaved = !self.is_journal_saved() || self.share.read_value().has_waiting_actions();
        self.warning.set_value((is_unsaved && !self.is_erased()).then(Warning::raise));
    }

    pub(super) fn is_journal_saved(self) -> bool {
        self.read(|project| self.binder.read_value().is_saved(project))
    }

    pub(super) fn is_stranded(self) -> bool {
        matches!(self.saving.get_untracked(), Saving::Stranded(_) | Saving::Erased)
    }

    fn is_erased(self) -> bool {
        self.saving.get_untracked() == Saving::Erased
    }

    pub(super) fn set_saving(self, saving: Saving) {
        if self.saving.get_untracked() != saving && !self.is_stranded() {
            self.saving.set(saving);
        }
    }

    pub(super) fn save(self) {
        if self.is_erased() {
            return;
        }
        let is_saved = !self.is_stranded()
            && self.read(|project| {
                self.binder.write_value().save(&mut storage::local(), project).is_ok()
            });
        let unsaved = (!is_saved).then(|| self.read(|it| self.binder.read_value().unsaved(it)));
        recovery::keep_unsaved(self.id, unsaved);
        self.set_saving(if is_saved { Saving::Saved } else { Saving::Failed });
        self.warn_if_unsaved();

        let timer = set_timeout_with_handle(move || self.when_idle(), IDLE).ok();
        if let Some(earlier) = std::mem::replace(&mut *self.idle_timer.write_value(), timer) {
            earlier.clear();
        }
    }

    fn when_idle(self) {
        if !self.share.read_value().is_writer() || self.is_stranded() {
            return;
        }
        if self.is_journal_saved() {
            // A tidy that finds no room changes nothing, and the next action tries again.
            _ = self.read(|project| self.binder.write_value().tidy(&mut storage::local(), project));
        } else {
            self.save();
        }
    }
}
