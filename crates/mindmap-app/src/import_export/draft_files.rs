//! Files that are opened as the draft. One that has text is never changed without asking.

use super::opening::TOPIC;
use super::wording;
use crate::navigation::Dialog;
use crate::target::Target;
use crate::wording::edit_error;
use crate::{App, Intent};
use mindmap_core::{ChangeSet, DraftOrigin, EditError, Project, Span};
use mindmap_formats::import::{Draft, with_free_note_numbers};

#[derive(Clone)]
pub(super) struct DraftFile {
    pub name: String,
    pub draft: Draft,
}

/// Where the text of the waiting files goes.
#[derive(Clone, Copy)]
pub enum DraftFileIntent {
    Append,
    /// As one undo step.
    Replace,
    /// A project for each file.
    StartProjects,
}

impl Intent for DraftFileIntent {
    fn apply(self, app: &mut App) {
        let files = app.import_export.drafts.clone();
        if files.is_empty() {
            return;
        }
        let texts = files.iter().map(|file| file.draft.text.clone());
        let text = texts
            .reduce(|text, next| text.clone() + "\n\n" + &with_free_note_numbers(&next, &text))
            .unwrap_or_default();
        let start = match self {
            Self::Append => app.edit(|project| append(project, &text)),
            Self::Replace => app.edit(|project| project.replace_draft(&text)).map(|()| 0),
            Self::StartProjects => {
                files.iter().rev().try_for_each(|file| start_project(app, file)).map(|()| 0)
            }
        };
        // After a failure the question stays, for another answer.
        let Some(start) = start else { return };
        app.import_export.drafts.clear();
        app.close_dialog(Dialog::OpenDraft);
        app.show(Target::Passage(Span::from(start..start)));
        let notice = files.iter().map(DraftFile::notice).collect::<Vec<_>>().join(" ");
        match self {
            Self::Replace => app.offer_undo(notice, t!("draft-restore")),
            _ => app.notify(notice),
        }
    }
}

impl App {
    /// The names of the files that wait for a [`DraftFileIntent`].
    pub fn waiting_draft_files(&self) -> Vec<String> {
        self.watch(TOPIC);
        self.import_export.drafts.iter().map(|file| file.name.clone()).collect()
    }

    pub(super) fn has_draft(&mut self) -> bool {
        self.finish_typing();
        !self.project().draft().trim().is_empty()
    }

    /// Returns what to tell the writer, or else the cause.
    pub(super) fn start_draft_from(&mut self, file: &DraftFile) -> Result<String, String> {
        self.try_edit(|project| project.replace_draft(&file.draft.text)).map_err(edit_error)?;
        self.show(Target::Passage(Span::default()));
        Ok(file.notice())
    }
}

impl DraftFile {
    fn notice(&self) -> String {
        wording::with_losses(t!("draft-opened", file = &self.name), &self.draft.losses)
    }
}

/// Returns where the text starts.
fn append(project: &mut Project, text: &str) -> Result<usize, EditError> {
    let draft = project.draft();
    let text = &with_free_note_numbers(text, draft);
    let length = draft.len();
    let gap = &"\n\n"[(length - draft.trim_end_matches('\n').len()).min(2)..];
    project
        .edit_draft(ChangeSet::appending(length, &[gap, text].concat()), DraftOrigin::Outside)?;
    Ok(length + gap.len())
}

fn start_project(app: &mut App, file: &DraftFile) -> Option<()> {
    app.add_and_show(Project::default());
    app.edit(|project| project.replace_draft(&file.draft.text))
}
