//! Mindmap's rules: the writer record, checks, proposals, the map and the journal.
