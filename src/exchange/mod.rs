//! Getting maps and drafts in and out.
