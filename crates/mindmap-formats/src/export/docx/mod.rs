//! A Word file whose outline is a real multilevel list, so that Tab and Shift+Tab work on it.

use super::{link_sentences, outline};
use crate::direction::is_right_to_left;
use crate::marks;
use crate::markup::Escaped;
use mindmap_core::Fragment;
use std::io::{Cursor, Write};
use unicode_bidi::{Level, ParagraphBidiInfo};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

/// Word's lists have nine levels. Deeper cards stay on the last, and are indented further.
pub(crate) const LAST_WORD_LEVEL: usize = 8;
/// For each level, in twentieths of a point.
pub(crate) const WORD_INDENT: usize = 425;

const PROLOGUE: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const NAMESPACE: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
const OUTLINE_LIST: u8 = 1;
const LINK_LIST: u8 = 2;

pub fn docx(fragment: &Fragment) -> Vec<u8> {
    let parts = [
        ("[Content_Types].xml", include_str!("content-types.xml")),
        ("_rels/.rels", include_str!("package.rels")),
        ("word/_rels/document.xml.rels", include_str!("document.rels")),
        ("word/document.xml", &document(fragment)),
        ("word/numbering.xml", &numbering()),
        ("word/settings.xml", include_str!("settings.xml")),
        ("word/styles.xml", include_str!("styles.xml")),
    ];
    pack(&parts).expect("writing to memory cannot fail")
}

fn pack(parts: &[(&str, &str)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(*name, SimpleFileOptions::default())?;
        archive.write_all([PROLOGUE, xml].join("\n").as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn document(fragment: &Fragment) -> String {
    let mut body = String::new();
    for (card, depth) in outline(fragment) {
        body += &item(OUTLINE_LIST, depth, &card.text, &marks::of_card(card));
    }
    if !fragment.links.is_empty() {
        let heading = run("", marks::LINKS_HEADING);
        body += &format!(r#"<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>{heading}</w:p>"#);
    }
    for (link, sentence) in link_sentences(fragment) {
        body += &item(LINK_LIST, 0, &sentence, marks::of_link(&link.origin));
    }
    format!("<w:document {NAMESPACE}><w:body>{body}</w:body></w:document>")
}

fn item(list: u8, depth: usize, text: &str, mark: &str) -> String {
    let level = depth.min(LAST_WORD_LEVEL);
    let is_reversed = is_right_to_left(text);
    let direction = if is_reversed { "<w:bidi/>" } else { "" };
    let indent = if depth > level { indent(depth) } else { String::new() };
    let (words, mark) = (runs(text, is_reversed), run(r#"<w:rStyle w:val="CoachMark"/>"#, mark));
    format!(
        r#"<w:p><w:pPr><w:pStyle w:val="ListParagraph"/><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>{direction}{indent}</w:pPr>{words}{mark}</w:p>"#
    )
}

/// Word takes a run's direction from its properties alone, so each change of direction starts one.
fn runs(text: &str, is_reversed: bool) -> String {
    let base = if is_reversed { Level::rtl() } else { Level::ltr() };
    let (levels, mut rest) = (ParagraphBidiInfo::new(text, Some(base)).levels, text);
    let next = |levels: &[Level]| {
        let words;
        (words, rest) = rest.split_at(levels.len());
        run(if levels[0].is_rtl() { "<w:rtl/>" } else { "" }, words)
    };
    levels.chunk_by(|left, right| left.is_rtl() == right.is_rtl()).map(next).collect()
}

fn run(properties: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let words = |words| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, Escaped(words));
    let line = |line| str::split(line, '\t').map(words).collect::<Vec<_>>().join("<w:tab/>");
    let lines: Vec<_> = text.split('\n').map(line).collect();
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", lines.join("<w:br/>"))
}

fn indent(depth: usize) -> String {
    format!(r#"<w:ind w:left="{}" w:hanging="{WORD_INDENT}"/>"#, (depth + 1) * WORD_INDENT)
}

fn numbering() -> String {
    let level = |level: usize, format: &str, marker: &str| {
        format!(
            r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{marker}"/><w:lvlJc w:val="left"/><w:pPr>{}</w:pPr></w:lvl>"#,
            indent(level)
        )
    };
    let counters = ["decimal", "lowerLetter", "lowerRoman"];
    let numbered = |it: usize| level(it, counters[it % counters.len()], &format!("%{}.", it + 1));
    let lists: [(u8, String); 2] = [
        (OUTLINE_LIST, (0..=LAST_WORD_LEVEL).map(numbered).collect()),
        (LINK_LIST, (0..=LAST_WORD_LEVEL).map(|it| level(it, "bullet", "•")).collect()),
    ];
    let (mut definitions, mut instances) = (String::new(), String::new());
    for (id, levels) in lists {
        definitions += &format!(
            r#"<w:abstractNum w:abstractNumId="{id}"><w:multiLevelType w:val="multilevel"/>{levels}</w:abstractNum>"#
        );
        instances += &format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#);
    }
    format!("<w:numbering {NAMESPACE}>{definitions}{instances}</w:numbering>")
}
