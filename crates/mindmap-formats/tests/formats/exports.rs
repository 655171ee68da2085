use crate::support::{card, flat, link, marked, read, shape};
use mindmap_core::{Fragment, FragmentCard, Layout, Point, limits};
use mindmap_formats::export::{self, Format};
use pulldown_cmark::{Event, Parser, Tag};
use std::io::{Cursor, Read};

pub const IMPORTABLE: [Format; 4] =
    [Format::Word, Format::Markdown, Format::Opml, Format::JsonCanvas];

pub fn round_trip(format: Format, fragment: &Fragment) -> Fragment {
    let import = read(&format!("a.{}", format.extension()), format.write(fragment, "title"));
    assert_eq!(import.losses.0, [], "{format:?}");
    import.fragment
}

/// The file, or the main part of a Word file.
fn written(format: Format, fragment: &Fragment) -> String {
    let (bytes, mut text) = (format.write(fragment, "A & B\u{c}"), String::new());
    if format != Format::Word {
        return String::from_utf8(bytes).unwrap();
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    archive.by_name("word/document.xml").unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn markdown_is_a_list_and_then_the_links() {
    let expected = "\
- ferries
  - a night service [AI suggestion]
    - nurses finish late [AI suggested nesting]
  - the river is a road [Echoes the coach] [Grouped by the coach]
- fares

## Links

- ferries → depend on → fares
- fares → pay for → a night service [AI suggested]
- fares → nurses finish late [AI suggested]
";
    assert_eq!(export::markdown(&marked()), expected);
}

#[test]
fn a_commonmark_parser_returns_the_same_words_and_tree() {
    let texts = [
        "1. why",
        "---",
        "# a",
        "*c*",
        "<b>",
        "two\n- lines",
        "a_b_ &amp; [x](y) `z` \\",
        "12) ok\n===",
    ];
    let mut fragment = flat(&texts);
    (1..texts.len()).step_by(2).for_each(|index| fragment.cards[index].parent = Some(index - 1));
    let (mut items, mut depth) = (Vec::<(usize, String)>::new(), 0);
    for event in Parser::new(&export::markdown(&fragment)) {
        match event {
            Event::Start(Tag::List(None)) => depth += 1,
            Event::End(pulldown_cmark::TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::Item) => items.push((depth - 1, String::new())),
            Event::Text(text) => items.last_mut().unwrap().1 += &text,
            Event::HardBreak => items.last_mut().unwrap().1 += "\n",
            other => assert!(matches!(other, Event::End(_)), "{other:?}"),
        }
    }
    assert_eq!(
        items,
        (0..texts.len()).map(|it| (it % 2, texts[it].to_owned())).collect::<Vec<_>>()
    );
}

#[test]
fn ordinary_punctuation_is_not_escaped() {
    let text = "Well, it's 3.5 (or 4) - R&D < 2, snake_case, #1. Yes!";
    assert_eq!(export::markdown(&flat(&[text, "3.5 m"])), format!("- {text}\n- 3.5 m\n"));
}

#[test]
fn html_nests_its_lists() {
    let cards =
        vec![card("a<", None), card("b\nc", Some(0)), card("d", Some(1)), card("مرحبا!", None)];
    assert_eq!(
        export::html(&Fragment { cards, links: Vec::new() }).replace(" dir=\"ltr\"", ""),
        "<meta charset=\"utf-8\"><ul><li>a&lt;<ul><li>b<br>c<ul><li>d</li></ul></li></ul></li><li dir=\"rtl\">مرحبا!</li></ul>"
    );
}

#[test]
fn ai_material_is_marked_in_every_format_and_after_importing_it_again() {
    let files = Format::ALL.map(|format| written(format, &marked()));
    for file in files.iter().chain([&export::html(&marked())]) {
        assert!(
            file.contains("AI suggestion") && file.matches("AI suggested").count() >= 3,
            "{file}"
        );
    }
    for format in IMPORTABLE {
        assert_eq!(shape(&round_trip(format, &marked())), shape(&marked()), "{format:?}");
    }
}

#[test]
fn links_find_their_own_cards_among_twins_and_the_deepest_nesting_survives() {
    let chain = (0..limits::DEPTH).map(|depth| card("a → b", depth.checked_sub(1)));
    let fragment = Fragment { cards: chain.collect(), links: vec![link(20, "x → y", 3)] };
    for format in IMPORTABLE {
        let read = round_trip(format, &fragment);
        assert_eq!((shape(&read), read.links[0].from, read.links[0].to), (shape(&fragment), 20, 3));
    }
}

#[test]
fn json_canvas_keeps_positions() {
    let at = |text, position| FragmentCard { position: Some(position), ..card(text, None) };
    let fragment = Fragment {
        cards: vec![at("a", Point(500, -70)), at("b", Point(-3, 9))],
        links: Vec::new(),
    };
    let positions: Vec<_> =
        round_trip(Format::JsonCanvas, &fragment).cards.iter().map(|it| it.position).collect();
    assert_eq!(positions, [Some(Point(500, -70)), Some(Point(-3, 9))]);
}

/// A root with branches on both sides, one of which holds its own child inside it.
fn branching() -> Fragment {
    let parents = [("root", None), ("a", Some(0)), ("x", Some(1)), ("b", Some(0)), ("y", Some(3))];
    let mut cards = Vec::from(parents.map(|(text, parent)| card(text, parent)));
    (cards[0].layout, cards[3].layout) = (Some(Layout::BothSides), Some(Layout::Inside));
    Fragment { cards, links: vec![link(2, "so", 4)] }
}

#[test]
fn branches_are_drawn_in_a_picture_and_come_back_from_json_canvas() {
    let fragment = branching();
    assert_eq!(written(Format::Svg, &fragment).matches("<path ").count(), 3 + 1);
    let layouts =
        |fragment: &Fragment| Vec::from_iter(fragment.cards.iter().map(|card| card.layout));
    let read = round_trip(Format::JsonCanvas, &fragment);
    assert_eq!((shape(&read), layouts(&read)), (shape(&fragment), layouts(&fragment)));
}

#[test]
fn nesting_edges_that_would_make_a_circle_lose_no_card() {
    let mut canvas: serde_json::Value =
        serde_json::from_str(&export::json_canvas(&branching())).unwrap();
    let circle = serde_json::json!({ "fromNode": "c5", "toNode": "c1", "nesting": true });
    canvas["edges"].as_array_mut().unwrap().push(circle);
    for _ in 0..5 {
        canvas["nodes"].as_array_mut().unwrap().rotate_left(1);
        assert_eq!(read("a.canvas", canvas.to_string()).fragment.cards.len(), 5);
    }
}

#[test]
fn xml_exports_hold_no_forbidden_character_and_no_stray_markup() {
    for format in [Format::Word, Format::Opml, Format::Svg] {
        let file = written(format, &flat(&["a\u{c}b\u{b}c\0\u{ffff}", "A & B < C"]));
        assert!(
            !file.contains(|it: char| it.is_control() && it != '\n' || it == '\u{ffff}'),
            "{file:?}"
        );
        assert!(file.contains("a b c") && file.contains("A &amp; B &lt; C"), "{file}");
    }
}

#[test]
fn each_card_keeps_its_direction() {
    for (format, reversal) in [(Format::Word, "<w:bidi/>"), (Format::Svg, "direction=\"rtl\"")] {
        assert!(written(format, &flat(&["«مرحبا!» Hello"])).contains(reversal));
        assert!(!written(format, &flat(&["Hello! مرحبا"])).contains(reversal));
    }
}

#[test]
fn a_picture_shows_what_is_collapsed_away() {
    let cards =
        vec![FragmentCard { collapsed: true, ..card("outer", None) }, card("inner", Some(0))];
    assert!(written(Format::Svg, &Fragment { cards, links: Vec::new() }).contains(">inner</text>"));
}

#[test]
fn a_huge_picture_is_scaled_to_what_a_browser_can_paint() {
    for far in [Point(40_000, 0), Point(40_000, 40_000), Point(0, 100_000_000)] {
        let cards =
            [Point(0, 0), far].map(|it| FragmentCard { position: Some(it), ..card("a", None) });
        let svg = written(Format::Png, &Fragment { cards: cards.into(), links: Vec::new() });
        let [width, height] =
            [3, 5].map(|it| svg.split('"').nth(it).unwrap().parse::<u32>().unwrap());
        assert!(
            width.max(height) <= 16_384 && (1..=4096 * 4096).contains(&(width * height)),
            "{svg}"
        );
    }
}

#[test]
fn each_run_of_a_word_file_has_one_direction() {
    let reversed_runs = |text| {
        let file = written(Format::Word, &flat(&[text]));
        let runs = file.split(r#"<w:rtl/></w:rPr><w:t xml:space="preserve">"#).skip(1);
        runs.map(|run| run.split('<').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(reversed_runs("اشتريت iPhone 15 Pro أمس!"), ["اشتريت ", " أمس!"]);
    assert_eq!(reversed_runs("Say صباح الخير, twice"), ["صباح الخير"]);
}

#[test]
fn an_arrowhead_is_smaller_than_a_line_of_text() {
    let svg = written(Format::Svg, &Fragment { links: vec![link(0, "", 1)], ..flat(&["a", "b"]) });
    let points = svg.split("points=\"").nth(1).unwrap().split(['"', ' ', ',']);
    let points: Vec<f64> = points.take(4).map(|it| it.parse().unwrap()).collect();
    assert!((points[0] - points[2]).hypot(points[1] - points[3]) < 20.0, "{svg}");
}

#[test]
fn indented_lines_and_tabs_come_back() {
    let fragment = flat(&["if x:\n    y\tz\n\tw\n\u{3000}字"]);
    for format in IMPORTABLE {
        assert_eq!(shape(&round_trip(format, &fragment)), shape(&fragment), "{format:?}");
    }
    assert!(export::html(&fragment).contains("white-space:pre-wrap"));
}

#[test]
fn a_canvas_card_is_escaped_for_obsidian() {
    let text = "# 2*3*4 [[x]] #tag ==y== %%z%% $a$";
    let file: serde_json::Value =
        serde_json::from_str(&export::json_canvas(&flat(&[text]))).unwrap();
    assert_eq!(file["nodes"][0]["text"], r"\# 2\*3\*4 \[\[x\]\] \#tag \=\=y\=\= \%\%z\%\% \$a\$");
    assert_eq!(shape(&round_trip(Format::JsonCanvas, &flat(&[text]))), text);
}

#[test]
fn opml_names_the_namespace_of_its_provenance() {
    let file = written(Format::Opml, &marked());
    assert!(
        file.contains(" xmlns:mindmap=") && file.contains(r#" mindmap:provenance="AI suggestion""#)
    );
    assert!(!file.contains(" provenance="), "{file}");
}

/// The line's letters and arrows from left to right, as a browser or word processor shows them.
fn as_shown(line: &str) -> String {
    let text = unicode_bidi::ParagraphBidiInfo::new(line, None);
    let shown = text.reorder_line(0..line.len());
    shown.chars().filter(|&sign| sign.is_alphanumeric() || "←→".contains(sign)).collect()
}

#[test]
fn arrows_point_from_the_first_card_to_the_second_in_any_script() {
    for ([from, label, to], shown) in [
        (["ا", "ب", "ج"], "ج←ب←ا"),
        (["ا", "", "ج"], "ج←ا"),
        (["ا", "b", "c"], "c←b←ا"),
        (["a", "ب", "ج"], "a→ب→ج"),
        (["1", "", "ג"], "ג←1"),
        (["١", "", "٢"], "١→٢"),
    ] {
        let fragment = Fragment { links: vec![link(0, label, 1)], ..flat(&[from, to]) };
        assert_eq!(as_shown(export::markdown(&fragment).lines().last().unwrap()), shown);
        for format in IMPORTABLE {
            assert_eq!(shape(&round_trip(format, &fragment)), shape(&fragment), "{format:?}");
        }
    }
}

#[test]
fn a_right_to_left_link_with_the_other_arrow_is_still_read() {
    let import = read("a.md", "- ا ← ب\n- ج\n\n## Links\n\n- ا ← ب → ج");
    assert_eq!(shape(&import.fragment), "ا ← ب, ج; ا ← ب --> ج");
}
