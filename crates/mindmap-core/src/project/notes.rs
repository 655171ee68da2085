//! The coach's notes in the margin of the draft. A note is tied to its passage by an anchor, so it
//! follows edits and keeps no copy of the words.

use super::Project;
use crate::journal::{Edit, Fact};
use crate::{Anchor, CoachText, EditError, NoteId, Span, TurnId, sort_by_key};

/// A question about a passage, or a reader's reaction to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub turn: TurnId,
    pub text: CoachText,
    pub is_resolved: bool,
}

impl Project {
    pub fn note(&self, id: NoteId) -> Option<&Note> {
        self.notes.get(id)
    }

    /// The notes for the margin, each with its passage, in the order of the draft. A note leaves
    /// the margin when it is resolved, or when its passage or its conversation is deleted.
    pub fn open_notes(&self) -> Vec<(NoteId, &Note, Span)> {
        let is_open = |note: &Note| {
            !note.is_resolved
                && self.turn(note.turn).is_some_and(|turn| self.is_open(turn.conversation))
        };
        let mut open: Vec<_> = self.anchored_notes().filter(|(_, note, _)| is_open(note)).collect();
        sort_by_key(&mut open, |&(id, _, passage)| (passage.start, id));
        open
    }

    /// Takes a note out of the margin, as one undo step.
    pub fn resolve_note(&mut self, id: NoteId) -> Result<(), EditError> {
        if self.note(id).ok_or(EditError::Missing)?.is_resolved {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::ResolveNote(id, true)))
    }

    /// The notes whose passages are still in the draft, resolved ones too.
    pub fn anchored_notes(&self) -> impl Iterator<Item = (NoteId, &Note, Span)> {
        self.notes.iter().filter_map(|(id, note)| Some((id, note, self.anchor(Anchor::Note(id))?)))
    }

    pub(crate) fn add_note(
        &mut self,
        turn: TurnId,
        passage: Span,
        text: CoachText,
    ) -> Result<NoteId, EditError> {
        let id = self.notes.next_id();
        self.record(Fact::Noted { id, turn, text })?;
        self.set_anchor(Anchor::Note(id), Some(passage))?;
        Ok(id)
    }
}
