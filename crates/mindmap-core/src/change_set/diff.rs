//! Finds the places where two texts differ.

use similar::DiffOp;
use similar::algorithms::{Capture, myers};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// How far to look for the space before or after a change. Some scripts have none.
const LONGEST_WORD: usize = 64;

/// Whole words of the old text, and those that replace them.
pub(super) struct Hunk<'a> {
    pub replaced: Range<usize>,
    pub inserted: &'a str,
}

/// Only what lies between the first and last difference is split into words. The search is bounded
/// as Git's is: very different texts get coarser hunks, not a quadratic search.
pub(super) fn by_words<'a>(old: &str, new: &'a str) -> Vec<Hunk<'a>> {
    let (start, end) = common_words(old, new);
    let old_words = Words::of(old, start..old.len() - end);
    let new_words = Words::of(new, start..new.len() - end);
    let (old_count, new_count) = (old_words.words.len(), new_words.words.len());
    let mut script = Capture::new();
    let Ok(()) =
        myers::diff(&mut script, &old_words.words, 0..old_count, &new_words.words, 0..new_count);

    let matches = script.ops().iter().filter(|step| matches!(step, DiffOp::Equal { .. }));
    let pairs = matches.flat_map(|step| step.old_range().zip(step.new_range()));
    // A word matches as early as it can, so a sentence comes and goes with its own full stop.
    let pairs = pairs.scan((0, 0), |next, found| {
        let is_earlier = (next.0 == found.0 || next.1 == found.1)
            && old_words.words[next.0] == new_words.words[next.1];
        let (left, right) = if is_earlier { *next } else { found };
        *next = (left + 1, right + 1);
        Some((left, right))
    });
    let shared = pairs.map(|(left, right)| (old_words.bytes(left), new_words.bytes(right)));
    let ends = (old.len() - end..old.len(), new.len() - end..new.len());

    let mut hunks = Vec::new();
    let mut passed = (start, start);
    for (old_word, new_word) in shared.chain([ends]) {
        let replaced = passed.0..old_word.start;
        hunks.extend(Hunk::of(old, replaced, &new[passed.1..new_word.start]));
        passed = (old_word.end, new_word.end);
    }
    hunks
}

impl<'a> Hunk<'a> {
    /// What differs between two words that the texts share, less the white space that does not.
    fn of(old: &str, replaced: Range<usize>, inserted: &'a str) -> Option<Self> {
        let removed = &old[replaced.clone()];
        if removed == inserted {
            return None;
        }
        let leading = &removed[..removed.len() - removed.trim_start().len()];
        let start = common_start(leading, inserted);
        let trailing = &removed[removed.trim_end().len().max(start)..];
        let end = common_end(trailing, &inserted[start..]);
        Some(Self {
            replaced: replaced.start + start..replaced.end - end,
            inserted: &inserted[start..inserted.len() - end],
        })
    }
}

/// The words and punctuation marks in part of a text. Spaces are left out, since matching them
/// would tie unrelated phrases together.
struct Words<'a> {
    words: Vec<&'a str>,
    /// Where each starts in the whole text.
    offsets: Vec<usize>,
}

impl<'a> Words<'a> {
    fn of(text: &'a str, part: Range<usize>) -> Self {
        let pieces = text[part.clone()].split_word_bound_indices();
        let words = pieces.filter(|(_, piece)| !piece.trim().is_empty());
        let (offsets, words) = words.map(|(offset, word)| (part.start + offset, word)).unzip();
        Self { words, offsets }
    }

    fn bytes(&self, index: usize) -> Range<usize> {
        self.offsets[index]..self.offsets[index] + self.words[index].len()
    }
}

/// As [`common_ends`], less the parts of words that the texts share.
fn common_words(old: &str, new: &str) -> (usize, usize) {
    let (start, end) = common_ends(old, new);
    let before = old.as_bytes()[..start].iter().rev();
    let after = old.as_bytes()[old.len() - end..].iter();
    (start - word_length(before), end - word_length(after))
}

/// The bytes up to the next space or the text's end, or 0 if those are far away.
fn word_length<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
    let word = bytes.take(LONGEST_WORD).take_while(|byte| !byte.is_ascii_whitespace());
    word.count() % LONGEST_WORD
}

/// The bytes in the characters that both texts start with, and in those that the rest ends with.
pub(super) fn common_ends(old: &str, new: &str) -> (usize, usize) {
    let start = common_start(old, new);
    (start, common_end(&old[start..], &new[start..]))
}

/// It runs on every key, so it compares eight bytes at a time while it can.
fn common_start(old: &str, new: &str) -> usize {
    let [left, right] = [old, new].map(|text| text.as_bytes().as_chunks::<8>().0.iter());
    let sure = 8 * count_equal(left, right);
    let [left, right] = [old, new].map(|text| text.as_bytes()[sure..].iter());
    (0..=sure + count_equal(left, right)).rfind(|&length| old.is_char_boundary(length)).unwrap_or(0)
}

fn common_end(old: &str, new: &str) -> usize {
    let [left, right] = [old, new].map(|text| text.as_bytes().as_rchunks::<8>().1.iter().rev());
    let sure = 8 * count_equal(left, right);
    let [left, right] = [old, new].map(|text| text.as_bytes().iter().rev().skip(sure));
    let is_whole = |length: &usize| old.is_char_boundary(old.len() - length);
    (0..=sure + count_equal(left, right)).rfind(is_whole).unwrap_or(0)
}

fn count_equal<I: Iterator<Item: PartialEq>>(left: I, right: I) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).count()
}
