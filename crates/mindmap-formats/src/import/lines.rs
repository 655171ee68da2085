//! How a line of an outline starts: its indentation, and its bullet, number or heading marks.

use super::builder::Rank;
use crate::marks::BULLETS;

const TAB_STOP: usize = 4;

/// A line's indentation in columns, and the rest of it.
pub fn indented(line: &str) -> (usize, &str) {
    let advance = |column: usize, space| match space {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + 1,
    };
    (line.chars().take_while(|it| it.is_whitespace()).fold(0, advance), line.trim_start())
}

pub fn heading(line: &str) -> Option<(Rank, &str)> {
    let (hashes, title) = line.split_once(char::is_whitespace)?;
    let is_heading = hashes.len() <= 6 && hashes.bytes().all(|it| it == b'#');
    let unclosed = title.trim_end().trim_end_matches('#');
    let title = if unclosed.ends_with(' ') { unclosed } else { title };
    is_heading.then_some((Rank::Heading(hashes.len()), title.trim()))
}

/// What follows the line's bullet or number, if it has one.
pub fn item(line: &str) -> Option<&str> {
    let (marker, rest) = first_word(line);
    let is_number = |it: &str| it.chars().all(char::is_numeric) && it.len() <= 9;
    let is_item = matches!(marker, "-" | "*" | "+") || counter(marker).is_some_and(is_number);
    line.strip_prefix(BULLETS).map(str::trim_start).or(is_item.then_some(rest))
}

/// Reads the markers that only plain text has: dashes, letters and Roman numerals.
pub struct PlainItems {
    /// The letters that would start or continue a list. Any other is an initial, as in "E. coli".
    expected: String,
}

impl PlainItems {
    pub fn new() -> Self {
        Self { expected: "aAiI".into() }
    }

    /// What follows the line's marker, if it has one.
    pub fn item<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (marker, rest) = first_word(line);
        // Word writes its second and third bullets as these letters, each before a tab.
        let is_bullet =
            matches!(marker, "–" | "—") || line.starts_with("o\t") || line.starts_with("§\t");
        let is_item = is_bullet || counter(marker).is_some_and(|it| self.counts(it));
        if is_item { Some(rest) } else { item(line) }
    }

    fn counts(&mut self, counter: &str) -> bool {
        let is_roman = ["ivx", "IVX"].iter().any(|set| counter.chars().all(|it| set.contains(it)));
        let (counts, next) = match *counter.as_bytes() {
            [letter] => (self.expected.contains(counter), letter + 1),
            // "V" comes after "IV", and "X" after "IX".
            [_, last] => (is_roman, last),
            _ => return is_roman,
        };
        if counts && next.is_ascii_alphabetic() && !self.expected.contains(char::from(next)) {
            self.expected.push(next.into());
        }
        counts
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, it)| (word, it.trim_start()))
}

fn counter(marker: &str) -> Option<&str> {
    marker.strip_suffix(['.', ')']).filter(|counter| !counter.is_empty())
}
