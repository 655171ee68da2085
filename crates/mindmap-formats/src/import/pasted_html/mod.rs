//! The HTML that Word, Google Docs or a web page puts on the clipboard, as Markdown.

mod tag;

use super::rich_text::{
    Block, Look, Paragraph, RichText, Role, Script, Table, with_free_note_numbers,
};
use crate::export::{COPIED_DRAFT_CLASS, is_web_address};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use rustc_hash::FxHashMap;
use std::mem::take;
use tag::Tag;

/// Elements deeper than this add no format of their own.
const DEEPEST: usize = 200;

/// The text to put into `draft`. Absent if the clipboard's plain text serves better: the HTML has
/// no format to keep, or it is source code or a copied draft.
pub fn pasted_html(html: &str, draft: &str) -> Option<String> {
    if html.len() > super::FILE_BYTES {
        return None;
    }
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let tag = Tag::from(tag);
                let is_code_editor = tag.name == "div" && tag.style("white-space") == Some("pre");
                if is_code_editor || tag.has_class(COPIED_DRAFT_CLASS) {
                    return None;
                }
                reader.open(&tag);
            }
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.close_to(0);
    reader.end_paragraph();
    let is_worth_keeping = reader.has_format || reader.paragraph_tags > 1;
    let markdown = reader.text.markdown();
    (is_worth_keeping && !markdown.is_empty()).then(|| with_free_note_numbers(&markdown, draft))
}

#[derive(Default)]
struct Reader {
    /// Its body is that of the innermost open cell or note, if there is one.
    text: RichText,
    paragraph: Paragraph,
    /// A space that is written only if more words follow on the line.
    pending_space: Option<Look>,
    is_mid_line: bool,
    open: Vec<Element>,
    tables: Vec<Table>,
    /// The index of each list and each note, by Word's name for it.
    word_lists: FxHashMap<String, usize>,
    notes: FxHashMap<String, usize>,
    list_count: usize,
    paragraph_tags: usize,
    has_format: bool,
}

struct Element {
    name: String,
    format: Format,
    is_block: bool,
    ending: Ending,
}

/// What an element hands down to those inside it.
#[derive(Clone, Copy, Default)]
struct Format {
    look: Look,
    script: Option<Script>,
    role: Role,
    /// The list that an item would be in, and its level there.
    list: Option<(usize, usize)>,
    is_hidden: bool,
    keeps_lines: bool,
    /// The bullet or number that Word writes out before an item.
    is_marker: bool,
}

/// What is left to do when an element ends. Some hold the blocks that came before them.
enum Ending {
    Nothing,
    Table,
    Cell { before: Vec<Block>, span: usize },
    Note { before: Vec<Block>, index: usize },
}

impl Reader {
    fn format(&self) -> Format {
        self.open.last().map(|element| element.format).unwrap_or_default()
    }

    fn open(&mut self, tag: &Tag) {
        let is_block = tag.is_block();
        // These need no end tag before the next of their kind.
        let ends_last = |last: &Element| {
            last.name == tag.name && matches!(&*tag.name, "p" | "li" | "td" | "th")
        };
        if self.open.last().is_some_and(ends_last) {
            self.close_to(self.open.len() - 1);
        }
        if is_block {
            self.end_paragraph();
        } else if tag.name == "br" {
            self.break_line();
        }
        if tag.is_empty() || self.open.len() == DEEPEST {
            return;
        }
        self.paragraph_tags += usize::from(tag.name == "p");
        let mut format = self.format();
        tag.apply_to(&mut format);
        self.follow_lists(tag, &mut format);
        self.follow_links(tag, &mut format);
        let ending = self.start_container(tag);
        self.open.push(Element { name: tag.name.clone(), format, is_block, ending });
    }

    fn follow_lists(&mut self, tag: &Tag, format: &mut Format) {
        if matches!(&*tag.name, "ul" | "ol") {
            let level = format.list.map_or(0, |(_, level)| level + 1);
            self.list_count += 1;
            format.list = Some((self.list_count, level));
            if tag.name == "ol" {
                self.text
                    .first_numbers
                    .insert((self.list_count, level), tag.number("start").unwrap_or(1));
            }
        } else if tag.name == "li" {
            let (list, level) = format.list.unwrap_or_default();
            format.role = Role::Item { list, level };
        } else if let Some((name, level)) =
            tag.word_list().filter(|_| !matches!(format.role, Role::Heading(_)))
        {
            self.list_count += 1;
            let list = *self.word_lists.entry(name.to_owned()).or_insert(self.list_count);
            format.role = Role::Item { list, level };
        }
    }

