//! Typing in the draft that is not in the journal yet. It is small enough to store on every key,
//! which keeps it through a crash without a fact for each key.

use crate::Span;
use serde::{Deserialize, Serialize};

/// The one stretch in which a typed draft differs from the recorded one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typing {
    /// A checksum of the recorded draft.
    base: u32,
    pub(crate) replaced: Span,
    pub(crate) inserted: String,
}

impl Typing {
    pub fn between(recorded: &str, typed: &str) -> Self {
        let start = common_start(recorded, typed);
        let (old, new) = (&recorded[start..], &typed[start..]);
        let kept = common_end(old, new);
        Self {
            base: checksum(recorded),
            replaced: (start..recorded.len() - kept).into(),
            inserted: new[..new.len() - kept].to_owned(),
        }
    }

    /// The typed draft, unless `recorded` has changed since.
    pub fn restore(&self, recorded: &str) -> Option<String> {
        self.put(recorded, self.replaced).filter(|_| self.base == checksum(recorded))
    }

    /// Joins two tabs' changes to `base`. Where they overlap, both tabs' words are kept.
    pub fn merge(base: &str, ours: &str, theirs: &str) -> String {
        if base == theirs || ours == theirs {
            return ours.to_owned();
        }
        let (our, their) = (Self::between(base, ours), Self::between(base, theirs));
        let their_end = their.replaced.start + their.inserted.len() as u32;
        let shifted = |offset: u32| their_end + offset.saturating_sub(their.replaced.end);
        let Span { start, end } = our.replaced;
        let place = if end <= their.replaced.start && start < their.replaced.end {
            our.replaced
        } else {
            Span { start: shifted(start), end: shifted(end) }
        };
        our.put(theirs, place).unwrap_or_else(|| ours.to_owned())
    }

    fn put(&self, text: &str, place: Span) -> Option<String> {
        let (head, tail) = (text.get(..place.start as usize)?, text.get(place.end as usize..)?);
        Some([head, &self.inserted, tail].concat())
    }
}

fn checksum(text: &str) -> u32 {
    miniz_oxide::mz_adler32_oxide(1, text.as_bytes())
}

/// The bytes in the characters that both texts start with. It runs on every key, so it compares
/// eight at a time while it can.
fn common_start(left: &str, right: &str) -> usize {
    let [ours, theirs] = [left, right].map(|text| text.as_bytes().as_chunks::<8>().0.iter());
    let sure = 8 * common(ours, theirs);
    let [ours, theirs] = [left, right].map(|text| text.as_bytes()[sure..].iter());
    (0..=sure + common(ours, theirs)).rfind(|&length| left.is_char_boundary(length)).unwrap_or(0)
}

fn common_end(left: &str, right: &str) -> usize {
    let [ours, theirs] = [left, right].map(|text| text.as_bytes().as_rchunks::<8>().1.iter().rev());
    let sure = 8 * common(ours, theirs);
    let [ours, theirs] = [left, right].map(|text| text.as_bytes().iter().rev().skip(sure));
    let is_whole = |length: &usize| left.is_char_boundary(left.len() - length);
    (0..=sure + common(ours, theirs)).rfind(is_whole).unwrap_or(0)
}

fn common<I: Iterator<Item: PartialEq>>(left: I, right: I) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).count()
}
