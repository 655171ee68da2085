//! Passages of the draft that replies quote.

use mindmap_core::text::{Phrase, count_words};
use mindmap_core::{Span, Text};

/// A single quoted word is more likely a term than a passage.
const FEWEST_WORDS: usize = 2;
const QUOTATION_MARKS: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];

pub(crate) fn locate(words: &str, draft: &Text) -> Option<Span> {
    draft.matches(&Phrase::new(words)).last()
}

/// The stretches of `text` that quote the draft: between quotation marks, or anywhere if the
/// text `is_set_off` already, as in italics.
pub(crate) fn quoted_in(text: &str, is_set_off: bool, draft: &Text) -> Vec<Span> {
    let is_padding =
        |character: char| character.is_whitespace() || ",.;:!?…。，".contains(character);
    let stretches = text.split(QUOTATION_MARKS).enumerate();
    stretches
        .filter(|(index, _)| is_set_off || index % 2 == 1)
        .map(|(_, stretch)| stretch.trim_matches(is_padding))
        .filter(|words| count_words(words) >= FEWEST_WORDS && locate(words, draft).is_some())
        .map(|words| {
            Span::from(0..words.len())
                .shifted((words.as_ptr().addr() - text.as_ptr().addr()) as u32)
        })
        .collect()
}
