//! Text that must stay text inside Markdown, in CommonMark and in Obsidian's dialect.

use crate::marks::BULLETS;
use crate::markup::entity;

/// Escapes only what a parser could take for markup, so that the text stays pleasant to read.
pub fn escape(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let escaper = Escaper::for_text(text);
    for line in text.split('\n') {
        for (index, character) in line.char_indices() {
            escaper.push(&mut output, line, index, character);
        }
        output.push('\n');
    }
    output.pop();
    output
}

/// The text that [`escape`] made this of, if it is exactly such a result.
pub fn unescape(markdown: &str) -> Option<String> {
    let mut text = String::with_capacity(markdown.len());
    let mut rest = markdown;
    while let Some(start) = rest.find(['\\', '&']) {
        text += &rest[..start];
        let (character, length) = first_character(&rest[start..])?;
        text.push(character);
        rest = &rest[start + length..];
    }
    text += rest;
    (text == markdown || escape(&text) == markdown).then_some(text)
}

/// The character that starts `markdown`, and the bytes that spell it.
fn first_character(markdown: &str) -> Option<(char, usize)> {
    if let Some(escaped) = markdown.strip_prefix('\\') {
        return escaped.chars().next().map(|character| (character, 1 + character.len_utf8()));
    }
    let numbered = entity(markdown).and_then(|reference| {
        let number = reference.strip_prefix("&#")?.strip_suffix(';')?.parse().ok()?;
        Some((char::from_u32(number)?, reference.len()))
    });
    numbered.or(Some(('&', 1)))
}

/// Escapes a text one character at a time, for a caller that puts its own markup between them.
pub struct Escaper {
    /// A lone tilde or dollar sign opens nothing.
    has_tildes: bool,
    has_dollars: bool,
}

impl Escaper {
    pub fn for_text(text: &str) -> Self {
        let repeats = |sign| text.matches(sign).nth(1).is_some();
        Self { has_tildes: repeats('~'), has_dollars: repeats('$') }
    }

    /// Writes the `character` that stands at `index` in `line`.
    pub fn push(&self, output: &mut String, line: &str, index: usize, character: char) {
        let before = &line[..index];
        let after = &line[index + character.len_utf8()..];
        let is_trimmed = character.is_whitespace() && (before.is_empty() || after.is_empty());
        // Our own importer would start a card at a bullet.
        let is_bullet = before.is_empty() && BULLETS.contains(&character);
        if character.is_control() && character != '\t' {
            output.push(' ');
        } else if is_trimmed || is_bullet {
            // No backslash protects these.
            *output += &format!("&#{};", u32::from(character));
        } else if self.is_markup(before, character, after) || entity(&line[index..]).is_some() {
            output.extend(['\\', character]);
        } else {
            output.push(character);
        }
    }

    fn is_markup(&self, before: &str, character: char, after: &str) -> bool {
        let is_doubled = before.ends_with(character) || after.starts_with(character);
        let follows_word = before.ends_with(char::is_alphanumeric);
        match character {
            '\\' | '`' | '*' => true,
            '#' | '>' | '-' | '+' | '=' | '|' | ':' | '[' if before.is_empty() => true,
            '[' => is_doubled || after.starts_with('^'),
            ']' => is_doubled || after.starts_with(['(', '[']),
            '=' | '%' => is_doubled,
            '#' => !follows_word && after.starts_with(char::is_alphabetic),
            '~' => self.has_tildes,
            '$' => self.has_dollars && !after.starts_with(char::is_numeric),
            '<' => !after.starts_with(' '),
            '_' => !(follows_word && after.starts_with(char::is_alphanumeric)),
            '.' | ')' => {
                (1..=9).contains(&before.len())
                    && before.chars().all(char::is_numeric)
                    && after.chars().next().is_none_or(char::is_whitespace)
            }
            _ => false,
        }
    }
}
