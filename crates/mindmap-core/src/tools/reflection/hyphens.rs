//! A hyphen makes one word of two. A claim is compared word by word, so where the model wrote
//! "well-being" for "well being", or the reverse, it is first given the writer's hyphens.

use super::Claim;
use crate::Text;
use crate::text::{Phrase, Punctuation};
use crate::tools::Context;
use rustc_hash::FxHashSet;

const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// The claim with the hyphens of its evidence, if those make other words of it.
pub(super) fn as_the_writer_put_them(context: &Context, claim: &Claim) -> Option<Text> {
    let mut text = Text::from(split_compounds(&claim.text));
    let mut seen = FxHashSet::default();
    for (writing, span) in claim.evidence.iter().flat_map(|piece| context.record.find(piece)) {
        for index in writing.text.words_within(span) {
            let word = writing.text.words()[index];
            let compound = word.span.of(writing.text);
            if compound.contains(HYPHENS) && seen.insert(word.key()) {
                text = join_compound(&text, compound).into();
            }
        }
    }
    (!text.has_same_words(&claim.text)).then_some(text)
}

/// A hyphen before a digit may be a minus sign, and stays unless it follows a letter.
fn split_compounds(text: &str) -> String {
    let space_for_hyphen = |(offset, character): (usize, char)| {
        let (head, tail) = (&text[..offset], &text[offset + character.len_utf8()..]);
        let joins_letter =
            head.ends_with(char::is_alphabetic) || tail.starts_with(char::is_alphabetic);
        if HYPHENS.contains(&character) && joins_letter { ' ' } else { character }
    };
    text.char_indices().map(space_for_hyphen).collect()
}

fn join_compound(text: &Text, compound: &str) -> String {
    let mut joined = text.to_string();
    let mut untouched = text.len();
    for span in text.matches_with(&Phrase::new(compound), Punctuation::Ignored) {
        if span.range().end <= untouched {
            joined.replace_range(span.range(), compound);
            untouched = span.range().start;
        }
    }
    joined
}
