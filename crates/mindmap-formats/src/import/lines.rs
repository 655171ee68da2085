//! How a line of an outline starts: its indentation, and its heading marks or first word.

use super::builder::Rank;

const TAB_STOP: usize = 4;

/// A line's indentation in columns, and the rest of it.
pub fn indented(line: &str) -> (usize, &str) {
    let advance = |column: usize, space| match space {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + 1,
    };
    (
        line.chars().take_while(|character| character.is_whitespace()).fold(0, advance),
        line.trim_start(),
    )
}

pub fn heading(line: &str) -> Option<(Rank, &str)> {
    let (hashes, title) = line.split_once(char::is_whitespace)?;
    let is_heading = hashes.len() <= 6 && hashes.bytes().all(|byte| byte == b'#');
    let unclosed = title.trim_end().trim_end_matches('#');
    let title = if unclosed.ends_with(' ') { unclosed } else { title };
    is_heading.then_some((Rank::Heading(hashes.len()), title.trim()))
}

/// The line's first word, and what follows the space after it.
pub fn first_word(line: &str) -> (&str, &str) {
    let parts = line.split_once(char::is_whitespace);
    parts.map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}
