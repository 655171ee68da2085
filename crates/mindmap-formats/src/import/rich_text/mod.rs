//! Formatted prose, as read from a Word file or from pasted HTML, and its form as Markdown.

mod inline;
mod markdown;
mod notes;

pub use inline::{Emphasis, Inline, Look, Script};
pub use notes::with_free_note_numbers;

use rustc_hash::FxHashMap;

/// Word's own limit.
const MOST_COLUMNS: usize = 63;

#[derive(Default)]
pub struct RichText {
    pub body: Vec<Block>,
    /// Footnotes and endnotes, in the order of their marks.
    pub notes: Vec<Vec<Block>>,
    /// Where each hyperlink leads.
    pub addresses: Vec<String>,
    /// What each list counts from, at each level. A level with bullets has no entry.
    pub first_numbers: FxHashMap<(usize, usize), usize>,
}

pub enum Block {
    Paragraph(Paragraph),
    /// Rows of cells.
    Table(Vec<Vec<Inline>>),
}

#[derive(Default)]
pub struct Paragraph {
    pub content: Inline,
    pub role: Role,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Body,
    /// Level 0 is the title.
    Heading(usize),
    Item {
        list: usize,
        level: usize,
    },
    Quote,
    /// A large first letter, which Word keeps in a paragraph of its own.
    DropCap,
}

/// A table that is being read: rows of cells of blocks.
#[derive(Default)]
pub struct Table(Vec<Vec<Vec<Block>>>);

impl Table {
    pub fn start_row(&mut self) {
        self.0.push(Vec::new());
    }

    /// A cell that spans several columns is followed by empty ones.
    pub fn add_cell(&mut self, blocks: Vec<Block>, span: usize) {
        if self.0.is_empty() {
            self.start_row();
        }
        if let Some(row) = self.0.last_mut() {
            let end = row.len().saturating_add(span).min(MOST_COLUMNS);
            row.push(blocks);
            row.resize_with(end.max(row.len()), Vec::new);
        }
    }

    /// A table of one column only frames its paragraphs, so it gives those.
    pub fn into_blocks(self) -> Vec<Block> {
        let Self(mut rows) = self;
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        if rows.iter().all(|row| row.len() == 1) {
            return rows.into_iter().flatten().flatten().collect();
        }
        let flatten = |row: Vec<_>| row.into_iter().map(Inline::of_blocks).collect();
        vec![Block::Table(rows.into_iter().map(flatten).collect())]
    }
}
