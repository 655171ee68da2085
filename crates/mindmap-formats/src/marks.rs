//! How the coach's part is shown in plain text, and found again there.
//!
//! A mark is ordinary words in brackets, so it survives any program that keeps the text. A file
//! can only ever claim that something is the coach's, never that it is the writer's.

use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{FragmentCard, Label, Origin};
use rustc_hash::FxHashMap;

/// Heads the list of links that follows an outline.
pub const LINKS_HEADING: &str = "Links";
/// What people and word processors put before an item, besides Markdown's own markers.
pub const BULLETS: [char; 11] =
    ['•', '◦', '▪', '■', '●', '○', '‣', '·', '・', '\u{F0B7}', '\u{F0A7}'];

const OF_WORDS: [(Label, &str); 3] = [
    (Label::AiSuggestion, " [AI suggestion]"),
    (Label::Translated, " [Translated by AI]"),
    (Label::EchoesCoach, " [Echoes the coach]"),
];
const OF_NESTING: [(Label, &str); 2] = [
    (Label::AiSuggested, " [AI suggested nesting]"),
    (Label::GroupedByCoach, " [Grouped by the coach]"),
];
const OF_LINK: [(Label, &str); 2] =
    [(Label::AiSuggested, " [AI suggested]"), (Label::EchoesCoach, " [Echoes the coach]")];

/// What follows a card's text. Empty for the writer's own work.
pub fn of_card(card: &FragmentCard) -> String {
    let source = card.origin.citation().map(|citation| match card.origin.label {
        Some(Label::FromSource) => format!(" [Quoted from {citation}]"),
        _ => format!(" [After {citation}]"),
    });
    [
        source.as_deref().unwrap_or_else(|| find(&OF_WORDS, &card.origin)),
        find(&OF_NESTING, &card.nesting),
    ]
    .concat()
}

pub fn of_link(origin: &Origin) -> &'static str {
    find(&OF_LINK, origin)
}

/// A card's text without its marks, then the labels of its words and of its nesting.
pub fn split_card(text: &str) -> (&str, Option<Label>, Option<Label>) {
    let (text, nesting) = split(&OF_NESTING, text);
    let (text, words) = split(&OF_WORDS, text);
    (text, words, nesting)
}

pub fn split_link(text: &str) -> (&str, Option<Label>) {
    split(&OF_LINK, text)
}

/// How the list of links names each card: briefly, without arrows, and numbered if it is a repeat.
pub fn names<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    const NAME_LENGTH: usize = 160;
    let mut counts = FxHashMap::<String, usize>::default();
    let name = |text: &str| {
        let mut name = without_arrows(&abridge(&collapse_spaces(text), NAME_LENGTH));
        // A numbered name may be another card's too.
        while let count @ 2.. =
            *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1)
        {
            name = format!("{name} ({count})");
        }
        name
    };
    texts.map(name).collect()
}

pub(crate) fn without_arrows(name: &str) -> String {
    name.replace('→', "->").replace('←', "<-")
}

fn find(marks: &[(Label, &'static str)], origin: &Origin) -> &'static str {
    marks.iter().find(|(label, _)| origin.label == Some(*label)).map_or("", |(_, mark)| mark)
}

fn split<'a>(marks: &[(Label, &str)], text: &'a str) -> (&'a str, Option<Label>) {
    let strip = |&(label, mark): &(Label, &str)| {
        Some((text.strip_suffix(mark.trim_start())?.trim_end(), Some(label)))
    };
    marks.iter().find_map(strip).unwrap_or((text, None))
}
