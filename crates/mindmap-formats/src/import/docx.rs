//! Word's `.docx`, read as it would print with every change accepted.

use super::builder::{Builder, Rank};
use super::file::decode;
use super::html::unescape;
use super::xml::{Element, Xml};
use super::{Draft, Import, ImportError, Loss, Losses, UNPACKED_BYTES};
use crate::export::{LAST_WORD_LEVEL, WORD_INDENT};
use rustc_hash::FxHashMap;
use std::io::{Cursor, Read};
use zip::ZipArchive;
use zip::result::ZipError;

/// Starts a `.doc`, and also a `.docx` that has a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const UNLISTED: Rank = Rank::Indented(0);

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Default)]
struct Document {
    paragraphs: Vec<Paragraph>,
    /// The styles that make a paragraph a heading or a list item, by id.
    styles: FxHashMap<String, Rank>,
    losses: Losses,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    rank: Option<Rank>,
}

pub fn draft(bytes: &[u8]) -> Result<Draft, ImportError> {
    let Document { paragraphs, losses, .. } = Document::read(bytes)?;
    let texts: Vec<_> = paragraphs.iter().map(|paragraph| paragraph.text.trim()).collect();
    Ok(Draft { text: texts.join("\n\n"), losses })
}

pub fn map(bytes: &[u8]) -> Result<Import, ImportError> {
    let Document { paragraphs, losses, .. } = Document::read(bytes)?;
    let mut builder = Builder::default();
    builder.losses = losses;
    for Paragraph { text, rank } in paragraphs {
        builder.ranked(&text, rank.unwrap_or(UNLISTED))?;
    }
    builder.finish_outline()
}

impl Document {
    fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(ImportError::LockedWord);
        }
        if !bytes.starts_with(b"PK") {
            return Err(ImportError::Misnamed);
        }
        let archive = ZipArchive::new(Cursor::new(bytes));
        let archive = &mut archive.map_err(|_| ImportError::DamagedArchive)?;
        let (mut document, mut body) = (Self::default(), None);
        read_part(archive, "_rels/.rels", |xml| {
            body = main_part(xml)?;
            Ok(())
        })?;
        let body = body.filter(|name| name.starts_with("word/")).ok_or(ImportError::Misnamed)?;
        read_part(archive, "word/styles.xml", |xml| document.read_styles(xml))?;
        for part in [&body, "word/footnotes.xml", "word/endnotes.xml"] {
            read_part(archive, part, |xml| document.read_content(xml, &mut Paragraph::default()))?;
        }
        Ok(document)
    }

    /// Word translates a built-in style's id, but never its name.
    fn read_styles(&mut self, xml: &mut Xml) -> Result<(), ImportError> {
        while let Some(style) = xml.child()? {
            let (mut built_in, mut own) = (None, None);
            while let Some(property) = xml.child()? {
                if property.name() == "pPr" {
                    self.read_rank(xml, &mut own)?;
                    continue;
                }
                if property.name() == "name" {
                    built_in = value(&property).as_deref().and_then(rank_of_style);
                }
                xml.rest()?;
            }
            self.styles.extend(style.attribute("styleId").zip(built_in.or(own)));
        }
        Ok(())
    }

    fn read_content(&mut self, xml: &mut Xml, open: &mut Paragraph) -> Result<(), ImportError> {
        while let Some(element) = xml.child()? {
            match element.name() {
                "tab" => open.text.push('\t'),
                "br" | "cr" => open.text.push('\n'),
                "noBreakHyphen" => open.text.push('\u{2011}'),
                "ins" | "del" | "moveFrom" => self.losses.add(Loss::Revision, 1),
                "commentReference" => self.losses.add(Loss::Comment, 1),
                "blip" | "imagedata" | "chart" | "altChunk" => self.losses.add(Loss::Attachment, 1),
                "hyperlink" if element.attribute("id").is_some() => {
                    self.losses.add(Loss::Address, 1);
                }
                _ => {}
            }
            match element.name() {
                "p" => {
                    let mut paragraph = Paragraph::default();
                    self.read_content(xml, &mut paragraph)?;
                    self.paragraphs.extend(Some(paragraph).filter(|it| !it.text.trim().is_empty()));
                }
                "pPr" => self.read_rank(xml, &mut open.rank)?,
                "t" => open.text += &unescape(xml.rest()?),
                // Deleted text, a second copy of a text box, and the readings above kanji.
                "del" | "moveFrom" | "Fallback" | "rt" => _ = xml.rest()?,
                _ => self.read_content(xml, open)?,
            }
        }
        Ok(())
    }

    fn read_rank(&self, xml: &mut Xml, rank: &mut Option<Rank>) -> Result<(), ImportError> {
        while let Some(property) = xml.child()? {
            let number = |name| Some(usize::from(property.attribute(name)?.parse::<u16>().ok()?));
            *rank = match (property.name(), *rank) {
                ("numPr", None | Some(Rank::Indented(_))) => {
                    self.read_rank(xml, rank)?;
                    continue;
                }
                ("pStyle", _) => {
                    value(&property).and_then(|id| self.styles.get(&id).copied()).or(*rank)
                }
                ("ilvl", _) => number("val").map(Rank::Indented),
                ("outlineLvl", _) => match number("val") {
                    Some(level @ ..=LAST_WORD_LEVEL) => Some(Rank::Heading(level + 1)),
                    _ => *rank,
                },
                // Word has nine levels. Below those, only the indent tells the depth.
                ("ind", Some(Rank::Indented(LAST_WORD_LEVEL))) => {
                    let level = (number("left").unwrap_or(0) / WORD_INDENT).saturating_sub(1);
                    Some(Rank::Indented(level.max(LAST_WORD_LEVEL)))
                }
                _ => *rank,
            };
            xml.rest()?;
        }
        Ok(())
    }
}

