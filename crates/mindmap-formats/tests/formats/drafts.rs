//! The draft on its way out to Word or the clipboard, and back in.

use mindmap_formats::export::{DraftFormat, draft_html};
use mindmap_formats::import::{self, pasted_html, with_free_note_numbers};
use proptest::prelude::*;
use std::io::{Cursor, Read};

const ESSAY: &str = include_str!("essay.md");

fn through_word(draft: &str) -> String {
    import::draft("a.docx", &DraftFormat::Word.write(draft)).unwrap().text
}

fn part(file: &[u8], name: &str) -> String {
    let mut xml = String::new();
    zip::ZipArchive::new(Cursor::new(file))
        .unwrap()
        .by_name(name)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    xml
}

#[track_caller]
fn check_paste(html: &str, expected: &str) {
    assert_eq!(pasted_html(html, "").as_deref(), Some(expected));
}

#[test]
fn a_draft_comes_back_from_word_as_it_was() {
    assert_eq!(through_word(ESSAY), ESSAY.trim_end());
}

#[test]
fn word_gets_its_own_styles_lists_tables_and_notes() {
    let file = DraftFormat::Word.write(ESSAY);
    let body = part(&file, "word/document.xml");
    for expected in [
        "\"Heading1\"",
        "\"Quote\"",
        "<w:numPr>",
        "<w:tblHeader/>",
        "<w:footnoteReference w:id=\"2\"/>",
        "<w:bidi/>",
    ] {
        assert!(body.contains(expected), "no {expected} in {body}");
    }
    assert!(!body.contains("Harbour") && part(&file, "word/footnotes.xml").contains("Harbour"));
}

#[test]
fn no_words_are_lost_to_markdown_on_the_way_to_word() {
    for (draft, expected) in [
        ("One.\nTwo.", "One.  \nTwo."),
        ("\tIndented.\n\nNot.", "Indented.\n\nNot."),
        ("<div>a</div>\n\nb <i>c", "\\<div>a\\</div>\n\nb \\<i>c"),
        ("a[^x] b[^X]\n\n[^x]: note\n\n[^y]: unused", "a[^1] b1\n\nunused\n\n[^1]: note"),
        ("![a map](map.png) [b](javascript:c)", "a map b"),
    ] {
        assert_eq!(through_word(draft).replace('¹', "1"), expected);
    }
}

#[test]
fn copied_html_has_the_structure_and_runs_nothing() {
    let html = draft_html("# A *b*\n\n<script>c</script>\n\n3. [d](javascript:e)[^n]\n\n[^n]: f");
    let expected = concat!(
        r#"<h1 dir="ltr">A <em>b</em></h1><p dir="ltr">&lt;script&gt;c&lt;/script&gt;</p>"#,
        r#"<ol start="3" dir="ltr"><li><span>d</span><sup>1</sup></li></ol>"#,
        r#"<div class="note"><p dir="ltr"><sup>1</sup> f</p></div>"#,
    );
    assert!(html.contains(expected), "{html}");
}

#[test]
fn a_paste_from_word_keeps_its_structure() {
    let marker = |text: &str| {
        format!(
            "<![if !supportLists]><span><span style='mso-list:Ignore'>{text}<span>&nbsp;&nbsp; </span></span></span><![endif]>"
        )
    };
    let item = |list: &str, text: &str, words: &str| {
        format!(
            "<p class=MsoListParagraph style='text-indent:-.25in;mso-list:\n{list} lfo1'>{}{words}<o:p></o:p></p>\n",
            marker(text)
        )
    };
    let note_mark = "<a style='mso-footnote-id:ftn1' href=\"#_ftn1\"><span class=MsoFootnoteReference>[1]</span></a>";
    let html = [
        "<html><head><style><!-- p.MsoNormal {margin:0} --></style><!--[if gte mso 9]><xml>x</xml><![endif]--></head><body>",
        "<p class=MsoTitle>Ferries</p><h2>Why <b>now</b></h2>\n",
        "<p class=MsoNormal>They carry 10<sup>3</sup>\ntonnes, <b style='mso-bidi-font-weight:normal'>every </b>day",
        note_mark,
        "<span class=msoDel><del>, sadly</del></span>.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>",
        &item("l0 level1", "4.", "cost"),
        &item("l0 level2", "o", "fuel"),
        &item("l0 level1", "5.", "time"),
        "<table><tr><td><p>a</p></td><td><p>b</p></td></tr><tr><td colspan=2><p>c</p><p>d</p></td></tr></table>",
        "<div style='mso-element:footnote-list'><hr><div style='mso-element:footnote' id=ftn1><p class=MsoFootnoteText>",
        note_mark,
        " See <i>Tides</i>.</p></div></div></body></html>",
    ]
    .concat();
    check_paste(
        &html,
        "# Ferries\n\n## Why now\n\nThey carry 10³ tonnes, **every** day[^1].\n\n4. cost\n   - fuel\n5. time\n\n\
         | a | b |\n| --- | --- |\n| c<br>d |  |\n\n[^1]: See *Tides*.",
    );
    assert!(pasted_html(&html, "Mine.[^2]").unwrap().ends_with("[^3]: See *Tides*."));
}

