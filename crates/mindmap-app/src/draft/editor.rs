//! Keeps the editor and the project's draft in step. Typing is gathered for a moment and then
//! becomes one fact, so a key costs the same in a draft of any length.

use super::EDITOR;
use super::offsets::Offsets;
use super::origins::Removed;
use crate::{App, Intent, Topic};
use mindmap_core::journal::Draft;
use mindmap_core::{Change, ChangeSet, EditError, Project, Side, Span, Text, merge};
use serde::{Deserialize, Serialize};
use std::mem::take;
use std::time::Duration;

/// Typing is recorded at most this long after it starts.
const RECORD_AFTER: Duration = Duration::from_millis(500);

/// The text from one offset to another is replaced. Offsets here count UTF-16 units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replacement {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

/// How text reached the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Also dictation, an input method, and a spelling correction.
    #[default]
    Typed,
    /// Also dropped.
    Pasted,
    Undo,
    Redo,
}

/// What the writer did in the editor.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct EditorEvent {
    /// In order, with the offsets of the text before them.
    pub changes: Vec<Replacement>,
    pub input: Input,
    /// The selection after the changes.
    pub selection: [u32; 2],
}

/// What the editor has to catch up with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EditorModel {
    /// Rises with each change that was not made in the editor.
    pub version: u32,
    /// What led from the version before to this one.
    pub changes: Vec<Replacement>,
    /// Whether the editor's undo covers them. It does not cover another tab's work.
    pub is_undoable: bool,
    pub caret: Caret,
}

/// Where the editor was last asked to go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caret {
    /// Tells it from an earlier request for the same place.
    pub number: u32,
    pub offset: u32,
    pub takes_focus: bool,
}

#[derive(Default)]
pub(super) struct Editor {
    /// As the editor shows it.
    text: String,
    offsets: Offsets,
    /// Absent until the writer has been in the editor.
    pub selection: Option<Span>,
    /// The draft that `unrecorded` leads on from.
    base: Draft,
    unrecorded: Vec<(ChangeSet, Input)>,
    removed: Removed,
    /// This is a placeholder, while the real editor is taken out to record its changes.
    is_away: bool,
    model: EditorModel,
}

impl Editor {
    /// It skips a version, so an editor that is still on the page takes the whole text afresh.
    pub fn successor(&self, draft: &Draft) -> Self {
        let model = EditorModel { version: self.model.version + 2, ..EditorModel::default() };
        Self { text: draft.text.to_string(), base: draft.clone(), model, ..Self::default() }
    }

    fn apply(&mut self, replacements: Vec<Replacement>, input: Input) {
        let length = self.text.len();
        let change = |Replacement { from, to, insert }| {
            Change::new(self.offsets.span(&self.text, [from, to]), insert)
        };
        let Ok(changes) = ChangeSet::new(length, replacements.into_iter().map(change)) else {
            return;
        };
        self.change_text(&changes);
        let last = self.unrecorded.last_mut();
        let last = last.filter(|(_, last)| (*last, input) == (Input::Typed, Input::Typed));
        match last.and_then(|(last, _)| Some((last.compose(&changes).ok()?, last))) {
            Some((composed, last)) => *last = composed,
            None => self.unrecorded.push((changes, input)),
        }
    }

    fn change_text(&mut self, changes: &ChangeSet) {
        let Some(first) = changes.changes().first() else { return };
        // The text before the first change stays, so a place there is still right afterwards.
        self.offsets.units(&self.text, first.span.start);
        match changes.changes() {
            [only] => self.text.replace_range(only.span.range(), &only.inserted),
            _ => self.text = changes.apply(&self.text).unwrap_or_else(|_| take(&mut self.text)),
        }
    }

