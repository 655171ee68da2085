//! The parts of a Word file that the map's and the draft's exports share.

use crate::markup::Escaped;
use std::io::{Cursor, Write};
use unicode_bidi::{Level, ParagraphBidiInfo};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

/// Word's lists have nine levels.
pub(crate) const LAST_WORD_LEVEL: usize = 8;
/// For each level, in twentieths of a point.
pub(crate) const WORD_INDENT: usize = 425;

const PROLOGUE: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// The lines that Word draws above a page's notes.
const SEPARATORS: &str = r#"<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote><w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>"#;

#[derive(Clone, Copy)]
pub(super) enum Numbering {
    Bullets,
    /// 1, then a, then i.
    Outline,
    From(u64),
}

/// What a document's body refers to.
#[derive(Default)]
pub(super) struct Package {
    lists: Vec<Numbering>,
    links: Vec<String>,
    /// The blocks of each, as XML. The first has the id 1.
    pub footnotes: Vec<String>,
}

impl Package {
    /// Returns its `numId`.
    pub fn add_list(&mut self, numbering: Numbering) -> usize {
        self.lists.push(numbering);
        self.lists.len()
    }

    /// Returns the number that follows "link" in its `r:id`.
    pub fn add_link(&mut self, address: &str) -> usize {
        // Word takes a space in an address for damage.
        self.links.push(address.replace(' ', "%20"));
        self.links.len()
    }

    pub fn pack(&self, body: &str) -> Vec<u8> {
        let part = |name: &str, xml: &str| {
            format!(r#"<w:{name} xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}">{xml}</w:{name}>"#)
        };
        let footnote = |(blocks, id)| format!(r#"<w:footnote w:id="{id}">{blocks}</w:footnote>"#);
        let footnotes: String = self.footnotes.iter().zip(1..).map(footnote).collect();
        let parts = [
            ("[Content_Types].xml", include_str!("content-types.xml")),
            ("_rels/.rels", include_str!("package.rels")),
            (
                "word/_rels/document.xml.rels",
                &self.relationships(&["styles", "numbering", "settings", "footnotes"]),
            ),
            ("word/_rels/footnotes.xml.rels", &self.relationships(&[])),
            ("word/document.xml", &part("document", &format!("<w:body>{body}</w:body>"))),
            ("word/footnotes.xml", &part("footnotes", &[SEPARATORS, &footnotes].concat())),
            ("word/numbering.xml", &part("numbering", &self.numbering())),
            ("word/settings.xml", include_str!("settings.xml")),
            ("word/styles.xml", include_str!("styles.xml")),
        ];
        zip(&parts).expect("writing to memory cannot fail")
    }

    fn relationships(&self, parts: &[&str]) -> String {
        let part = |name| {
            format!(
                r#"<Relationship Id="{name}" Type="{RELATIONSHIPS}/{name}" Target="{name}.xml"/>"#
            )
        };
        let link = |(address, id): (&String, usize)| {
            let address = Escaped(address);
            format!(
                r#"<Relationship Id="link{id}" Type="{RELATIONSHIPS}/hyperlink" Target="{address}" TargetMode="External"/>"#
            )
        };
        let all: String =
            parts.iter().map(part).chain(self.links.iter().zip(1..).map(link)).collect();
        format!(
            r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{all}</Relationships>"#
        )
    }

    fn numbering(&self) -> String {
        let mut definitions = String::new();
        let mut instances = String::new();
        for (&numbering, id) in self.lists.iter().zip(1..) {
            let levels: String =
                (0..=LAST_WORD_LEVEL).map(|level| numbering.level(level)).collect();
            definitions += &format!(
                r#"<w:abstractNum w:abstractNumId="{id}"><w:multiLevelType w:val="multilevel"/>{levels}</w:abstractNum>"#
            );
            instances +=
                &format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#);
        }
        definitions + &instances
    }
}

impl Numbering {
    fn level(self, level: usize) -> String {
        let number = format!("%{}.", level + 1);
        let (start, format, marker) = match self {
            Self::Bullets => (1, "bullet", "•"),
            Self::Outline => (1, ["decimal", "lowerLetter", "lowerRoman"][level % 3], &*number),
            Self::From(start) => (start, "decimal", &*number),
        };
        format!(
            r#"<w:lvl w:ilvl="{level}"><w:start w:val="{start}"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{marker}"/><w:lvlJc w:val="left"/><w:pPr>{}</w:pPr></w:lvl>"#,
            indent(level)
        )
    }
}

fn zip(parts: &[(&str, &str)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(*name, SimpleFileOptions::default())?;
        archive.write_all([PROLOGUE, xml].join("\n").as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Word takes a run's direction from its properties alone, so each change of direction starts one.
pub(super) fn runs(text: &str, is_reversed: bool, properties: &str) -> String {
    let base = if is_reversed { Level::rtl() } else { Level::ltr() };
    let levels = ParagraphBidiInfo::new(text, Some(base)).levels;
    let mut rest = text;
    let next = |levels: &[Level]| {
        let words;
        (words, rest) = rest.split_at(levels.len());
        run(&[properties, if levels[0].is_rtl() { "<w:rtl/>" } else { "" }].concat(), words)
    };
    levels.chunk_by(|left, right| left.is_rtl() == right.is_rtl()).map(next).collect()
}

fn run(properties: &str, text: &str) -> String {
    let words = |words| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, Escaped(words));
    let line = |line| str::split(line, '\t').map(words).collect::<Vec<_>>().join("<w:tab/>");
    let lines: Vec<_> = text.split('\n').map(line).collect();
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", lines.join("<w:br/>"))
}

pub(super) fn indent(depth: usize) -> String {
    format!(r#"<w:ind w:left="{}" w:hanging="{WORD_INDENT}"/>"#, (depth + 1) * WORD_INDENT)
}
