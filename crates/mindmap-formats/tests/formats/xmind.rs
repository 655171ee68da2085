use crate::support::{check, check_lossy, import_map, read, zip};
use mindmap_formats::import::{ImportError, Loss};
use serde_json::json;

const EXPECTED: &str = "a & b\n\nnote\n\nx, y(c\n\nhttps://example.org(d), sum), afloat, second; \
                        c\n\nhttps://example.org -so-> afloat; second --> d";
const LOSSES: [(Loss, usize); 3] = [(Loss::Style, 1), (Loss::Attachment, 1), (Loss::SheetName, 2)];

#[test]
fn every_sheet_is_read_with_its_notes_and_relationships() {
    let first = json!({
        "title": "Map 1",
        "rootTopic": {
            "id": "a", "title": "a & b", "notes": { "plain": { "content": "note" } }, "labels": ["x", "y"],
            "markers": [{ "markerId": "priority-1" }],
            "children": {
                "attached": [{
                    "id": "c", "title": "c", "href": "https://example.org", "branch": "folded",
                    "children": { "attached": [{ "id": "d", "title": "d", "image": { "src": "xap:a.png" } }] },
                }],
                "detached": [{ "id": "f", "title": "afloat" }],
                "summary": [{ "id": "s", "title": "sum" }],
            },
        },
        "relationships": [{ "end1Id": "c", "end2Id": "f", "title": "so" }],
    });
    let second = json!({ "rootTopic": { "title": "second", "href": "xmind:#d" } });
    let warning =
        b"<xmap-content><sheet><topic><title>Warning</title></topic></sheet></xmap-content>";
    let file = zip(&[
        ("content.xml", warning),
        ("content.json", json!([first, second]).to_string().as_bytes()),
    ]);
    check_lossy("a.XMind", &file, EXPECTED, &LOSSES);
    assert!(read("a.xmind", file).fragment.cards[1].collapsed);
}

#[test]
fn an_older_file_reads_the_same() {
    let content = r#"<?xml version="1.0"?><xmap-content><sheet>
        <topic id="a"><title>a &amp; b</title><notes><html><p>note</p></html><plain>note</plain></notes>
          <labels><label>x</label><label>y</label></labels><marker-refs><marker-ref marker-id="1"/></marker-refs>
          <children>
            <topics type="detached"><topic id="f"><title>afloat</title></topic></topics>
            <topics type="summary"><topic id="s"><title>sum</title></topic></topics>
            <topics type="attached"><topic id="c" xlink:href="https://example.org"><title>c</title>
              <children><topics type="attached"><topic id="d"><title>d</title><xhtml:img/></topic></topics></children>
            </topic></topics>
          </children>
        </topic><title>Sheet 1</title>
        <relationships><relationship end1="c" end2="f"><title>so</title></relationship></relationships>
        </sheet><sheet><topic xlink:href="xmind:#d"><title>second</title></topic></sheet></xmap-content>"#;
    check_lossy("a.xmind", zip(&[("content.xml", content.as_bytes())]), EXPECTED, &LOSSES);
}

#[test]
fn a_boundary_s_title_is_kept() {
    let content = br#"[{"rootTopic":{"title":"a","boundaries":[{"title":"risks"},{}]}}]"#;
    check("a.xmind", zip(&[("content.json", content)]), "a\n\nrisks");
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let deep = format!(r#"[{{"rootTopic":{}"#, r#"{"children":{"attached":["#.repeat(1_000));
    type Entries<'a> = &'a [(&'a str, &'a [u8])];
    let cases: [(Entries, _); 5] = [
        (
            &[("manifest.json", br#"{"encryption-data":{}}"#), ("content.json", b"\xFF")],
            ImportError::Encrypted,
        ),
        (&[("content.json", b"[{")], ImportError::DamagedArchive),
        (&[("content.json", deep.as_bytes())], ImportError::TooDeep),
        (&[("content.json", b"[]")], ImportError::Empty),
        (&[("word/document.xml", b"")], ImportError::Misnamed),
    ];
    for (parts, cause) in cases {
        assert_eq!(import_map("a.xmind", &zip(parts)), Err(cause));
    }
}
