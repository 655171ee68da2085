//! Rich text as Markdown, with pipe tables and footnotes.

use super::inline::Inline;
use super::{Block, Paragraph, RichText, Role};
use crate::export::LAST_WORD_LEVEL;
use mindmap_core::limits;
use rustc_hash::FxHashMap;

const DEEPEST_HEADING: usize = 6;

struct Writer<'a> {
    document: &'a RichText,
    output: String,
    /// The level of each open list, and the column where its last item's text starts.
    open_lists: Vec<(usize, usize)>,
    /// For each list, the last number at each level that is open.
    numbers: FxHashMap<usize, Vec<Option<usize>>>,
}

impl RichText {
    pub fn markdown(&self) -> String {
        let mut text = blocks(self, &self.body);
        for (note, number) in self.notes.iter().zip(1..) {
            let note = blocks(self, note).replace('\n', "\n    ").replace("\n    \n", "\n\n");
            text += &format!("\n\n[^{number}]: {note}");
        }
        text.trim().to_owned()
    }
}

fn blocks(document: &RichText, blocks: &[Block]) -> String {
    let (output, open_lists, numbers) = Default::default();
    let mut writer = Writer { document, output, open_lists, numbers };
    for block in blocks {
        match block {
            Block::Paragraph(paragraph) => writer.paragraph(paragraph),
            Block::Table(rows) => writer.table(rows),
        }
    }
    writer.output.trim().to_owned()
}

impl Writer<'_> {
    fn paragraph(&mut self, Paragraph { content, role }: &Paragraph) {
        let lines = content.markdown_lines(&self.document.addresses);
        let text = match *role {
            Role::Item { list, level } => return self.item(list, level, &lines),
            Role::Heading(level) => {
                format!("{} {}", "#".repeat(level.clamp(1, DEEPEST_HEADING)), lines.join(" "))
            }
            Role::Quote => format!("> {}", lines.join("  \n> ")),
            Role::Body | Role::DropCap => lines.join("  \n"),
        };
        self.block(&text);
    }

    fn block(&mut self, text: &str) {
        self.open_lists.clear();
        self.output.extend(["\n\n", text]);
    }

    fn item(&mut self, list: usize, level: usize, lines: &[String]) {
        let level = level.min(limits::DEPTH);
        self.output += if self.open_lists.is_empty() { "\n\n" } else { "\n" };
        self.open_lists.retain(|&(open, _)| open < level);
        let indent = self.open_lists.last().map_or(0, |&(_, column)| column);
        let marker =
            self.next_number(list, level).map_or("- ".to_owned(), |number| format!("{number}. "));
        let column = indent + marker.len();
        self.open_lists.push((level, column));
        let line_break = format!("  \n{}", " ".repeat(column));
        self.output.extend([" ".repeat(indent), marker, lines.join(&line_break)]);
    }

    /// As in Word, a list counts on across other paragraphs, and an item restarts the levels below it.
    fn next_number(&mut self, list: usize, level: usize) -> Option<usize> {
        let numbers = self.numbers.entry(list).or_default();
        numbers.resize(level + 1, None);
        let first = *self.document.first_numbers.get(&(list, level.min(LAST_WORD_LEVEL)))?;
        numbers[level] = Some(numbers[level].map_or(first, |last| last + 1));
        numbers[level]
    }

    /// Markdown's tables must have a header, so the first row is that.
    fn table(&mut self, rows: &[Vec<Inline>]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let cell = |cell: &Inline| {
            let text = cell.markdown_lines(&self.document.addresses).join("<br>");
            format!(" {} |", text.replace("\\|", "|").replace('|', "\\|"))
        };
        let row = |row: &Vec<Inline>| format!("|{}", row.iter().map(cell).collect::<String>());
        let mut lines: Vec<_> = rows.iter().map(row).collect();
        lines[0] += &"  |".repeat(columns - rows[0].len());
        lines.insert(1, format!("|{}", " --- |".repeat(columns)));
        self.block(&lines.join("\n"));
    }
}
