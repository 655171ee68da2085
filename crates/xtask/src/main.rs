//! Builds, serves and tests Mindmap.
fn main() {}
