//! What the chat, the draft, the outline and Find show, worked out with no DOM.

pub mod find;
pub mod markdown;
pub mod marks;
pub mod outline;
pub mod passages;
pub mod study;
