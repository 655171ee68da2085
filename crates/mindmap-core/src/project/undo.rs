//! One linear undo stack over map edits, decisions, clips, branches and a replaced draft. One
//! intention is one step.

use super::Project;
use crate::journal::{Edit, Fact, History};
use crate::map::MapEdit;
use crate::{CardId, ClipId, EditError, Point, limits};
use rustc_hash::FxHashSet;

impl History {
    pub(super) fn push(&mut self, inverses: Vec<Edit>) {
        if self.undo.len() >= limits::UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(inverses);
        self.redo.clear();
    }

    /// Adds to the last step. Of a card's moves in a row, undo needs only the first.
    pub(super) fn amend(&mut self, mut inverses: Vec<Edit>) {
        let Some(step) = self.undo.last_mut().filter(|_| self.redo.is_empty()) else {
            return self.push(inverses);
        };
        let moved: FxHashSet<CardId> = step.iter().rev().map_while(Edit::moved_card).collect();
        inverses.retain(|edit| edit.moved_card().is_none_or(|card| !moved.contains(&card)));
        step.extend(inverses);
    }

    /// Drops all edits of erased clips, and any step that held nothing else.
    pub(super) fn forget(&mut self, clips: &[ClipId]) {
        self.retain(|edit| match edit {
            Edit::Clip(id, _) | Edit::MoveClip(id, _) => !clips.contains(id),
            _ => true,
        });
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(&Edit) -> bool) {
        for steps in [&mut self.undo, &mut self.redo] {
            steps.iter_mut().for_each(|step| step.retain(&keeps));
            steps.retain(|step| !step.is_empty());
        }
    }
}

impl Edit {
    /// The card that it moves on the canvas, if that is all it does.
    pub(super) fn moved_card(&self) -> Option<CardId> {
        if let Self::Map(MapEdit::Move(card, _)) = self { Some(*card) } else { None }
    }
}

/// A step in the making. Each edit sees the effect of those before it.
pub(crate) struct Step<'a> {
    project: &'a mut Project,
    edits: Vec<Edit>,
    inverses: Vec<Edit>,
}

impl Step<'_> {
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.inverses.push(self.project.apply_edit(edit.clone())?);
        self.edits.push(edit);
        Ok(())
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Every card's words are set here, so none of a source's can pass as the writer's.
    pub fn edit(&mut self, mut edit: MapEdit) -> Result<(), EditError> {
        if let MapEdit::Add(_, text, origin, _) | MapEdit::Reword(_, text, origin) = &mut edit {
            *origin = self.sources.cite(text, std::mem::take(origin));
        }
        self.apply(Edit::Map(edit))
    }
}

impl std::ops::Deref for Step<'_> {
    type Target = Project;

    fn deref(&self) -> &Project {
        self.project
    }
}

impl Project {
    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Returns whether there was a step to take back.
    pub fn undo(&mut self) -> bool {
        self.record(Fact::Undo).is_ok()
    }

    pub fn redo(&mut self) -> bool {
        self.record(Fact::Redo).is_ok()
    }

    /// Makes the edits in `act` part of the last undo step, as for the repeats of a held key.
    /// After an undo there is no step to continue, so they start one.
    pub fn continue_step<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        let was_continuing = std::mem::replace(&mut self.is_continuing_step, true);
        let result = act(self);
        self.is_continuing_step = was_continuing;
        result
    }

    /// Adds the canvas's placements to the step that called for them, so one undo takes back both.
    pub fn settle(&mut self, positions: &[(CardId, Point)]) -> Result<(), EditError> {
        if !positions.is_empty() && (!self.can_undo() || self.can_redo()) {
            return Err(EditError::Conflict);
        }
        let stepped = self.changes.stepped;
        let mut moves = positions.iter().map(|&(id, to)| MapEdit::Move(id, Some(to)));
        let result = self
            .continue_step(|project| project.step(|step| moves.try_for_each(|to| step.edit(to))));
        self.changes.stepped = stepped;
        result
    }

    /// Makes the edits of `intention` one undo step, or none of them if it fails.
    pub(crate) fn step<T>(
        &mut self,
        intention: impl FnOnce(&mut Step) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let mut step = Step { project: self, edits: Vec::new(), inverses: Vec::new() };
        let result = intention(&mut step).and_then(|value| step.drop_ruled_out().map(|()| value));
        let Step { edits, inverses, .. } = step;
        if result.is_ok() {
            self.finish_step(edits, inverses);
        } else {
            self.revert(inverses);
        }
        result
    }

    fn finish_step(&mut self, edits: Vec<Edit>, inverses: Vec<Edit>) {
        if edits.is_empty() {
            return;
        }
        if self.is_continuing_step && !self.can_redo() {
            self.history.amend(inverses);
            self.uncommitted.push(Fact::Amend(edits));
        } else {
            self.rescue_words();
            self.history.push(inverses);
            self.uncommitted.push(Fact::Step(edits));
        }
        self.changes.stepped = true;
    }

    /// A new step empties the redo stack. Typing and messages are not steps, so a draft or branch
    /// that was undone may hold words that nothing else could bring back.
    fn rescue_words(&mut self) {
        let holds_words = |edit: &&Edit| match edit {
            Edit::Draft(draft) => draft.is_edited && !draft.text.is_empty(),
            Edit::DeleteBranch(id, false) => {
                let last = self.last_turn(*id).and_then(|turn| self.turn(turn));
                !self.is_open(*id) && last.is_some_and(|turn| turn.conversation == *id)
            }
            _ => false,
        };
        let rescued: Vec<_> =
            self.history.redo.iter().flatten().filter(holds_words).cloned().collect();
        for edit in rescued {
            _ = self.record(Fact::Rescued(vec![edit]));
        }
    }

    pub(super) fn apply_undo(&mut self) -> Result<(), EditError> {
        let step = self.history.undo.pop().ok_or(EditError::Missing)?;
        let inverses = self.revert(step);
        self.history.redo.push(inverses);
        Ok(())
    }

    pub(super) fn apply_redo(&mut self) -> Result<(), EditError> {
        let step = self.history.redo.pop().ok_or(EditError::Missing)?;
        let inverses = self.revert(step);
        self.history.undo.push(inverses);
        Ok(())
    }

    /// An inverse always fits, unless it was read from a damaged journal. Then it is skipped.
    fn revert(&mut self, inverses: Vec<Edit>) -> Vec<Edit> {
        inverses.into_iter().rev().filter_map(|edit| self.apply_edit(edit).ok()).collect()
    }
}
