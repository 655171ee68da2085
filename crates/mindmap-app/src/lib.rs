//! What the chat, the draft, the outline, clips, branches and Find show, worked out with no DOM.

pub mod clips;
pub mod find;
pub mod markdown;
pub mod marks;
pub mod outline;
pub mod passages;
pub mod plan;
pub mod proposals;
pub mod selection;
pub mod study;
pub mod tree;
