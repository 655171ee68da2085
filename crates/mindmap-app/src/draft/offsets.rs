//! Converts between the draft's offsets, in UTF-8 bytes, and the editor's, in UTF-16 units.

use mindmap_core::Span;

/// One place in a text, in both counts. Each conversion starts from the last, so it costs the
/// distance moved and not the length of the text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Offsets {
    bytes: usize,
    units: usize,
}

impl Offsets {
    pub fn bytes(&mut self, text: &str, units: u32) -> u32 {
        let units = units as usize;
        let mut before = text[..self.bytes].chars();
        while self.units > units
            && let Some(character) = before.next_back()
        {
            self.bytes -= character.len_utf8();
            self.units -= character.len_utf16();
        }
        let mut after = text[self.bytes..].chars();
        while self.units < units
            && let Some(character) = after.next()
        {
            self.bytes += character.len_utf8();
            self.units += character.len_utf16();
        }
        self.bytes as u32
    }

    pub fn units(&mut self, text: &str, bytes: u32) -> u32 {
        let ends = (0..=(bytes as usize).min(text.len())).rev();
        let bytes = { ends }.find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let distance = units_in(&text[bytes.min(self.bytes)..bytes.max(self.bytes)]);
        self.units = if bytes < self.bytes { self.units - distance } else { self.units + distance };
        self.bytes = bytes;
        self.units as u32
    }

    pub fn span(&mut self, text: &str, [from, to]: [u32; 2]) -> Span {
        Span { start: self.bytes(text, from), end: self.bytes(text, to) }
    }

    pub fn range(&mut self, text: &str, span: Span) -> [u32; 2] {
        [self.units(text, span.start), self.units(text, span.end)]
    }
}

/// Only a character of four bytes takes two units. Looking for one, and counting characters, both
/// go many bytes at a time.
fn units_in(text: &str) -> usize {
    let has_pairs = || (0xF0..=0xF4).any(|first_byte| text.as_bytes().contains(&first_byte));
    match text.chars().count() {
        count if count == text.len() || !has_pairs() => count,
        _ => text.encode_utf16().count(),
    }
}
