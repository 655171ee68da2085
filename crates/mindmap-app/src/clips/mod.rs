//! Clips: taking them from a selection in the chat, and the library that keeps them.

mod actions;
mod description;
mod filter;
mod library;
mod selection;

pub use actions::{ClipAction, ClipsIntent, Subject, SubjectModel};
pub use description::{Description, DescriptionIntent};
pub use library::{Batch, ClipList, ClipModel, LibraryIntent, TagChoice};
pub use selection::{Selected, SelectedIn, SelectionAction, SelectionIntent};

use mindmap_core::ClipId;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct State {
    library: library::ClipLibrary,
    /// The open editors of notes and tags.
    descriptions: FxHashMap<ClipId, description::Editor>,
    /// What a second press would delete forever.
    erasing: Option<(Subject, Vec<ClipId>)>,
}
