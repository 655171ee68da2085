//! The list of projects, and what the writer does to a project as a whole.

use super::ProjectId;
use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Deferred, Intent, Topic, locale, wording};
use mindmap_core::{Project, merge_names};
use mindmap_storage::Listing;

/// How many other projects the menu lists.
const RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProjectRow {
    pub id: ProjectId,
    pub title: String,
    /// When it was last changed.
    pub date: String,
    pub is_shown: bool,
    pub is_deleted: bool,
    pub is_damaged: bool,
}

pub enum ProjectsIntent {
    New,
    Open(ProjectId),
    Rename {
        /// The title when the form was opened.
        original: String,
        typed: String,
    },
    Duplicate,
    Delete(ProjectId),
    /// Takes a project out of the deleted ones, and shows it.
    Restore(ProjectId),
    /// Asks first. Sent again, it removes a deleted project for good.
    Erase(ProjectId),
    /// The writer left the question that Erase asked.
    CancelErase,
}

impl Intent for ProjectsIntent {
    fn apply(self, app: &mut App) {
        app.finish_typing();
        let asked = app.ui.erasing.take();
        if asked.is_some() {
            app.touch(Topic::Dialog);
        }
        match self {
            Self::New if app.project().journal().is_empty() && !app.holds_work() => {
                app.show(Target::Composer)
            }
            Self::New => _ = app.add_and_show(Project::default()),
            Self::Open(id) => {
                app.close_dialog(Dialog::Projects);
                app.open_project(id);
            }
            Self::Rename { original, typed } => {
                let rename = |project: &mut Project| {
                    // A title that nobody chose is no rival to the typed one.
                    let saved = Some(project.name()).filter(|name| !name.is_empty());
                    project.rename(&merge_names(&original, &typed, saved.unwrap_or(&original)))
                };
                if typed == original || app.edit(rename).is_some() {
                    app.close_dialog(Dialog::RenameProject);
                }
            }
            Self::Duplicate => {
                let mut copy = app.project().clone();
                if !copy.is_blank() {
                    // A name that grows too long stays as it was.
                    _ = copy.rename(&t!("name-copy", name = copy.title()));
                }
                copy.mark_as_copy();
                app.add_and_show(copy);
            }
            Self::Delete(id) => app.delete_project(id),
            Self::Restore(id) => {
                app.projects.library.set_deleted(id, false);
                super::after_edit(app, id);
                app.open_project(id);
            }
            Self::Erase(id) if asked == Some(id) => app.erase_project(id),
            Self::Erase(id) => {
                app.ui.erasing = Some(id);
                app.touch(Topic::Dialog);
            }
            Self::CancelErase => {}
        }
    }
}

/// A type of its own, so that the demo can load on demand.
pub struct LoadDemo;

impl Intent for LoadDemo {
    fn apply(self, app: &mut App) {
        let mut demo = mindmap_coach::demo(app.timestamp());
        demo.mark_as_copy();
        app.add_and_show(demo);
    }
}

struct OfferRestore {
    id: ProjectId,
    title: String,
}

impl Intent for OfferRestore {
    fn apply(self, app: &mut App) {
        let text = t!("project-deleted", name = wording::title(self.title));
        app.offer(text, t!("undo"), ProjectsIntent::Restore(self.id));
    }
}

impl App {
    /// Until it is named, a project goes by its first message, card or draft.
    pub fn project_title(&self) -> String {
        [Topic::Map, Topic::Draft, Topic::Turns].into_iter().for_each(|topic| self.watch(topic));
        wording::title(self.watch_project(Topic::Settings).title())
    }

    /// Every project, last changed first.
    pub fn project_rows(&self) -> Vec<ProjectRow> {
        self.listings().map(|listed| self.project_row(listed)).collect()
    }

    pub fn recent_projects(&self) -> Vec<ProjectRow> {
        let others = self.listings().filter(|(id, listing)| {
            Some(*id) != self.projects.shown && !listing.is_deleted && !listing.is_damaged
        });
        others.take(RECENT).map(|listed| self.project_row(listed)).collect()
    }

    pub fn is_about_to_erase_project(&self, id: ProjectId) -> bool {
        self.watch(Topic::Dialog);
        self.ui.erasing == Some(id)
    }

    /// The project, not deleted, that was made from the launcher's document of this name.
    pub(crate) fn project_of_document(&self, name: &str) -> Option<ProjectId> {
        let mut kept = self.listings().filter(|(_, listing)| !listing.is_deleted);
        let own =
            kept.find(|(_, listing)| listing.document.as_ref().unwrap_or(&listing.title) == name);
        own.map(|(id, _)| id)
    }

    pub(super) fn listings(&self) -> impl Iterator<Item = (ProjectId, Listing)> {
        self.watch(Topic::Projects);
        self.projects.library.list().into_iter()
    }

    fn project_row(&self, (id, listing): (ProjectId, Listing)) -> ProjectRow {
        ProjectRow {
            id,
            title: wording::title(listing.title),
            date: if listing.modified > 0 { locale::date(listing.modified) } else { String::new() },
            is_shown: self.project_id() == Some(id),
            is_deleted: listing.is_deleted,
            is_damaged: listing.is_damaged,
        }
    }

    fn delete_project(&mut self, id: ProjectId) {
        self.stop_answers_in(id);
        self.run_library();
        // One that was only looked at has nothing to bring back.
        let offer = self.projects.library.listing(id).map(|listing| {
            self.projects.library.set_deleted(id, true);
            super::after_edit(self, id);
            Deferred::new(OfferRestore { id, title: listing.title })
        });
        if self.projects.shown == Some(id) {
            self.open_latest(offer);
        }
    }

    fn erase_project(&mut self, id: ProjectId) {
        // Another tab may have restored it.
        if self.projects.library.listing(id).is_some_and(|listing| listing.is_deleted) {
            self.stop_answers_in(id);
            self.withdraw_offer();
            self.projects.library.erase(id);
            super::after_edit(self, id);
            if self.projects.shown == Some(id) {
                self.open_latest(None);
            }
        }
    }
}
