//! OPML, FreeMind and JSON Canvas.

use crate::support::{check, check_lossy, read};
use mindmap_core::Point;
use mindmap_formats::import::Loss;
use serde_json::{Value, json};

fn opml(outlines: &str) -> String {
    format!("<opml><head><title>t</title></head><body>{outlines}</body></opml>")
}

#[test]
fn opml_keeps_order_nesting_and_notes() {
    let outlines = r#"<outline text="a" _note="one&#10;two"><outline title='b'/></outline><outline text="c"/>"#;
    check("a.opml", opml(outlines), "a\n\none\ntwo(b), c");
    check("a.opml", opml(r#"<outline text=""><outline text="b"/></outline>"#), "…(b)");
}

#[test]
fn html_in_a_title_becomes_text_and_other_brackets_stay() {
    let titled = |title| opml(&format!(r#"<outline text="{title}"/>"#));
    check("a.opml", titled("&lt;em&gt;x&lt;/em&gt; &amp;amp; y&lt;br/&gt;z"), "x & y\nz");
    check("a.opml", titled("a &lt; b, Vec&lt;T&gt;, R&amp;D & more"), "a < b, Vec<T>, R&D & more");
    let address = [(Loss::Address, 1)];
    check_lossy("a.opml", titled("&lt;a href='x'&gt;site&lt;/a&gt;"), "site", &address);
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let file = b"<?xml version='1.0' encoding='ISO-8859-1'?><opml><body><outline text='caf\xE9'/></body></opml>";
    check("a.OPML", file, "café");
    for declared in ["UTF-16", "unheard-of"] {
        let declaration = format!("<?xml version='1.0' encoding='{declared}'?>");
        check("a.opml", declaration + &opml("<outline text='café'/>"), "café");
    }
    let marked =
        "\u{feff}<?xml version='1.0' encoding='ISO-8859-1'?><opml><outline text='é🌍'/></opml>";
    check("a.opml", marked, "é🌍");
    check("a.opml", marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "é🌍");
}

#[test]
fn an_entity_that_a_file_defines_is_never_expanded() {
    let doctype = r#"<!DOCTYPE opml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>"#;
    check("a.opml", doctype.to_owned() + &opml(r#"<outline text="&b;"/>"#), "&b;");
}

#[test]
fn freemind_rich_text_may_use_html_entities() {
    let rich = |kind, html| {
        format!(
            r#"<richcontent TYPE="{kind}"><html><head><style>p{{}}</style></head><body>{html}</body></html></richcontent>"#
        )
    };
    check(
        "a.mm",
        format!("<map><node>{}</node></map>", rich("NODE", "<p>a&nbsp;b</p>")),
        "a\u{a0}b",
    );
    let (note, text) = (
        rich("NOTE", "<p>\n n <!-- <b> -->\n</p>"),
        rich("NODE", "<p>\n <b>o</b>ne </p><p>two</p>"),
    );
    check(
        "a.mm",
        format!(r#"<map><node>{note}<node TEXT="c"/>{text}</node></map>"#),
        "one\ntwo\n\nn(c)",
    );
}

#[test]
fn freemind_keeps_arrows_attributes_and_folding() {
    let file = r#"<map><node TEXT="a" ID="1" FOLDED="true"><icon BUILTIN="idea"/>
        <arrowlink DESTINATION="2" MIDDLE_LABEL="so" STARTARROW="None" ENDARROW="Default"/>
        <arrowlink DESTINATION="3" STARTARROW="DEFAULT" ENDARROW="NONE"/><arrowlink DESTINATION="9"/>
        <node TEXT="b" ID="2"/><node TEXT="c" ID="3"/><node TEXT="d"><attribute NAME="k" VALUE="v"/></node>
        </node></map>"#;
    let losses = [(Loss::Style, 1), (Loss::Link, 1)];
    check_lossy("a.mm", file, "a(b, c, d\n\nk: v); a -so-> b; c --> a", &losses);
    assert!(read("a.mm", file).fragment.cards[0].collapsed);
}

fn node(id: &str, [x, y, width, height]: [i32; 4]) -> Value {
    let (kind, field) = if id.starts_with('G') { ("group", "label") } else { ("text", "text") };
    json!({ "id": id, "type": kind, field: id, "x": x, "y": y, "width": width, "height": height })
}

#[test]
fn a_canvas_group_holds_what_lies_within_it_from_the_top_down() {
    let nodes = [
        node("low", [-900, 300, 100, 50]),
        node("inner", [-900, -100, 100, 50]),
        node("G2", [-950, -150, 300, 200]),
        node("across", [1900, 0, 200, 50]),
        node("G1", [-1000, -200, 3000, 600]),
    ];
    let file = json!({ "nodes": nodes }).to_string();
    check("a.canvas", &file, "across, G1(G2(inner), low)");
    let across = &read("a.canvas", file).fragment.cards[0];
    assert_eq!((across.position, across.width), (Some(Point(1900, 0)), Some(200)));
}

#[test]
fn a_canvas_says_which_edges_it_could_not_keep() {
    let edge = |from, to| json!({ "fromNode": from, "toNode": to, "label": "is\nlike" });
    let reversed = json!({ "fromNode": "a", "toNode": "b", "fromEnd": "arrow", "toEnd": "none" });
    let edges = [edge("a", "b"), edge("a", "b"), edge("a", "a"), edge("a", "gone"), reversed];
    let file = json!({ "nodes": [node("a", [0; 4]), node("b", [0; 4])], "edges": edges });
    check_lossy("a.canvas", file.to_string(), "a, b; a -is like-> b; b --> a", &[(Loss::Link, 3)]);
}

#[test]
fn a_canvas_card_of_another_kind_keeps_its_name() {
    let nodes = json!([{ "id": "1", "file": "cat.png", "color": "2", "x": 1e300 }, { "id": "2", "url": "https://example.org" }]);
    let losses = [(Loss::Style, 1), (Loss::Attachment, 1)];
    check_lossy(
        "a.canvas",
        json!({ "nodes": nodes }).to_string(),
        "cat.png, https://example.org",
        &losses,
    );
}

#[test]
fn a_title_loses_no_words_to_what_only_looks_like_html() {
    for title in ["if a<b and c>d", "the <style> tag, <!-- and more"] {
        let escaped = title.replace('<', "&lt;");
        check("a.opml", opml(&format!(r#"<outline text="{escaped}"/>"#)), title);
    }
}

#[test]
fn only_workflowy_s_notes_are_html() {
    let note = "&lt;b&gt;R&amp;amp;D&lt;/b&gt;&#10;&lt;a href=&quot;x&quot;&gt;site&lt;/a&gt;";
    let file = opml(&format!(r#"<outline text="a" _complete="true" _note="{note}"/>"#));
    check("a.opml", &file, "a\n\n<b>R&amp;D</b>\n<a href=\"x\">site</a>");
    let file = file.replace("<title>t</title>", "<ownerEmail>a@example.org</ownerEmail>");
    check_lossy("a.opml", file, "a\n\nR&D\nsite", &[(Loss::Address, 1)]);
}

#[test]
fn omni_outliner_s_columns_follow_the_title() {
    let outline =
        r#"<outline text="a" _status="checked" Due="Monday" Who="" type="link" created="x"/>"#;
    check("a.opml", opml(outline), "a\n\nDue: Monday");
}

#[test]
fn an_emoji_may_be_written_in_two_halves_as_java_does() {
    check(
        "a.mm",
        r#"<map><node TEXT="&#x732b;&#xd83d;&#xde00;&#55357;&#56832;&#xd83d;"/></map>"#,
        "猫😀😀\u{fffd}",
    );
}

#[test]
fn freeplane_s_clones_and_plain_notes_keep_their_words() {
    let note = r#"<richcontent TYPE="NOTE" CONTENT-TYPE="plain/markdown"> <text>- &lt;b&gt;&#xa;- y
- z</text></richcontent>"#;
    let file = format!(
        r#"<map><node TEXT="a"><node TEXT="b" ID="1"/><node TREE_ID="1"/><node CONTENT_ID="1"/>{note}</node></map>"#
    );
    check("a.mm", file, "a\n\n- <b>\n- y\n- z(b, b, b)");
}

#[test]
fn a_line_with_two_heads_is_two_links_and_one_with_none_is_named() {
    let canvas = |from_end, to_end| {
        let edge = json!({ "fromNode": "a", "toNode": "b", "fromEnd": from_end, "toEnd": to_end, "label": "x" });
        json!({ "nodes": [node("a", [0; 4]), node("b", [0; 4])], "edges": [edge] }).to_string()
    };
    let freemind = |head| {
        format!(
            r#"<map><node TEXT="a"><arrowlink DESTINATION="1" MIDDLE_LABEL="x" STARTARROW="{head}" ENDARROW="{head}"/></node><node TEXT="b" ID="1"/></map>"#
        )
    };
    for (name, file) in [("a.canvas", canvas("arrow", "arrow")), ("a.mm", freemind("Default"))] {
        check(name, file, "a, b; a -x-> b; b -x-> a");
    }
    for (name, file) in [("a.canvas", canvas("none", "none")), ("a.mm", freemind("None"))] {
        check_lossy(name, file, "a, b; a -x-> b", &[(Loss::Undirected, 1)]);
    }
}

#[test]
fn a_canvas_card_that_we_did_not_escape_stays_as_typed() {
    let text = r"**a** \* C:\temp &#8;";
    check("a.canvas", json!({ "nodes": [{ "text": text }] }).to_string(), text);
}

#[test]
fn provenance_is_no_part_of_a_card_with_or_without_its_namespace() {
    let outlines = r#"<outline text="a" provenance="Stitched"/><outline text="b" mindmap:provenance="Stitched"/>"#;
    check("a.opml", opml(outlines), "a, b");
}
