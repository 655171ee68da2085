//! Files and the clipboard.

use crate::platform::{bitmap, clipboard, converter, files, locale};
use crate::runtime::dispatch;
use mindmap_app::import_export::{Destination, FileEffect, OpenFiles};
use mindmap_app::{Continuation, PageIntent};
use wasm_bindgen_futures::spawn_local;
use web_sys::FileList;

pub fn perform(effect: FileEffect) {
    match effect {
        FileEffect::Read(file, reply) => answer(reply, async move { files::read(&file).await }),
        FileEffect::Convert(request, input, reply) => {
            answer(reply, async move { converter::ask(&request, &input).await });
        }
        FileEffect::Catalogue(tag, reply) => {
            answer(reply, async move { locale::messages(&tag).await })
        }
        FileEffect::ReadPdf(bytes, progress, reply) => {
            answer(reply, async move {
                converter::read_pdf(&bytes, move |pages| dispatch(progress.with(pages))).await
            });
        }
        FileEffect::Paint(svg, reply) => answer(reply, async move { bitmap::png(&svg).await }),
        FileEffect::Download { name, bytes } => files::download(&name, &bytes),
        FileEffect::Copy { text, html, reply } => {
            answer(reply, async move { clipboard::write(&text, &html).await });
        }
    }
}

/// Fetches the code that opens files, and gives it these.
pub fn open_files(list: FileList, destination: Destination, is_dropped: bool) {
    let open = OpenFiles { files: files::picked(list), destination, is_dropped };
    spawn_local(async move {
        if lazy_task!(panels, (open: OpenFiles) => dispatch(open)).await.is_err() {
            dispatch(PageIntent::CodeUnavailable);
        }
    });
}

fn answer<T: 'static>(reply: Continuation<T>, result: impl Future<Output = T> + 'static) {
    spawn_local(async move { dispatch(reply.with(result.await)) });
}
