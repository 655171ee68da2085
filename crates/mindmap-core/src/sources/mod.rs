//! Other authors' texts. Their words are a third kind: neither the writer's nor the coach's.
//!
//! A run of [`limits::SOURCE_RUN`] words that a source has is the source's wherever it turns up:
//! in a message, on a card or in the draft. Nothing is stored about that, so it does not matter
//! which came first.

mod runs;

use crate::table::Table;
use crate::text::{Phrase, collapse_spaces};
use crate::{EditError, Label, Origin, Quote, SourceId, Span, Text, limits};
use runs::{RUN_WORDS, merged, runs};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// Stands between the passages of a source that was cut down to them.
const GAP: &str = "\n\n…\n\n";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceText {
    /// Short, and unlike that of any other source in the project.
    pub name: Text,
    pub pages: Vec<Page>,
    /// Whether only the passages that the project uses are left.
    pub is_excerpt: bool,
}

/// A page of a PDF, or about a page's worth of any other text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// As it is printed, such as "iv" or "212".
    pub number: Option<Text>,
    pub text: Text,
}

/// Where a card's words stand in a source. It stays true in another project or without the source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Citation {
    pub name: Text,
    pub page: Option<Text>,
    pub sentence: Text,
}

/// The English wording, for files.
impl fmt::Display for Citation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.name)?;
        self.page.iter().try_for_each(|page| write!(formatter, ", p. {page}"))
    }
}

/// A source and the index of one of its pages.
type PageKey = (SourceId, usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    texts: Table<SourceId, SourceText>,
    /// The first page that has each run. It is made on first use.
    index: Arc<OnceLock<FxHashMap<u64, PageKey>>>,
}

impl PartialEq for Sources {
    fn eq(&self, other: &Self) -> bool {
        self.texts == other.texts
    }
}

impl Sources {
    pub fn all(&self) -> &Table<SourceId, SourceText> {
        &self.texts
    }

    pub fn set(&mut self, id: SourceId, source: Option<SourceText>) -> Result<(), EditError> {
        self.index = Arc::default();
        self.texts.remove(id);
        source.map_or(Ok(()), |source| self.texts.insert(id, source))
    }

    pub fn rename(&mut self, id: SourceId, name: Text) -> Result<(), EditError> {
        self.texts.get_mut(id).map(|source| source.name = name).ok_or(EditError::Missing)
    }

    /// The stretches of `text` that are a source's, in order.
    pub fn stretches(&self, text: &Text) -> Vec<(Span, SourceId)> {
        merged(self.shared_runs(text, 0..usize::MAX).map(|(_, span, (id, _))| (span, id)))
    }

    /// Whether any of the words within `span` are a source's.
    pub fn overlap(&self, text: &Text, span: Span) -> bool {
        let words = text.words_within(span);
        let mut near = self.shared_runs(text, words.start.saturating_sub(RUN_WORDS)..words.end);
        near.any(|(_, run, _)| run.overlaps(span))
    }

    /// The origin of a card that reads `text`, given the `origin` of the way that it came.
    pub fn cite(&self, text: &Text, origin: Origin) -> Origin {
        let is_settled =
            origin.is_ai() || matches!(origin.label, Some(Label::FromSource | Label::Unmatched));
        let quote = if is_settled { None } else { self.quote_for(text) };
        match quote {
            Some(quote) => origin.citing(quote, text),
            None => origin,
        }
    }

    /// The source's side of the words that `text` takes from it, if they are half of `text`.
    fn quote_for(&self, text: &Text) -> Option<Quote> {
        let shared: Vec<_> = self.shared_runs(text, 0..usize::MAX).collect();
        let &(.., (id, index)) = shared.first()?;
        let stretches = merged(shared.iter().map(|&(_, span, _)| (span, ())));
        let borrowed: usize =
            stretches.iter().map(|&(span, ())| text.words_within(span).len()).sum();
        if borrowed * 100 < text.words().len() * usize::from(limits::BORROWED_PERCENT) {
            return None;
        }
        let source = self.texts.get(id)?;
        let page = &source.pages[index];
        let keys = shared.into_iter().map(|(key, ..)| key).collect();
        let whole = page.text.matches(&Phrase::new(text)).last();
        let span = whole
            .or_else(|| page.passages(&keys).into_iter().max_by_key(|span| span.range().len()))?;
        Some(Quote::of_source(&source.name, page, span))
    }

    /// The runs of `text` that start at one of these words and that a source has.
    fn shared_runs<'a>(
        &'a self,
        text: &'a Text,
        starts: std::ops::Range<usize>,
    ) -> impl Iterator<Item = (u64, Span, PageKey)> + 'a {
        let index = Some(self.index()).filter(|index| !index.is_empty());
        index.into_iter().flat_map(move |index| {
            runs(text, starts.clone())
                .filter_map(|(key, span)| Some((key, span, *index.get(&key)?)))
        })
    }

    fn index(&self) -> &FxHashMap<u64, PageKey> {
        self.index.get_or_init(|| {
            let mut index = FxHashMap::default();
            for (id, source) in self.texts.iter() {
                for (number, page) in source.pages.iter().enumerate() {
                    // A copy, so that the page does not keep its words in memory.
                    for (key, _) in runs(&Text::from(&*page.text), 0..usize::MAX) {
                        index.entry(key).or_insert((id, number));
                    }
                }
            }
            index
        })
    }
}

impl SourceText {
    /// Cuts a text that has no pages into parts of about a page, between its lines.
    pub fn unpaged(name: &str, text: &str) -> Self {
        let mut parts = vec![String::new()];
        for line in text.trim().split_inclusive('\n') {
            match parts
                .last_mut()
                .filter(|part| part.len() < limits::SOURCE_PART_BYTES || line.trim().is_empty())
            {
                Some(part) => part.push_str(line),
                None => parts.push(line.to_owned()),
            }
        }
        let pages = parts.iter().map(|part| Page { number: None, text: part.trim_end().into() });
        Self { name: collapse_spaces(name).into(), pages: pages.collect(), is_excerpt: false }
    }

    /// In bytes.
    pub(crate) fn size(&self) -> usize {
        self.pages.iter().map(|page| page.text.len()).sum()
    }

    /// Only the passages that are in one of the `used` texts, if there are any.
    pub(crate) fn excerpt<'a>(&self, used: impl Iterator<Item = &'a Text>) -> Option<Self> {
        let keys = used.flat_map(|text| runs(text, 0..usize::MAX)).map(|(key, _)| key).collect();
        let cut = |page: &Page| {
            let passages: Vec<_> =
                page.passages(&keys).iter().map(|span| span.of(&page.text)).collect();
            (!passages.is_empty())
                .then(|| Page { number: page.number.clone(), text: passages.join(GAP).into() })
        };
        let pages: Vec<_> = self.pages.iter().filter_map(cut).collect();
        (!pages.is_empty()).then(|| Self { name: self.name.clone(), pages, is_excerpt: true })
    }
}

impl Page {
    /// The stretches that are made of these runs.
    fn passages(&self, keys: &FxHashSet<u64>) -> Vec<Span> {
        let shared = runs(&self.text, 0..usize::MAX).filter(|(key, _)| keys.contains(key));
        merged(shared.map(|(_, span)| (span, ()))).into_iter().map(|(span, ())| span).collect()
    }
}
