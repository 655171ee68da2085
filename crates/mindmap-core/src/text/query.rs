//! The writer's own searches. Unlike the matcher, they ignore accents and optional vowel marks.

use super::normalize::Normalized;
use super::{Span, Text, words};
use icu_normalizer::DecomposingNormalizerBorrowed;
use memchr::memmem::Finder;

/// What was typed in a search field, prepared once for any number of texts.
pub struct Query(Finder<'static>);

impl Query {
    pub fn new(typed: &str) -> Self {
        let normalized = Normalized::new(typed);
        Self(Finder::new(normalized.unaccented_text().trim_matches(' ')).into_owned())
    }

    /// Whether it occurs at all, even inside longer words.
    pub fn is_in(&self, text: &Text) -> bool {
        self.occurs_in(text.normalized().unaccented_text())
    }

    /// The same for a short string that keeps no normalized form, such as a tag.
    pub fn is_in_str(&self, text: &str) -> bool {
        let is_normal = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b' ' | b'-');
        if text.bytes().all(is_normal) { self.occurs_in(text) } else { self.is_in(&text.into()) }
    }

    /// Where it occurs, widened to whole words. First match first.
    pub fn find_in<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Span> + 'a {
        let normalized = text.normalized();
        let length = self.0.needle().len();
        let source = |offset| normalized.unaccented().map_or(offset, |plain| plain.source(offset));
        let starts = self.0.find_iter(normalized.unaccented_text().as_bytes());
        let mut passed = 0;
        starts.take_while(move |_| length > 0).filter_map(move |start| {
            let found = source(start)..source(start + length);
            // Another match in the same word adds nothing.
            let found = (found.start >= passed).then(|| words::widen(&normalized.text, found))?;
            passed = found.end;
            Some(normalized.typed_span(text, found))
        })
    }

    fn occurs_in(&self, unaccented: &str) -> bool {
        self.0.find(unaccented.as_bytes()).is_some()
    }
}

/// A normalized text without its accents.
pub(super) struct Unaccented {
    pub text: String,
    /// The offsets, here and in the normalized text, that follow each character that changed.
    anchors: Vec<(usize, usize)>,
}

impl Unaccented {
    /// Nothing, if that would change nothing.
    pub fn new(normalized: &str) -> Option<Self> {
        if normalized.is_ascii() {
            return None;
        }
        let mut text = String::with_capacity(normalized.len());
        let mut anchors = Vec::new();
        for (offset, character) in normalized.char_indices() {
            let plain = (!is_accent(character)).then(|| base_letter(character));
            text.extend(plain);
            if plain != Some(character) {
                anchors.push((text.len(), offset + character.len_utf8()));
            }
        }
        (!anchors.is_empty()).then_some(Self { text, anchors })
    }

    /// The offset in the normalized text, past any accents that were left out there.
    fn source(&self, offset: usize) -> usize {
        let passed = &self.anchors[..self.anchors.partition_point(|&(here, _)| here <= offset)];
        let (here, there) = passed.last().copied().unwrap_or_default();
        there + (offset - here)
    }
}

fn base_letter(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        // Unicode does not decompose these.
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        'ٱ' => 'ا',
        _ => {
            let decomposer = DecomposingNormalizerBorrowed::new_nfd();
            let mut parts = decomposer.normalize_iter(std::iter::once(character));
            parts.next().filter(|_| parts.all(is_accent)).unwrap_or(character)
        }
    }
}

/// The marks that writers often leave out. Indic vowel signs and the voicing marks of kana are
/// spelling, and are not among them.
fn is_accent(character: char) -> bool {
    matches!(character,
        // Latin, Greek and Cyrillic accents
        '\u{300}'..='\u{36f}'
        // Hebrew points and cantillation
        | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c4}' | '\u{5c5}' | '\u{5c7}'
        // Arabic vowel marks, hamza and the stroke that stretches a word
        | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{6d6}'..='\u{6dc}' | '\u{6df}'..='\u{6e4}'
        // The Devanagari nukta
        | '\u{93c}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, query: &str, expected: &[&str]) {
        let prepared = Query::new(query);
        let found: Vec<_> = prepared.find_in(&text.into()).map(|span| span.of(text)).collect();
        assert_eq!(found, expected);
        assert_eq!(prepared.is_in_str(text), !expected.is_empty());
    }

    #[test]
    fn ignores_accents_on_either_side() {
        check(
            "Él vio el CAFÉ, cafe\u{301} y cafetería",
            "cafe",
            &["CAFÉ", "cafe\u{301}", "cafetería"],
        );
        check("a cafe", "Café", &["cafe"]);
        check("Łódź, Tromsø, Việt", "lodz, tromso, viet", &["Łódź, Tromsø, Việt"]);
        check("banana", "a", &["banana"]);
    }

    #[test]
    fn ignores_optional_vowel_marks() {
        check("ذَهَبَ إِلَى المَكْتَبَةِ أَمْسِ", "الى المكتبة", &["إِلَى المَكْتَبَةِ"]);
        check("שָׁלוֹם עולם", "שלום", &["שָׁלוֹם"]);
    }

    #[test]
    fn keeps_marks_that_are_spelling() {
        check("काम", "कम", &[]);
        check("がき", "かき", &[]);
        check("한국", "하", &[]);
    }
}
