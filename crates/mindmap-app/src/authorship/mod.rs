//! The record of who wrote what. `mindmap-authorship` reads it from the journal; this asks for it.

mod study_log;
mod timeline;

pub(crate) use study_log::{after_edit, after_project_shown, on_hidden};
pub use timeline::{ActivityModel, TimelineIntent, TimelineModel};

use crate::import_export::file_name;
use crate::{App, Intent, Topic, locale};
use mindmap_authorship::{Catalogue, ReportOptions};
use mindmap_converter::Request;

#[derive(Default)]
pub(crate) struct State {
    timeline: timeline::Timeline,
    log: study_log::StudyLog,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CardShares {
    /// In the writer's own words.
    pub own: usize,
    pub ai: usize,
    pub all: usize,
}

pub enum AuthorshipIntent {
    DownloadReport(ReportOptions),
    /// The participant's own copy, with all its text.
    DownloadLog,
}

impl Intent for AuthorshipIntent {
    fn apply(self, app: &mut App) {
        let Some(id) = app.project_id() else { return };
        let file = app.project_file();
        let (request, name) = match self {
            Self::DownloadReport(options) => {
                (Request::Report(options, catalogue()), t!("report") + ".html")
            }
            Self::DownloadLog => {
                (Request::Log(id.to_string()), file_name(&app.project().title(), ".log.jsonl"))
            }
        };
        app.convert_and_download(request, file, name);
    }
}

impl App {
    pub fn card_shares(&self) -> CardShares {
        let mut shares = CardShares::default();
        for (_, card) in self.watch_project(Topic::Map).map().cards() {
            shares.own += usize::from(card.origin.is_writers());
            shares.ai += usize::from(card.origin.is_ai());
            shares.all += 1;
        }
        shares
    }
}

fn catalogue() -> Catalogue {
    let locale = locale::current();
    Catalogue { language: locale.language().to_owned(), messages: locale.catalogue() }
}
