use mindmap_formats::import::{ImportError, pdf_source, source};
use serde_json::json;

/// One page of 10-point lines, each with its distance from the left and from the top.
fn read(lines: &[(&str, f64, f64)]) -> Result<String, ImportError> {
    let piece = |&(text, x, top): &(&str, f64, f64)| json!({ "text": text, "x": x, "y": 800.0 - top, "size": 10 });
    let pages = json!([{ "number": "1", "pieces": lines.iter().map(piece).collect::<Vec<_>>() }]);
    Ok(pdf_source("paper.pdf", &pages.to_string())?.pages[0].text.to_string())
}

#[test]
fn a_sentence_runs_on_over_lines_and_columns() {
    let lines = [
        ("Readers stay until", 50.0, 0.0),
        ("the doors", 50.0, 12.0),
        ("are shut.", 300.0, 0.0),
        ("Then they go.", 312.0, 12.0),
        ("Notes", 300.0, 50.0),
    ];
    assert_eq!(
        read(&lines).unwrap(),
        "Readers stay until the doors are shut.\n\nThen they go.\n\nNotes"
    );
}

#[test]
fn a_broken_word_is_made_whole_and_a_compound_keeps_its_hyphen() {
    let lines = [
        ("Night-shift staff use the li-", 50.0, 0.0),
        ("brary, as night-", 50.0, 12.0),
        ("shift nurses in Baden-", 50.0, 24.0),
        ("Baden do.", 50.0, 36.0),
    ];
    assert_eq!(
        read(&lines).unwrap(),
        "Night-shift staff use the library, as night-shift nurses in Baden-Baden do."
    );
}

#[test]
fn an_accent_joins_the_letter_after_it() {
    assert_eq!(read(&[("a na¨ıve idea, don´t", 50.0, 0.0)]).unwrap(), "a nai\u{308}ve idea, don´t");
}

#[test]
fn japanese_lines_join_without_a_space() {
    assert_eq!(
        read(&[("図書館は最後", 50.0, 0.0), ("の場所だ。", 50.0, 12.0)]).unwrap(),
        "図書館は最後の場所だ。"
    );
}

#[test]
fn a_page_with_only_a_stamp_is_a_scan() {
    assert_eq!(read(&[("Scanned", 50.0, 0.0)]), Err(ImportError::Scanned));
}

#[test]
fn markdown_loses_its_marks_and_the_name_its_extension() {
    let notes =
        source("Okafor_2021.md", b"# Title\n\nA **bold**\nclaim.\n\n- one\n- two\n").unwrap();
    assert_eq!(
        (&*notes.name, &*notes.pages[0].text),
        ("Okafor 2021", "Title\n\nA bold claim.\n\none\n\ntwo")
    );
    assert_eq!(source("slides.pptx", b"x"), Err(ImportError::NotASource));
}
