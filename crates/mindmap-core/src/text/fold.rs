//! Folding removes the differences that a reader cannot see or would not count, and no others.

use super::{Span, Word};
use icu_normalizer::ComposingNormalizerBorrowed;
use std::ops::Range;
use std::sync::OnceLock;
use unicode_segmentation::UnicodeSegmentation;

pub(super) struct Folded {
    pub text: String,
    /// The places where folded and typed offsets drift apart. Plain ASCII has none.
    anchors: Vec<Anchor>,
    statement: Range<usize>,
    pub words: OnceLock<Vec<Word>>,
}

#[derive(Clone, Copy, Default)]
struct Anchor {
    folded: usize,
    typed: usize,
}

impl Anchor {
    fn typed_offset(self, folded: usize) -> usize {
        self.typed + (folded - self.folded)
    }
}

impl Folded {
    pub fn new(typed: &str) -> Self {
        let mut text = String::with_capacity(typed.len());
        let mut anchors: Vec<Anchor> = Vec::new();
        let mut anchor = |here: Anchor| {
            let last = anchors.last().copied().unwrap_or_default();
            if last.typed_offset(here.folded) != here.typed {
                anchors.push(here);
            }
        };
        let mut offset = 0;
        while let Some(grapheme) = first_grapheme(&typed[offset..]) {
            anchor(Anchor { folded: text.len(), typed: offset });
            push_folded(&mut text, grapheme);
            offset += grapheme.len();
        }
        anchor(Anchor { folded: text.len(), typed: offset });

        let end =
            text.trim_end_matches([' ', '.', ',', ';', ':', '!', '。', '、', '।', '،', '؛']).len();
        let statement = usize::from(text.starts_with(' ')).min(end)..end;
        Self { text, anchors, statement, words: OnceLock::new() }
    }

    /// The text without the spaces around it or the punctuation that closes it.
    pub fn statement(&self) -> &str {
        &self.text[self.statement.clone()]
    }

    /// The typed characters behind a folded range that lies between grapheme boundaries.
    pub fn typed_span(&self, typed: &str, folded: Range<usize>) -> Span {
        let typed_offset = |offset: usize| {
            let passed = &self.anchors[..self.anchors.partition_point(|it| it.folded <= offset)];
            passed.last().copied().unwrap_or_default().typed_offset(offset)
        };
        let span = Span::from(typed_offset(folded.start)..typed_offset(folded.end));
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

fn push_folded(folded: &mut String, grapheme: &str) {
    let mut push = |character: char| {
        if character != ' ' || !folded.ends_with(' ') {
            folded.push(character);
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
