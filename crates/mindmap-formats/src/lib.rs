//! Maps and drafts in other programs' formats. Bytes come in and bytes go out: there is no I/O.

pub mod export;
pub mod import;
mod marks;
mod markup;
