//! Reads the bullets and numbers of a typed list, and the nesting that they imply.
//!
//! Among lines of one indentation, a new kind of marker opens a list inside the last item, and a
//! kind that is already open returns to its list. So `I.`, `A.`, `1.` nest, as do `1.` and `1.1`.

use super::builder::Rank;
use super::lines::first_word;
use crate::marks::BULLETS;
use rustc_hash::FxHashSet;

const TASK_MARKS: [&str; 3] = ["[ ] ", "[x] ", "[X] "];

pub struct Lists<'a> {
    /// The document's first words that could be counters, without their brackets or full stop.
    counters: FxHashSet<&'a str>,
    /// The indentation and last marker of each open list, outermost first.
    open: Vec<(usize, Marker<'a>)>,
    gap: Gap,
}

/// What has come since the last item.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    Nothing,
    BlankLine,
    Text,
}

#[derive(Clone, Copy)]
struct Marker<'a> {
    style: Style<'a>,
    /// Its place in its list, from 1.
    value: u32,
    /// It could be nothing but a marker, unlike the "E." of "E. coli" or the "3.5" of "3.5 m".
    is_certain: bool,
    /// The "1.2" of "1.2.3".
    parent: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Style<'a> {
    Bullet(char),
    /// With what follows it: ".", ")" or nothing.
    Number(&'a str),
    /// With how many full stops are inside it.
    Dotted(usize),
    Letter {
        is_capital: bool,
    },
    Roman {
        is_capital: bool,
    },
}

/// What follows the line's bullet or number, if it has one of Markdown's own or a typed bullet.
pub fn markdown_item(line: &str) -> Option<&str> {
    let (word, rest) = first_word(line);
    let is_item =
        matches!(word, "-" | "*" | "+") || word.strip_suffix(['.', ')']).is_some_and(is_number);
    line.strip_prefix(BULLETS).map(str::trim_start).or(is_item.then_some(rest))
}

impl<'a> Lists<'a> {
    pub fn of(document: &'a str) -> Self {
        let words = document.lines().map(|line| first_word(line.trim_start()).0);
        let counters = words
            .filter(|word| !counter_readings(word).is_empty())
            .map(|word| split_closer(word).0);
        Self { counters: counters.collect(), open: Vec::new(), gap: Gap::Nothing }
    }

    /// The line's rank and its words, if it is an item. Lines must come in order.
    pub fn item(&mut self, indent: usize, line: &'a str) -> Option<(Rank, &'a str)> {
        let (marker, words) = match bullet(line) {
            Some(bullet) => bullet,
            None => {
                let (word, words) = first_word(line);
                (self.counter(indent, word)?, words)
            }
        };
        let level = self.place(indent, marker);
        let task = TASK_MARKS.iter().find_map(|mark| words.strip_prefix(mark));
        Some((Rank::Body { indent, level }, task.unwrap_or(words)))
    }

    pub fn note_blank_line(&mut self) {
        if self.gap == Gap::Nothing {
            self.gap = Gap::BlankLine;
        }
    }

    /// Notes a line that is no item. Only one that is not indented under the last item ends its list.
    pub fn note_text(&mut self, indent: usize) {
        if self.open.last().is_some_and(|&(open, _)| indent <= open) {
            self.gap = Gap::Text;
        }
    }

