//! From a file's name and bytes to the reader for its format.

use super::xml::Xml;
use super::{
    Draft, FILE_BYTES, Import, ImportError, Losses, docx, freemind, json_canvas, markdown, opml,
    plain, xmind,
};
use mindmap_core::limits;

/// What a file picker offers for [`map`].
pub const MAP_EXTENSIONS: &str = ".md,.markdown,.txt,.docx,.opml,.xml,.canvas,.json,.mm,.xmind";
/// What a file picker offers for [`draft`].
pub const DRAFT_EXTENSIONS: &str = ".docx,.md,.markdown,.txt";

/// Reads bytes in the encoding of this name. Absent if it is not known, or they are not in it.
pub type Transcode = fn(encoding: &str, bytes: &[u8]) -> Option<String>;

pub fn map(name: &str, bytes: &[u8], transcode: Transcode) -> Result<Import, ImportError> {
    check_size(bytes)?;
    match &*extension(name) {
        "canvas" | "json" => json_canvas(&decode(bytes)?),
        "docx" | "doc" => docx::map(bytes),
        "md" | "markdown" => markdown::read(&decode(bytes)?),
        "txt" => plain::read(&decode(bytes)?),
        "xmind" => xmind::read(bytes),
        "opml" | "mm" | "xml" => {
            match Xml::encoding(bytes).and_then(|encoding| transcode(&encoding, bytes)) {
                Some(text) => xml_map(&decode(text.as_bytes())?),
                None => xml_map(&decode(bytes)?),
            }
        }
        _ => Err(ImportError::NotAMap),
    }
}

/// Markdown stays as it was typed, so that the writer gets back what they put in.
pub fn draft(name: &str, bytes: &[u8]) -> Result<Draft, ImportError> {
    check_size(bytes)?;
    let draft = match &*extension(name) {
        "docx" | "doc" => docx::draft(bytes)?,
        "md" | "markdown" | "txt" => {
            let text = decode(bytes)?.trim_start_matches('\n').trim_end().to_owned();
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

/// UTF-8, or UTF-16 after its byte-order mark. Every line ends in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
        }
        _ => None,
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or(ImportError::NotText)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn xml_map(text: &str) -> Result<Import, ImportError> {
    let mut xml = Xml::new(text);
    match xml.root()?.name() {
        "opml" => opml::read(xml),
        "map" => freemind::read(xml),
        _ => Err(ImportError::Misnamed),
    }
}
