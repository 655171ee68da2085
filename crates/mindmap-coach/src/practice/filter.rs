//! Tells a thought from a filler, a request or a fragment, and trims what surrounds it.

use super::phrases::{Phrases, is_unspaced};
use super::vocabulary::{
    ANSWER_FRAMES, ANSWERING, BUT, COMMAND_OBJECTS, COMMANDS, DEPENDENT_STARTS, FOR_NOW,
    INTERJECTIONS, LACKING, NOT_FRAMES, OPENERS, PASSES, REQUEST_ENDS, REQUEST_STARTS, SMALL_WORDS,
    SOUGHT, TASK_TALK, UNFINISHED_ENDS,
};
use mindmap_core::text::{count_words, has_words, is_question};
use mindmap_core::{Span, limits};

pub(super) const PAUSES: [char; 11] = [',', ';', ':', '—', '–', '，', '；', '：', '、', '،', '؛'];
const STOPS: [char; 8] = ['.', '!', '…', '。', '！', '।', '•', '*'];
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
/// A longer stretch is not a card.
const CARD_LENGTH: usize = 400;
/// A clause that opens with "if" or "in" and has more words has probably reached its point.
const DEPENDENT_WORDS: usize = 5;
/// A longer answer has more to say than that the writer has none.
const PASS_WORDS: usize = 10;

/// Whether `text` says something that can stand alone on the map.
pub(super) fn is_worth_a_card(text: &str) -> bool {
    length_in_words(text) >= 2 && !is_question(text) && !is_dependent(text) && has_content(text)
}

/// As [`is_worth_a_card`], for words that a heading or a question completes.
pub(super) fn has_content(text: &str) -> bool {
    !limits::exceeds(text, CARD_LENGTH)
        && !is_filler(text)
        && !is_request(text)
        && UNFINISHED_ENDS.strip_end(text).is_none()
}

/// Whether it is addressed to the coach, or is about the task and not its subject.
pub(super) fn is_request(text: &str) -> bool {
    let text = text.trim_matches(|character: char| !character.is_alphanumeric());
    (COMMANDS.starts(text) && COMMAND_OBJECTS.occurs_in(text))
        || REQUEST_STARTS.starts(text)
        || TASK_TALK.starts(text)
        || REQUEST_ENDS.strip_end(text).is_some()
}

/// Whether a message ends by asking the coach a question or a favour.
pub(super) fn asks_for_something(message: &str) -> bool {
    let last = super::clauses::sentences(message).last().unwrap_or_default();
    let last = trim(message, last).of(message);
    !is_filler(last) && !TASK_TALK.starts(last) && (is_question(last) || is_request(last))
}

fn is_dependent(text: &str) -> bool {
    DEPENDENT_STARTS.starts(text) && length_in_words(text) <= DEPENDENT_WORDS
}

/// Counts two characters of Chinese or Japanese as a word. It reads no further than a card's length,
/// since it is asked of every tail of a long sentence.
pub(super) fn length_in_words(text: &str) -> usize {
    let text = &text[..text.char_indices().nth(CARD_LENGTH).map_or(text.len(), |(end, _)| end)];
    count_words(text).saturating_sub(text.matches(is_unspaced).count() / 2)
}

/// Whether it says only that the writer has no answer: "I don't really have an example yet".
pub(super) fn is_pass(text: &str) -> bool {
    let mut rest = text;
    while let Some(shorter) = FOR_NOW.strip_end(rest) {
        rest = shorter.trim_end();
    }
    let lacks_what_is_sought = length_in_words(rest) <= PASS_WORDS
        && SOUGHT.strip_end(rest).is_some()
        && LACKING.occurs_in(rest);
    lacks_what_is_sought || is_only_about_answering(text)
}

