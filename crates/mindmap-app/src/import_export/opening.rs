//! Opening files. They are read one after another and then used together, and each is either
//! opened or named with its cause.

use super::draft_files::DraftFile;
use super::{ConvertError, PickedFile, parse, source_files, wording};
use crate::layout::Pane;
use crate::navigation::Dialog;
use crate::{App, Intent, Topic};
use mindmap_converter::Request;
use mindmap_core::{SourceText, limits};
use mindmap_formats::import::{self, Draft, Import, ImportError};
use mindmap_storage::ProjectId;
use std::collections::VecDeque;

pub(super) const TOPIC: Topic = Topic::Area("opened-files");

/// What a file is opened as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Map,
    Draft,
    Sources,
    Projects,
    /// The review page, which keeps nothing.
    Review,
}

impl Destination {
    /// What a file picker offers.
    pub fn extensions(self) -> &'static str {
        match self {
            Self::Map => import::MAP_EXTENSIONS,
            Self::Draft => import::DRAFT_EXTENSIONS,
            Self::Sources => import::SOURCE_EXTENSIONS,
            Self::Projects | Self::Review => ".json",
        }
    }

    /// For a kind of file that can be only one thing.
    fn of_kind(name: &str) -> Option<Self> {
        match &*import::extension(name) {
            "json" => Some(Self::Projects),
            "pdf" => Some(Self::Sources),
            "canvas" | "opml" | "xml" | "mm" | "xmind" => Some(Self::Map),
            _ => None,
        }
    }

    fn size_limit(self) -> usize {
        if self == Self::Projects { limits::JOURNAL_BYTES } else { import::FILE_BYTES }
    }
}

pub struct OpenFiles {
    pub files: Vec<PickedFile>,
    pub destination: Destination,
    /// A dropped file goes by its kind, and only then by where it landed.
    pub is_dropped: bool,
}

struct Batch {
    /// The project that was shown when the files were picked.
    project: Option<ProjectId>,
    unread: VecDeque<(PickedFile, Destination)>,
    /// Each file's name, with what it holds or else why it was not opened.
    read: Vec<(String, Result<Content, String>)>,
}

enum Content {
    Map(Import),
    Draft(Draft),
    Source(SourceText),
    Projects(String),
}

impl Intent for OpenFiles {
    fn apply(self, app: &mut App) {
        if self.destination == Destination::Review {
            return app.review_files(self.files);
        }
        let route = |file: PickedFile| {
            let by_kind = Destination::of_kind(&file.name).filter(|_| self.is_dropped);
            (file, by_kind.unwrap_or(self.destination))
        };
        let unread = self.files.into_iter().map(route).collect();
        Batch { project: app.project_id(), unread, read: Vec::new() }.read_next(app);
    }
}

impl App {
    pub fn opened_files(&self) -> Vec<String> {
        self.watch(TOPIC);
        self.import_export.outcomes.clone()
    }

    fn import_map(&mut self, Import { fragment, losses }: &Import) -> Result<String, String> {
        self.reveal(Pane::Map);
        let mut shaped = fragment.clone();
        mindmap_canvas::shape_for_reading(&mut shaped);
        self.try_edit(|project| project.insert(&shaped)).map_err(crate::wording::edit_error)?;
        let notice = t!("imported", cards = fragment.cards.len(), links = fragment.links.len());
        Ok(wording::with_losses(notice, losses))
    }
}

impl Batch {
    fn read_next(mut self, app: &mut App) {
        let Some((file, destination)) = self.unread.pop_front() else { return self.finish(app) };
        let name = file.name.clone();
        let limit = destination.size_limit();
        app.read_file(file.clone(), limit, move |app, bytes| {
            let add = move |app: &mut App, content: Result<Content, ConvertError>| {
                let content = content.map_err(|error| wording::unopened(&file.name, &error, limit));
                self.read.push((file.name, content));
                self.read_next(app);
            };
            match bytes {
                Ok(bytes) => decode(app, name, bytes, destination, add),
                Err(error) => add(app, Err(ConvertError::Refused(error))),
            }
        });
    }

    fn finish(self, app: &mut App) {
        let is_alone = self.read.len() == 1;
        let has_moved = app.project_id() != self.project;
        let is_for_shown_project = self.read.iter().any(|(_, content)| {
            matches!(content, Ok(Content::Map(_) | Content::Draft(_) | Content::Source(_)))
        });
        let mut outcomes = Vec::new();
        let mut drafts = Vec::new();
        let mut added = Vec::new();
        for (name, content) in self.read {
            let unopened = |cause: String| t!("unopened", file = &name, cause = cause);
            let opened = |notice: String| {
                if is_alone { notice } else { t!("draft-opened", file = &name) + " " + &notice }
            };
            outcomes.push(match content {
                Err(message) => message,
                Ok(Content::Projects(text)) => match app.add_from_file(&name, &text) {
                    Ok((projects, notice)) => {
                        added.extend(projects);
                        opened(notice)
                    }
                    Err(message) => message,
                },
                Ok(_) if has_moved => unopened(t!("unopened-moved")),
                Ok(Content::Map(import)) => app.import_map(&import).map_or_else(unopened, opened),
                Ok(Content::Source(source)) => app.add_source(source).map_or_else(unopened, opened),
                Ok(Content::Draft(draft)) => {
                    let file = DraftFile { name: name.clone(), draft };
                    if app.has_draft() {
                        drafts.push(file);
                        continue;
                    }
                    app.start_draft_from(&file).unwrap_or_else(unopened)
                }
            });
        }
        if let Some(&first) = added.first().filter(|_| !is_for_shown_project) {
            app.close_dialog(Dialog::Projects);
            app.open_project(first);
        }
        report(app, outcomes, drafts);
    }
}

fn decode(
    app: &mut App,
    name: String,
    bytes: Vec<u8>,
    destination: Destination,
    then: impl FnOnce(&mut App, Result<Content, ConvertError>) + 'static,
) {
    let text = || str::from_utf8(&bytes).map_err(|_| ImportError::NotText);
    let content = match (destination, text()) {
        (Destination::Projects | Destination::Review, text) => {
            text.map(|text| Content::Projects(text.to_owned()))
        }
        // Large maps come this way, and need not wait for the converter.
        (Destination::Map, Ok(text)) if import::extension(&name) == "canvas" => {
            import::json_canvas(text).map(Content::Map)
        }
        (Destination::Map, _) => {
            let then = |app: &mut App, reply| then(app, parse(reply).map(Content::Map));
            return app.convert(Request::ReadMap(name), bytes.into(), then);
        }
        (Destination::Sources, _) => {
            return source_files::read(app, name, bytes, |app, source| {
                then(app, source.map(Content::Source))
            });
        }
        (Destination::Draft, _) => {
            let then = |app: &mut App, reply| then(app, parse(reply).map(Content::Draft));
            return app.convert(Request::ReadDraft(name), bytes.into(), then);
        }
    };
    then(app, content.map_err(ConvertError::Refused));
}

/// One outcome fits in a notice. More need a dialog, which waits until they have been read.
fn report(app: &mut App, outcomes: Vec<String>, drafts: Vec<DraftFile>) {
    match &outcomes[..] {
        _ if !drafts.is_empty() => app.show_dialog(Dialog::OpenDraft),
        [] => return,
        [only] => return app.notify(only.clone()),
        _ => app.show_dialog(Dialog::OpenedFiles),
    }
    app.import_export = super::State { drafts, outcomes };
    app.touch(TOPIC);
}
