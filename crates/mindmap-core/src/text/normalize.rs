//! Normalizing removes the differences that a reader cannot see or would not count, and no others.

use super::punctuation::Unpunctuated;
use super::query::Unaccented;
use super::{Span, Word};
use icu_normalizer::ComposingNormalizerBorrowed;
use std::ops::Range;
use std::sync::OnceLock;
use unicode_segmentation::UnicodeSegmentation;

pub(super) struct Normalized {
    pub text: String,
    /// The places where normalized and typed offsets drift apart. Plain ASCII has none.
    alignments: Vec<Alignment>,
    unpunctuated: OnceLock<Unpunctuated>,
    unaccented: OnceLock<Option<Unaccented>>,
    pub words: OnceLock<Vec<Word>>,
}

#[derive(Clone, Copy, Default)]
struct Alignment {
    normalized: usize,
    typed: usize,
}

impl Alignment {
    fn typed_offset(self, normalized: usize) -> usize {
        self.typed + (normalized - self.normalized)
    }
}

impl Normalized {
    pub fn new(typed: &str) -> Self {
        let mut text = String::with_capacity(typed.len());
        let mut alignments: Vec<Alignment> = Vec::new();
        let mut align = |here: Alignment| {
            let last = alignments.last().copied().unwrap_or_default();
            if last.typed_offset(here.normalized) != here.typed {
                alignments.push(here);
            }
        };
        let mut offset = 0;
        while let Some(grapheme) = first_grapheme(&typed[offset..]) {
            align(Alignment { normalized: text.len(), typed: offset });
            push_normalized(&mut text, grapheme);
            offset += grapheme.len();
        }
        align(Alignment { normalized: text.len(), typed: offset });
        Self {
            text,
            alignments,
            words: OnceLock::new(),
            unpunctuated: OnceLock::new(),
            unaccented: OnceLock::new(),
        }
    }

    pub fn unpunctuated(&self) -> &Unpunctuated {
        self.unpunctuated.get_or_init(|| Unpunctuated::new(&self.text))
    }

    /// Nothing, if the text has no accents.
    pub fn unaccented(&self) -> Option<&Unaccented> {
        self.unaccented.get_or_init(|| Unaccented::new(&self.text)).as_ref()
    }

    pub fn unaccented_text(&self) -> &str {
        self.unaccented().map_or(&self.text, |unaccented| &unaccented.text)
    }

    /// What duplicates have in common: the text without its punctuation, unless that is all of it.
    pub fn statement(&self) -> &str {
        match self.unpunctuated().text.as_str() {
            "" => self.text.trim(),
            tokens => tokens,
        }
    }

    /// The typed characters behind a normalized range that lies between grapheme boundaries.
    pub fn typed_span(&self, typed: &str, normalized: Range<usize>) -> Span {
        let typed_offset = |offset: usize| {
            let passed = &self.alignments
                [..self.alignments.partition_point(|alignment| alignment.normalized <= offset)];
            passed.last().copied().unwrap_or_default().typed_offset(offset)
        };
        let span = Span::from(typed_offset(normalized.start)..typed_offset(normalized.end));
        let visible = span.of(typed).trim_end_matches(is_invisible);
        Span { end: span.start + visible.len() as u32, ..span }
    }
}

fn first_grapheme(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [first, second, ..] if first.is_ascii() && second.is_ascii() => Some(&text[..1]),
        _ => text.graphemes(true).next(),
    }
}

fn push_normalized(normalized: &mut String, grapheme: &str) {
    let mut push = |character: char| {
        if character != ' ' || !normalized.ends_with(' ') {
            normalized.push(character);
        }
    };
    if let [byte] = grapheme.as_bytes() {
        push(plain(char::from(byte.to_ascii_lowercase())));
    } else {
        let visible = grapheme.chars().filter(|&character| !is_invisible(character));
        let lowered = visible.flat_map(char::to_lowercase).map(plain);
        ComposingNormalizerBorrowed::new_nfc().normalize_iter(lowered).for_each(push);
    }
}

fn plain(character: char) -> char {
    match character {
        'ς' => 'σ',
        // Many keyboards make an accent easier to reach than an apostrophe.
        '‘' | '’' | '‚' | '‛' | 'ʼ' | '´' | '`' | '｀' | '\u{1fef}' | '\u{1ffd}' => '\'',
        '“' | '”' | '„' | '‟' => '"',
        '\u{2010}' | '\u{2011}' => '-',
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Soft hyphens, zero-width spaces, word joiners, byte order marks and direction marks.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{61c}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