/// "Hard to say off the top of my head" has no word that could be about its subject.
fn is_only_about_answering(text: &str) -> bool {
    let words = text.split_whitespace().map(|word| word.trim_matches(is_edge));
    let mut words = words.filter(|word| has_words(word));
    words.all(|word| ANSWERING.starts(word) || SMALL_WORDS.starts(word))
        && ANSWERING.occurs_in(text)
}

fn is_filler(text: &str) -> bool {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|character: char| !character.is_alphanumeric());
        let lists = [PASSES, INTERJECTIONS, OPENERS, ANSWER_FRAMES, BUT];
        match lists.iter().filter_map(|list| list.strip_start(rest)).min_by_key(|rest| rest.len()) {
            Some(shorter) => rest = shorter,
            None => return rest.is_empty(),
        }
    }
}

/// Without the punctuation at its edges, a bullet, an opening "and", or an aside at either end.
pub(super) fn trim(text: &str, span: Span) -> Span {
    trim_with(text, span, &[])
}

/// As [`trim`], and without the `frames` at its start.
pub(super) fn trim_with(text: &str, span: Span, frames: &[Phrases]) -> Span {
    let mut rest = after_bullet(span.of(text)).unwrap_or(span.of(text)).trim_start_matches(is_edge);
    while let Some(shorter) = after_opening(rest, frames) {
        rest = shorter;
    }
    let start = span.end as usize - rest.len();
    rest = rest.trim_end_matches(is_edge);
    while let Some(shorter) = before_closing_aside(rest) {
        rest = shorter;
    }
    Span::from(start..start + rest.len())
}

pub(super) fn without_question_mark(text: &str, span: Span) -> Span {
    Span { end: span.start + span.of(text).trim_end_matches(QUESTION_MARKS).len() as u32, ..span }
}

/// What follows the "-" or "2." that opens an item of a list, or the "##" of a heading.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    let (bullet, rest) = line.trim_start().split_once(char::is_whitespace)?;
    let is_number =
        bullet.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u8>().is_ok());
    let is_heading = bullet.trim_matches('#').is_empty();
    (is_number || is_heading || ["-", "*", "•"].contains(&bullet)).then_some(rest)
}

fn after_opening<'a>(text: &'a str, frames: &[Phrases]) -> Option<&'a str> {
    let is_set_off =
        |rest: &&str| rest.trim_start().starts_with(|mark| is_edge(mark) && mark != ':');
    let asides = [INTERJECTIONS, PASSES].map(|list| list.strip_start(text).filter(is_set_off));
    // "I don't know but…" goes on to answer, whereas "Nothing but trouble" is the answer.
    let after_pass = PASSES.strip_start(text).filter(|_| !Phrases("nothing").starts(text));
    let after_pass = after_pass.and_then(|rest| BUT.strip_start(rest.trim_start_matches(is_edge)));
    let frames = frames.iter().chain([&OPENERS]).filter(|_| !NOT_FRAMES.starts(text));
    let openings = frames.map(|list| list.strip_start(text)).chain(asides).chain([after_pass]);
    let rest = openings.flatten().min_by_key(|rest| rest.len())?.trim_start_matches(is_edge);
    (!rest.is_empty()).then_some(rest)
}

fn before_closing_aside(text: &str) -> Option<&str> {
    const EVEN_WITHOUT_A_COMMA: Phrases = Phrases("i guess|i think|lol|haha|tbh|idk|or something");
    let is_set_off = |rest: &&str| rest.trim_end().ends_with([',', '，', '،']);
    let aside =
        [PASSES, INTERJECTIONS].iter().find_map(|list| list.strip_end(text).filter(is_set_off));
    let is_whole = |rest: &&str| !rest.trim_end().ends_with(" what") && length_in_words(rest) > 2;
    let rest = aside.or(EVEN_WITHOUT_A_COMMA.strip_end(text)).filter(is_whole)?;
    Some(rest.trim_end_matches(is_edge))
}

fn is_edge(character: char) -> bool {
    character.is_whitespace() || PAUSES.contains(&character) || STOPS.contains(&character)
}
