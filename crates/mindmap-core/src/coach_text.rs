//! Who said it first: the coach's words, and how much of a card was borrowed from them.

use crate::text::Word;
use crate::{Text, limits};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

/// Something the coach said, with a note of what the writer had said already. The note is taken
/// at once because the draft and the cards, unlike messages, keep no history to look back on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoachText {
    pub text: Text,
    /// A digit per word: how many words from there on, up to [`limits::ECHO_RUN`], the writer
    /// had used in a row.
    familiar: String,
}

impl CoachText {
    pub(crate) fn new<'a>(text: Text, writer_texts: impl Iterator<Item = &'a Text>) -> Self {
        let runs = |start| growing_runs(&text.words()[start..]);
        let starts = 0..text.words().len();
        let mut used: FxHashMap<u64, bool> =
            starts.clone().flat_map(runs).map(|run| (run, false)).collect();
        for words in writer_texts.map(Text::words) {
            for start in 0..words.len() {
                for run in growing_runs(&words[start..]) {
                    let Some(is_used) = used.get_mut(&run) else { break };
                    *is_used = true;
                }
            }
        }
        let longest = |start| runs(start).take_while(|run| used[run]).count() as u8;
        let familiar = starts.map(|start| char::from(b'0' + longest(start))).collect();
        Self { text, familiar }
    }

    /// The runs of `length` words that the writer had not used before.
    pub(crate) fn fresh_runs(&self, length: usize) -> impl Iterator<Item = u64> {
        let noted = runs(&self.text, length).zip(self.familiar.bytes());
        noted.filter(move |&(_, digit)| digit < b'0' + length as u8).map(|(run, _)| run)
    }
}

/// A key for each run of `length` words.
pub(crate) fn runs(text: &Text, length: usize) -> impl Iterator<Item = u64> {
    text.words().windows(length).map(|run| run.iter().fold(0, extend))
}

/// The percentage of the words of `text` that lie in one of `others`, all `length` words long.
pub(crate) fn shared_percent(text: &Text, length: usize, others: impl Iterator<Item = u64>) -> u8 {
    let mut unshared: FxHashSet<u64> = runs(text, length).collect();
    others.for_each(|run| _ = unshared.remove(&run));
    let (mut shared_words, mut counted_up_to) = (0, 0);
    for (start, _) in runs(text, length).enumerate().filter(|(_, run)| !unshared.contains(run)) {
        shared_words += start + length - counted_up_to.max(start);
        counted_up_to = start + length;
    }
    (shared_words * 100 / text.words().len().max(1)) as u8
}

/// Keys for the first word, the first two, and so on.
fn growing_runs(words: &[Word]) -> impl Iterator<Item = u64> {
    words.iter().take(limits::ECHO_RUN).scan(0, |key, word| {
        *key = extend(*key, word);
        Some(*key)
    })
}

fn extend(run: u64, word: &Word) -> u64 {
    (run.rotate_left(23) ^ word.key()).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