/// Calls `read` inside the part's root element, if the archive has that part.
fn read_part(
    archive: &mut Archive,
    name: &str,
    read: impl FnOnce(&mut Xml) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let part = match archive.by_name(name) {
        Err(ZipError::FileNotFound) => return Ok(()),
        part => part.map_err(|_| ImportError::DamagedArchive)?,
    };
    let (size, mut bytes) = (part.size(), Vec::new());
    if size > UNPACKED_BYTES as u64 {
        return Err(ImportError::UnpacksTooLarge);
    }
    // One byte more than it claims shows a lie, or else reaches the end, where the checksum is read.
    if part.take(size + 1).read_to_end(&mut bytes).ok() != Some(size as usize) {
        return Err(ImportError::DamagedArchive);
    }
    let result = decode(&bytes).and_then(|text| {
        let mut xml = Xml::new(&text);
        xml.root()?;
        read(&mut xml)
    });
    // A line number within a hidden part would mean nothing to the writer.
    result.map_err(
        |error| if error == ImportError::TooDeep { error } else { ImportError::DamagedArchive },
    )
}

fn main_part(relationships: &mut Xml) -> Result<Option<String>, ImportError> {
    while let Some(relationship) = relationships.child()? {
        if relationship.attribute("Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
            return Ok(relationship
                .attribute("Target")
                .map(|it| it.trim_start_matches('/').into()));
        }
        relationships.rest()?;
    }
    Ok(None)
}

fn rank_of_style(name: &str) -> Option<Rank> {
    let name = name.to_ascii_lowercase();
    let kind = name.trim_end_matches(|it: char| it.is_ascii_digit());
    let level = name[kind.len()..].parse().unwrap_or(1_usize);
    match kind.trim_end() {
        "title" => Some(Rank::Heading(0)),
        "heading" => Some(Rank::Heading(level)),
        "list" | "list bullet" | "list number" => Some(Rank::Indented(level.saturating_sub(1))),
        _ => None,
    }
}

fn value(property: &Element) -> Option<String> {
    property.attribute("val")
}
