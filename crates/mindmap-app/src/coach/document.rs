//! The document that the launcher hands over. It becomes a draft only where the writer would expect
//! it to, and waits until they have said what to do with it.

use crate::navigation::Dialog;
use crate::ports::{read_json, write_json};
use crate::{App, Intent, Ports, Topic, wording};
use mindmap_coach::access::LaunchDocument;
use mindmap_core::text::abridge;
use mindmap_core::{EditError, Project, limits};
use mindmap_formats::import::clean_word_text;

/// A grant works once, so the document is kept here through a reload.
const WAITING: &str = "mindmap.handover";
const TOPIC: Topic = Topic::Area("launch-document");

pub(super) struct Inbox {
    document: Option<LaunchDocument>,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Arrived,
    /// Its own project has been asked for.
    OpeningProject,
    Offered,
}

impl Inbox {
    pub fn restore(ports: &Ports) -> Self {
        Self { document: read_json(&*ports.session, WAITING), stage: Stage::Arrived }
    }
}

/// The question about a document that waits.
#[derive(Clone, Debug, PartialEq)]
pub struct DocumentOffer {
    pub document: String,
    /// The title of the shown project.
    pub project: String,
    /// Whether the shown project was made from an earlier version of the document.
    pub is_own_project: bool,
}

#[derive(Clone, Copy)]
pub enum DocumentIntent {
    StartProject,
    /// Makes it the shown project's draft, as a step that can be undone.
    UseAsDraft,
    Discard,
}

impl Intent for DocumentIntent {
    fn apply(self, app: &mut App) {
        let Some(document) = app.coach.document.document.clone() else { return };
        let result = match self {
            Self::StartProject => {
                let mut project = Project::default();
                project.set_study(app.current_study());
                start_from(&mut project, &document).map(|()| _ = app.add_and_show(project))
            }
            Self::UseAsDraft => app.try_edit(|project| {
                project.replace_draft(&document.text)?;
                project.set_document(&name(&document))
            }),
            Self::Discard => Ok(()),
        };
        app.settle_document(result);
    }
}

impl App {
    pub fn document_offer(&self) -> Option<DocumentOffer> {
        self.watch(TOPIC);
        let inbox = &self.coach.document;
        let document = inbox.document.as_ref().filter(|_| inbox.stage == Stage::Offered)?;
        let project = self.watch_project(Topic::Settings);
        let name = name(document);
        Some(DocumentOffer {
            project: wording::title(project.title()),
            is_own_project: is_made_from(project, &name),
            document: if name.is_empty() { t!("document-unnamed") } else { name },
        })
    }

    pub(crate) fn has_waiting_document(&self) -> bool {
        self.coach.document.document.is_some()
    }

    pub(super) fn receive_document(&mut self, mut document: LaunchDocument) {
        document.text = clean_word_text(&document.text);
        write_json(&mut *self.ports.session, WAITING, &document);
        self.coach.document = Inbox { document: Some(document), stage: Stage::Arrived };
        self.offer_launch_document();
    }

    /// Takes the document a step on, once there is a project to compare it with.
    pub(crate) fn offer_launch_document(&mut self) {
        let inbox = &self.coach.document;
        let is_due = inbox.stage != Stage::Offered
            && self.project_id().is_some()
            && self.is_every_project_listed();
        let Some(document) = inbox.document.clone().filter(|_| is_due) else { return };
        let name = name(&document);
        // In a study the participant keeps to the project that they were given.
        if inbox.stage == Stage::Arrived
            && !name.is_empty()
            && !is_made_from(self.project(), &name)
            && self.study().is_none()
            && let Some(own) = self.project_of_document(&name)
        {
            self.coach.document.stage = Stage::OpeningProject;
            return self.open_project(own);
        }
        self.coach.document.stage = Stage::Offered;
        if **self.project().draft() == document.text {
            self.settle_document(Ok(()));
        } else if self.holds_work() {
            self.show_dialog(Dialog::LaunchDocument);
        } else {
            let result = self.try_edit(|project| start_from(project, &document));
            self.settle_document(result);
        }
        self.touch(TOPIC);
    }

    /// A document that could not be used goes on waiting.
    fn settle_document(&mut self, result: Result<(), EditError>) {
        if let Err(error) = result {
            return self.notify(wording::edit_error(error));
        }
        self.ports.session.remove(WAITING);
        self.coach.document.document = None;
        self.close_dialog(Dialog::LaunchDocument);
        self.touch(TOPIC);
    }
}

fn name(document: &LaunchDocument) -> String {
    abridge(document.name.trim(), limits::NAME_LENGTH - 1)
}

/// A project from before documents were recorded has only the name that it took from one.
fn is_made_from(project: &Project, name: &str) -> bool {
    !name.is_empty()
        && project.document().map_or_else(|| project.title() == name, |own| own == name)
}

fn start_from(project: &mut Project, document: &LaunchDocument) -> Result<(), EditError> {
    project.replace_draft(&document.text)?;
    project.rename(&name(document))?;
    project.set_document(&name(document))
}
