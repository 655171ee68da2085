//! Cuts text into clauses, by punctuation in any language and by joining words in a few.
//!
//! This stands in for a model's reading and decides nothing: what it finds is checked as a
//! model's offers are.

use mindmap_core::text::{count_words, sentences};
use mindmap_core::{Span, Text, limits};

/// Words that join two clauses wherever they stand between them.
const JOINERS: &str = "which means|which is why|that is why|that's why|even though|so that|because|\
    although|whereas|unless|but|therefore|however|por eso|así que|sin embargo|porque|pero|aunque|\
    parce que|mais|weil|obwohl|sondern|deshalb|perché|portanto|omdat|maar|потому что|\
    поэтому|но|لأن|لكن|ولكن|क्योंकि|लेकिन|因为|因為|所以|但是|可是|因此|なぜなら|しかし|하지만|왜냐하면";
/// Words that have other uses, and join clauses only after punctuation.
const JOINERS_AFTER_PAUSE: &str = "and so|and yet|so|yet|since|while|though|then|entonces|donc|car|\
    aber|denn|also|mas|ma|quindi|但|而|だから|でも";
/// Words that open a clause or a list's last item, and add nothing to a card.
const OPENERS: &str = "and|or|well|okay|ok|um|anyway|y|et|und|e|и|而且|和";
/// Words at which a speaker may start a new thought.
const BREATHS: &str = "and|also|so|then|anyway|i think|i guess|i mean|y|et|und|e|и|而且|然后";
/// Words that ask for a card's lower level to be made again.
const REDOING: &str = "redo|regroup|split|separate|card per|card for each|card each|divide|separa";
/// Words with which a writer says that this is their point.
const STRESSES: &str = "main thing|main point|main reason|my point|the point is|my argument|my thesis|\
    want to say|want to argue|trying to say|i believe|most important|what matters|lo más importante|\
    quiero decir|le plus important|veux dire|am wichtigsten|das wichtigste|mais importante|quero dizer|\
    最重要|我想说|一番大切|言いたい|सबसे ज़रूरी|الأهم";
const PAUSES: [char; 11] = [',', ';', ':', '—', '–', '，', '；', '：', '、', '،', '؛'];
const STOPS: [char; 8] = ['.', '!', '…', '。', '！', '।', '•', '*'];
/// A longer clause is cut at its pauses, since a card should be read at a glance.
const CLAUSE_LENGTH: usize = 140;
const ITEM_WORDS: usize = 8;
/// Fewer words than this on either side of an "and" are more likely a pair than two thoughts.
const BREATH_WORDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clause {
    pub span: Span,
    pub tie: Tie,
}

/// How a clause hangs on what came before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tie {
    Loose,
    /// These words join it to the clause before.
    Joined(Span),
    /// It is an item of the list under this heading.
    Listed(Span),
}

pub(super) fn clauses(text: &str) -> Vec<Clause> {
    let (mut clauses, mut heading) = (Vec::new(), None);
    for sentence in sentences(text).flat_map(|sentence| split(text, sentence, &['\n'])) {
        let span = tidy(text, sentence);
        if let Some(heading) = heading.filter(|_| after_bullet(sentence.of(text)).is_some()) {
            clauses.push(Clause { span, tie: Tie::Listed(heading) });
            continue;
        }
        heading = sentence.of(text).ends_with([':', '：']).then_some(span);
        match list(text, span) {
            Some((heading, items)) => {
                clauses.push(Clause { span: heading, tie: Tie::Loose });
                clauses.extend(
                    items.into_iter().map(|span| Clause { span, tie: Tie::Listed(heading) }),
                );
            }
            None => cut_at_joiners(text, span, &mut clauses),
        }
    }
    clauses.retain(|clause| count_words(clause.span.of(text)) > 0);
    clauses
}

/// The sentences of a text, without their closing punctuation.
pub(super) fn statements(text: &str) -> impl Iterator<Item = &str> {
    sentences(text).map(|sentence| tidy(text, sentence).of(text))
}

pub(super) fn is_stressed(clause: &str) -> bool {
    let clause = clause.to_lowercase();
    STRESSES.split('|').any(|stress| clause.contains(stress))
}

pub(super) fn asks_to_redo(text: &Text) -> bool {
    (0..text.words().len()).any(|index| phrase_at(text, index, REDOING).is_some())
}

/// "Three things: time, money and luck" as its heading and its items.
pub(super) fn list(text: &str, span: Span) -> Option<(Span, Vec<Span>)> {
    let [heading, rest] = split(text, span, &[':', '：'])[..] else { return None };
    let items = items(text, rest);
    let is_short = |item: &Span| count_words(item.of(text)) <= ITEM_WORDS;
    let is_time = heading.of(text).ends_with(char::is_numeric);
    (items.len() > 1 && items.iter().all(is_short) && !is_time)
        .then(|| (tidy(text, heading), items))
}

