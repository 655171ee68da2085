//! Who did the work, and at what level. Both are facts of each entry, never of the whole project.

use super::Project;
use crate::journal::{Entry, Fact};
use crate::{EditError, Level, Study, TurnId};

impl Project {
    /// The study in force. It is not stored: the app sets it before every edit, and each entry
    /// that is committed meanwhile carries it.
    pub fn set_study(&mut self, study: Option<Study>) {
        self.changes.settings |= study != self.study;
        self.study = study;
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// The level for the next message: the study's, or else the one that the writer chose.
    pub fn level(&self) -> Level {
        self.study.as_ref().map_or_else(|| self.chosen_level(), |study| study.level)
    }

    /// The level for work outside a study.
    pub fn chosen_level(&self) -> Level {
        Some(self.level).filter(|level| level.checks_wording()).unwrap_or_default()
    }

    /// Chooses the level for work outside a study. Only a study can set [`Level::L3`].
    pub fn set_level(&mut self, level: Level) -> Result<(), EditError> {
        if level == self.level { Ok(()) } else { self.record(Fact::Level(level)) }
    }

    /// The codes of those who worked on the project, in the order in which they began.
    pub fn participants(&self) -> Vec<&str> {
        let mut codes = Vec::new();
        for code in self.own_entries().iter().filter_map(Entry::participant) {
            if !codes.contains(&code) {
                codes.push(code);
            }
        }
        codes
    }

    /// Records that everything up to the next commit was scripted or copied, and is nobody's work
    /// in this project. A copy belongs to no launcher's document either.
    pub fn mark_as_copy(&mut self) {
        _ = self.record(Fact::Copied);
    }

    /// How many entries at the start of the journal were scripted or copied.
    pub fn copied_entries(&self) -> usize {
        self.copied_entries.min(self.journal.len())
    }

    /// The journal without what was scripted or copied.
    pub fn own_entries(&self) -> &[Entry] {
        &self.journal[self.copied_entries()..]
    }

    /// Makes a turn that is tried again follow a study that has begun or ended since it was sent.
    pub(crate) fn hold_to_study(&mut self, id: TurnId) -> Result<(), EditError> {
        let sent_at = self.turn(id).ok_or(EditError::Missing)?.level;
        let is_free = self.study.is_none() && sent_at.checks_wording();
        if is_free || sent_at == self.level() {
            return Ok(());
        }
        self.record(Fact::TurnLevel(id, self.level()))
    }
}
