//! Marked stretches of a text, and their offsets as a browser counts them.

use mindmap_core::{Span, sort_by_key};

/// The whole of `text` in order, each stretch with whether it is marked. Marks may overlap.
pub fn stretches<'a>(text: &'a str, marks: &[Span]) -> Vec<(&'a str, bool)> {
    let stretches = labelled_stretches(text, marks.iter().map(|&span| (span, ())));
    stretches.into_iter().map(|(stretch, label)| (stretch, label.is_some())).collect()
}

/// The same, where each mark has a label. Where marks overlap, the earlier one holds.
pub(crate) fn labelled_stretches<T>(
    text: &str,
    marks: impl Iterator<Item = (Span, T)>,
) -> Vec<(&str, Option<T>)> {
    let mut marks: Vec<_> = marks.filter(|(span, _)| !span.of(text).is_empty()).collect();
    sort_by_key(&mut marks, |&(span, _)| span);
    let (mut stretches, mut done) = (Vec::new(), 0);
    for (span, label) in marks {
        let (start, end) = (span.range().start.max(done), span.range().end.max(done));
        stretches.extend([(&text[done..start], None), (&text[start..end], Some(label))]);
        done = end;
    }
    stretches.push((&text[done..], None));
    stretches.retain(|(stretch, _)| !stretch.is_empty());
    stretches
}

/// The offset of the first character that starts at or after so many UTF-16 units.
pub(crate) fn after_units(text: &str, units: u32) -> u32 {
    let mut passed = 0;
    for (offset, character) in text.char_indices() {
        if passed >= units {
            return offset as u32;
        }
        passed += character.len_utf16() as u32;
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
}
