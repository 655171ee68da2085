//! Marked stretches of a text, and their offsets as a browser counts them.

use mindmap_core::Span;

/// The whole of `text` in order, each stretch with whether it is marked. Marks may overlap.
pub fn stretches<'a>(text: &'a str, marks: &[Span]) -> Vec<(&'a str, bool)> {
    let mut marks: Vec<_> = marks.iter().filter(|mark| !mark.of(text).is_empty()).collect();
    marks.sort_unstable();
    let (mut stretches, mut done) = (Vec::new(), 0);
    for mark in marks {
        let (start, end) = (mark.range().start.max(done), mark.range().end.max(done));
        stretches.extend([(&text[done..start], false), (&text[start..end], true)]);
        done = end;
    }
    stretches.push((&text[done..], false));
    stretches.retain(|(stretch, _)| !stretch.is_empty());
    stretches
}

/// Each paragraph as far as the last marked one, with its line end and its own part of the marks.
pub fn paragraphs<'a>(text: &'a str, marks: &[Span]) -> Vec<(&'a str, Vec<Span>)> {
    let last = marks.iter().map(|mark| mark.end).max().unwrap_or(0);
    let (mut paragraphs, mut start) = (Vec::new(), 0);
    for paragraph in text.split_inclusive('\n') {
        if start >= last {
            break;
        }
        let end = start + paragraph.len() as u32;
        let inside = |offset: u32| offset.clamp(start, end) - start;
        let own = marks.iter().filter(|mark| mark.start < end && start < mark.end);
        let own = own.map(|mark| Span { start: inside(mark.start), end: inside(mark.end) });
        paragraphs.push((paragraph, own.collect()));
        start = end;
    }
    paragraphs
}

/// The byte offset behind an offset in a text field, which counts UTF-16 and reads CRLF as one.
pub fn byte_offset(text: &str, field_offset: u32) -> u32 {
    after_units(text, field_offset, true)
}

/// The offset of the first character that starts at or after so many UTF-16 units.
pub(crate) fn after_units(text: &str, units: u32, joins_crlf: bool) -> u32 {
    let mut passed = 0;
    for (offset, character) in text.char_indices() {
        if passed >= units {
            return offset as u32;
        }
        let is_joined = joins_crlf && character == '\r' && text[offset..].starts_with("\r\n");
        passed += if is_joined { 0 } else { character.len_utf16() as u32 };
    }
    text.len() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_and_stray_marks_leave_the_text_whole() {
        let marks = [(6, 9), (4, 7), (40, 50), (5, 6)].map(Span::from);
        let expected = [("one ", false), ("two", true), (" t", true), ("hree", false)];
        assert_eq!(stretches("one two three", &marks), expected);
    }

    #[test]
    fn a_mark_is_shared_among_the_paragraphs_that_it_crosses() {
        let spans = |spans: &[(u32, u32)]| spans.iter().copied().map(Span::from).collect();
        let expected =
            [("one\n", spans(&[])), ("two\n", spans(&[(1, 4)])), ("six\n", spans(&[(0, 2)]))];
        assert_eq!(paragraphs("one\ntwo\nsix\nten", &[Span::from((5, 10))]), expected);
        assert_eq!(paragraphs("one", &[]), []);
    }

    #[test]
    fn field_offsets_skip_surrogates_and_carriage_returns() {
        let selected = |text, start, end| {
            Span { start: byte_offset(text, start), end: byte_offset(text, end) }.of(text)
        };
        assert_eq!(selected("😀 café plan", 8, 12), "plan");
        assert_eq!(selected("One\r\n\r\nTwo", 5, 8), "Two");
        assert_eq!(selected("One\r\n\r\nTwo", 0, 3), "One");
    }
}
