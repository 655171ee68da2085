//! The draft as a Word file, with Word's own styles, lists, tables and footnotes.

use super::{events, is_web_address};
use crate::direction::is_right_to_left;
use crate::export::word::{LAST_WORD_LEVEL, Numbering, Package, WORD_INDENT, runs};
use pulldown_cmark::{Alignment, Event, Tag, TagEnd};
use rustc_hash::FxHashMap;
use std::mem::take;

/// Between the margins of a page, in twentieths of a point.
const TEXT_WIDTH: usize = 9_000;
const NOTE_MARK: &str = r#"<w:rStyle w:val="FootnoteReference"/>"#;
const RULE: &str = r#"<w:p><w:pPr><w:pBdr><w:bottom w:val="single" w:sz="6" w:space="1" w:color="auto"/></w:pBdr></w:pPr></w:p>"#;

pub(super) fn write(draft: &str) -> Vec<u8> {
    let (body, mut notes) = split_notes(events(draft).into_iter().map(|(event, _)| event));
    // Word's notes are numbered by their marks in the body.
    let mut numbers = FxHashMap::default();
    let mut marked = Vec::new();
    for event in &body {
        if let Event::FootnoteReference(label) = event
            && let Some(note) = notes.by_label.remove(&label.to_lowercase())
        {
            marked.push(take(&mut notes.all[note]));
            numbers.insert(label.to_lowercase(), marked.len());
        }
    }
    let mut writer = Writer { numbers, ..Writer::default() };
    // Word cannot show a note that has no mark, so its words go at the end.
    let body = writer.blocks(body.into_iter().chain(notes.all.into_iter().flatten()));
    writer.is_in_note = true;
    for note in marked {
        writer.opening = format!(
            "<w:r><w:rPr>{NOTE_MARK}</w:rPr><w:footnoteRef/></w:r>{}",
            runs(" ", false, "")
        );
        let note = writer.blocks(note);
        writer.package.footnotes.push(note);
    }
    writer.package.pack(&body)
}

#[derive(Default)]
struct Notes<'a> {
    all: Vec<Vec<Event<'a>>>,
    by_label: FxHashMap<String, usize>,
}

fn split_notes<'a>(events: impl Iterator<Item = Event<'a>>) -> (Vec<Event<'a>>, Notes<'a>) {
    let mut body = Vec::new();
    let mut notes = Notes::default();
    let mut open = Vec::new();
    for event in events {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => {
                open.push(notes.all.len());
                notes.by_label.entry(label.to_lowercase()).or_insert(notes.all.len());
                notes.all.push(Vec::new());
            }
            Event::End(TagEnd::FootnoteDefinition) => _ = open.pop(),
            event => open.last().map_or(&mut body, |&note| &mut notes.all[note]).push(event),
        }
    }
    (body, notes)
}

#[derive(Default)]
struct Writer {
    package: Package,
    /// Each note's number, by its label.
    numbers: FxHashMap<String, usize>,
    notes_marked: usize,
    is_in_note: bool,
    xml: String,

    /// The paragraph in hand, after any XML that opens it.
    opening: String,
    pieces: Vec<Piece>,
    look: Look,
    style: Option<String>,
    quote_depth: usize,
    lists: Vec<usize>,
    bullets: Option<usize>,
    /// The item in hand has yet to show its bullet or number.
    is_marker_due: bool,
    alignments: Vec<Alignment>,
    /// The column of the cell in hand.
    column: usize,
}

enum Piece {
    Text(String, Look),
    Xml(String),
}

/// Emphases are counted, since they can nest.
#[derive(Clone, Copy, Default)]
struct Look {
    bold: usize,
    italic: usize,
    struck: usize,
    is_code: bool,
    link: Option<usize>,
}

