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

pub fn report(project: &Project, options: &ReportOptions, wording: &Wording) -> String {
    let report = Report {
        project,
        options,
        wording,
        remaining: Remaining::of(project),
        draft: DraftSources::of(project),
    };
    let title = project.shared_title();
    let body = Html::from_iter([
        report.summary(&title),
        report.section("report-piece", report.marked_draft()),
        report.section("report-map", report.picture()),
        report.section("report-cards", report.cards()),
        report.section("report-structure", report.structure()),
        report.section("report-levels", report.levels()),
        report.section("report-proposals", report.proposals()),
        report.section("report-refusals", report.refusals()),
        report.section("report-conversation", report.conversations()),
    ]);
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}: {}</title>\n<style>\n{}</style>\n<main dir=\"auto\">{body}</main>\n</html>\n",
        text(wording.language),
        report.say("report"),
        text(&title),
        include_str!("report.css"),
    )
}

impl Report<'_> {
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
