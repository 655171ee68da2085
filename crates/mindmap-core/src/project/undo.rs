//! One linear undo stack over map edits, decisions, clips and branches. One intention is one step.

use super::Project;
use crate::journal::{Edit, Fact};
use crate::map::MapEdit;
use crate::{CardId, ClipId, EditError, Point, limits};
use std::collections::VecDeque;

/// Each step holds inverse edits in the order they were made, and is taken back from its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct History {
    undo: VecDeque<Vec<Edit>>,
    redo: Vec<Vec<Edit>>,
}

impl History {
    fn push(&mut self, inverses: Vec<Edit>) {
        if self.undo.len() == limits::UNDO_STEPS {
            self.undo.pop_front();
        }
        self.undo.push_back(inverses);
        self.redo.clear();
    }

    /// Drops all edits of erased clips, and any step that held nothing else.
    pub fn forget(&mut self, clips: &[ClipId]) {
        let outlasts = |step: &mut Vec<Edit>| {
            step.retain(|edit| match edit {
                Edit::Clip(id, _) | Edit::MoveClip(id, _) => !clips.contains(id),
                _ => true,
            });
            !step.is_empty()
        };
        self.undo.retain_mut(outlasts);
        self.redo.retain_mut(outlasts);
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

    pub fn edit(&mut self, edit: MapEdit) -> Result<(), EditError> {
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

    /// Adds the canvas's placements to the step that called for them, so one undo takes back both.
    pub fn settle(&mut self, positions: &[(CardId, Point)]) -> Result<(), EditError> {
        let moves = positions.iter().map(|&(id, to)| Edit::Map(MapEdit::Move(id, Some(to))));
        if positions.is_empty() { Ok(()) } else { self.record(Fact::Amend(moves.collect())) }
    }

    /// Makes the edits of `intention` one undo step, or none of them if it fails.
    pub(crate) fn step<T>(
        &mut self,
        intention: impl FnOnce(&mut Step) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let mut step = Step { project: self, edits: Vec::new(), inverses: Vec::new() };
        let result = intention(&mut step).and_then(|value| step.drop_stranded().map(|()| value));
        let Step { edits, inverses, .. } = step;
        self.conclude(edits, inverses, result.is_ok());
        result
    }

    fn conclude(&mut self, edits: Vec<Edit>, inverses: Vec<Edit>, succeeded: bool) {
        if !succeeded {
            self.revert(inverses);
        } else if !edits.is_empty() {
            self.history.push(inverses);
            self.uncommitted.push(Fact::Step(edits));
            self.changes.stepped = true;
        }
    }

    pub(super) fn replay_step(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        let inverses = self.apply_all(edits)?;
        self.history.push(inverses);
        Ok(())
    }

    pub(super) fn replay_amendment(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        if !self.can_undo() || self.can_redo() {
            return Err(EditError::Conflict);
        }
        let inverses = self.apply_all(edits)?;
        if let Some(step) = self.history.undo.back_mut() {
            step.extend(inverses);
        }
        Ok(())
    }

    pub(super) fn replay_undo(&mut self) -> Result<(), EditError> {
        let step = self.history.undo.pop_back().ok_or(EditError::Missing)?;
        let inverses = self.revert(step);
        self.history.redo.push(inverses);
        Ok(())
    }

    pub(super) fn replay_redo(&mut self) -> Result<(), EditError> {
        let step = self.history.redo.pop().ok_or(EditError::Missing)?;
        let inverses = self.revert(step);
        self.history.undo.push_back(inverses);
        Ok(())
    }

    fn apply_all(&mut self, edits: &[Edit]) -> Result<Vec<Edit>, EditError> {
        let mut inverses = Vec::with_capacity(edits.len());
        for edit in edits {
            match self.apply_edit(edit.clone()) {
                Ok(inverse) => inverses.push(inverse),
                Err(error) => {
                    self.revert(inverses);
                    return Err(error);
                }
            }
        }
        Ok(inverses)
    }

    fn revert(&mut self, inverses: Vec<Edit>) -> Vec<Edit> {
        let revert = |edit| self.apply_edit(edit).expect("an inverse fits the state that made it");
        inverses.into_iter().rev().map(revert).collect()
    }
}