    fn follow_links(&mut self, tag: &Tag, format: &mut Format) {
        if let Some(name) = tag.style("mso-footnote-id").or(tag.style("mso-endnote-id")) {
            // A note starts with a copy of its mark.
            if !self.notes.contains_key(name) {
                self.paragraph.content.push_note(self.notes.len());
                self.notes.insert(name.to_owned(), self.notes.len());
                self.text.notes.push(Vec::new());
                self.has_format = true;
            }
            format.is_hidden = true;
        } else if let Some(address) =
            tag.attribute("href").filter(|address| is_web_address(address))
        {
            format.look.address = Some(self.text.addresses.len());
            self.text.addresses.push(address.to_owned());
        }
    }

    fn start_container(&mut self, tag: &Tag) -> Ending {
        let note =
            tag.attribute("id").and_then(|name| self.notes.get(name)).filter(|_| tag.name == "div");
        match (&*tag.name, self.tables.last_mut(), note) {
            ("table", ..) => {
                self.tables.push(Table::default());
                Ending::Table
            }
            ("tr", Some(table), _) => {
                table.start_row();
                Ending::Nothing
            }
            ("td" | "th", Some(_), _) => Ending::Cell {
                before: take(&mut self.text.body),
                span: tag.number("colspan").unwrap_or(1),
            },
            (.., Some(&index)) => Ending::Note { before: take(&mut self.text.body), index },
            _ => Ending::Nothing,
        }
    }

    fn close(&mut self, name: &str) {
        if let Some(depth) = self.open.iter().rposition(|element| element.name == name) {
            self.close_to(depth);
        }
    }

    fn close_to(&mut self, depth: usize) {
        for element in self.open.split_off(depth).into_iter().rev() {
            if element.is_block {
                self.end_paragraph();
            }
            let body = &mut self.text.body;
            match (element.ending, self.tables.last_mut()) {
                (Ending::Table, _) => {
                    body.extend(self.tables.pop().into_iter().flat_map(Table::into_blocks));
                    self.has_format |= matches!(body.last(), Some(Block::Table(_)));
                }
                (Ending::Cell { before, span }, Some(table)) => {
                    table.add_cell(std::mem::replace(body, before), span)
                }
                (Ending::Note { before, index }, _) => {
                    self.text.notes[index].extend(std::mem::replace(body, before))
                }
                _ => {}
            }
        }
    }

    fn write(&mut self, text: &str) {
        let format = self.format();
        if format.is_hidden {
            return;
        }
        if let (true, Role::Item { list, level }) = (format.is_marker, format.role) {
            if let Some(number) = tag::marker_number(text) {
                self.text.first_numbers.entry((list, level)).or_insert(number);
            }
            return;
        }
        for piece in text.split_inclusive(is_space) {
            self.write_word(piece.trim_end_matches(is_space), format);
            if format.keeps_lines && piece.ends_with('\n') {
                self.break_line();
            } else if self.is_mid_line && piece.ends_with(is_space) {
                self.pending_space.get_or_insert(format.look);
            }
        }
    }

    fn write_word(&mut self, word: &str, Format { look, script, role, .. }: Format) {
        if word.is_empty() {
            return;
        }
        if let Some(look) = self.pending_space.take() {
            self.paragraph.content.push(" ", look, None);
        }
        self.paragraph.content.push(word, look, script);
        self.paragraph.role = role;
        self.is_mid_line = true;
        self.has_format |= role != Role::Body || look != Look::default() || script.is_some();
    }

    fn break_line(&mut self) {
        self.paragraph.content.push("\n", Look::default(), None);
        self.pending_space = None;
        self.is_mid_line = false;
    }

    fn end_paragraph(&mut self) {
        self.break_line();
        let paragraph = take(&mut self.paragraph);
        if !paragraph.content.is_blank() {
            self.text.body.push(Block::Paragraph(paragraph));
        }
    }
}

fn is_space(character: char) -> bool {
    character.is_ascii_whitespace()
}
