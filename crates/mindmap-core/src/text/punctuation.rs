//! Text without its punctuation, so that a quote is found however the model punctuated it.
//!
//! Only the marks listed here are left out. Symbols such as `%`, `$` and `+` carry meaning, and so
//! do the marks of a number: "2.5" is neither "25" nor "2 5". A hyphen counts as a space.

use super::{Span, words};
use std::ops::Range;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
const PAIRS: [(char, char); 9] = [
    ('(', ')'),
    ('[', ']'),
    ('"', '"'),
    ('“', '”'),
    ('«', '»'),
    ('¿', '?'),
    ('（', '）'),
    ('「', '」'),
    ('《', '》'),
];

/// The tokens of a normalized text: its words, cut at their hyphens, and its symbols.
#[derive(Default)]
pub(super) struct Unpunctuated {
    /// The tokens with a space on both sides of each, so that a search finds only whole ones.
    pub text: String,
    tokens: Vec<Token>,
    /// For a text of a single token, whether it [`has_telling_apostrophe`].
    pub lone_apostrophe: Option<bool>,
}

struct Token {
    /// Where the space before it is in [`Unpunctuated::text`].
    offset: usize,
    /// Where it stands in the normalized text.
    source: Span,
}

impl Unpunctuated {
    pub fn new(normalized: &str) -> Self {
        let mut result = Self::default();
        for stretch in words::stretches(normalized) {
            let mut start = stretch.start;
            for (offset, mark) in normalized[stretch.clone()].char_indices() {
                let is_inside_word = mark == '\'' && offset > 0;
                if mark == ' ' || (is_punctuation(mark) && !is_inside_word) {
                    let at = stretch.start + offset;
                    result.push(normalized, start..at);
                    start = at + mark.len_utf8();
                    if belongs_to_number(&normalized[..at], mark, &normalized[start..]) {
                        result.push(normalized, at..start);
                    }
                }
            }
            result.push(normalized, start..stretch.end);
        }
        if let [only] = &result.tokens[..] {
            result.lone_apostrophe = Some(has_telling_apostrophe(only.source.of(normalized)));
        }
        result
    }

    /// The normalized text from the first to the last token in a range of [`Self::text`].
    pub fn source(&self, range: Range<usize>) -> Range<usize> {
        let count_before = |offset| self.tokens.partition_point(|token| token.offset < offset);
        let tokens = &self.tokens[count_before(range.start)..count_before(range.end.max(1) - 1)];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or(0..0, |(first, last)| first.source.start as usize..last.source.end as usize)
    }

    fn push(&mut self, normalized: &str, source: Range<usize>) {
        if source.is_empty() {
            return;
        }
        if self.text.is_empty() {
            self.text.push(' ');
        }
        self.tokens.push(Token { offset: self.text.len() - 1, source: source.clone().into() });
        self.text.extend(words::spelling(&normalized[source]));
        self.text.push(' ');
    }
}

/// Whether dropping the apostrophe might make another word, as with "we'll" and "we're". In a
/// phrase the neighbouring words settle which is meant, but a word that stands alone has none.
pub(super) fn has_telling_apostrophe(word: &str) -> bool {
    word.contains('\'') && !word.ends_with("n't")
}

fn belongs_to_number(head: &str, mark: char, tail: &str) -> bool {
    let starts_with_digit = |text: &str| text.starts_with(char::is_numeric);
    match mark {
        ' ' => false,
        '−' => true,
        '-' | '–' => {
            let digits = tail.strip_prefix(CURRENCIES).or_else(|| tail.strip_prefix('.'));
            let follows_letter =
                head.ends_with(|last: char| words::is_letter(last) && !last.is_numeric());
            starts_with_digit(digits.unwrap_or(tail)) && !follows_letter
        }
        '.' if head.is_empty() || head.ends_with([' ', '-']) || head.ends_with(CURRENCIES) => {
            starts_with_digit(tail)
        }
        _ => head.ends_with(char::is_numeric) && starts_with_digit(tail),
    }
}

