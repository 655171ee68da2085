//! Counting bytes as they will stand in a request.

use serde_json::Value;

/// What an item costs beside its contents: its role, its keys and a breakpoint.
const WRAPPING: usize = 250;

/// The bytes that are still free.
#[derive(Clone, Copy, Debug)]
pub(super) struct ByteBudget(usize);

impl ByteBudget {
    pub fn new(bytes: usize) -> Self {
        Self(bytes)
    }

    pub fn share(self, percent: usize) -> Self {
        Self(self.0 * percent / 100)
    }

    pub fn without_wrapping(self) -> Self {
        self.without(WRAPPING)
    }

    pub fn without(self, bytes: usize) -> Self {
        Self(self.0.saturating_sub(bytes))
    }

    /// Takes the bytes if they are free.
    pub fn take(&mut self, bytes: usize) -> bool {
        let fits = bytes <= self.0;
        self.0 -= if fits { bytes } else { 0 };
        fits
    }

    /// Takes room for one more value in an item's JSON, which the request quotes as a string.
    pub fn admit(&mut self, value: &Value) -> bool {
        self.take(Value::from(value.to_string()).to_string().len())
    }

    /// As much as fits from the start of a string in an item's JSON.
    pub fn start_of(mut self, text: &str) -> &str {
        let cut = text.char_indices().find(|&(_, character)| !self.take(twice_quoted(character)));
        &text[..cut.map_or(text.len(), |(offset, _)| offset)]
    }

    pub fn end_of(mut self, text: &str) -> &str {
        let cut = text.char_indices().rfind(|&(_, character)| !self.take(twice_quoted(character)));
        &text[cut.map_or(0, |(offset, character)| offset + character.len_utf8())..]
    }
}

fn twice_quoted(character: char) -> usize {
    match character {
        '"' | '\\' => r#"\\\""#.len(),
        '\n' | '\r' | '\t' => r"\\n".len(),
        '\0'..' ' => r"\\u0000".len(),
        _ => character.len_utf8(),
    }
}
