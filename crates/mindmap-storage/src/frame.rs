//! The value of a record: a head and then any entries, in lines that each have a checksum, so that
//! damage costs only the line that it hit.

use crate::format::{self, FORMAT, ReadError};
use base64::prelude::{BASE64_STANDARD, Engine};
use mindmap_core::journal::Entry;
use mindmap_core::{CRC32, Project, limits};
use miniz_oxide::{deflate, inflate};
use serde::{Serialize, de::DeserializeOwned};

/// A line is closed once it holds this many bytes of entries.
const LINE_BYTES: usize = 8_000;
/// Shorter lines are not worth packing.
const PACK_FROM: usize = 1_000;
const CHECKSUM_DIGITS: usize = 8;

pub(crate) fn encode(head: &impl Serialize, entries: &[Entry]) -> String {
    let mut lines = Vec::new();
    let mut line = String::new();
    for (index, entry) in entries.iter().enumerate() {
        line.push(if line.is_empty() { '[' } else { ',' });
        line += &format::entry_to_json(entry);
        if line.len() >= LINE_BYTES || index + 1 == entries.len() {
            lines.push(pack(std::mem::take(&mut line) + "]"));
        }
    }
    let head = serde_json::to_string(head).expect("a head holds nothing that JSON cannot");
    lines.insert(0, format!("{FORMAT} {} {head}", lines.len()));
    let sealed = |line: &String| format!("{:08x}{line}", CRC32.checksum(line.as_bytes()));
    lines.iter().map(sealed).collect::<Vec<_>>().join("\n")
}

/// Whether every line is there, and as it was written.
pub(crate) fn is_intact(value: &str) -> bool {
    head_fields(value).is_some_and(|(_, count, _)| count == value.split('\n').count() - 1)
        && value.split('\n').skip(1).all(|line| verify(line).is_some())
}

pub(crate) fn head<T: DeserializeOwned>(value: &str) -> Result<T, ReadError> {
    let (format, _, json) = head_fields(value).ok_or(ReadError::Damaged)?;
    if format > FORMAT {
        return Err(ReadError::Newer);
    }
    serde_json::from_str(json).map_err(|_| ReadError::Damaged)
}

/// The entries of each line after the head.
pub(crate) fn lines(value: &str) -> impl Iterator<Item = Result<Vec<Entry>, ReadError>> {
    value.split('\n').skip(1).map(|line| match verify(line).ok_or(ReadError::Damaged)? {
        json if json.starts_with('[') => format::from_json(json),
        packed => format::from_json(&unpack(packed).ok_or(ReadError::Damaged)?),
    })
}

pub(crate) fn entries(value: &str) -> Result<Vec<Entry>, ReadError> {
    lines(value).try_fold(Vec::new(), |mut entries, line| {
        entries.extend(line?);
        Ok(entries)
    })
}

/// Whether a checkpoint reads back as the project that it was made from.
pub(crate) fn opens_as(value: &str, project: &Project) -> bool {
    let mut read_back = Project::default();
    entries(value).is_ok_and(|entries| read_back.replay(entries) == 0) && read_back == *project
}

/// The format, the number of lines that follow, and the head's JSON.
fn head_fields(value: &str) -> Option<(u32, usize, &str)> {
    let (format, rest) = verify(value.split('\n').next()?)?.split_once(' ')?;
    let (count, json) = rest.split_once(' ')?;
    Some((format.parse().ok()?, count.parse().ok()?, json))
}

fn verify(line: &str) -> Option<&str> {
    let (checksum, text) = line.split_at_checked(CHECKSUM_DIGITS)?;
    (u32::from_str_radix(checksum, 16) == Ok(CRC32.checksum(text.as_bytes()))).then_some(text)
}

/// Deflates `json` if that takes less room as browsers count it, and can be unpacked again.
fn pack(json: String) -> String {
    const EFFORT: u8 = 6;
    if !(PACK_FROM..=limits::JOURNAL_BYTES).contains(&json.len()) {
        return json;
    }
    let packed = BASE64_STANDARD.encode(deflate::compress_to_vec(json.as_bytes(), EFFORT));
    if packed.len() < json.encode_utf16().count() { packed } else { json }
}

fn unpack(packed: &str) -> Option<String> {
    let deflated = BASE64_STANDARD.decode(packed).ok()?;
    let json = inflate::decompress_to_vec_with_limit(&deflated, limits::JOURNAL_BYTES).ok()?;
    String::from_utf8(json).ok()
}

#[cfg(test)]
mod tests {
    use super::{encode, opens_as};
    use mindmap_core::{Brief, Project};

    #[test]
    fn a_checkpoint_must_hold_more_than_the_map_the_draft_and_the_turns() {
        let mut project = Project::default();
        let without_brief = encode(&(), &project.compacted());
        project.set_brief(Brief { reader: "The council".into(), ..Brief::default() }).unwrap();
        assert!(!opens_as(&without_brief, &project));
        assert!(opens_as(&encode(&(), &project.compacted()), &project));
    }
}
