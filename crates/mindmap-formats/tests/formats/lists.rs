//! Lists that nest by their markers, in files and on the clipboard.

use crate::support::{check, flat, marked, shape};
use mindmap_formats::export::markdown;
use mindmap_formats::import::pasted_list;

/// A list reads the same from a text file, a Markdown file and the clipboard.
#[track_caller]
fn check_list(list: &str, expected: &str) {
    check("a.txt", list, expected);
    check("a.md", list, expected);
    assert_eq!(pasted_list(list).as_ref().map(shape).as_deref(), Some(expected));
}

#[test]
fn numbering_nests_lines_that_are_not_indented() {
    for list in [
        "1. a\n1.1 b\n1.1.1 c\n1.2 d\n2. e",
        "1 a\n1.1 b\n1.1.1 c\n1.3 d\n2 e",
        "1.\ta\n\n1.1.\tb\n\n1.1.1.\tc\n\n1.2.\td\n\n2.\te",
        "I. a\nA. b\n1. c\nB. d\nII. e",
        "1. a\r\na) b\r\n(i) c\r\nb) d\r\n2. e",
        "1. a\n   1.1 b\n   - c\n   1.2 d\n2. e",
        "•\ta\no\tb\n§\tc\no\td\n•\te",
        "\u{F0B7}\ta\no\tb\n\u{F0A7}\tc\no\td\n\u{F0B7}\te",
    ] {
        check_list(list, "a(b(c), d), e");
    }
    check_list("# a\n1.1 b\n1.2 c", "a(b, c)");
}

#[test]
fn the_letter_i_is_told_from_the_numeral() {
    let letters: String = ('A'..='J').map(|letter| format!("{letter}. x\n")).collect();
    check_list(&format!("I. a\n{letters}II. b"), &format!("a({}), b", ["x"; 10].join(", ")));
}

#[test]
fn lists_with_a_gap_between_them_stay_apart() {
    check_list("1. a\n2. b\n\n- c", "a, b, c");
    check_list("- a\n\ntext\n\n1. b", "a, text, b");
}

#[test]
fn an_amount_or_a_date_keeps_its_number() {
    for lines in
        [["3.5 metres", "3.6 metres"], ["1 egg", "2 cups"], ["1.1.2024 start", "A. Lincoln"]]
    {
        check("a.txt", lines.join("\n"), &lines.join(", "));
    }
    check("a.txt", "3. length\n3.5 metres", "length, 3.5 metres");
}

#[test]
fn a_task_keeps_only_its_words() {
    check_list("- [x] done\n  - [ ] open", "done(open)");
}

#[test]
fn a_pasted_list_is_labelled_only_by_its_marks() {
    let pasted = pasted_list("causes\n\tcost\n\tdistance").unwrap();
    assert_eq!(shape(&pasted), "causes(cost, distance)");
    assert!(
        pasted.cards.iter().all(|card| (card.origin.label, card.nesting.label) == (None, None))
    );
    for copied in [marked(), flat(&["2*3*4", "two\n\tlines", "1. why"])] {
        assert_eq!(shape(&pasted_list(&markdown(&copied)).unwrap()), shape(&copied));
    }
}

#[test]
fn prose_is_not_a_list() {
    for text in [
        "",
        "one line",
        "- one item",
        "Two lines\nof prose",
        "\tFirst.\n\n\tSecond.",
        "\tIndented\nand wrapped",
    ] {
        assert_eq!(pasted_list(text), None, "{text:?}");
    }
}
