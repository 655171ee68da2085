//! Text that must stay text inside HTML or XML.

use std::fmt::{self, Write};

/// Safe between tags and in a double-quoted attribute. Characters that XML forbids become spaces.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => formatter.write_str("&amp;"),
            '<' => formatter.write_str("&lt;"),
            '>' => formatter.write_str("&gt;"),
            '"' => formatter.write_str("&quot;"),
            '\n' => formatter.write_str("&#10;"),
            '\t' => formatter.write_str("&#9;"),
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => formatter.write_char(' '),
            _ => formatter.write_char(character),
        })
    }
}

/// What looks like a character reference, such as `&amp;`, at the start of `text`.
pub fn entity(text: &str) -> Option<&str> {
    let name = text.strip_prefix('&')?;
    let rest = name.trim_start_matches(|character: char| {
        character == '#' || character.is_ascii_alphanumeric()
    });
    Some(&text[..text.len() - rest.strip_prefix(';')?.len()])
}
