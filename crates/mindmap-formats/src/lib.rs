//! Mindmap's import and export formats.
