//! The report's first page: who, when, with which coach, and where the words came from.

use super::Report;
use super::html::{Html, element, table, text};
use crate::{CardSource, Coach, DraftSource, TimeWorked};
use mindmap_core::Origin;

impl Report<'_> {
    pub(super) fn summary(&self, title: &str) -> Html {
        let limits = ["report-shows", "report-cannot"].map(|key| element("p", self.say(key)));
        let summary = Html::from_iter([
            element("p class=soft", self.say("report")),
            element("h1 dir=auto", text(title)),
            self.leads().into_iter().map(|lead| element("p class=lead", text(&lead))).collect(),
            element("dl", self.facts()),
            self.section("report-origins", self.charts()),
            self.section("report-limits", limits.into_iter().collect()),
        ]);
        element("div class=summary", summary)
    }

    fn leads(&self) -> Vec<String> {
        let words = &self.draft.words;
        let own_words =
            words.iter().filter(|source| matches!(source, DraftSource::Typed | DraftSource::Card));
        let is_recorded = !words.is_empty() && !words.contains(&DraftSource::Unrecorded);
        let cards = self.card_origins();
        let own_cards = cards.iter().filter(|origin| origin.is_writers());
        let pasted = cards
            .iter()
            .filter(|origin| CardSource::of(origin, self.project) == CardSource::Pasted)
            .count();
        let share = |key, own: usize, count: usize| {
            self.wording.with(key, &[("own", own.into()), ("count", count.into())])
        };
        let leads = [
            is_recorded.then(|| share("report-draft-share", own_words.count(), words.len())),
            Some(share("report-share", own_cards.count(), cards.len())),
            (pasted > 0).then(|| self.wording.with("report-pasted", &[("count", pasted.into())])),
            (self.project.copied_entries() > 0).then(|| self.wording.get("report-copied")),
        ];
        leads.into_iter().flatten().collect()
    }

    fn facts(&self) -> Html {
        let time = TimeWorked::of(self.project.own_entries());
        let days = match &time.days(|at| self.wording.date(at))[..] {
            [] => String::new(),
            [only] => only.clone(),
            days @ [first, .., last] => {
                let values =
                    [("count", days.len().into()), ("first", first.into()), ("last", last.into())];
                self.wording.with("report-days", &values)
            }
        };
        let duration =
            [("hours", (time.minutes() / 60).into()), ("minutes", (time.minutes() % 60).into())];
        let facts = [
            ("report-author", self.project.author().to_owned()),
            ("study-code", self.project.participants().join(", ")),
            ("report-days-worked", days),
            (
                "report-time-worked",
                time.first.map(|_| self.wording.with("report-time", &duration)).unwrap_or_default(),
            ),
            ("report-coach", self.coaches()),
        ];
        let fact = |(key, value): (&str, String)| {
            element("dt", self.say(key)) + element("dd", element("bdi", text(&value)))
        };
        facts.into_iter().filter(|(_, value)| !value.is_empty()).map(fact).collect()
    }

    fn coaches(&self) -> String {
        let coaches = Coach::all_in(self.project.turns().map(|(_, turn)| turn));
        let name = |coach: &Coach| match coach {
            Coach::Model(name) => name.clone(),
            _ => self.wording.term("report-coach", coach.name()),
        };
        // Cards can bring an AI's words from another project or a side chat.
        let has_ai_words = self.card_origins().iter().any(|origin| origin.is_ai())
            || self.draft.words.contains(&DraftSource::Ai);
        match &coaches[..] {
            [] => self.wording.get("report-coach-none"),
            [Coach::Practice] if !has_ai_words => self.wording.get("report-no-ai"),
            coaches => coaches.iter().map(name).collect::<Vec<_>>().join(", "),
        }
    }

    fn card_origins(&self) -> Vec<&Origin> {
        self.project.map().cards().map(|(_, card)| &card.origin).collect()
    }

    fn charts(&self) -> Html {
        let map = self.project.map();
        let nestings = map.cards().filter_map(|(_, card)| card.parent.map(|_| &card.nesting));
        let structure = nestings.chain(map.links().map(|(_, link)| &link.origin)).collect();
        let of_origins = |title, group, origins: Vec<&Origin>| {
            let sources: Vec<_> =
                origins.iter().map(|origin| CardSource::of(origin, self.project)).collect();
            self.chart([title, "report-count"], group, &sources, CardSource::ALL, CardSource::name)
        };
        let charts = self.chart(
            ["report-piece", "report-words"],
            "report-from",
            &self.draft.words,
            DraftSource::ALL,
            DraftSource::name,
        ) + of_origins("report-cards", "source", self.card_origins())
            + of_origins("report-structure", "structure", structure);
        if charts.is_empty() { charts } else { element("div class=charts", charts) }
    }

    /// A bar for each kind of item. Every bar is named and numbered, so it reads without colour.
    fn chart<K: Copy + PartialEq>(
        &self,
        headings: [&str; 2],
        group: &str,
        items: &[K],
        kinds: impl IntoIterator<Item = K>,
        name: fn(K) -> &'static str,
    ) -> Html {
        let row = |kind: K| {
            let count = items.iter().filter(|&&item| item == kind).count();
            let share = (count * 100).checked_div(items.len())?.max(1);
            let bar = format!("svg class=\"bar {}\" width={share}% aria-hidden=true", name(kind));
            let named_bar = self.term(group, name(kind)) + element(&bar, Html::default());
            (count > 0).then(|| [named_bar, text(&count.to_string())])
        };
        table("chart", headings.map(|key| self.say(key)), kinds.into_iter().filter_map(row))
    }
}
