//! Finds the phrases of a list in a text, as whole words, whatever their case and apostrophes.

use std::ops::Range;

/// No phrase has more characters.
const LONGEST: usize = 48;

/// Lower-case phrases with `|` between them.
#[derive(Clone, Copy)]
pub(super) struct Phrases(pub &'static str);

impl Phrases {
    /// What follows the longest phrase that `text` starts with.
    pub fn strip_start(self, text: &str) -> Option<&str> {
        let end = self.0.split('|').filter_map(|phrase| matched_length(text, phrase)).max()?;
        Some(&text[end..])
    }

    /// What comes before the longest phrase that `text` ends with.
    pub fn strip_end(self, text: &str) -> Option<&str> {
        let starts = text.char_indices().rev().take(LONGEST).map(|(start, _)| start);
        let is_last = |&start: &usize| {
            starts_word(text, start) && self.strip_start(&text[start..]) == Some("")
        };
        Some(&text[..starts.filter(is_last).min()?])
    }

    pub fn starts(self, text: &str) -> bool {
        self.strip_start(text).is_some()
    }

    pub fn occurs_in(self, text: &str) -> bool {
        self.find(text).next().is_some()
    }

    /// Each place where a phrase stands. The places may overlap.
    pub fn find(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..text.len()).filter(|&start| starts_word(text, start));
        starts.filter_map(move |start| {
            Some(start..text.len() - self.strip_start(&text[start..])?.len())
        })
    }
}

fn matched_length(text: &str, phrase: &str) -> Option<usize> {
    let mut written = text.char_indices().filter(|&(_, character)| !is_apostrophe(character));
    let mut end = 0;
    for wanted in phrase.chars().filter(|&character| !is_apostrophe(character)) {
        let (offset, character) = written.next()?;
        if character.to_lowercase().next() != Some(wanted) {
            return None;
        }
        end = offset + character.len_utf8();
    }
    is_word_edge(text, end).then_some(end)
}

fn starts_word(text: &str, offset: usize) -> bool {
    text.get(offset..).is_some_and(|tail| tail.starts_with(char::is_alphanumeric))
        && is_word_edge(text, offset)
}

fn is_word_edge(text: &str, offset: usize) -> bool {
    let continues_word = |character: char| {
        let is_devanagari_sign = ('\u{900}'..='\u{963}').contains(&character);
        let is_joining = is_devanagari_sign || is_apostrophe(character) || character == '-';
        is_joining || (character.is_alphanumeric() && !is_unspaced(character))
    };
    !(text[..offset].ends_with(continues_word) && text[offset..].starts_with(continues_word))
}

/// Chinese and Japanese, in which a word may end anywhere.
pub(super) fn is_unspaced(character: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&character)
}

fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’')
}
