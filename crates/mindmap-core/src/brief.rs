//! What the piece is for. The coach reads it, but it is no part of the writer record.

use crate::Text;

/// Each field is in the writer's own words, and may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    pub assignment: Text,
    pub reader: Text,
    pub length: Text,
}

impl Brief {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
