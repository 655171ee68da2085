//! The ZIP archive that a Word or XMind file is.

use super::file::decode;
use super::xml::Xml;
use super::{ImportError, UNPACKED_BYTES};
use std::io::{Cursor, Read};
use zip::ZipArchive;
use zip::result::ZipError;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ImportError> {
        if !bytes.starts_with(b"PK") {
            return Err(ImportError::Misnamed);
        }
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(|_| ImportError::DamagedArchive)
    }

    /// The text of a part, if the archive has it.
    pub fn text(&mut self, name: &str) -> Result<Option<String>, ImportError> {
        let part = match self.0.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            part => part.map_err(|_| ImportError::DamagedArchive)?,
        };
        let size = part.size();
        if size > UNPACKED_BYTES as u64 {
            return Err(ImportError::UnpacksTooLarge);
        }
        // Asking for one byte more shows a false size, or else reaches the checksum at the end.
        let mut bytes = Vec::new();
        if part.take(size + 1).read_to_end(&mut bytes).ok() != Some(size as usize) {
            return Err(ImportError::DamagedArchive);
        }
        decode(&bytes).map(Some).map_err(|_| ImportError::DamagedArchive)
    }

    /// Calls `read` inside the root element of a part, if the archive has it.
    pub fn xml<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&mut Xml) -> Result<T, ImportError>,
    ) -> Result<Option<T>, ImportError> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        let mut xml = Xml::new(&text);
        match xml.root().and_then(|_| read(&mut xml)) {
            // A line number within a hidden part would mean nothing to the writer.
            Err(ImportError::Damaged { .. } | ImportError::Misnamed) => {
                Err(ImportError::DamagedArchive)
            }
            result => result.map(Some),
        }
    }
}
