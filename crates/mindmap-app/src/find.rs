//! Find: one search over the cards, the chat and the draft.

use crate::target::Target;
use crate::{App, Topic};
use mindmap_core::text::{Query, abridge};
use mindmap_core::{Project, Span, Text, Turn, TurnId};

/// Results of each kind. More would bury the other kinds.
const PER_KIND: usize = 20;
/// Characters shown on each side of a match.
const BEFORE: usize = 40;
const AFTER: usize = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub target: Target,
    /// What kind of thing it is in.
    pub place: String,
    pub snippet: String,
    /// The match within `snippet`.
    pub mark: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub hits: Vec<Hit>,
    pub summary: String,
}

impl App {
    /// Cards in outline order, link labels, the conversations from their end, and then the draft.
    pub fn find(&self, typed: &str) -> Results {
        self.watch(Topic::Map);
        self.watch(Topic::Draft);
        let project = self.watch_project(Topic::Turns);
        let query = Query::new(typed);
        let mut hits = Vec::new();
        let mut has_more = false;
        let mut add = |found: &mut dyn Iterator<Item = Hit>| {
            hits.extend(found.take(PER_KIND));
            has_more |= found.next().is_some();
        };
        add(&mut on_map(project, &query));
        add(&mut in_chat(project, &query));
        add(&mut in_draft(project.draft(), &query));
        let summary = match has_more {
            _ if typed.trim().is_empty() => t!("find-hint"),
            true => t!("find-more"),
            false => t!("find-count", count = hits.len()),
        };
        Results { hits, summary }
    }
}

fn on_map(project: &Project, query: &Query) -> impl Iterator<Item = Hit> {
    let map = project.map();
    let cards = map.outline().map(|(id, card, _)| (Target::Card(id), "kind-card", &card.text));
    let links = map.links().map(|(id, link)| (Target::Link(id), "kind-link", &link.label));
    cards
        .chain(links)
        .filter_map(|(target, place, text)| Hit::first(query, text, place, |_| target))
}

fn in_chat(project: &Project, query: &Query) -> impl Iterator<Item = Hit> {
    let is_kept = |&(id, turn): &(TurnId, &Turn)| {
        project.is_open(turn.conversation)
            || project.is_open(project.showing(id, turn.conversation))
    };
    project.turns().rev().filter(is_kept).flat_map(move |(id, turn)| {
        let message =
            Hit::first(query, &turn.message, "speaker-writer", |span| Target::Turn(id, Some(span)));
        let replies = turn.texts().enumerate().filter_map(move |(index, reply)| {
            Hit::first(query, &reply.text, "speaker-coach", |span| Target::Reply(id, index, span))
        });
        message.into_iter().chain(replies)
    })
}

fn in_draft<'a>(draft: &'a Text, query: &'a Query) -> impl Iterator<Item = Hit> {
    query.find_in(draft).map(|span| Hit::new(draft, span, "draft", Target::Passage(span)))
}

impl Hit {
    fn first(
        query: &Query,
        text: &Text,
        place: &str,
        target: impl FnOnce(Span) -> Target,
    ) -> Option<Self> {
        let span = query.find_in(text).next()?;
        Some(Self::new(text, span, place, target(span)))
    }

    /// `place` is the key of a message.
    fn new(text: &str, span: Span, place: &str, target: Target) -> Self {
        let head = &text[..span.range().start];
        let before = match head.char_indices().nth_back(BEFORE) {
            Some((cut, _)) => {
                format!("…{}", head[cut..].split_once(' ').map_or(&head[cut..], |(_, rest)| rest))
            }
            None => head.to_owned(),
        };
        let words = span.of(text);
        let mark = Span::from(before.len()..before.len() + words.len());
        let snippet = before + words + &abridge(&text[span.range().end..], AFTER);
        Self { target, place: t!(place), snippet, mark }
    }
}
