//! Who said it first: the coach's words, and how much of a card was borrowed from them.

use crate::index::{Index, set_sorted};
use crate::text::{Word, extend_run, word_runs as runs};
use crate::{Text, limits};
use rustc_hash::FxHashSet;

/// Something the coach said, with a note of what the writer had said already. The note is taken
/// at once because the draft and the cards, unlike messages, keep no history to look back on.
#[derive(Clone, Debug, PartialEq)]
pub struct CoachText {
    pub text: Text,
    /// A digit per word: how many words from there on, up to [`limits::ECHO_RUN`], the writer
    /// had used in a row.
    writer_runs: String,
}

impl CoachText {
    pub(crate) fn new<'a>(text: Text, writer_texts: impl Iterator<Item = &'a Text>) -> Self {
        Self::all(vec![text], writer_texts).remove(0)
    }

    /// Reads the writer's words once, however many `texts` there are.
    pub(crate) fn all<'a>(
        texts: Vec<Text>,
        writer_texts: impl Iterator<Item = &'a Text>,
    ) -> Vec<Self> {
        let mut own = FxHashSet::default();
        for words in texts.iter().map(Text::words) {
            own.extend((0..words.len()).flat_map(|start| growing_runs(&words[start..])));
        }
        let mut used = FxHashSet::default();
        for words in writer_texts.map(Text::words) {
            for start in 0..words.len() {
                used.extend(growing_runs(&words[start..]).take_while(|run| own.contains(run)));
            }
        }
        let note = |text: Text| {
            let words = text.words();
            let longest = |start| {
                growing_runs(&words[start..]).take_while(|run| used.contains(run)).count() as u8
            };
            let writer_runs =
                (0..words.len()).map(|start| char::from(b'0' + longest(start))).collect();
            Self { text, writer_runs }
        };
        texts.into_iter().map(note).collect()
    }

    /// For storage alone: the inverse of [`Self::writer_runs`].
    pub fn from_stored(text: Text, writer_runs: String) -> Self {
        Self { text, writer_runs }
    }

    /// The note of what the writer had said already, as a digit for each word.
    pub fn writer_runs(&self) -> &str {
        &self.writer_runs
    }

    /// Whether repeating any of it would be an echo.
    pub(crate) fn can_be_echoed(&self) -> bool {
        self.fresh_runs(limits::ECHO_RUN).next().is_some()
    }

    /// Whether `writing` has any run of words that would make a quote an echo of this.
    pub(crate) fn is_repeated_in(&self, writing: &Text) -> bool {
        let fresh: FxHashSet<u64> = self.fresh_runs(limits::ECHO_RUN).collect();
        runs(writing.words(), limits::ECHO_RUN).any(|run| fresh.contains(&run))
    }

    /// Each run of `length` words, and whether it is fresh: the writer had not used it before.
    fn noted_runs(&self, length: usize) -> impl Iterator<Item = (u64, bool)> {
        let are_fresh = self.writer_runs.bytes().map(move |digit| digit < b'0' + length as u8);
        runs(self.text.words(), length).zip(are_fresh)
    }

    pub(crate) fn fresh_runs(&self, length: usize) -> impl Iterator<Item = u64> {
        self.noted_runs(length).filter_map(|(run, is_fresh)| is_fresh.then_some(run))
    }
}

/// The coach's ideas, filed under the runs of words that it used before the writer did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Suggestions {
    ideas: Vec<CoachText>,
    by_run: Index,
}

impl Suggestions {
    pub fn add(&mut self, idea: &CoachText) {
        for run in idea.fresh_runs(adoption_run(&idea.text)) {
            self.by_run.set(run, self.ideas.len() as u32, true);
        }
        self.ideas.push(idea.clone());
    }

    pub fn iter(&self) -> impl Iterator<Item = &CoachText> {
        self.ideas.iter()
    }

    /// The suggestion from which `text` takes the most, and that share of its words in percent.
    /// A text shorter than [`limits::ADOPTION_RUN`] counts only if it is the whole suggestion.
    pub fn closest(&self, text: &Text) -> Option<(u8, &Text)> {
        let length = adoption_run(text);
        let mut sharing = Vec::new();
        for &number in runs(text.words(), length).flat_map(|run| self.by_run.get(run)) {
            set_sorted(&mut sharing, number, true);
        }
        let share = |number: u32| {
            let idea = &self.ideas[number as usize];
            (shared_percent(text, length, &idea.fresh_runs(length).collect()), &idea.text)
        };
        sharing.into_iter().map(share).max_by_key(|&(percent, _)| percent)
    }
}

/// The share of the words of an edited `text`, in percent, that are still the suggestion's.
pub(crate) fn overlap_percent(text: &Text, suggestion: &Text) -> u8 {
    let length = adoption_run(text);
    shared_percent(text, length, &runs(suggestion.words(), length).collect())
}

/// The runs of words that some texts share with the coach.
#[derive(Default)]
pub(crate) struct Echoes {
    said: FxHashSet<u64>,
    /// Those that the coach used before the writer did.
    said_first: FxHashSet<u64>,
}

impl Echoes {
    /// Reads the coach's words once, however many `texts` there are.
    pub fn among<'a, 'b>(
        texts: impl IntoIterator<Item = &'a Text>,
        coach_texts: impl Iterator<Item = &'b CoachText>,
    ) -> Self {
        let own: FxHashSet<u64> =
            texts.into_iter().flat_map(|text| runs(text.words(), limits::ECHO_RUN)).collect();
        let mut echoes = Self::default();
        if own.is_empty() {
            return echoes;
        }
        for (run, is_fresh) in coach_texts.flat_map(|said| said.noted_runs(limits::ECHO_RUN)) {
            if own.contains(&run) {
                echoes.said.insert(run);
                echoes.said_first.extend(is_fresh.then_some(run));
            }
        }
        echoes
    }

    /// Whether the coach was first to say half of `text`, all of it, or all of one of its `pieces`.
    pub fn is_echo(&self, text: &Text, pieces: &[String]) -> bool {
        let is_coachs = |piece: &Text| {
            let runs = || runs(piece.words(), limits::ECHO_RUN);
            runs().all(|run| self.said.contains(&run))
                && runs().any(|run| self.said_first.contains(&run))
        };
        shared_percent(text, limits::ECHO_RUN, &self.said_first) >= limits::BORROWED_PERCENT
            || is_coachs(text)
            || pieces.iter().any(|piece| is_coachs(&piece.as_str().into()))
    }
}

/// A text shorter than the usual run must be shared whole.
fn adoption_run(text: &Text) -> usize {
    text.words().len().clamp(1, limits::ADOPTION_RUN)
}

/// The percentage of the words of `text` that lie in one of the `shared` runs of `length` words.
fn shared_percent(text: &Text, length: usize, shared: &FxHashSet<u64>) -> u8 {
    let (mut shared_words, mut counted_up_to) = (0, 0);
    for (start, _) in runs(text.words(), length).enumerate().filter(|(_, run)| shared.contains(run))
    {
        shared_words += start + length - counted_up_to.max(start);
        counted_up_to = start + length;
    }
    (shared_words * 100 / text.words().len().max(1)) as u8
}

/// Keys for the first word, the first two, and so on.
fn growing_runs(words: &[Word]) -> impl Iterator<Item = u64> {
    words.iter().take(limits::ECHO_RUN).scan(0, |key, word| {
        *key = extend_run(*key, word);
        Some(*key)
    })
}