impl Writer {
    fn blocks<'a>(&mut self, events: impl IntoIterator<Item = Event<'a>>) -> String {
        for event in events {
            match event {
                Event::Start(tag) => self.start(tag),
                Event::End(tag) => self.end(tag),
                Event::Text(text) => self.pieces.push(Piece::Text(text.into_string(), self.look)),
                Event::Code(text) => self
                    .pieces
                    .push(Piece::Text(text.into_string(), Look { is_code: true, ..self.look })),
                Event::HardBreak => self.pieces.push(Piece::Text("\n".to_owned(), self.look)),
                Event::FootnoteReference(label) => self.mark_note(&label),
                Event::Rule => self.between_paragraphs(RULE),
                _ => {}
            }
        }
        self.between_paragraphs("");
        take(&mut self.xml)
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.look.italic += 1,
            Tag::Strong => self.look.bold += 1,
            Tag::Strikethrough => self.look.struck += 1,
            Tag::Link { dest_url, .. } => {
                self.look.link =
                    is_web_address(&dest_url).then(|| self.package.add_link(&dest_url));
            }
            block => self.start_block(block),
        }
    }

    fn start_block(&mut self, tag: Tag) {
        // The text of an item in a tight list has no paragraph to end it.
        if !self.pieces.is_empty() {
            self.end_paragraph();
        }
        match tag {
            Tag::Heading { level, .. } => self.style = Some(format!("Heading{}", level as usize)),
            Tag::CodeBlock(_) => self.style = Some("SourceCode".to_owned()),
            Tag::BlockQuote(_) => self.quote_depth += 1,
            Tag::List(first) => {
                self.between_paragraphs("");
                let list = match first {
                    Some(first) => self.package.add_list(Numbering::From(first)),
                    None => *self
                        .bullets
                        .get_or_insert_with(|| self.package.add_list(Numbering::Bullets)),
                };
                self.lists.push(list);
            }
            Tag::Item => self.is_marker_due = true,
            Tag::Table(alignments) => {
                let column =
                    format!(r#"<w:gridCol w:w="{}"/>"#, TEXT_WIDTH / alignments.len().max(1));
                let grid = column.repeat(alignments.len());
                self.between_paragraphs(&format!(
                    r#"<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/><w:tblLook w:val="0020" w:firstRow="1"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>"#
                ));
                self.alignments = alignments;
            }
            Tag::TableHead => self.xml += "<w:tr><w:trPr><w:tblHeader/></w:trPr>",
            Tag::TableRow => self.xml += "<w:tr>",
            Tag::TableCell => self.xml += "<w:tc>",
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.look.italic -= 1,
            TagEnd::Strong => self.look.bold -= 1,
            TagEnd::Strikethrough => self.look.struck -= 1,
            TagEnd::Link => self.look.link = None,
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock => self.end_paragraph(),
            TagEnd::BlockQuote(_) => self.quote_depth -= 1,
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::Item => self.between_paragraphs(""),
            TagEnd::TableCell => {
                self.end_paragraph();
                self.xml += "</w:tc>";
                self.column += 1;
            }
            TagEnd::TableHead | TagEnd::TableRow => {
                self.xml += "</w:tr>";
                self.column = 0;
            }
            // Without a paragraph after it, a table would join the next one.
            TagEnd::Table => {
                self.xml += "</w:tbl><w:p/>";
                self.alignments.clear();
            }
            _ => {}
        }
    }

    /// Word gives a note one mark, in the body. Any other is only a raised number.
    fn mark_note(&mut self, label: &str) {
        let number = self.numbers.get(&label.to_lowercase()).copied();
        let xml = match number {
            Some(number) if number > self.notes_marked && !self.is_in_note => {
                self.notes_marked = number;
                format!(
                    r#"<w:r><w:rPr>{NOTE_MARK}</w:rPr><w:footnoteReference w:id="{number}"/></w:r>"#
                )
            }
            _ => runs(
                &number.map_or(label.to_owned(), |number| number.to_string()),
                false,
                NOTE_MARK,
            ),
        };
        self.pieces.push(Piece::Xml(xml));
    }

    fn between_paragraphs(&mut self, xml: &str) {
        if self.is_marker_due || !self.pieces.is_empty() || !self.opening.is_empty() {
            self.end_paragraph();
        }
        self.xml += xml;
    }

    fn end_paragraph(&mut self) {
        let pieces = take(&mut self.pieces);
        let has_letter = |piece: &&Piece| matches!(piece, Piece::Text(text, _) if text.contains(char::is_alphabetic));
        let is_reversed = matches!(pieces.iter().find(has_letter), Some(Piece::Text(text, _)) if is_right_to_left(text));
        let properties = self.paragraph_properties(is_reversed);
        self.xml.extend(["<w:p><w:pPr>", &properties, "</w:pPr>", &take(&mut self.opening)]);
        for stretch in pieces.chunk_by(|left, right| left.link() == right.link()) {
            let xml: String = stretch.iter().map(|piece| piece.xml(is_reversed)).collect();
            self.xml += &match stretch[0].link() {
                Some(link) => format!(r#"<w:hyperlink r:id="link{link}">{xml}</w:hyperlink>"#),
                None => xml,
            };
        }
        self.xml += "</w:p>";
    }

    /// In the order that Word's schema requires.
    fn paragraph_properties(&mut self, is_reversed: bool) -> String {
        let alignment = self.alignments.get(self.column);
        let list = self.lists.last().filter(|_| alignment.is_none());
        let style = self.style.take();
        let style = style.as_deref().unwrap_or(match () {
            () if alignment.is_some() => "TableText",
            () if self.is_in_note => "FootnoteText",
            () if self.quote_depth > 0 => "Quote",
            () if list.is_some() => "ListParagraph",
            () => "Normal",
        });
        let mut properties = format!(r#"<w:pStyle w:val="{style}"/>"#);
        let has_marker = take(&mut self.is_marker_due);
        if let Some(list) = list.filter(|_| has_marker) {
            let level = (self.lists.len() - 1).min(LAST_WORD_LEVEL);
            properties += &format!(
                r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>"#
            );
        }
        if is_reversed {
            properties += "<w:bidi/>";
        }
        if list.is_some() && !has_marker {
            properties += &format!(
                r#"<w:ind w:left="{}"/>"#,
                self.lists.len().min(LAST_WORD_LEVEL + 1) * WORD_INDENT
            );
        }
        properties
            + match alignment {
                Some(Alignment::Center) => r#"<w:jc w:val="center"/>"#,
                Some(Alignment::Right) => r#"<w:jc w:val="right"/>"#,
                _ => "",
            }
    }
}

impl Piece {
    fn link(&self) -> Option<usize> {
        if let Self::Text(_, look) = self { look.link } else { None }
    }

    fn xml(&self, is_reversed: bool) -> String {
        let (text, look) = match self {
            Self::Text(text, look) => (text, look),
            Self::Xml(xml) => return xml.clone(),
        };
        let properties = [
            (look.link.is_some(), r#"<w:rStyle w:val="Hyperlink"/>"#),
            (look.is_code && look.link.is_none(), r#"<w:rStyle w:val="VerbatimChar"/>"#),
            (look.bold > 0, "<w:b/><w:bCs/>"),
            (look.italic > 0, "<w:i/><w:iCs/>"),
            (look.struck > 0, "<w:strike/>"),
        ];
        let properties: String =
            properties.into_iter().filter_map(|(has, xml)| has.then_some(xml)).collect();
        runs(text, is_reversed, &properties)
    }
}