    fn record(&mut self, project: &mut Project) -> Result<(), EditError> {
        let mut unrecorded = take(&mut self.unrecorded);
        let is_stale = self.base.text != *project.draft();
        if let Some(&(_, input)) = unrecorded.last().filter(|_| is_stale) {
            let merged = merge(&self.base.text, &self.text, project.draft());
            unrecorded = vec![(ChangeSet::between(project.draft(), &merged), input)];
        }
        for (changes, input) in unrecorded {
            // If the editor took back a step of the project's, the rest of that step goes too.
            let is_shown = |draft: Option<Text>| draft.is_some_and(|draft| *draft == *self.text);
            match input {
                Input::Undo if is_shown(project.draft_after_undo()) => _ = project.undo(),
                Input::Redo if is_shown(project.draft_after_redo()) => _ = project.redo(),
                _ => {
                    self.removed.add(project.recorded_draft(), &changes);
                    let origins = self.removed.origins_of(&changes, input, project);
                    let returned =
                        (input != Input::Typed).then(|| self.removed.take_anchors(&changes));
                    project.edit_draft_from(changes, origins)?;
                    for (anchor, span) in returned.into_iter().flatten() {
                        project.set_anchor(anchor, project.anchor(anchor).or(Some(span)))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Returns `true` if the editor has something to catch up with.
    fn follow(&mut self, draft: &Draft, is_undoable: bool) -> bool {
        let base = std::mem::replace(&mut self.base, draft.clone());
        if *draft.text == *self.text {
            return false;
        }
        // Another tab's changes are told apart, so that the caret and undo keep their places.
        let compare = if is_undoable { ChangeSet::spanning } else { ChangeSet::between };
        let changes = compare(&self.text, &draft.text);
        if is_undoable && *base.text == *self.text {
            self.removed.add(&base, &changes);
        }
        let replacement = |change: &Change| {
            let [from, to] = self.offsets.range(&self.text, change.span);
            Replacement { from, to, insert: change.inserted.clone() }
        };
        self.model.changes = changes.changes().iter().map(replacement).collect();
        self.model.version += 1;
        self.model.is_undoable = is_undoable;
        self.change_text(&changes);
        let moved = |offset| changes.map_position(offset, Side::Before);
        self.selection = self.selection.map(|span| (moved(span.start), moved(span.end)).into());
        true
    }
}

/// Records what has been typed.
pub struct FinishTyping;

impl Intent for FinishTyping {
    fn apply(self, app: &mut App) {
        app.record_draft_typing();
    }
}

impl Intent for EditorEvent {
    fn apply(self, app: &mut App) {
        let was_typing = app.is_typing_in_draft();
        let editor = &mut app.draft.editor;
        let has_changes = !self.changes.is_empty();
        if has_changes {
            editor.apply(self.changes, self.input);
        }
        editor.selection = Some(editor.offsets.span(&editor.text, self.selection));
        if has_changes && self.input != Input::Typed {
            app.record_draft_typing();
        } else if has_changes && !was_typing {
            app.after(RECORD_AFTER, FinishTyping);
        }
        if has_changes {
            app.mark_passages(Vec::new());
        }
        app.follow_selection();
    }
}

impl App {
    pub fn editor_model(&self) -> EditorModel {
        self.watch(EDITOR);
        self.draft.editor.model.clone()
    }

    /// As the editor should show it.
    pub fn draft_text(&self) -> &str {
        &self.draft.editor.text
    }

    pub(crate) fn is_typing_in_draft(&self) -> bool {
        !self.draft.editor.unrecorded.is_empty()
    }

    pub(crate) fn record_draft_typing(&mut self) {
        if !self.is_typing_in_draft() {
            return;
        }
        // While the editor is away, the edit finds no typing to finish and nothing to update.
        let mut editor = take(&mut self.draft.editor);
        self.draft.editor.is_away = true;
        self.edit(|project| editor.record(project));
        editor.unrecorded.clear();
        self.draft.editor = editor;
        self.show_draft_in_editor(false);
        self.touch(Topic::Draft);
        self.follow_selection();
    }

    /// Unrecorded typing goes first, and is merged with the draft when its time comes.
    pub(super) fn show_draft_in_editor(&mut self, is_own: bool) {
        if self.is_typing_in_draft() || self.draft.editor.is_away {
            return;
        }
        let draft = self.project().recorded_draft().clone();
        if self.draft.editor.follow(&draft, is_own) {
            self.touch(EDITOR);
        }
    }

    /// Puts the caret at `offset`, and scrolls there.
    pub(super) fn move_caret(&mut self, offset: u32, takes_focus: bool) {
        let editor = &mut self.draft.editor;
        editor.selection = Some(Span { start: offset, end: offset });
        let offset = editor.offsets.units(&editor.text, offset);
        editor.model.caret = Caret { number: editor.model.caret.number + 1, offset, takes_focus };
        self.touch(EDITOR);
        self.follow_selection();
    }
}
