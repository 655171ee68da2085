//! Each card, link and nesting beside the sentence that it came from.

use super::Report;
use super::html::{Html, element, table, text, writing};
use crate::CardSource;
use mindmap_core::{Card, Excerpt, Origin, Quote, Span};
use mindmap_formats::direction::{link_text, nesting_text};

const DEEPEST_INDENT: usize = 6;

impl Report<'_> {
    pub(super) fn cards(&self) -> Html {
        let row = |(_, card, depth): (_, &Card, usize)| {
            let indent = |words, _| element("div", words);
            let words = (0..depth.min(DEEPEST_INDENT))
                .fold(writing(&card.text) + self.badge(&card.origin), indent);
            [words, self.card_source(&card.origin)]
        };
        let headings = ["report-kind-card", "report-source"].map(|key| self.say(key));
        table("sources", headings, self.project.map().outline().map(row))
    }

    /// Only what the coach had a hand in. The chart counts the rest.
    pub(super) fn structure(&self) -> Html {
        let map = self.project.map();
        let words = |id| map.card(id).map_or("", |card| &card.text);
        let is_offered = |origin| {
            !matches!(
                CardSource::of(origin, self.project),
                CardSource::Typed | CardSource::Imported
            )
        };
        let nestings = map.outline().filter(|(_, card, _)| is_offered(&card.nesting));
        let nestings = nestings.filter_map(|(_, card, _)| {
            Some((nesting_text(words(card.parent?), &card.text), &card.nesting))
        });
        let links = map.links().filter(|(_, link)| is_offered(&link.origin)).map(|(_, link)| {
            (link_text(words(link.from), &link.label, words(link.to)), &link.origin)
        });
        let row = |(words, origin): (String, &Origin)| {
            [writing(&words) + self.badge(origin), self.structure_source(origin)]
        };
        let headings = ["report-offered-structure", "report-source"].map(|key| self.say(key));
        table("sources", headings, links.chain(nestings).map(row))
    }

    pub(super) fn badge(&self, origin: &Origin) -> Html {
        let opening = if origin.is_ai() { "span class=\"badge ai\"" } else { "span class=badge" };
        origin
            .label
            .map(|label| element(opening, text(&self.wording.label(label))))
            .unwrap_or_default()
    }

    /// Of a sentence that has left the draft, only the card's own words remain.
    fn card_source(&self, origin: &Origin) -> Html {
        let excerpt = |excerpt: &Excerpt| {
            let is_gone =
                excerpt.quote.message().is_none() && !self.remaining.has_source(&excerpt.quote);
            let words = if is_gone { used_words(excerpt) } else { marked_sentence(excerpt) };
            words + self.place(&excerpt.quote)
        };
        let excerpts = Excerpt::of(&origin.quotes, self.project);
        self.source("source", origin, excerpts.iter().map(excerpt).collect())
    }

    fn structure_source(&self, origin: &Origin) -> Html {
        let excerpts = Excerpt::of(&origin.quotes, self.project);
        let remaining = excerpts.iter().filter(|excerpt| self.remaining.has_source(&excerpt.quote));
        let excerpt = |excerpt: &Excerpt| marked_sentence(excerpt) + self.place(&excerpt.quote);
        self.source("structure", origin, remaining.map(excerpt).collect())
    }

    fn source(&self, group: &str, origin: &Origin, mut cell: Html) -> Html {
        let source = CardSource::of(origin, self.project);
        if cell.is_empty() || !origin.is_writers() {
            cell = cell + element("p class=soft", self.term(group, source.name()));
        }
        if let Some(adoption) = &origin.adoption
            && let Some(overlap) = adoption.overlap
        {
            let shares = [("current", overlap.current.into()), ("peak", overlap.peak.into())];
            cell = cell
                + element("p class=coach dir=auto", text(&adoption.suggestion))
                + element("p class=soft", text(&self.wording.with("report-overlap", &shares)));
        }
        cell
    }

    fn place(&self, quote: &Quote) -> Html {
        let place = match (quote.source(), quote.message().and_then(|id| self.project.turn(id))) {
            (_, Some(turn)) => {
                let message =
                    self.wording.with("report-message", &[("number", turn.number.into())]);
                self.branch_name(turn.conversation)
                    .map_or(message.clone(), |name| format!("{name} · {message}"))
            }
            (mindmap_core::QuoteSource::Draft(_), _) => self.wording.get("report-draft"),
            (mindmap_core::QuoteSource::Cited(citation), _) => match &citation.page {
                Some(page) => self.wording.with(
                    "citation",
                    &[("name", (&*citation.name).into()), ("page", (&**page).into())],
                ),
                None => citation.name.to_string(),
            },
            _ => self.wording.get("report-elsewhere"),
        };
        element("p class=soft", text(&place))
    }
}

fn marked_sentence(Excerpt { sentence, marks, .. }: &Excerpt) -> Html {
    let mut marked = Html::default();
    let mut shown = 0;
    for mark in marks {
        let before = Span::from((shown, mark.start)).of(sentence);
        marked = marked + text(before) + element("mark", text(mark.of(sentence)));
        shown = mark.end;
    }
    element(
        "p class=writing dir=auto",
        marked + text(sentence.get(shown as usize..).unwrap_or_default()),
    )
}

fn used_words(Excerpt { sentence, marks, .. }: &Excerpt) -> Html {
    let marked: Html =
        marks.iter().map(|mark| element("mark", text(mark.of(sentence))) + text(" … ")).collect();
    element("p class=writing dir=auto", text("… ") + marked)
}
