//! Maps, drafts and records in other programs' formats. There is no I/O here.
//!
//! The app calls only the light parts directly: Markdown and HTML out, JSON Canvas in, and the
//! study log. It asks for all the rest with a [`Request`], which a second wasm binary answers, so
//! that none of that code is in the first load.

pub mod authorship;
mod catalogue;
pub mod export;
pub mod import;
mod marks;
mod markup;
mod request;

pub use catalogue::{Catalogue, Plural, Wording};
pub use request::{Host, Request};
