//! The content of a paragraph, and its forms as plain text and as Markdown.

use super::Block;
use crate::markdown::Escaper;
use std::ops::Range;

/// Stands for a note's mark among a paragraph's characters.
const NOTE_MARK: char = '\u{FFFC}';

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
    pub struck: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub emphasis: Emphasis,
    /// An index into the document's addresses.
    pub address: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Super,
    Sub,
}

#[derive(Default)]
pub struct Inline(Vec<Run>);

#[derive(Default)]
struct Run {
    text: String,
    look: Look,
    script: Option<Script>,
    /// The index of the note that it marks. It then has no text.
    note: Option<usize>,
}

/// A character of a line that is being written as Markdown.
#[derive(Clone, Copy)]
struct Glyph {
    character: char,
    offset: usize,
    look: Look,
    note: Option<usize>,
}

/// Markdown's delimiter for a kind of emphasis, and where that kind is kept.
type Delimiter = (&'static str, fn(&mut Emphasis) -> &mut bool);

/// Outermost first.
const DELIMITERS: [Delimiter; 3] = [
    ("~~", |emphasis| &mut emphasis.struck),
    ("**", |emphasis| &mut emphasis.bold),
    ("*", |emphasis| &mut emphasis.italic),
];

impl Script {
    /// `text` in raised or lowered characters, or else after "^" or "_", so that 10³ is never 103.
    pub fn write(self, text: &str) -> String {
        let (sign, plain, shifted) = match self {
            Self::Super => ('^', "0123456789+-−–=()ni, *†‡®™°′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ, *†‡®™°′"),
            Self::Sub => ('_', "0123456789+-−=()ijkmnx, ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢⱼₖₘₙₓ, "),
        };
        let shift =
            |character| shifted.chars().nth(plain.chars().position(|known| known == character)?);
        text.chars().map(shift).collect::<Option<_>>().unwrap_or_else(|| {
            let words = text.trim_end();
            let space = &text[words.len()..];
            if words.chars().count() == 1 {
                format!("{sign}{text}")
            } else {
                format!("{sign}({words}){space}")
            }
        })
    }
}

impl Inline {
    /// All the text of `blocks`, each paragraph or cell on a line of its own.
    pub fn of_blocks(blocks: Vec<Block>) -> Self {
        let contents = blocks.into_iter().flat_map(|block| match block {
            Block::Paragraph(paragraph) => vec![paragraph.content],
            Block::Table(rows) => rows.into_iter().flatten().collect(),
        });
        let mut all = Self::default();
        for content in contents {
            all.0.extend(content.0);
            all.push("\n", Look::default(), None);
        }
        all
    }

    pub fn push(&mut self, text: &str, look: Look, script: Option<Script>) {
        match self.0.last_mut() {
            Some(last) if (last.look, last.script, last.note) == (look, script, None) => {
                last.text += text
            }
            _ => self.0.push(Run { text: text.to_owned(), look, script, note: None }),
        }
    }

    pub fn push_note(&mut self, index: usize) {
        self.0.push(Run { note: Some(index), ..Run::default() });
    }

    /// Puts a drop cap before its word, and gives it that word's look.
    pub fn prepend(&mut self, drop_cap: Self) {
        let look = self.0.first().map(|first| first.look).unwrap_or_default();
        self.0.splice(..0, drop_cap.0.into_iter().map(|run| Run { look, ..run }));
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|run| run.note.is_none() && run.text.trim().is_empty())
    }

    pub fn notes(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|run| run.note)
    }

    pub fn plain_text(&self) -> String {
        let text =
            |run: &Run| run.note.map_or_else(|| run.shown(), |index| format!("[{}]", index + 1));
        self.0.iter().map(text).collect::<String>().trim().to_owned()
    }

    /// Its lines that are not blank, without the spaces at their ends.
    pub fn markdown_lines(&self, addresses: &[String]) -> Vec<String> {
        let mut text = String::new();
        let mut glyphs = Vec::new();
        for run in &self.0 {
            let shown = if run.note.is_some() { NOTE_MARK.to_string() } else { run.shown() };
            for character in shown.chars() {
                glyphs.push(Glyph {
                    character,
                    offset: text.len(),
                    look: run.look,
                    note: run.note,
                });
                text.push(character);
            }
        }
        let escaper = Escaper::for_text(&text);
        let write = |line: &mut [Glyph]| {
            let is_shown = |glyph: &Glyph| !glyph.character.is_whitespace();
            let shown = line.iter().position(is_shown)?..line.iter().rposition(is_shown)? + 1;
            let line = &mut line[shown];
            let last = line.last()?;
            let bytes = line[0].offset..last.offset + last.character.len_utf8();
            let mut writer =
                LineWriter { output: String::new(), text: &text, bytes, escaper: &escaper };
            writer.links(line, addresses);
            Some(writer.output)
        };
        glyphs.split_mut(|glyph| glyph.character == '\n').filter_map(write).collect()
    }
}

