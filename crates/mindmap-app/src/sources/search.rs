//! Searching all the sources at once.

use super::reader::page_name;
use super::{Place, TOPIC};
use crate::{App, Topic};
use mindmap_core::Span;
use mindmap_core::text::{Query, abridge};

const HITS_LISTED: usize = 50;
/// Characters shown on either side of a hit.
const REACH: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Hits {
    pub listed: Vec<Hit>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub place: Place,
    /// The source and the page.
    pub title: String,
    /// What stands before the words, the words, and what follows.
    pub snippet: [String; 3],
}

impl App {
    pub fn source_query(&self) -> String {
        self.watch(TOPIC);
        self.sources.query.clone()
    }

    /// Nothing, while nothing is searched for.
    pub fn source_hits(&self) -> Option<Hits> {
        let query =
            &Query::new(&Some(self.source_query()).filter(|query| !query.trim().is_empty())?);
        let sources = self.watch_project(Topic::Sources).sources();
        let pages = sources.flat_map(|(id, source)| {
            source.pages.iter().enumerate().map(move |page| (id, source, page))
        });
        let mut hits = pages.flat_map(|(id, source, (index, page))| {
            query.find_in(&page.text).map(move |span| Hit {
                place: Place { source: id, page: index, mark: Some(span) },
                title: format!("{} · {}", source.name, page_name((index, page))),
                snippet: snippet(&page.text, span),
            })
        });
        Some(Hits {
            listed: hits.by_ref().take(HITS_LISTED).collect(),
            has_more: hits.next().is_some(),
        })
    }
}

fn snippet(text: &str, span: Span) -> [String; 3] {
    let (before, after) = (&text[..span.range().start], &text[span.range().end..]);
    let start = before.char_indices().nth_back(REACH).map_or(0, |(offset, _)| offset);
    let whole_words = before[start..].split_once(' ').map_or(&before[start..], |(_, rest)| rest);
    let before = if start > 0 { format!("…{whole_words}") } else { before.to_owned() };
    [before, span.of(text).to_owned(), abridge(after, REACH)]
}