#[test]
fn a_paste_from_google_docs_keeps_its_structure() {
    let span = |style: &str, text: &str| {
        format!(
            r#"<span style="font-weight:400;font-style:normal;vertical-align:baseline;white-space:pre;white-space:pre-wrap;{style}">{text}</span>"#
        )
    };
    let item = |text: &str| {
        format!(
            r#"<li dir="ltr" aria-level="1"><p dir="ltr" role="presentation">{}</p></li>"#,
            span("", text)
        )
    };
    let html = format!(
        r#"<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h1>{}</h1><p>{}{}{}<a href="https://example.org/a">{}</a></p><br><ul>{}<ol>{}</ol>{}</ul></b>"#,
        span("font-weight:700", "Ferries"),
        span("", "2*3 is "),
        span("font-weight:700", "bold"),
        span("font-style:italic", " and slanted "),
        span("", "here"),
        item("cost"),
        item("fuel"),
        item("time"),
    );
    check_paste(
        &html,
        "# Ferries\n\n2\\*3 is **bold** *and slanted* [here](https://example.org/a)\n\n- cost\n  1. fuel\n- time",
    );
}

#[test]
fn plain_words_code_and_a_copied_draft_are_left_to_the_plain_text() {
    let code = r#"<div style="white-space: pre;"><div><span style="font-weight: bold;"># Title</span></div></div>"#;
    for html in [
        "<p>just *these* words </p>",
        "<div># a</div><div>b</div>",
        "<img src=a>",
        code,
        &draft_html(ESSAY),
    ] {
        assert_eq!(pasted_html(html, ""), None, "{html}");
    }
    check_paste("<p>One.<p>Two.", "One.\n\nTwo.");
}

#[test]
fn joined_texts_keep_their_notes_apart() {
    assert_eq!(
        with_free_note_numbers("a[^1] \\[^1] [^b]\n\n[^1]: c", "x[^9] y[^2]"),
        "a[^10] \\[^1] [^b]\n\n[^10]: c"
    );
}

fn soup(parts: &'static [&'static str]) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(parts), 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_markdown_gives_a_word_file_with_all_its_words(parts in soup(&[
        "word ", "\n", "\n\n", "# ", "- ", "1. ", "> ", "    ", "*", "**", "~~", "`", "| word | b |\n|-|:-:|\n", "|",
        "[^1]", "\n[^1]: ", "\n[^2]: ", "<b>", "<br>", "\n---\n", "عربي", "\u{b}", "[x](https://a.b/ c)",
    ])) {
        let draft = format!("end\n\n{}", parts.concat());
        let shown = draft_html(&draft).matches("word").count();
        prop_assert_eq!(through_word(&draft).matches("word").count(), shown);
    }

    #[test]
    fn any_html_keeps_all_its_words(parts in soup(&[
        "word", " ", "<p>", "</p>", "<b>", "</b>", "<ul>", "<ol>", "</ul>", "<li>", "<table>", "</table>", "<tr>",
        "<td>", "</td>", "<th colspan=9>", "<h1>", "<br>", "<pre>", "\n", "<a href=http://a>", "</a>", "<div>", "</div>",
    ])) {
        let html = parts.concat();
        if let Some(markdown) = pasted_html(&html, "") {
            prop_assert_eq!(markdown.matches("word").count(), html.matches("word").count());
        }
    }
}
