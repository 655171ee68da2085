//! The stored formats, and the files that hold them.

mod released;
mod sharing;
