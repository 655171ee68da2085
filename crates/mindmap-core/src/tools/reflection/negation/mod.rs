//! Finds a negation that a claim leaves out.
//!
//! All languages are searched together, since a writer may mix them. Where one language's negation
//! is another's ordinary word, the other words of the sentence say which it is. In doubt it is a
//! negation, which only makes the mirror keep that word.

mod languages;

use crate::text::{Phrase, Word, clause_around, reach_around, sentence_around};
use crate::{Span, Text};
use languages::{LANGUAGES, Language};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::new);

/// A negation that the `used` words of `text` pass over, in a clause that they draw on.
/// `continues` says that the claim's last word is in a later text.
pub(super) fn skipped(text: &Text, used: &[Span], continues: bool) -> Option<Span> {
    let claim_end = if continues { u32::MAX } else { used.last()?.start };
    let is_skipped = |found: &Found| {
        let mut parts = words_in(text, found.span).iter();
        (found.may_follow || found.span.start < claim_end)
            && parts.any(|part| used.binary_search(&part.span).is_err())
    };
    let mut clause = Span::default();
    for &word in used {
        if clause.overlaps(word) {
            continue;
        }
        clause = clause_around(text, word);
        if let Some(found) = LEXICON.negations(text, clause).into_iter().find(is_skipped) {
            return Some(found.span);
        }
    }
    None
}

struct Found {
    span: Span,
    /// It can follow what it negates, so it counts even after the claim's last word.
    may_follow: bool,
}

/// [`LANGUAGES`], prepared for looking words up.
#[derive(Default)]
struct Lexicon {
    /// By the key of their first word.
    entries: FxHashMap<u64, Vec<Entry>>,
    /// Each with whether it may follow what it negates.
    affixes: Vec<(Phrase, bool)>,
    /// From a word to the indices of the languages that it is a sign of.
    signs: FxHashMap<u64, Vec<usize>>,
    /// A language's index, and a word that does not negate in it.
    ordinary: FxHashSet<(usize, u64)>,
}

struct Entry {
    /// Several in a script where each character is a word.
    keys: Vec<u64>,
    language: usize,
    may_follow: bool,
    needs_sign: bool,
}

impl Lexicon {
    fn new() -> Self {
        let mut lexicon = Self::default();
        for (index, language) in LANGUAGES.iter().enumerate() {
            lexicon.add(index, language);
        }
        lexicon
    }

    fn add(&mut self, index: usize, language: &Language) {
        let lists = [
            (language.before, false, false),
            (language.after, true, false),
            (language.with_sign, false, true),
        ];
        for (list, may_follow, needs_sign) in lists {
            for negation in list.split_whitespace() {
                if let Some(affix) = negation.strip_prefix('*') {
                    self.affixes.push((Phrase::new(affix), may_follow));
                } else {
                    let entry =
                        Entry { keys: keys(negation), language: index, may_follow, needs_sign };
                    self.entries.entry(entry.keys[0]).or_default().push(entry);
                }
            }
        }
        for sign in keys(language.signs) {
            self.signs.entry(sign).or_default().push(index);
        }
        self.ordinary.extend(keys(language.ordinary).into_iter().map(|key| (index, key)));
    }

    fn negations(&self, text: &Text, clause: Span) -> Vec<Found> {
        let languages = self.languages_around(text, clause);
        let words = words_in(text, clause);
        let mut found = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let is_ordinary = |&language: &usize| self.ordinary.contains(&(language, word.key()));
            for entry in self.entries.get(&word.key()).into_iter().flatten() {
                let negates = languages.contains(&entry.language)
                    || !(entry.needs_sign || languages.iter().any(is_ordinary));
                if let Some(run) = words.get(index..index + entry.keys.len())
                    && negates
                    && run.iter().map(Word::key).eq(entry.keys.iter().copied())
                {
                    let span = Span { start: word.span.start, end: run[run.len() - 1].span.end };
                    found.push(Found { span, may_follow: entry.may_follow });
                }
            }
        }
        let clause_text = Text::from(clause.of(text));
        for &(ref affix, may_follow) in &self.affixes {
            let spans = clause_text.loose_matches(affix).map(|span| span.shifted(clause.start));
            found.extend(spans.map(|span| Found { span, may_follow }));
        }
        found
    }

    /// The languages that the sentence around `clause` shows a sign of.
    fn languages_around(&self, text: &Text, clause: Span) -> FxHashSet<usize> {
        let reach = reach_around(text, clause);
        let sentence = sentence_around(reach.of(text), clause.within(reach)).shifted(reach.start);
        let signs = words_in(text, sentence).iter().filter_map(|word| self.signs.get(&word.key()));
        signs.flatten().copied().collect()
    }
}

fn words_in(text: &Text, span: Span) -> &[Word] {
    text.words().get(text.words_within(span)).unwrap_or_default()
}

fn keys(words: &str) -> Vec<u64> {
    Text::from(words).words().iter().map(Word::key).collect()
}
