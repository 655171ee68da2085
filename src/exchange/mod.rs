//! In and out: the controls that open, import, copy and export.

mod draft;
mod drop;
mod export;
mod import;
mod wording;

pub use draft::OpenDraft;
pub use drop::FileDrop;
pub use export::{CopyMap, ExportMenu};
pub use import::ImportMap;
