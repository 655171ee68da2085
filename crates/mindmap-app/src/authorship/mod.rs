//! The record of who wrote what. `mindmap-authorship` reads it from the journal; this asks for it.

mod study_log;
mod timeline;

pub(crate) use study_log::{after_edit, after_project_shown, on_hidden};
pub use timeline::{ActivityModel, TimelineIntent, TimelineModel};

use crate::import_export::{FileEffect, file_name};
use crate::{App, Continuation, Effect, Intent, Topic, locale};
use mindmap_authorship::{Catalogue, ReportOptions};
use mindmap_converter::Request;

#[derive(Default)]
pub(crate) struct State {
    timeline: timeline::Timeline,
    log: study_log::StudyLog,
    /// The writer's name, until it is put into the project.
    typed_name: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CardShares {
    /// In the writer's own words.
    pub own: usize,
    pub ai: usize,
    pub all: usize,
}

pub enum AuthorshipIntent {
    /// The whole text of the field for the writer's name.
    TypeName(String),
    FinishName,
    /// In the language of this tag, or else the interface's.
    DownloadReport(ReportOptions, Option<String>),
    /// The participant's own copy, with all its text.
    DownloadLog,
}

impl Intent for AuthorshipIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::TypeName(name) => app.authorship.typed_name = Some(name),
            Self::FinishName => app.record_author(),
            Self::DownloadReport(options, language) => app.download_report(options, language),
            Self::DownloadLog => app.download_log(),
        }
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

    pub fn author(&self) -> String {
        self.watch_project(Topic::Settings).author().to_owned()
    }

    pub(crate) fn record_author(&mut self) {
        if let Some(name) = self.authorship.typed_name.take() {
            self.edit(|project| project.set_author(&name));
        }
    }

    fn download_report(&mut self, options: ReportOptions, language: Option<String>) {
        let file = self.project_file();
        let project = self.project();
        let who = project.participants().pop().unwrap_or(project.author());
        let name = file_name(&format!("{} {who}", t!("report")), ".html");
        let download = |app: &mut App, catalogue| {
            app.convert_and_download(Request::Report(options, catalogue), file, name)
        };
        let Some(language) = language.filter(|language| language != locale::current().language())
        else {
            return download(self, catalogue());
        };
        let tag = language.clone();
        let reply = Continuation::then(|app, messages| match messages {
            Some(messages) => download(app, Catalogue { language, messages }),
            None => app.notify(t!("converter-unavailable")),
        });
        self.perform(Effect::Files(FileEffect::Catalogue(tag, reply)));
    }

    fn download_log(&mut self) {
        let Some(id) = self.project_id() else { return };
        let file = self.project_file();
        let name = file_name(&self.project().title(), ".log.jsonl");
        self.convert_and_download(Request::Log(id.to_string()), file, name);
    }
}

pub(crate) fn catalogue() -> Catalogue {
    let locale = locale::current();
    Catalogue { language: locale.language().to_owned(), messages: locale.catalogue() }
}
