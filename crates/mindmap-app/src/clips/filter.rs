//! Which clips the library lists.

use mindmap_core::text::Query;
use mindmap_core::{Clip, ClipId, ConversationId, Project};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    /// Each of its words must be in a clip's text, note or tags.
    pub query: String,
    /// All must match.
    pub tags: BTreeSet<String>,
    pub is_trash: bool,
}

impl Filter {
    pub fn is_narrowed(&self) -> bool {
        !self.query.trim().is_empty() || !self.tags.is_empty()
    }

    /// Pinned ones first. It reads no further than its caller does.
    pub fn matches(
        &self,
        project: &Project,
        conversation: ConversationId,
    ) -> impl Iterator<Item = ClipId> {
        let words: Vec<Query> = self.query.split_whitespace().map(Query::new).collect();
        let is_match = move |clip: &Clip| {
            let has = |word: &Query| {
                word.is_in(clip.clipping.text())
                    || word.is_in(&clip.clipping.note)
                    || clip.tags.iter().any(|tag| word.is_in_str(tag))
            };
            self.covers(clip, conversation)
                && self.tags.iter().all(|tag| clip.tags.contains(tag))
                && words.iter().all(has)
        };
        let group = |pinned| project.clips().filter(move |(_, clip)| clip.is_pinned == pinned);
        group(true).chain(group(false)).filter(move |(_, clip)| is_match(clip)).map(|(id, _)| id)
    }

    /// The tags to choose from. A chosen one stays, so that it can be unchosen.
    pub fn tag_choices<'a>(
        &'a self,
        project: &'a Project,
        conversation: ConversationId,
    ) -> BTreeSet<&'a String> {
        let covered = project.clips().filter(|(_, clip)| self.covers(clip, conversation));
        covered.flat_map(|(_, clip)| &clip.tags).chain(&self.tags).collect()
    }

    /// The trash is the whole project's, so that emptying it leaves nothing behind.
    fn covers(&self, clip: &Clip, conversation: ConversationId) -> bool {
        clip.is_trashed == self.is_trash && (self.is_trash || clip.shows_in(conversation))
    }
}
