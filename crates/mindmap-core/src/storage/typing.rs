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
        let start = common_length(recorded.chars(), typed.chars());
        let (old, new) = (&recorded[start..], &typed[start..]);
        let kept = common_length(old.chars().rev(), new.chars().rev());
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

/// The bytes in the characters that both sequences start with.
fn common_length(left: impl Iterator<Item = char>, right: impl Iterator<Item = char>) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).map(|(it, _)| it.len_utf8()).sum()
}
