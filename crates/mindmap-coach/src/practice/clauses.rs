//! Cuts text into clauses, by punctuation in any language and by joining words in a few.
//!
//! This stands in for a model's reading and decides nothing: what it finds is checked as a
//! model's offers are.

use super::filter::{PAUSES, after_bullet, is_request, length_in_words, trim};
use super::vocabulary::{
    ABBREVIATIONS, AND, AUXILIARIES, DEPENDENT_STARTS, JOINERS, JOINERS_AFTER_PAUSE,
    JOINERS_BEFORE_SUBJECT, LIST_OPENERS, NEW_THOUGHT, SUBJECTS,
};
use mindmap_core::text::{self, count_words, has_words};
use mindmap_core::{Span, limits, sort_by_key};
use std::cmp::Reverse;

/// A longer clause is cut where it can be, since a card should be read at a glance.
const CLAUSE_LENGTH: usize = 140;
const ITEM_WORDS: usize = 8;
const HEADING_WORDS: usize = 3;
/// Fewer words than this on either side of a comma or an "and" are no thought of their own.
const THOUGHT_WORDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clause {
    pub span: Span,
    pub tie: Tie,
}

/// How a clause depends on what came before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tie {
    Loose,
    /// These words join it to the clause before.
    Joined(Span),
    /// It is an item of the list under this heading.
    Listed(Span),
}

/// The clauses of every sentence that is not a request.
pub(super) fn clauses(text: &str) -> Vec<Clause> {
    let (mut clauses, mut heading) = (Vec::new(), None);
    for sentence in sentences(text) {
        let span = trim(text, sentence);
        if let Some(heading) = heading.filter(|_| after_bullet(sentence.of(text)).is_some()) {
            clauses.push(Clause { span, tie: Tie::Listed(heading) });
            continue;
        }
        heading = sentence.of(text).ends_with([':', '：']).then_some(span);
        if is_request(span.of(text)) {
            // "Put this on the map: rents rise" has a thought after its colon.
            if let [_, thought] = split(text, span, &[':', '：'])[..] {
                cut_at_joiners(text, trim(text, thought), &mut clauses);
            }
        } else if let Some((heading, items)) = list(text, span).or_else(|| instances(text, span)) {
            clauses.push(Clause { span: heading, tie: Tie::Loose });
            clauses
                .extend(items.into_iter().map(|span| Clause { span, tie: Tie::Listed(heading) }));
        } else {
            cut_at_joiners(text, span, &mut clauses);
        }
    }
    clauses.retain(|clause| has_words(clause.span.of(text)));
    clauses
}

/// Sentences and lines. The core lets a sentence run on after any short word, which is safe for
/// showing a source but would make poor cards.
pub(super) fn sentences(text: &str) -> impl Iterator<Item = Span> {
    let lines = text::sentences(text).flat_map(|sentence| split(text, sentence, &['\n']));
    lines.flat_map(|line| {
        let words = line.of(text);
        let stops = words.match_indices(". ").map(|(offset, _)| offset).filter(|&offset| {
            let word = words[..offset].rsplit(char::is_whitespace).next().unwrap_or_default();
            let is_word = word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
            is_word && ABBREVIATIONS.strip_start(word) != Some("")
        });
        cut(line, stops.map(|offset| offset + ". ".len()))
    })
}

/// "Three things: time, money and luck" as its heading and its items.
pub(super) fn list(text: &str, span: Span) -> Option<(Span, Vec<Span>)> {
    let [heading, rest] = split(text, span, &[':', '：'])[..] else { return None };
    headed_items(text, heading, rest)
}

/// The same for "Towns lose services such as banks and clinics", where the list ends a thought.
fn instances(text: &str, span: Span) -> Option<(Span, Vec<Span>)> {
    let opener = Span::from(LIST_OPENERS.find(span.of(text)).next()?);
    let [heading, rest] = around(span, opener.shifted(span.start));
    let goes_on = JOINERS.occurs_in(span.of(text)) || AUXILIARIES.occurs_in(rest.of(text));
    let is_thought = length_in_words(heading.of(text)) >= HEADING_WORDS;
    headed_items(text, heading, rest).filter(|_| is_thought && !goes_on)
}

fn headed_items(text: &str, heading: Span, rest: Span) -> Option<(Span, Vec<Span>)> {
    let items = items(text, rest);
    let is_short = |item: &Span| count_words(item.of(text)) <= ITEM_WORDS;
    let is_time = heading.of(text).ends_with(char::is_numeric);
    (items.len() > 1 && items.iter().all(is_short) && !is_time)
        .then(|| (trim(text, heading), items))
}

/// The parts of "time, money and luck".
pub(super) fn items(text: &str, span: Span) -> Vec<Span> {
    let mut items = split(text, span, &PAUSES);
    if let Some(last) = items.pop() {
        match AND.find(last.of(text)).next() {
            Some(and) => items.extend(around(last, Span::from(and).shifted(last.start))),
            None => items.push(last),
        }
    }
    let trimmed = items.into_iter().map(|item| trim(text, item));
    trimmed.filter(|item| has_words(item.of(text))).collect()
}

