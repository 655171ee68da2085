//! In and out: the controls that open, import, copy and export.

mod draft;
mod drop;
mod export;
mod import;
mod reading;
mod wording;

pub use draft::OpenDraft;
pub use drop::FileDrop;
pub use export::{CopyMap, ExportMenu, download_project, file_name, project_file};
pub use import::ImportMap;
