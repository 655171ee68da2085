//! Files that are opened as sources.

use super::{ConvertError, FileEffect, parse};
use crate::{App, Continuation, Effect, Intent, Listener};
use mindmap_converter::Request;
use mindmap_core::SourceText;
use mindmap_formats::import::extension;

struct PdfProgress {
    name: String,
    pages: (usize, usize),
}

impl Intent for PdfProgress {
    fn apply(self, app: &mut App) {
        let (page, total) = self.pages;
        app.set_source_progress(Some(t!(
            "source-progress",
            file = self.name,
            page = page,
            total = total
        )));
    }
}

pub(super) fn read(
    app: &mut App,
    name: String,
    bytes: Vec<u8>,
    then: impl FnOnce(&mut App, Result<SourceText, ConvertError>) + 'static,
) {
    app.show_sources();
    app.set_source_progress(Some(t!("source-opening", file = &name)));
    let finish = |app: &mut App, reply| {
        app.set_source_progress(None);
        then(app, parse(reply));
    };
    if extension(&name) != "pdf" {
        return app.convert(Request::ReadSource(name), bytes.into(), finish);
    }
    let file = name.clone();
    let progress = Listener::new(move |pages| PdfProgress { name: file.clone(), pages });
    let reply = Continuation::then(|app, text: Result<Vec<u8>, ConvertError>| match text {
        Ok(text) => app.convert(Request::ReadPdfText(name), text.into(), finish),
        Err(error) => finish(app, Err(error)),
    });
    app.perform(Effect::Files(FileEffect::ReadPdf(bytes, progress, reply)));
}
