//! Maps and drafts in other programs' formats. There is no I/O here.
//!
//! The app calls only the light parts directly: Markdown and HTML out, and JSON Canvas and
//! pasted text in. It asks `mindmap-converter` for the rest.

pub mod direction;
pub mod export;
pub mod import;
mod markdown;
pub mod marks;
pub mod markup;