/// The parts of "time, money and luck".
pub(super) fn items(text: &str, span: Span) -> Vec<Span> {
    let mut items = split(text, span, &PAUSES);
    if let Some(last) = items.pop() {
        let words = Text::from(last.of(text));
        let and = (1..words.words().len()).find_map(|index| phrase_at(&words, index, OPENERS));
        match and.filter(|_| phrase_at(&words, 0, OPENERS).is_none()) {
            Some(and) => items.extend(around(last, and.shifted(last.start))),
            None => items.push(last),
        }
    }
    let tidied = items.into_iter().map(|item| tidy(text, item));
    tidied.filter(|item| count_words(item.of(text)) > 0).collect()
}

fn cut_at_joiners(text: &str, sentence: Span, clauses: &mut Vec<Clause>) {
    let words = Text::from(sentence.of(text));
    let (mut rest, mut tie, mut first_word) = (sentence, Tie::Loose, 0);
    for (index, word) in words.words().iter().enumerate() {
        let before = words[..word.span.start as usize].trim_end();
        let after_pause = (index == 0 || before.ends_with(PAUSES)).then_some(JOINERS_AFTER_PAUSE);
        let found =
            [JOINERS].into_iter().chain(after_pause).find_map(|it| phrase_at(&words, index, it));
        let Some(joiner) = found.map(|joiner| joiner.shifted(sentence.start)) else { continue };
        let joiner_end =
            words.words().partition_point(|it| it.span.end + sentence.start <= joiner.end);
        // "Not because it is cheap" and "nothing but trouble" are each one thought.
        let has_two_sides = index >= first_word + 2 && joiner_end + 2 <= words.words().len();
        if index == 0 || has_two_sides {
            let [earlier, later] = around(rest, joiner);
            push_clause(text, earlier, tie, clauses);
            (rest, tie, first_word) = (later, Tie::Joined(joiner), joiner_end);
        }
    }
    push_clause(text, rest, tie, clauses);
}

fn push_clause(text: &str, span: Span, mut tie: Tie, clauses: &mut Vec<Clause>) {
    let is_long = limits::exceeds(span.of(text), CLAUSE_LENGTH);
    let parts = split(text, span, if is_long { &PAUSES } else { &[';', '；'] });
    let parts = parts.into_iter().flat_map(|part| breaths(text, part));
    for part in parts.map(|part| tidy(text, part)).filter(|it| it.start < it.end) {
        clauses.push(Clause { span: part, tie: std::mem::replace(&mut tie, Tie::Loose) });
    }
}

/// Dictation has no punctuation, so a long stretch of it is cut where a new thought may start.
fn breaths(text: &str, span: Span) -> Vec<Span> {
    if !limits::exceeds(span.of(text), CLAUSE_LENGTH) {
        return vec![span];
    }
    let (words, mut first_word) = (Text::from(span.of(text)), 0);
    let (mut parts, mut rest) = (Vec::new(), span);
    for index in 0..words.words().len().saturating_sub(BREATH_WORDS) {
        if index >= first_word + BREATH_WORDS
            && let Some(opening) = phrase_at(&words, index, BREATHS)
        {
            let start = span.start + opening.start;
            parts.push(Span { end: start, ..rest });
            (rest.start, first_word) = (start, index);
        }
    }
    parts.push(rest);
    parts
}

/// Where the first of the `phrases` that starts at a word stands.
fn phrase_at(text: &Text, index: usize, phrases: &str) -> Option<Span> {
    let words = text.words().get(index..)?;
    let start = words.first()?.span.start;
    let spans = words.iter().take(4).rev().map(|last| Span { start, end: last.span.end });
    spans.into_iter().find(|span| {
        let written = span.of(text).to_lowercase().replace('’', "'");
        phrases.split('|').any(|phrase| phrase == written)
    })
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

/// What follows the "-" or "2." that opens an item of a list.
fn after_bullet(line: &str) -> Option<&str> {
    let (bullet, rest) = line.trim_start().split_once(char::is_whitespace)?;
    let is_number = bullet.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    (is_number || ["-", "*", "•"].contains(&bullet)).then_some(rest)
}

/// Without the punctuation at its edges, a bullet, or an opening "and".
fn tidy(text: &str, span: Span) -> Span {
    let is_edge = |it: char| it.is_whitespace() || PAUSES.contains(&it) || STOPS.contains(&it);
    let tail = after_bullet(span.of(text)).unwrap_or(span.of(text)).trim_start_matches(is_edge);
    let start = span.end - tail.len() as u32;
    let words = Text::from(tail.trim_end_matches(is_edge));
    let opener = phrase_at(&words, 0, OPENERS).filter(|_| words.words().len() > 1);
    let kept = words[opener.map_or(0, |it| it.end as usize)..].trim_start_matches(is_edge);
    Span::from(words.len() - kept.len()..words.len()).shifted(start)
}
