//! Word's `.docx`, read as it would print with every change accepted.

mod body;
mod math;
mod styles;

use super::archive::Archive;
use super::builder::{Builder, Rank, row_text};
use super::rich_text::{Block, Inline, Paragraph, RichText, Role};
use super::xml::{Element, Xml};
use super::{Draft, Import, ImportError, Loss, Losses};
use body::Reader;
use rustc_hash::FxHashMap;
use styles::Styles;

/// Starts a `.doc`, and also a `.docx` that has a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

struct Document {
    text: RichText,
    losses: Losses,
}

pub fn draft(bytes: &[u8]) -> Result<Draft, ImportError> {
    let document = Document::read(bytes)?;
    Ok(Draft { text: document.text.markdown(), losses: document.losses })
}

/// A card for each paragraph and each row of a table. A note joins the card that has its mark.
pub fn map(bytes: &[u8]) -> Result<Import, ImportError> {
    let Document { text: RichText { body, mut notes, addresses, .. }, losses } =
        Document::read(bytes)?;
    let mut builder = Builder::default();
    builder.losses = losses;
    builder.losses.add(Loss::Address, addresses.len());
    let mut add = |text: &str, rank: Rank, content: &[Inline]| {
        let card = builder.ranked(text, rank)?;
        for index in content.iter().flat_map(Inline::notes) {
            let note = Inline::of_blocks(std::mem::take(&mut notes[index])).plain_text();
            if !note.is_empty() {
                builder[card].add_note(&format!("[{}] {note}", index + 1));
            }
        }
        Ok(())
    };
    for block in body {
        match block {
            Block::Paragraph(Paragraph { content, role }) => {
                add(&content.plain_text(), rank(role), &[content])?
            }
            Block::Table(rows) => {
                for row in rows {
                    if let Some(text) = row_text(row.iter().map(Inline::plain_text)) {
                        add(&text, Rank::indented(0), &row)?;
                    }
                }
            }
        }
    }
    builder.finish_outline()
}

fn rank(role: Role) -> Rank {
    match role {
        Role::Heading(level) => Rank::Heading(level),
        Role::Item { level, .. } => Rank::indented(level),
        _ => Rank::indented(0),
    }
}

impl Document {
    fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(ImportError::LockedWord);
        }
        let archive = &mut Archive::open(bytes)?;
        let main_part = main_part(archive)?.ok_or(ImportError::Misnamed)?;
        let mut styles = Styles::default();
        archive.xml("word/styles.xml", |xml| styles.read_styles(xml))?;
        archive.xml("word/numbering.xml", |xml| styles.read_numbering(xml))?;

        let mut reader = Reader::new(&styles);
        reader.targets = targets(archive, &main_part)?;
        let body = archive.xml(&format!("word/{main_part}"), |xml| reader.blocks(xml))?;
        let mut notes = Vec::new();
        for kind in ["footnote", "endnote"] {
            let part = format!("{kind}s.xml");
            reader.targets = targets(archive, &part)?;
            archive.xml(&format!("word/{part}"), |xml| reader.notes(xml, kind, &mut notes))?;
        }
        notes.resize_with(reader.note_count(), Vec::new);
        let Reader { addresses, losses, .. } = reader;
        let body = body.unwrap_or_default();
        Ok(Self {
            text: RichText { body, notes, addresses, first_numbers: styles.first_numbers() },
            losses,
        })
    }
}

/// The name of the document's own part, within the folder `word`.
fn main_part(archive: &mut Archive) -> Result<Option<String>, ImportError> {
    let mut name = None;
    read_relationships(archive, "_rels/.rels", |relationship, target| {
        if relationship.attribute("Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
            name = target.trim_start_matches('/').strip_prefix("word/").map(String::from);
        }
    })?;
    Ok(name)
}

/// What a part refers to, by id.
fn targets(archive: &mut Archive, part: &str) -> Result<FxHashMap<String, String>, ImportError> {
    let mut targets = FxHashMap::default();
    read_relationships(archive, &format!("word/_rels/{part}.rels"), |relationship, target| {
        targets.extend(relationship.attribute("Id").map(|id| (id, target)));
    })?;
    Ok(targets)
}

fn read_relationships(
    archive: &mut Archive,
    part: &str,
    mut add: impl FnMut(&Element, String),
) -> Result<(), ImportError> {
    let read = |xml: &mut Xml| {
        while let Some(relationship) = xml.child()? {
            add(&relationship, relationship.attribute("Target").unwrap_or_default());
            xml.rest()?;
        }
        Ok(())
    };
    archive.xml(part, read).map(drop)
}

/// Word gives nearly every property in an attribute of this name.
fn value(property: &Element) -> Option<String> {
    property.attribute("val")
}

fn number(property: &Element, attribute: &str) -> Option<usize> {
    property.attribute(attribute)?.parse::<i32>().ok()?.try_into().ok()
}
