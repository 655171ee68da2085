//! The geometry of Mindmap's map.
