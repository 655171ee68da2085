//! Branches. A fork points at a turn and copies nothing, so it costs the same after any history.

use super::{Project, check_count, check_length};
use crate::journal::Edit;
use crate::text::{abridge, collapse_spaces};
use crate::{Branch, ClipId, Clipping, ConversationId, EditError, Mode, Turn, TurnId, limits};

/// As much of its first words as a branch with no name is called by.
const OPENING_LENGTH: usize = 40;

impl Project {
    /// The main conversation is not a branch.
    pub fn branch(&self, id: ConversationId) -> Option<&Branch> {
        self.branches.get(id)
    }

    /// Oldest first, so a parent comes before its children. Deleted ones too.
    pub fn branches(&self) -> impl DoubleEndedIterator<Item = (ConversationId, &Branch)> {
        self.branches.iter()
    }

    /// Whether the conversation exists and is not deleted.
    pub fn is_open(&self, id: ConversationId) -> bool {
        id == ConversationId::MAIN || self.branch(id).is_some_and(|branch| !branch.is_deleted)
    }

    /// The nearest conversation above a branch that is not deleted.
    pub fn open_parent(&self, id: ConversationId) -> Option<ConversationId> {
        let parent = |id: &ConversationId| Some(self.branch(*id)?.parent);
        std::iter::successors(parent(&id), parent).find(|&above| self.is_open(above))
    }

    /// The branches that started with a clip.
    pub fn branches_using(&self, clip: ClipId) -> impl Iterator<Item = ConversationId> {
        let uses = move |branch: &Branch| branch.clips.iter().any(|copy| copy.clip == Some(clip));
        self.branches()
            .filter(move |(_, branch)| !branch.is_deleted && uses(branch))
            .map(|(id, _)| id)
    }

    /// Starts a branch, as one undo step. If it grows from a turn, its parent is that turn's conversation.
    pub fn add_branch(&mut self, mut branch: Branch) -> Result<ConversationId, EditError> {
        check_length(&branch.name, limits::NAME_LENGTH)?;
        match branch.mode {
            Mode::Fork if branch.from.is_none() => return Err(EditError::Missing),
            Mode::Clips if branch.clips.is_empty() => return Err(EditError::Empty),
            Mode::Blank => branch.clips.clear(),
            _ => check_count(branch.clips.len(), limits::ATTACHED_CLIPS)?,
        }
        let from = branch.from.and_then(|id| self.turn(id));
        branch.parent = from.map_or(branch.parent, |turn| turn.conversation);
        branch.name = collapse_spaces(&branch.name).into();
        let id = self.next_branch_id();
        let branch = Box::new(Branch { is_deleted: false, ..branch });
        self.step(|step| step.apply(Edit::AddBranch(id, branch)))?;
        Ok(id)
    }

    pub fn rename_branch(&mut self, id: ConversationId, name: &str) -> Result<(), EditError> {
        check_length(name, limits::NAME_LENGTH)?;
        let name = collapse_spaces(name).into();
        if self.branch(id).ok_or(EditError::Missing)?.name == name {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::NameBranch(id, name)))
    }

    /// Deletes a branch, or restores it.
    pub fn delete_branch(&mut self, id: ConversationId, is_deleted: bool) -> Result<(), EditError> {
        if self.branch(id).ok_or(EditError::Missing)?.is_deleted == is_deleted {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::DeleteBranch(id, is_deleted)))
    }

    /// The name that the writer gave a branch, or else its first words, if it has any.
    pub fn branch_title(&self, id: ConversationId) -> Option<String> {
        let branch = self.branch(id)?;
        if !branch.name.is_empty() {
            return Some(branch.name.to_string());
        }
        let own = self.lineage(self.last_turn(id)).take_while(|(_, turn)| turn.conversation == id);
        let message = || own.map(|(_, turn)| &turn.message).filter(|text| !text.is_empty()).last();
        let opening = branch.clips.first().map(Clipping::text).or_else(message)?;
        Some(collapse_spaces(&abridge(opening.trim_start(), OPENING_LENGTH)))
    }

    /// The branch whose first turn this is.
    pub fn begun_by(&self, turn: &Turn) -> Option<&Branch> {
        let previous = turn.previous.and_then(|id| self.turn(id));
        let is_first = previous.is_none_or(|previous| previous.conversation != turn.conversation);
        self.branch(turn.conversation).filter(|_| is_first)
    }

    /// The clips that came with a turn: its chips, after any that its branch started with.
    pub fn attached<'a>(&'a self, turn: &'a Turn) -> impl Iterator<Item = &'a Clipping> {
        self.begun_by(turn)
            .into_iter()
            .flat_map(|branch| &branch.clips)
            .chain(&turn.attachments.clips)
    }

    /// Whether the turn is one of the conversation's own, or one that it inherited.
    pub fn holds(&self, conversation: ConversationId, turn: TurnId) -> bool {
        let mut ids = self.lineage(self.last_turn(conversation)).map(|(id, _)| id);
        self.turn(turn).is_some_and(|turn| turn.conversation == conversation)
            || ids.find(|&id| id <= turn) == Some(turn)
    }

    /// Where to show a turn: in the `current` conversation if possible, and in a deleted one only
    /// if no other holds it.
    pub fn showing(&self, turn: TurnId, current: ConversationId) -> ConversationId {
        let own = self.turn(turn).map_or(current, |turn| turn.conversation);
        let mut choices = [current, own].into_iter().chain(self.branches().map(|(id, _)| id));
        choices.find(|&id| self.is_open(id) && self.holds(id, turn)).unwrap_or(own)
    }

    pub(super) fn next_branch_id(&self) -> ConversationId {
        ConversationId(self.branches.next_id().0.max(ConversationId::MAIN.0 + 1))
    }

    pub(super) fn apply_branch(
        &mut self,
        id: ConversationId,
        branch: Branch,
    ) -> Result<(), EditError> {
        let has_parent =
            branch.parent == ConversationId::MAIN || self.branch(branch.parent).is_some();
        let has_turn = branch.from.is_none_or(|turn| self.turn(turn).is_some());
        let is_new = id > branch.parent && self.last_turn(id).is_none();
        if !(has_parent && has_turn && is_new) {
            return Err(EditError::Conflict);
        }
        self.branches.insert(id, branch.clone())?;
        self.note_clipped_answers(&branch.clips);
        self.heads.extend(branch.from.filter(|_| branch.mode == Mode::Fork).map(|turn| (id, turn)));
        self.changes.branches.push(id);
        Ok(())
    }

    pub(super) fn branch_mut(&mut self, id: ConversationId) -> Result<&mut Branch, EditError> {
        let branch = self.branches.get_mut(id).ok_or(EditError::Missing)?;
        self.changes.branches.push(id);
        Ok(branch)
    }
}
