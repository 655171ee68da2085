//! A stored part: the format number, a colon, and entries as JSON, deflated or not.

use crate::format::{self, FORMAT, ReadError, entries_to_json as to_json};
use base64::prelude::{BASE64_STANDARD, Engine};
use mindmap_core::journal::Entry;
use mindmap_core::limits;
use miniz_oxide::{deflate, inflate};

pub(super) fn plain(entries: &[Entry]) -> String {
    format!("{FORMAT}:{}", to_json(entries))
}

pub(super) fn packed(entries: &[Entry]) -> String {
    const EFFORT: u8 = 6;
    let deflated = deflate::compress_to_vec_zlib(to_json(entries).as_bytes(), EFFORT);
    format!("{FORMAT}:{}", BASE64_STANDARD.encode(deflated))
}

pub(super) fn is_plain(part: &str) -> bool {
    part.split_once(':').is_some_and(|(_, body)| body.starts_with('['))
}

pub(super) fn decode(part: &str) -> Result<Vec<Entry>, ReadError> {
    let (format, body) = part.split_once(':').ok_or(ReadError::Damaged)?;
    check_format(format.parse().map_err(|_| ReadError::Damaged)?)?;
    let entries = if is_plain(part) { from_json(body) } else { unpack(body) };
    entries.ok_or(ReadError::Damaged)
}

pub(super) fn check_format(format: u32) -> Result<(), ReadError> {
    if format > FORMAT { Err(ReadError::Newer) } else { Ok(()) }
}

pub(super) fn from_json(json: &str) -> Option<Vec<Entry>> {
    format::from_json(json).ok()
}

fn unpack(body: &str) -> Option<Vec<Entry>> {
    let deflated = BASE64_STANDARD.decode(body).ok()?;
    let json = inflate::decompress_to_vec_zlib_with_limit(&deflated, limits::JOURNAL_BYTES).ok()?;
    from_json(str::from_utf8(&json).ok()?)
}
