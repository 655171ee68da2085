//! Opening, importing, copying and exporting.

mod draft_files;
mod exporting;
mod opening;
mod source_files;
mod wording;

pub use draft_files::DraftFileIntent;
pub use exporting::{CopyMap, ExportIntent};
pub use opening::{Destination, OpenFiles};
pub(crate) use wording::unopened;

use crate::{App, Continuation, Effect, Listener};
use mindmap_converter::Request;
use mindmap_formats::import::ImportError;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct State {
    /// The files that wait for the writer to say where their text goes.
    drafts: Vec<draft_files::DraftFile>,
    /// What became of each of the files that were last opened together.
    outcomes: Vec<String>,
}

/// A file that the writer chose or dropped, and that has not been read yet.
#[derive(Clone)]
pub struct PickedFile {
    pub name: String,
    pub size: u64,
    /// What the shell needs in order to read it.
    pub handle: Rc<dyn Any>,
}

pub enum FileEffect {
    Read(PickedFile, Continuation<Option<Vec<u8>>>),
    /// Have the converter answer a request about these bytes.
    Convert(Request, Rc<[u8]>, Continuation<Result<Vec<u8>, ConvertError>>),
    /// Fetch the messages of the language with this tag.
    Catalogue(String, Continuation<Option<String>>),
    /// Have the PDF worker find the text in these bytes. It reports the pages read, and how many there are.
    ReadPdf(Vec<u8>, Listener<(usize, usize)>, Continuation<Result<Vec<u8>, ConvertError>>),
    /// Paint an SVG as a PNG.
    Paint(Vec<u8>, Continuation<Option<Vec<u8>>>),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The reply says whether the browser allowed it.
    Copy {
        text: String,
        html: String,
        reply: Continuation<bool>,
    },
}

pub enum ConvertError {
    Refused(ImportError),
    /// The converter could not be fetched, or it crashed.
    Unavailable,
}

impl App {
    pub(crate) fn download(&mut self, name: String, bytes: Vec<u8>) {
        self.perform(Effect::Files(FileEffect::Download { name, bytes }));
    }

    /// Puts the two forms of a text on the clipboard, and then says `done` or that it failed.
    fn copy(&mut self, text: String, html: String, done: String) {
        let reply = Continuation::then(|app, is_copied| {
            app.notify(if is_copied { done } else { t!("not-copied") })
        });
        self.perform(Effect::Files(FileEffect::Copy { text, html, reply }));
    }

    /// Reads a file of at most `limit` bytes.
    pub(crate) fn read_file(
        &mut self,
        file: PickedFile,
        limit: usize,
        then: impl FnOnce(&mut App, Result<Vec<u8>, ImportError>) + 'static,
    ) {
        if file.size > limit as u64 {
            return then(self, Err(ImportError::TooLarge));
        }
        let reply = Continuation::then(|app, bytes: Option<_>| {
            then(app, bytes.ok_or(ImportError::Unreadable))
        });
        self.perform(Effect::Files(FileEffect::Read(file, reply)));
    }

    pub(crate) fn convert(
        &mut self,
        request: Request,
        input: Rc<[u8]>,
        then: impl FnOnce(&mut App, Result<Vec<u8>, ConvertError>) + 'static,
    ) {
        self.perform(Effect::Files(FileEffect::Convert(request, input, Continuation::then(then))));
    }

    pub(crate) fn convert_and_download(&mut self, request: Request, input: Rc<[u8]>, name: String) {
        self.convert(request, input, |app, file| match file {
            Ok(bytes) => app.download(name, bytes),
            Err(_) => app.notify(t!("converter-unavailable")),
        });
    }
}

/// Reads a reply of the converter's that is JSON.
pub(crate) fn parse<T: DeserializeOwned>(
    reply: Result<Vec<u8>, ConvertError>,
) -> Result<T, ConvertError> {
    // From a `str`, as everywhere else, so that the wasm holds each type's reader only once.
    serde_json::from_str(&String::from_utf8_lossy(&reply?)).map_err(|_| ConvertError::Unavailable)
}

/// A name for a download. The browser replaces what a file's name cannot hold.
pub(crate) fn file_name(title: &str, ending: &str) -> String {
    const LENGTH: usize = 60;
    let title: String = title.chars().take(LENGTH).collect();
    let title = title
        .trim_matches(|character: char| !character.is_alphanumeric() && !"()".contains(character));
    [if title.is_empty() { "Mindmap" } else { title }, ending].concat()
}
