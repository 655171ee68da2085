//! Where sentences end. In doubt a sentence runs on: showing the writer too much around a quote
//! is harmless, but cutting at "Dr." or a wrapped line could hide an "I don't think".

use super::Span;
use crate::limits;

const CLOSERS: [char; 9] = ['"', '\'', '”', '’', ')', ']', '»', '」', '』'];
const PAUSES: [char; 9] = [',', ';', ':', '，', '；', '：', '、', '،', '؛'];
const STOPS: [char; 9] = ['.', '!', '?', '。', '！', '？', '؟', '۔', '।'];

/// Whether `mark` can end a clause or a sentence.
pub(super) fn is_pause(mark: char) -> bool {
    PAUSES.contains(&mark) || STOPS.contains(&mark)
}

/// The whole sentence, or sentences, that `span` was cut from.
pub fn sentence_around(text: &str, span: Span) -> Span {
    if span.of(text).is_empty() {
        return span;
    }
    let start = (1..=span.start as usize).rfind(|&offset| ends_sentence(text, offset));
    let end = (span.end as usize..text.len()).find(|&offset| ends_sentence(text, offset));
    Span::from(start.unwrap_or(0)..end.unwrap_or(text.len())).trimmed(text)
}

/// The clause that holds `word`: its sentence, up to the nearest comma, colon or semicolon.
pub(crate) fn clause_around(text: &str, word: Span) -> Span {
    let ends_clause = |&offset: &usize| {
        let Some((head, tail)) = text.split_at_checked(offset) else { return false };
        let is_in_number = tail.starts_with(char::is_numeric) && head.ends_with([',', ':']);
        (head.ends_with(PAUSES) && !is_in_number) || ends_sentence(text, offset)
    };
    let reach = reach_around(text, word).range();
    let start = (reach.start..=word.start as usize).rfind(ends_clause).unwrap_or(reach.start);
    (start..(word.end as usize..reach.end).find(ends_clause).unwrap_or(reach.end)).into()
}

/// `span` with [`limits::SENTENCE_REACH`] characters on either side, as far as `text` goes.
pub(crate) fn reach_around(text: &str, span: Span) -> Span {
    let head = text.get(..span.start as usize).unwrap_or_default();
    let tail = text.get(span.end as usize..).unwrap_or_default();
    let start = head.char_indices().nth_back(limits::SENTENCE_REACH - 1).map_or(0, |(at, _)| at);
    let beyond =
        tail.char_indices().nth(limits::SENTENCE_REACH).map_or(0, |(at, _)| tail.len() - at);
    (start..text.len() - beyond).into()
}

pub fn sentences(text: &str) -> impl Iterator<Item = Span> {
    let ends = (1..text.len()).filter(|&offset| ends_sentence(text, offset)).chain([text.len()]);
    ends.scan(0, |start, end| Some(Span::from(std::mem::replace(start, end)..end).trimmed(text)))
        .filter(|sentence| sentence.start < sentence.end)
}

fn ends_sentence(text: &str, offset: usize) -> bool {
    let Some((head, tail)) = text.split_at_checked(offset) else { return false };
    if tail.starts_with(CLOSERS) || head.ends_with(char::is_whitespace) {
        return false;
    }
    let head = head.trim_end_matches(CLOSERS);
    let following = tail.trim_start();
    let gap = &tail[..tail.len() - following.len()];
    match head.chars().next_back() {
        Some('。' | '！' | '？') => !following.starts_with(['。', '！', '？']),
        _ if gap.is_empty() => false,
        Some('!' | '?' | '؟' | '۔' | '।') => true,
        Some('.') if !may_be_abbreviation(&head[..head.len() - 1], following) => true,
        _ => match gap.matches('\n').count() {
            0 => false,
            1 => following.starts_with(['-', '*', '•', '#']),
            _ => true,
        },
    }
}

/// Whether the full stop after `head` might close "Dr", "e.g", "vs" or a trailing "..".
fn may_be_abbreviation(head: &str, following: &str) -> bool {
    let word = head.rsplit(char::is_whitespace).next().unwrap_or(head);
    let word = word.trim_start_matches(['(', '"', '“']);
    let is_dotted = word.contains('.') && !word.ends_with(char::is_numeric);
    let longest = if word.starts_with(char::is_uppercase) {
        4
    } else if following.starts_with(char::is_uppercase) {
        1
    } else {
        3
    };
    is_dotted || word.chars().count() <= longest
}
