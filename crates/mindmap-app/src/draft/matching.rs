//! Finds the cards that a piece of the draft says, by the runs of words that they share.

use mindmap_core::text::{Word, word_runs};
use mindmap_core::{CardId, Map, Span, Text, sort_by_key};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// Words in a row that count as shared. A shorter card must be shared whole.
const RUN: usize = 3;
/// Words of the writer's own that may stand between two shared runs of one passage.
const GAP: usize = 6;
/// A card is written once this share of its words is, in percent, or this many of them.
const WRITTEN_PERCENT: usize = 60;
const WRITTEN_WORDS: usize = 8;
/// A run that more cards than this share is a stock phrase, and says nothing about the rest.
const CARDS_PER_RUN: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub card: CardId,
    pub span: Span,
    /// The share of the card's words.
    pub percent: usize,
}

/// A run of words in a card.
#[derive(Clone, Copy)]
struct Run {
    card: CardId,
    start: usize,
    card_length: usize,
}

#[derive(Default)]
pub(super) struct CardIndex {
    runs: FxHashMap<u64, Vec<Run>>,
    /// A hash of the cards that it holds.
    contents: u64,
}

impl CardIndex {
    /// Reads the cards again if their texts have changed. Returns `true` if they had.
    pub fn update(&mut self, map: &Map) -> bool {
        let mut hasher = FxHasher::default();
        map.cards().for_each(|(id, card)| (id, &*card.text).hash(&mut hasher));
        if hasher.finish() == self.contents {
            return false;
        }
        *self = Self { runs: FxHashMap::default(), contents: hasher.finish() };
        for (id, card) in map.cards() {
            let words = card.text.words();
            for (start, key) in word_runs(words, words.len().clamp(1, RUN)).enumerate() {
                let sharing = self.runs.entry(key).or_default();
                if sharing.len() < CARDS_PER_RUN {
                    sharing.push(Run { card: id, start, card_length: words.len() });
                }
            }
        }
        true
    }

    pub fn matches_in(&self, text: &Text) -> Vec<Match> {
        if self.runs.is_empty() {
            return Vec::new();
        }
        let words = text.words();
        let keys = (1..=RUN).flat_map(|length| word_runs(words, length).enumerate());
        let mut shared: Vec<(usize, Run)> = Vec::new();
        for (start, key) in keys {
            shared.extend(self.runs.get(&key).into_iter().flatten().map(|&run| (start, run)));
        }
        sort_by_key(&mut shared, |&(start, run)| (run.card, start));
        let passages = shared.chunk_by(|(start, run), (next_start, next)| {
            run.card == next.card && next_start - start <= RUN + GAP
        });
        passages.filter_map(|passage| judge(passage, text)).collect()
    }
}

/// `passage` is the runs of one card that lie close together, each with where it starts in `text`.
fn judge(passage: &[(usize, Run)], text: &Text) -> Option<Match> {
    let (first, Run { card, card_length, .. }) = *passage.first()?;
    let run_length = card_length.min(RUN);
    let mut is_shared = vec![false; card_length];
    let (mut count, mut end) = (0, first);
    for &(start, run) in passage {
        let places = &mut is_shared[run.start..run.start + run_length];
        let new = places.iter().filter(|&&is_shared| !is_shared).count();
        places.fill(true);
        count += new;
        end = if new > 0 { start + run_length } else { end };
    }
    let words = text.words().get(first..end)?;
    let weight = Word::weigh(words, text) * count / words.len();
    let percent = 100 * count / card_length;
    // One word is found by chance, unless it is all that a heading or a line says.
    let is_telling = weight > 1 || words.len() == text.words().len();
    let span = Span { start: words.first()?.span.start, end: words.last()?.span.end };
    (is_telling && (percent >= WRITTEN_PERCENT || weight >= WRITTEN_WORDS)).then_some(Match {
        card,
        span,
        percent,
    })
}
