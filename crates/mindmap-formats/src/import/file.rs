//! From a file's name and bytes to the reader for its format.

use super::xml::Xml;
use super::{
    Draft, FILE_BYTES, Import, ImportError, Losses, docx, freemind, json_canvas, opml, outline,
};
use encoding_rs::{Encoding, UTF_8};
use mindmap_core::limits;

pub fn map(name: &str, bytes: &[u8]) -> Result<Import, ImportError> {
    check_size(bytes)?;
    match &*extension(name) {
        "canvas" | "json" => json_canvas(&decode(bytes, UTF_8)?),
        "docx" | "doc" => docx::map(bytes),
        "md" | "markdown" => outline::markdown(&decode(bytes, UTF_8)?),
        "txt" => outline::plain(&decode(bytes, UTF_8)?),
        "opml" | "mm" | "xml" => xml_map(&decode(bytes, Xml::encoding(bytes).unwrap_or(UTF_8))?),
        _ => Err(ImportError::NotAMap),
    }
}

/// Markdown stays as it was typed, so that the writer gets back what they put in.
pub fn draft(name: &str, bytes: &[u8]) -> Result<Draft, ImportError> {
    check_size(bytes)?;
    let draft = match &*extension(name) {
        "docx" | "doc" => docx::draft(bytes)?,
        "md" | "markdown" | "txt" => {
            let text = decode(bytes, UTF_8)?.trim_start_matches('\n').trim_end().to_owned();
            Draft { text, losses: Losses::default() }
        }
        _ => return Err(ImportError::NotADraft),
    };
    match &draft.text {
        text if text.is_empty() => Err(ImportError::Empty),
        text if limits::exceeds(text, limits::DRAFT_LENGTH) => Err(ImportError::TooLong),
        _ => Ok(draft),
    }
}

/// In lower case, without its dot.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

fn check_size(bytes: &[u8]) -> Result<(), ImportError> {
    match bytes.len() {
        0 => Err(ImportError::Empty),
        1..=FILE_BYTES => Ok(()),
        _ => Err(ImportError::TooLarge),
    }
}

/// A byte-order mark overrides `encoding`. Every line ends in `\n`.
pub(super) fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, ImportError> {
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => {
            Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
        }
        _ => Err(ImportError::NotText),
    }
}

fn xml_map(text: &str) -> Result<Import, ImportError> {
    let mut xml = Xml::new(text);
    match xml.root()?.name() {
        "opml" => opml::read(xml),
        "map" => freemind::read(xml),
        _ => Err(ImportError::Misnamed),
    }
}
