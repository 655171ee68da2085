//! Footnotes' numbers, where two texts are joined.

use std::ops::Range;

/// `markdown` with its footnotes numbered on from those of `draft`, so that the two can be joined.
pub fn with_free_note_numbers(markdown: &str, draft: &str) -> String {
    let mut numbers = note_numbers(markdown).peekable();
    let last = numbers.peek().and_then(|_| note_numbers(draft).map(|(_, number)| number).max());
    let Some(last) = last else { return markdown.to_owned() };
    let mut output = String::with_capacity(markdown.len());
    let mut copied = 0;
    for (digits, number) in numbers {
        output.extend([&markdown[copied..digits.start], &(last + number.max(1)).to_string()]);
        copied = digits.end;
    }
    output + &markdown[copied..]
}

/// Each `[^1]`: where its digits are, and their value.
fn note_numbers(markdown: &str) -> impl Iterator<Item = (Range<usize>, u64)> {
    markdown.match_indices("[^").filter_map(|(at, opening)| {
        let start = at + opening.len();
        let end = start + markdown[start..].bytes().take_while(u8::is_ascii_digit).count();
        let number: u32 = markdown[start..end].parse().ok()?;
        let is_mark = markdown[end..].starts_with(']') && !markdown[..at].ends_with('\\');
        is_mark.then_some((start..end, number.into()))
    })
}