    /// The reading of `word` that continues an open list, or else starts one, or else is certain.
    fn counter(&self, indent: usize, word: &'a str) -> Option<Marker<'a>> {
        let readings = counter_readings(word);
        let open = self.open.iter().rev().filter(|&&(open, _)| open <= indent + word.len());
        let mut continuing =
            open.filter_map(|(_, last)| readings.iter().find(|next| next.follows(last)));
        let starting =
            || readings.iter().find(|marker| self.starts_list(marker, split_closer(word).0));
        let certain = || readings.iter().find(|marker| marker.is_certain);
        continuing.next().or_else(starting).or_else(certain).copied()
    }

    /// Whether the document holds other counters that bear this one out.
    fn starts_list(&self, marker: &Marker, counter: &str) -> bool {
        let has = |counter: &str| self.counters.contains(counter);
        let has_child = || has(&format!("{counter}.1"));
        match marker.style {
            Style::Number(_) => has_child(),
            _ if marker.value != 1 => false,
            Style::Dotted(_) => {
                has(marker.parent) || has(&format!("{}.2", marker.parent)) || has_child()
            }
            _ => self.counters.len() > 1,
        }
    }

    /// Files the marker among the open lists, and returns its level within its indentation.
    fn place(&mut self, indent: usize, marker: Marker<'a>) -> usize {
        self.open.retain(|&(open, _)| open <= indent);
        let first = self.open.partition_point(|&(open, _)| open < indent);
        let lists = &self.open[first..];
        let level =
            match (lists.iter().position(|(_, last)| last.style == marker.style), lists.last()) {
                (Some(level), _) => level,
                (None, Some((_, last))) if self.gap.joins(last, &marker) => {
                    // A list that does not start at its beginning is more likely the same list.
                    lists.len() - usize::from(marker.value != 1)
                }
                (None, _) => 0,
            };
        self.open.truncate(first + level);
        self.open.push((indent, marker));
        self.gap = Gap::Nothing;
        level
    }
}

impl Gap {
    /// Whether items of two kinds belong to one outline across it.
    fn joins(self, last: &Marker, next: &Marker) -> bool {
        let is_bullet = |marker: &Marker| matches!(marker.style, Style::Bullet(_));
        self == Self::Nothing || self == Self::BlankLine && !is_bullet(last) && !is_bullet(next)
    }
}

impl<'a> Marker<'a> {
    fn new(style: Style<'a>, value: u32, is_certain: bool) -> Self {
        Self { style, value, is_certain, parent: "" }
    }

    fn follows(&self, last: &Self) -> bool {
        let may_skip = matches!(self.style, Style::Dotted(_));
        (self.style, self.parent) == (last.style, last.parent)
            && (self.value == last.value + 1 || may_skip && self.value > last.value)
    }
}

fn bullet(line: &str) -> Option<(Marker<'_>, &str)> {
    let sign = line.chars().next()?;
    let rest = &line[sign.len_utf8()..];
    let sign = match sign {
        '-' | '*' | '+' | '–' | '—' if first_word(rest).0.is_empty() => '-',
        // Word writes its second and third bullets as these letters, each before a tab.
        'o' | '§' if rest.starts_with('\t') => sign,
        _ if BULLETS.contains(&sign) => sign,
        _ => return None,
    };
    Some((Marker::new(Style::Bullet(sign), 1, true), rest.trim_start()))
}

/// The ways to read a word as a counter. "I." has two.
fn counter_readings(word: &str) -> Vec<Marker<'_>> {
    let (counter, closer) = split_closer(word);
    let is_closed = !closer.is_empty();
    if is_number(counter) {
        return vec![Marker::new(Style::Number(closer), counter.parse().unwrap_or(0), is_closed)];
    }
    if let Some((parent, last)) = counter.rsplit_once('.') {
        // Longer parts make a date or an amount.
        let is_dotted = counter.split('.').all(|part| is_number(part) && part.len() <= 2);
        let style = Style::Dotted(counter.matches('.').count());
        let marker = |value| Marker { parent, ..Marker::new(style, value, false) };
        return last.parse().ok().filter(|_| is_dotted).map(marker).into_iter().collect();
    }
    let is_capital = counter.starts_with(char::is_uppercase);
    let letter = match counter.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a' + 1),
        _ => None,
    };
    let letter = letter.map(|value| Marker::new(Style::Letter { is_capital }, value.into(), false));
    let roman = roman(counter)
        .map(|value| Marker::new(Style::Roman { is_capital }, value, counter.len() > 1));
    letter.into_iter().chain(roman).filter(|_| is_closed).collect()
}

/// "(a)" is "a" and ")".
fn split_closer(word: &str) -> (&str, &str) {
    let word = word.strip_prefix('(').filter(|word| word.ends_with(')')).unwrap_or(word);
    word.split_at(word.strip_suffix(['.', ')']).unwrap_or(word).len())
}

fn is_number(counter: &str) -> bool {
    (1..=9).contains(&counter.len()) && counter.chars().all(char::is_numeric)
}

/// From 1 to 39, all in one case.
fn roman(numeral: &str) -> Option<u32> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let is_roman =
        ["ivx", "IVX"].iter().any(|set| numeral.chars().all(|digit| set.contains(digit)));
    let units = numeral.trim_start_matches(['x', 'X']);
    let tens = numeral.len() - units.len();
    let value = 10 * tens + UNITS.iter().position(|unit| unit.eq_ignore_ascii_case(units))?;
    (is_roman && (1..40).contains(&value)).then_some(value as u32)
}