fn is_punctuation(character: char) -> bool {
    matches!(character,
        '.' | ',' | ';' | ':' | '!' | '?' | '\'' | '"' | '(' | ')' | '[' | ']' | '{' | '}'
        | '-' | '−' | '/' | '*' | '_' | '¡' | '¿' | '«' | '»' | '‹' | '›' | '·' | '•'
        // Dashes, curly quotes, ellipses, and doubled question and exclamation marks.
        | '\u{2012}'..='\u{2015}' | '\u{2018}'..='\u{201f}' | '\u{2025}' | '\u{2026}'
        | '\u{203c}' | '\u{203d}' | '\u{2047}'..='\u{2049}'
        // Chinese, Japanese and Korean, with their vertical and half-width forms.
        | '、' | '。' | '・' | '\u{3008}'..='\u{3011}' | '\u{3014}'..='\u{301f}'
        | '\u{fe10}'..='\u{fe19}' | '\u{fe30}'..='\u{fe48}' | '\u{ff5f}'..='\u{ff65}'
        // Arabic, Hebrew and Armenian.
        | '\u{60c}' | '\u{61b}' | '\u{61f}' | '\u{6d4}' | '\u{5be}' | '\u{5f3}' | '\u{5f4}'
        | '\u{55c}'..='\u{55e}' | '\u{589}'
        // The dandas of the Indic scripts, then Tibetan, Myanmar, Ethiopic and Khmer.
        | '\u{964}' | '\u{965}' | '\u{f0d}' | '\u{104a}' | '\u{104b}'
        | '\u{1361}'..='\u{1368}' | '\u{17d4}'..='\u{17d6}')
}

/// Grows a span that code cut at the edges of words, to take in the marks that belong to them.
/// "50" does not say what "50%" or "50?" does, and a bracket that is opened should be closed.
pub(crate) fn with_attached_marks(text: &str, span: Span) -> Span {
    let is_sign = |mark: char| CURRENCIES.contains(&mark) || "%％٪‰°+#~<>".contains(mark);
    let mut start = text[..span.start as usize].trim_end_matches(is_sign).len();
    let rest = text[span.end as usize..].trim_start_matches(is_sign);
    let mut end = text.len() - rest.strip_prefix(QUESTION_MARKS).unwrap_or(rest).len();

    for (opener, closer) in PAIRS {
        let quoted = &text[start..end];
        // A straight quotation mark opens after a space, and closes anywhere else.
        let opens = |(offset, mark): (usize, &str)| match opener == closer {
            true => text[..start + offset].chars().next_back().is_none_or(char::is_whitespace),
            false => mark.starts_with(opener),
        };
        let marks = || quoted.match_indices([opener, closer]).map(opens);
        let lacks_opener = marks().next() == Some(false);
        let lacks_closer = marks().next_back() == Some(true);
        if lacks_opener && text[..start].ends_with(opener) {
            start -= opener.len_utf8();
        }
        let rest = text[end..].strip_prefix(['.', ',', '!', '。']).unwrap_or(&text[end..]);
        if let Some(beyond) = rest.strip_prefix(closer).filter(|_| lacks_closer) {
            end = text.len() - beyond.len();
        }
    }
    (start..end).into()
}

pub fn is_question(text: &str) -> bool {
    text.trim_end().ends_with(QUESTION_MARKS)
}

/// What stands between quotation marks. A mark inside a word, or after one, opens nothing.
pub(crate) fn quotations(text: &str) -> impl Iterator<Item = &str> {
    const OPENERS: [char; 9] = ['"', '“', '„', '«', '»', '「', '『', '\'', '‘'];
    const CLOSERS: [char; 9] = ['"', '”', '“', '»', '«', '」', '』', '\'', '’'];
    let mut rest = text;
    std::iter::from_fn(move || {
        let opens = |&(at, _): &(usize, &str)| !rest[..at].ends_with(words::is_letter);
        let (start, opener) = rest.match_indices(OPENERS).find(opens)?;
        let inside = &rest[start + opener.len()..];
        let closes =
            |&(at, mark): &(usize, &str)| !inside[at + mark.len()..].starts_with(words::is_letter);
        let (end, closer) = inside.match_indices(CLOSERS).find(closes)?;
        rest = &inside[end + closer.len()..];
        Some(&inside[..end])
    })
}
