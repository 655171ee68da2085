//! Files that the writer opens or downloads.

use gloo_file::{Blob, File, FileList, ObjectUrl};
use leptos::prelude::{document, set_timeout};
use mindmap_app::import_export::PickedFile;
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// A type for which no browser changes a download's extension.
const ANY_TYPE: &str = "application/octet-stream";
/// How long the browser has to start a download.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

pub fn picked(list: web_sys::FileList) -> Vec<PickedFile> {
    let pick = |file: &File| PickedFile {
        name: file.name(),
        size: file.size(),
        handle: Rc::new(file.clone()),
    };
    FileList::from(list).iter().map(pick).collect()
}

pub async fn read(file: &PickedFile) -> Option<Vec<u8>> {
    gloo_file::futures::read_as_bytes(file.handle.downcast_ref::<File>()?).await.ok()
}

/// An address for `bytes` that lasts until the page closes.
pub fn lasting_address(bytes: &[u8]) -> String {
    ManuallyDrop::new(address(bytes)).to_string()
}

fn address(bytes: &[u8]) -> ObjectUrl {
    Blob::new_with_options(bytes, Some(ANY_TYPE)).into()
}

pub fn download(name: &str, bytes: &[u8]) {
    let Ok(anchor) = document().create_element("a") else { return };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    let address = address(bytes);
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || drop(address), DOWNLOAD_TIME);
}
