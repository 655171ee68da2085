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

#[test]
fn a_code_fence_ends_where_a_reader_sees_it_end() {
    check("a.md", "- a\n\t- ```js\n\t  - x\n\t  ```\n- b", "a(- x), b");
    check("a.md", "# a\n````\n```\n- x\n~~~\n````\n- b", "a(```\n- x\n~~~, b)");
    check("a.md", "# a\n```x``` is code\n- b", "a(x is code, b)");
    check("a.md", "- a\n  ```\n  if x:\n      y\n  ```", "a\n\nif x:\n    y");
}

#[test]
fn what_markdown_would_hide_by_accident_is_kept() {
    check("a.md", "- [Note]: important\n\n[^1]: Ibid.", "[Note]: important, [^1]: Ibid.");
    check("a.md", "- if a<b and c>d\n- the <title> tag", "if a<b and c>d, the <title> tag");
}

#[test]
fn front_matter_and_underlines_are_told_from_rules() {
    check("a.md", "--- \ndate created: today \n---\t\n- a", "a");
    check("a.md", "---\n\nIntro\n\nNote:x\n\n---\n- a", "Intro, Note:x, a");
    check("a.md", "a\n***\n- b", "a, b");
}

#[test]
fn an_initial_is_not_taken_for_a_list_s_letter() {
    check("a.txt", "E. coli grows\nJ. K. Rowling", "E. coli grows, J. K. Rowling");
    check(
        "a.txt",
        "A. one\n a) two\n b) three\nB. four\nIV. five\nV. six",
        "one(two, three), four, five, six",
    );
}

#[test]
fn lists_are_read_in_other_scripts() {
    check("a.txt", "١. واحد\n\t٢) اثنان", "واحد(اثنان)");
    check("a.txt", "・渡船\n\u{3000}・橋 🌉", "渡船(橋 🌉)");
}

#[test]
fn a_numbered_twin_is_not_mistaken_for_a_card_of_that_name() {
    let mut fragment = crate::support::flat(&["a", "a", "a (2)"]);
    fragment.links.push(crate::support::link(1, "", 0));
    let read = read("a.md", mindmap_formats::export::markdown(&fragment)).fragment;
    assert_eq!(read.links[0].from, 1);
}

#[test]
fn wrapped_prose_is_a_card_a_paragraph() {
    check(
        "a.md",
        "One is **very\nbold** here.\n\nTwo\nwraps.\n",
        "One is very bold here., Two wraps.",
    );
    let long = "This line is as long as the lines of wrapped prose";
    check("a.md", format!("{long}\nare."), &format!("{long} are."));
    check("a.md", "渡船は\n速い。\n\n橋", "渡船は速い。, 橋");
    check("a.md", "**apples**\npears", "apples, pears");
}

#[test]
fn a_wiki_link_keeps_the_words_that_it_shows() {
    check("a.md", "- see [[Note|alias]]\n- [[Other]]", "see alias, Other");
}

#[test]
fn a_table_is_a_card_a_row() {
    let table = "| Way | Cost |\n|---|--:|\n| [[Boat\\|ferry]] | **2** |\n| bridge | |\n";
    check("a.md", table, "Way | Cost, ferry | 2, bridge |");
    check(
        "a.md",
        format!("# a\nFares:\n{table}\nb"),
        "a(Fares:(Way | Cost, ferry | 2, bridge |), b)",
    );
}