impl Run {
    fn shown(&self) -> String {
        match self.script {
            // Word raises the ending of "1st" by itself, and the value is the same without.
            Some(Script::Super) if ["st", "nd", "rd", "th"].contains(&self.text.trim()) => {
                self.text.clone()
            }
            Some(script) => script.write(&self.text),
            None => self.text.clone(),
        }
    }
}

struct LineWriter<'a> {
    output: String,
    /// The paragraph, and where the line is in it.
    text: &'a str,
    bytes: Range<usize>,
    escaper: &'a Escaper,
}

impl LineWriter<'_> {
    fn links(&mut self, line: &mut [Glyph], addresses: &[String]) {
        for stretch in line.chunk_by_mut(|left, right| left.look.address == right.look.address) {
            let Some(address) = stretch[0].look.address else {
                self.emphases(stretch, &DELIMITERS);
                continue;
            };
            // "![" would open a picture.
            if self.output.ends_with('!') {
                self.output.insert(self.output.len() - 1, '\\');
            }
            self.output.push('[');
            self.emphases(stretch, &DELIMITERS);
            self.output.extend(["](", &destination(&addresses[address]), ")"]);
        }
    }

    fn emphases(&mut self, glyphs: &mut [Glyph], delimiters: &[Delimiter]) {
        let Some((&(delimiter, kind), inner)) = delimiters.split_first() else {
            return glyphs.iter().for_each(|glyph| self.glyph(glyph));
        };
        tighten(glyphs, kind);
        glyphs.reverse();
        tighten(glyphs, kind);
        glyphs.reverse();
        let has = |glyph: &Glyph| *kind(&mut { glyph.look.emphasis });
        for stretch in glyphs.chunk_by_mut(|left, right| has(left) == has(right)) {
            let delimiter = if has(&stretch[0]) { delimiter } else { "" };
            self.output += delimiter;
            self.emphases(stretch, inner);
            self.output += delimiter;
        }
    }

    fn glyph(&mut self, glyph: &Glyph) {
        let line = &self.text[self.bytes.clone()];
        let index = glyph.offset - self.bytes.start;
        let follows_note = line[..index].ends_with(NOTE_MARK);
        match (glyph.note, glyph.character) {
            (Some(note), _) => self.output += &format!("[^{}]", note + 1),
            (None, '[' | ']') if glyph.look.address.is_some() => {
                self.output.extend(['\\', glyph.character])
            }
            (None, '(' | ':') if follows_note => self.output.extend(['\\', glyph.character]),
            (None, character) => self.escaper.push(&mut self.output, line, index, character),
        }
    }
}

/// Moves the start of each emphasis to where Markdown can open one: not at a space, and not at
/// punctuation that follows a word.
fn tighten(glyphs: &mut [Glyph], kind: fn(&mut Emphasis) -> &mut bool) {
    let mut is_open = false;
    let mut follows_word = false;
    for glyph in glyphs {
        let is_word = glyph.character.is_alphanumeric();
        let can_open = is_word || !follows_word && !glyph.character.is_whitespace();
        let has = kind(&mut glyph.look.emphasis);
        *has &= is_open || can_open;
        is_open = *has;
        follows_word = is_word;
    }
}

fn destination(address: &str) -> String {
    let encode = |character: char| match character {
        '\0'..=' ' | '(' | ')' | '<' | '>' | '\\' | '|' => format!("%{:02X}", u32::from(character)),
        _ => character.to_string(),
    };
    address.chars().map(encode).collect()
}
