//! The list of sources, and the page that is open.

use super::{Place, TOPIC};
use crate::{App, Topic, locale};
use mindmap_core::text::count_words;
use mindmap_core::{Page, SourceText, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct SourceRow {
    pub name: Text,
    /// Such as "12 pages".
    pub extent: String,
    pub start: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reader {
    pub place: Place,
    pub name: Text,
    pub text: Text,
    /// The name of each page, in order.
    pub pages: Vec<String>,
    pub is_excerpt: bool,
}

impl App {
    pub fn source_rows(&self) -> Vec<SourceRow> {
        let row = |(id, source): (_, &SourceText)| SourceRow {
            name: source.name.clone(),
            extent: extent(source),
            start: Place { source: id, page: 0, mark: None },
        };
        self.watch_project(Topic::Sources).sources().map(row).collect()
    }

    pub fn source_reader(&self) -> Option<Reader> {
        let (place, source, page) = self.open_page()?;
        Some(Reader {
            place,
            name: source.name.clone(),
            text: page.text.clone(),
            pages: source.pages.iter().enumerate().map(page_name).collect(),
            is_excerpt: source.is_excerpt,
        })
    }

    pub(super) fn open_page(&self) -> Option<(Place, &SourceText, &Page)> {
        self.watch(TOPIC);
        let place = self.sources.place?;
        let source = self.watch_project(Topic::Sources).source(place.source)?;
        Some((place, source, source.pages.get(place.page)?))
    }
}

pub(super) fn page_name((index, page): (usize, &Page)) -> String {
    match &page.number {
        Some(number) => t!("source-page", page = &**number),
        None => t!("source-part", number = index + 1),
    }
}

fn extent(source: &SourceText) -> String {
    if source.is_excerpt {
        t!("source-excerpt")
    } else if source.pages.iter().any(|page| page.number.is_some()) {
        t!("source-pages", count = source.pages.len())
    } else {
        let count: usize = source.pages.iter().map(|page| count_words(&page.text)).sum();
        t!("word-count", count = count, shown = locale::number(count))
    }
}
