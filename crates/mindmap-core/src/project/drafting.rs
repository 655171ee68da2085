//! Editing the draft. Typing is not on the undo stack; replacing the whole draft is.

use super::{Project, check_length};
use crate::journal::{Draft, Edit, Fact};
use crate::text::Phrase;
use crate::{
    Anchor, ChangeSet, CoachWording, DraftOrigin, EditError, Span, Text, WrongText, limits,
    with_echoes, with_sources,
};

/// About the bytes that storing an edit takes, besides its text.
const EDIT_SIZE: usize = 100;
/// Keeps a short draft from being stored whole after every few keys.
const LEAST_BETWEEN_COPIES: usize = 2_000;
/// The bytes on either side of an edit in which it can complete an echo of the coach.
const ECHO_REACH: usize = 200;

impl From<WrongText> for EditError {
    fn from(_: WrongText) -> Self {
        Self::Conflict
    }
}

impl Project {
    pub fn draft(&self) -> &Text {
        &self.draft.text
    }

    /// Changes with every edit, and is the same wherever the same journal was replayed.
    pub fn draft_revision(&self) -> u32 {
        self.draft.revision
    }

    /// The draft with its anchors, and its origins as they were recorded.
    pub fn recorded_draft(&self) -> &Draft {
        &self.draft
    }

    /// Where the words within `span` came from, stretch by stretch, with echoes of the coach and the
    /// words of sources. Each call reads all that the coach has said.
    pub fn draft_origins(&self, span: Span) -> impl Iterator<Item = (Span, DraftOrigin)> {
        let mut coach = CoachWording::default();
        coach.update(self);
        let origins = with_echoes(self.draft.origins(span), &coach.echoes_in(self.draft()));
        with_sources(origins.into_iter(), &self.source_stretches(self.draft())).into_iter()
    }

    /// The passage that `anchor` is tied to, unless all of it has been deleted.
    pub fn anchor(&self, anchor: Anchor) -> Option<Span> {
        self.draft.anchor(anchor)
    }

    pub fn anchors(&self) -> &[(Anchor, Span)] {
        &self.draft.anchors
    }

    /// Ties `anchor` to a passage, or unties it.
    pub fn set_anchor(&mut self, anchor: Anchor, span: Option<Span>) -> Result<(), EditError> {
        if self.anchor(anchor) == span {
            return Ok(());
        }
        self.record(Fact::Anchored { revision: self.draft.revision, anchor, span })
    }

    /// `origin` is that of all the inserted text.
    pub fn edit_draft(&mut self, changes: ChangeSet, origin: DraftOrigin) -> Result<(), EditError> {
        let origins = changes.all_from(origin);
        self.edit_draft_from(changes, origins)
    }

    /// `origins` cover the inserted text from start to end, each with its length.
    pub fn edit_draft_from(
        &mut self,
        changes: ChangeSet,
        origins: Vec<(u32, DraftOrigin)>,
    ) -> Result<(), EditError> {
        if changes.len_before() != self.draft().len() {
            return Err(WrongText.into());
        }
        if changes.is_empty() {
            return Ok(());
        }
        if changes.len_after() > changes.len_before().max(limits::DRAFT_LENGTH) {
            check_length(&changes.apply(self.draft())?, limits::DRAFT_LENGTH)?;
        }
        let changed: Vec<Span> = changes.new_spans().collect();
        self.record(Fact::DraftEdited { revision: self.draft.revision, changes, origins })?;
        self.record_repeated_answers(&surroundings(self.draft(), &changed).into())
    }

    /// Records, as typed, where `text` differs from the present draft.
    pub fn set_draft(&mut self, text: &str) -> Result<(), EditError> {
        check_length(text, limits::DRAFT_LENGTH)?;
        self.edit_draft(ChangeSet::between(self.draft(), text), DraftOrigin::Typed)
    }

