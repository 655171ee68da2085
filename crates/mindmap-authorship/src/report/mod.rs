//! One printable page for a teacher or editor. It holds no script and fetches nothing.

mod html;
mod sources;

use super::{Cause, Source, offer_kind, offer_text, verdict_name};
use crate::Wording;
use html::{Html, element, table, text, writing};
use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{Branch, ConversationId, Level, Origin, Project, Proposal, Turn, Verdict};
use mindmap_formats::export::{Picture, whole_map};
use serde::{Deserialize, Serialize};

/// A larger map would be a grey smudge on a sheet of paper.
const MOST_PICTURED: usize = 80;
const TITLE_LENGTH: usize = 80;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReportOptions {
    pub with_conversation: bool,
    /// The first and last days of work, as the writer's browser writes them.
    pub days: [String; 2],
}

struct Report<'a> {
    project: &'a Project,
    wording: &'a Wording<'a>,
}

pub fn report(project: &Project, options: &ReportOptions, wording: &Wording) -> String {
    let report = Report { project, wording };
    let title = title(project, options.with_conversation);
    let conversation = if options.with_conversation {
        report.conversations()
    } else {
        element("p", report.say("report-conversation-withheld"))
    };
    let body = Html::from_iter([
        report.heading(&title, &options.days),
        report.section("report-origins", report.charts()),
        report.section("report-limits", report.limits()),
        report.section("report-map", report.picture()),
        report.section("report-cards", report.cards()),
        report.section("report-structure", report.structure()),
        report.section("report-levels", report.levels()),
        report.section("report-proposals", report.proposals()),
        report.section("report-refusals", report.refusals()),
        report.section("report-conversation", conversation),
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

/// An unnamed project goes by its first message, which a report must not give away unasked.
fn title(project: &Project, with_conversation: bool) -> String {
    let title = project.title();
    let opens = |(_, turn): (_, &Turn)| {
        collapse_spaces(&turn.message).starts_with(title.trim_end_matches('…'))
    };
    if with_conversation || !project.turns().any(opens) {
        return title;
    }
    project
        .map()
        .outline()
        .next()
        .map(|(_, card, _)| abridge(&card.text, TITLE_LENGTH))
        .unwrap_or_default()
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

    fn heading(&self, title: &str, [first, last]: &[String; 2]) -> Html {
        let map = self.project.map();
        let own = map.cards().filter(|(_, card)| card.origin.is_writers()).count();
        let share = [("own", own.into()), ("count", map.card_count().into())];
        let days = if first == last { first.clone() } else { format!("{first} – {last}") };
        let overline = format!("{} · {days}", self.wording.get("report"));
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

    fn levels(&self) -> Html {
        let row = |level: Level| {
            let count = self.project.turns().filter(|(_, turn)| turn.level == level).count();
            let number = level.number().to_string();
            let meaning = self.term("report-level", &number);
            (count > 0).then(|| [text(&format!("L{number}")), meaning, text(&count.to_string())])
        };
        let headings = ["level", "report-allowed", "report-turns"].map(|it| self.say(it));
        table("counts", headings, Level::ALL.into_iter().filter_map(row))
    }

    fn proposals(&self) -> Html {
        let group = |verdict: Verdict| {
            let is_member = |(_, it): &(_, &Proposal)| it.status.verdict() == verdict;
            let row = |(_, Proposal { offer, .. }): (_, &Proposal)| {
                let words = writing(&offer_text(offer)) + self.badge(&offer.origin());
                [words, self.term("report-kind", offer_kind(offer))]
            };
            let rows: Vec<_> = self.project.proposals().filter(is_member).map(row).collect();
            let title = self.wording.term("verdict", verdict_name(verdict));
            table(
                "counts",
                [text(&format!("{title}: {}", rows.len())), self.say("report-kind")],
                rows,
            )
        };
        [Verdict::Accepted, Verdict::Rejected, Verdict::Dropped, Verdict::Pending]
            .into_iter()
            .map(group)
            .collect()
    }

    fn refusals(&self) -> Html {
        let refusals = self.project.turns().flat_map(|(_, turn)| turn.refusals());
        let causes: Vec<_> = refusals.map(Cause::of).collect();
        let row = |cause: Cause| {
            let count = causes.iter().filter(|&&it| it == cause).count();
            (count > 0).then(|| [self.term("cause", cause.name()), text(&count.to_string())])
        };
        let headings = ["report-reason", "report-count"].map(|it| self.say(it));
        table("counts", headings, Cause::ALL.into_iter().filter_map(row))
    }

    fn conversations(&self) -> Html {
        let turns = |id| -> Html {
            let own = self.project.turns().filter(|(_, turn)| turn.conversation == id);
            own.map(|(_, turn)| self.turn(turn)).collect()
        };
        let branch = |(id, branch): (_, &Branch)| {
            let name = element("h2", text(&self.branch_name(id).unwrap_or_default()));
            name + if branch.is_deleted {
                element("p", self.say("report-branch-deleted"))
            } else {
                turns(id)
            }
        };
        turns(ConversationId::MAIN) + self.project.branches().map(branch).collect()
    }

    /// By number, since a branch too may go by its first message.
    fn branch_name(&self, id: ConversationId) -> Option<String> {
        let number = self.project.branches().position(|(other, _)| other == id)? + 1;
        Some(self.wording.with("report-branch", &[("number", number.into())]))
    }

    fn turn(&self, turn: &Turn) -> Html {
        let place = [("number", turn.number.into()), ("level", turn.level.number().into())];
        let opening = match turn.nudge {
            Some(_) => element("h3", self.say("report-nudge")),
            None => {
                element("h3", text(&self.wording.with("report-writer", &place)))
                    + element("blockquote", writing(&turn.message))
            }
        };
        let reply = |it: &mindmap_core::CoachText| {
            element("h3", self.say("report-coach"))
                + element("p class=coach dir=auto", text(&it.text))
        };
        opening + turn.texts().chain(&turn.unfinished).map(reply).collect()
    }
}
