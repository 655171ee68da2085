//! One printable page for a teacher or editor. It holds no script and fetches nothing.

mod conversation;
mod html;
mod privacy;
mod sources;

use crate::{Source, TimeWorked, Wording};
use html::{Html, element, table, text};
use mindmap_core::{Origin, Project};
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
}

pub fn report(project: &Project, options: &ReportOptions, wording: &Wording) -> String {
    let report = Report { project, options, wording, remaining: Remaining::of(project) };
    let title = project.shared_title();
    let body = Html::from_iter([
        report.heading(&title),
        report.section("report-origins", report.charts()),
        report.section("report-limits", report.limits()),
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

    fn heading(&self, title: &str) -> Html {
        let map = self.project.map();
        let own = map.cards().filter(|(_, card)| card.origin.is_writers()).count();
        let share = [("own", own.into()), ("count", map.card_count().into())];
        let days = TimeWorked::of(self.project.own_entries()).days(|at| self.wording.date(at));
        let days = if let [first, .., last] = &days[..] {
            format!(" · {first} – {last}")
        } else {
            days.iter().map(|day| format!(" · {day}")).collect()
        };
        let overline = self.wording.get("report") + &days;
        element("p class=soft", text(&overline))
            + element("h1 dir=auto", text(title))
            + element("p class=lead", text(&self.wording.with("report-share", &share)))
    }

    fn charts(&self) -> Html {
        let map = self.project.map();
        let cards: Vec<_> = map.cards().map(|(_, card)| &card.origin).collect();
        let nestings = map.cards().filter_map(|(_, card)| card.parent.map(|_| &card.nesting));
        let structure: Vec<_> = nestings.chain(map.links().map(|(_, link)| &link.origin)).collect();
        let charts = self.chart("report-cards", "source", &cards)
            + self.chart("report-structure", "structure", &structure);
        if charts.is_empty() { charts } else { element("div class=charts", charts) }
    }

    /// A bar for each source. Every bar is named and numbered, so it reads without colour.
    fn chart(&self, title: &str, group: &str, origins: &[&Origin]) -> Html {
        let row = |source: Source| {
            let count = origins.iter().filter(|origin| Source::of(origin) == source).count();
            let share = (count * 100).checked_div(origins.len())?.max(1);
            let bar =
                format!("span class=\"bar {}\" style=\"inline-size:{share}%\"", source.name());
            let named_bar = self.term(group, source.name()) + element(&bar, Html::default());
            (count > 0).then(|| [named_bar, text(&count.to_string())])
        };
        table(
            "chart",
            [title, "report-count"].map(|it| self.say(it)),
            Source::ALL.into_iter().filter_map(row),
        )
    }

    fn limits(&self) -> Html {
        ["report-shows", "report-cannot"].into_iter().map(|it| element("p", self.say(it))).collect()
    }

    fn picture(&self) -> Html {
        if !(1..=MOST_PICTURED).contains(&self.project.map().card_count()) {
            return Html::default();
        }
        Html::drawing(&Picture::of(&whole_map(self.project)), &self.wording.get("report-map"))
    }
}
