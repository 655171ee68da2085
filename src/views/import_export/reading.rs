//! From a file that the writer chose to what it holds.

use crate::platform::converter::{self, Failure};
use crate::platform::files;
use mindmap_converter::Request;
use mindmap_formats::import::{self, Draft, FILE_BYTES, Import, ImportError};
use web_sys::File;

pub async fn map(file: &File) -> Result<Import, Failure> {
    let (name, bytes) = (file.name(), bytes(file).await?);
    match str::from_utf8(&bytes) {
        // Large maps come this way, and need not wait for the converter.
        Ok(text) if import::extension(&name) == "canvas" => Ok(import::json_canvas(text)?),
        _ => converter::parse(&converter::ask(&Request::ReadMap(name), &bytes).await?),
    }
}

pub async fn draft(file: &File) -> Result<Draft, Failure> {
    converter::parse(&converter::ask(&Request::ReadDraft(file.name()), &bytes(file).await?).await?)
}

async fn bytes(file: &File) -> Result<Vec<u8>, ImportError> {
    if file.size() > FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    files::read_bytes(file).await.ok_or(ImportError::Unreadable)
}
