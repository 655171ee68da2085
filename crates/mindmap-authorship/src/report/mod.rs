//! A printable page for a teacher or editor. It holds no script and fetches nothing.

mod conversation;
mod draft;
mod html;
mod privacy;
mod sources;
mod summary;

use crate::Wording;
use crate::draft::DraftSources;
use html::{Html, element, text};
use mindmap_core::Project;
use mindmap_formats::export::{Picture, whole_map};
use privacy::Remaining;
use serde::{Deserialize, Serialize};

/// A larger map would be a grey smudge on a sheet of paper.
const MOST_PICTURED: usize = 80;
pub const REPORT_STYLE: &str = include_str!("report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReportOptions {
    pub with_conversation: bool,
}

struct Report<'a> {
    project: &'a Project,
    options: &'a ReportOptions,
    wording: &'a Wording<'a>,
    remaining: Remaining<'a>,
    draft: DraftSources,
}

/// The whole report as HTML for a page of the app, which must give it [`REPORT_STYLE`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportParts {
    pub report: String,
    pub conversation: String,
}

pub fn report(project: &Project, options: &ReportOptions, wording: &Wording) -> String {
    let report = Report::new(project, options, wording);
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}: {}</title>\n<style>\n{REPORT_STYLE}</style>\n{}\n</html>\n",
        text(wording.language),
        report.say("report"),
        text(&project.shared_title()),
        element("main class=report dir=auto", report.findings() + report.conversation()),
    )
}

pub fn report_parts(project: &Project, wording: &Wording) -> ReportParts {
    let report = Report::new(project, &ReportOptions { with_conversation: true }, wording);
    let part = |html| element("div class=report dir=auto", html).to_string();
    ReportParts { report: part(report.findings()), conversation: part(report.conversation()) }
}

impl<'a> Report<'a> {
    fn new(project: &'a Project, options: &'a ReportOptions, wording: &'a Wording<'a>) -> Self {
        Self {
            project,
            options,
            wording,
            remaining: Remaining::of(project),
            draft: DraftSources::of(project),
        }
    }

    fn findings(&self) -> Html {
        Html::from_iter([
            self.summary(&self.project.shared_title()),
            self.section("report-piece", self.marked_draft()),
            self.section("report-map", self.picture()),
            self.section("report-cards", self.cards()),
            self.section("report-structure", self.structure()),
            self.section("report-levels", self.levels()),
            self.section("report-proposals", self.proposals()),
            self.section("report-refusals", self.refusals()),
        ])
    }

    fn conversation(&self) -> Html {
        self.section("report-conversation", self.conversations())
    }

    fn say(&self, key: &str) -> Html {
        text(&self.wording.get(key))
    }

    fn term(&self, group: &str, name: &str) -> Html {
        text(&self.wording.term(group, name))
    }

    /// Nothing, if it would be empty.
    fn section(&self, title: &str, content: Html) -> Html {
        if content.is_empty() {
            content
        } else {
            element("section", element("h2", self.say(title)) + content)
        }
    }

    fn picture(&self) -> Html {
        if !(1..=MOST_PICTURED).contains(&self.project.map().card_count()) {
            return Html::default();
        }
        Html::drawing(&Picture::of(&whole_map(self.project)), &self.wording.get("report-map"))
    }
}