    /// Puts text from outside in the draft's place, as one undo step. Undo and redo swap the two
    /// drafts, each with whatever has been typed in it since.
    pub fn replace_draft(&mut self, text: &str) -> Result<(), EditError> {
        check_length(text, limits::DRAFT_LENGTH)?;
        if text == &**self.draft() {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::Draft(Box::new(Draft::opened(text)))))?;
        self.record_repeated_answers(&self.draft().clone())
    }

    /// Call it after replaying a damaged journal. Typing that followed a lost edit cannot be put
    /// in its place, so it becomes paragraphs at the end of the draft, unless it only moved words
    /// that the draft still has.
    pub fn recover_draft(&mut self) {
        let unplaced = std::mem::take(&mut self.unplaced_edits);
        let typed =
            unplaced.iter().flat_map(ChangeSet::changes).map(|change| change.inserted.trim());
        let is_new = |text: &&str| {
            !text.is_empty() && self.draft().matches(&Phrase::new(text)).next().is_none()
        };
        let mut paragraphs: Vec<&str> = typed.filter(is_new).collect();
        if !self.draft().is_empty() {
            paragraphs.insert(0, "");
        }
        let changes = ChangeSet::appending(self.draft().len(), &paragraphs.join("\n\n"));
        if !changes.is_empty() {
            let revision = self.draft.revision;
            self.replay_at_end(Fact::draft_edit(revision, changes, DraftOrigin::Unrecorded));
        }
    }

    /// Stores the whole draft once its edits have taken as much room, so that a lost edit stops
    /// mattering from there on. It at most doubles what typing stores.
    pub(super) fn copy_draft_if_due(&mut self) {
        if self.draft_edits_size > self.draft().len() + LEAST_BETWEEN_COPIES {
            self.draft_edits_size = 0;
            self.uncommitted.push(Fact::DraftPiece(0, Box::new(self.draft.clone())));
        }
    }

    pub(super) fn apply_draft_edit(
        &mut self,
        revision: u32,
        changes: &ChangeSet,
        origins: &[(u32, DraftOrigin)],
    ) -> Result<(), EditError> {
        self.draft_at(revision)?.edit(changes, origins)?;
        self.history.follow_edit(changes);
        let inserted = changes.changes().iter().map(|change| change.inserted.len());
        self.draft_edits_size += EDIT_SIZE + inserted.sum::<usize>();
        Ok(())
    }

    pub(super) fn apply_draft_piece(&mut self, start: u32, piece: &Draft) -> Result<(), EditError> {
        self.draft.join(start, piece)?;
        self.draft_edits_size = 0;
        self.unplaced_edits.clear();
        self.changes.draft = true;
        Ok(())
    }

    /// Edits in a row are composed, which joins keys into words and drops what was deleted again.
    pub(super) fn keep_unplaced(&mut self, changes: &ChangeSet) {
        let composed = self.unplaced_edits.last().and_then(|last| last.compose(changes).ok());
        if composed.is_some() {
            self.unplaced_edits.pop();
        }
        self.unplaced_edits.push(composed.unwrap_or_else(|| changes.clone()));
    }

    pub(super) fn draft_at(&mut self, revision: u32) -> Result<&mut Draft, WrongText> {
        if revision != self.draft.revision {
            return Err(WrongText);
        }
        self.changes.draft = true;
        Ok(&mut self.draft)
    }
}

/// The `spans` of `text` with what stands around them, so that an edit need not read the rest.
fn surroundings(text: &str, spans: &[Span]) -> String {
    let boundary = |offset: usize| (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let mut around = String::new();
    let mut passed = 0;
    for span in spans {
        let start = boundary((span.start as usize).saturating_sub(ECHO_REACH));
        let end = boundary(span.end as usize + ECHO_REACH);
        if start > passed {
            around.push('\n');
        }
        around.push_str(&text[start.max(passed)..end]);
        passed = end;
    }
    around
}
