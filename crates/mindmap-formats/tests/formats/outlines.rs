use crate::support::{check, check_lossy, read};
use mindmap_core::limits;
use mindmap_formats::import::{self, Loss};

#[test]
fn an_outline_reads_the_same_however_it_was_typed_and_saved() {
    let outlines = [
        "- a\n  - b\n    - c\n  - d\n- e",
        "* a\n\t+ b\n\t\t- c\n\t+ d\n* e\n\n\n",
        "1. a\n  1) b\n     * c\n  2) d\n2. e",
        "\t- a\n\n\t\t\t- b\n\n\t\t\t\t- c\n\n\t\t\t- d\n\n\t- e",
        "• a\n    ◦ b\n        ▪ c\n    ◦ d\n•\te",
        "a\n\tb\n\t\tc\n    d  \ne",
        "# a\n## b\n- c\n## d ##\n# e",
        "a\n\u{a0}\u{a0}b\n\u{a0}\u{a0}\u{a0}\u{a0}c\n\u{a0}\u{a0}d\ne",
    ];
    for (outline, name) in
        outlines.iter().flat_map(|it| ["a.md", "A.MD", "b.c.Txt"].map(|name| (it, name)))
    {
        let utf_16: Vec<u8> =
            format!("\u{feff}{outline}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        check(name, outline, "a(b(c), d), e");
        check(name, format!("\u{feff}{}", outline.replace('\n', "\r\n")), "a(b(c), d), e");
        check(name, outline.replace('\n', "\r"), "a(b(c), d), e");
        check(name, utf_16, "a(b(c), d), e");
    }
}

#[test]
fn plain_text_knows_school_outlines_and_keeps_its_characters() {
    check(
        "a.txt",
        "I. one\n  A. two\n    iv) three\nII. *four* <b>",
        "one(two(three)), *four* <b>",
    );
    check("a.txt", "\u{F0B7}\tone\n\to\ttwo\n\t\t§\tthree", "one(two(three))");
    check(
        "a.txt",
        "Dr. No\n-5 degrees\n3.5 metres\no tempora",
        "Dr. No, -5 degrees, 3.5 metres, o tempora",
    );
}

#[test]
fn markdown_gives_the_words_that_a_reader_sees() {
    check("a.md", "- **bold** `x*y` \\# a &amp; Vec<T> ![]", "bold x*y # a & Vec<T> ![]");
    check(
        "a.md",
        "- wrapped\n  line\n- hard  \n  break\n\n  more",
        "wrapped line, hard\nbreak\n\nmore",
    );
    check(
        "a.md",
        "One\n===\ntext\nwraps\n\nTwo\n---\n- a\n\n***\n- b",
        "One(text wraps, Two(a, b))",
    );
    check("a.md", "# a\n```\n- code\n# too\n```\n- b", "a(- code\n# too, b)");
    check("a.md", "---\ntags: x\n---\n- a", "a");
    check("a.md", "- 2020. A year", "2020. A year");
    let losses = [(Loss::Address, 1), (Loss::Attachment, 1), (Loss::EmptyCard, 1)];
    check_lossy("a.md", "- [site](https://example.org) ![cat](cat.png)\n-", "site cat", &losses);
}

#[test]
fn a_list_of_links_becomes_links_only_where_it_names_cards() {
    check("a.md", "- a\n- b\n## Links\n- a → so → b\n- b → a", "a, b; a -so-> b; b --> a");
    check("a.md", "- a\n- b\n## Links\n- a → b\n- a → gone", "a, b, Links(a → gone); a --> b");
    check("a.md", "- a\n- Links\n  - a blog", "a, Links(a blog)");
}

#[test]
fn text_too_long_for_a_card_continues_beneath_it() {
    let words = "word ".repeat(limits::CARD_LENGTH / 2);
    let import = read("a.txt", format!("{words}[AI suggestion]\nnext"));
    let cards = &import.fragment.cards;
    assert_eq!(
        cards.iter().map(|it| it.parent).collect::<Vec<_>>(),
        [None, Some(0), Some(0), None]
    );
    assert_eq!(cards[..3].iter().map(|it| format!("{} ", it.text)).collect::<String>(), words);
    assert!(cards[..3].iter().all(|card| card.origin.is_ai()));
    assert_eq!(import.losses.0, [(Loss::SplitText, 1)]);
}

#[test]
fn a_text_draft_is_kept_as_typed() {
    let draft = import::draft("Essay.MD", "\u{feff}\r\n\t# *One*\r\n\r\nTwo\r\n".as_bytes());
    assert_eq!(draft.unwrap().text, "\t# *One*\n\nTwo");
}