/// A long clause as the thoughts in it: cut at its pauses or, in dictation, which has none, where a
/// new thought may start.
pub(super) fn thoughts(text: &str, span: Span) -> Vec<Span> {
    let cut_if_long = |span: Span, starts: &mut dyn Iterator<Item = usize>| {
        let words = span.of(text);
        let is_long = limits::exceeds(words, CLAUSE_LENGTH);
        let is_thought = |part: &str| length_in_words(part) >= THOUGHT_WORDS;
        let is_dependent = |part: &str| DEPENDENT_STARTS.starts(part.trim_start());
        // "If it rains," needs what follows it, up to the next pause.
        let (mut last, mut is_waiting) = (0, is_dependent(words));
        let cuts = starts.take_while(|_| is_long).filter(|&start| {
            let is_cut = !std::mem::take(&mut is_waiting)
                && is_thought(&words[last..start])
                && is_thought(&words[start..])
                && !is_dependent(&words[start..]);
            last = if is_cut { start } else { last };
            is_cut
        });
        cut(span, cuts)
    };
    let mut pauses =
        split(text, span, &PAUSES).into_iter().skip(1).map(|part| part.within(span).range().start);
    let parts = cut_if_long(span, &mut pauses).into_iter();
    parts
        .flat_map(|part| {
            cut_if_long(part, &mut NEW_THOUGHT.find(part.of(text)).map(|found| found.start))
        })
        .collect()
}

/// `span` in parts that start at `offsets`, which are counted from its start and rise.
pub(super) fn cut(span: Span, offsets: impl Iterator<Item = usize>) -> Vec<Span> {
    let ends = offsets.map(|offset| span.start + offset as u32).chain([span.end]);
    ends.scan(span.start, |start, end| Some(Span { start: std::mem::replace(start, end), end }))
        .collect()
}

pub(super) fn follows_pause(text: &str, offset: usize) -> bool {
    text[..offset].trim_end().ends_with(PAUSES)
}

fn cut_at_joiners(text: &str, sentence: Span, clauses: &mut Vec<Clause>) {
    let words = sentence.of(text);
    let after_pauses = JOINERS_AFTER_PAUSE.find(words);
    let after_pauses =
        after_pauses.filter(|found| found.start == 0 || follows_pause(words, found.start));
    let before_subjects = (JOINERS_BEFORE_SUBJECT.find(words))
        .filter(|found| SUBJECTS.starts(words[found.end..].trim_start()));
    let mut joiners: Vec<_> =
        JOINERS.find(words).chain(after_pauses).chain(before_subjects).collect();
    sort_by_key(&mut joiners, |found| (found.start, Reverse(found.end)));

    let (mut rest, mut tie) = (sentence, Tie::Loose);
    for joiner in joiners.into_iter().map(|found| Span::from(found).shifted(sentence.start)) {
        let [earlier, later] = around(rest, joiner);
        // "Not because it is cheap" and "nothing but trouble" are each one thought.
        let is_side = |side: Span| length_in_words(side.of(text)) >= 2;
        let opens_sentence = joiner.start == sentence.start && rest == sentence;
        if opens_sentence || (is_side(earlier) && is_side(later)) {
            push_clause(text, earlier, tie, clauses);
            (rest, tie) = (later, Tie::Joined(joiner));
        }
    }
    push_clause(text, rest, tie, clauses);
}

fn push_clause(text: &str, span: Span, mut tie: Tie, clauses: &mut Vec<Clause>) {
    let parts = split(text, span, &[';', '；']).into_iter().flat_map(|part| thoughts(text, part));
    for part in parts.map(|part| trim(text, part)).filter(|part| part.start < part.end) {
        clauses.push(Clause { span: part, tie: std::mem::replace(&mut tie, Tie::Loose) });
    }
}

/// The stretches between `marks`. One between digits, or in a web address, is no pause.
fn split(text: &str, span: Span, marks: &[char]) -> Vec<Span> {
    let whole = span.of(text);
    let (mut parts, mut start) = (Vec::new(), 0);
    for (offset, mark) in whole.match_indices(marks) {
        let (end, tail) = (offset + mark.len(), &whole[offset + mark.len()..]);
        let is_in_number = mark != "\n"
            && whole[..offset].ends_with(char::is_numeric)
            && tail.starts_with(char::is_numeric);
        if !is_in_number && !tail.starts_with("//") {
            parts.push(std::mem::replace(&mut start, end)..offset);
        }
    }
    parts.push(start..whole.len());
    parts.into_iter().map(|part| Span::from(part).shifted(span.start)).collect()
}

fn around(outer: Span, inner: Span) -> [Span; 2] {
    [Span { end: inner.start, ..outer }, Span { start: inner.end, ..outer }]
}
