//! Which clips the library lists.

use mindmap_core::text::Phrase;
use mindmap_core::{Clip, ClipId, ConversationId, Project, Text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Each of its words must be in a clip's text or note.
    pub query: String,
    /// All must match.
    pub tags: Vec<String>,
    pub is_trash: bool,
}

impl Filter {
    /// The trash is the whole project's, so that emptying it leaves nothing behind.
    pub fn covers(&self, clip: &Clip, conversation: ConversationId) -> bool {
        clip.is_trashed == self.is_trash && (self.is_trash || clip.shows_in(conversation))
    }

    /// The first `limit` matches, pinned ones first. It reads no further than it must.
    pub fn find(
        &self,
        project: &Project,
        conversation: ConversationId,
        limit: usize,
    ) -> Vec<ClipId> {
        let words: Vec<_> = self.query.split_whitespace().map(Phrase::new).collect();
        let has = |text: &Text, word| !text.is_empty() && text.contains_phrase(word);
        let is_match = |(_, clip): &(ClipId, &Clip)| {
            let (text, note) = (clip.clipping.text(), &clip.clipping.note);
            self.covers(clip, conversation)
                && self.tags.iter().all(|tag| clip.tags.contains(tag))
                && words.iter().all(|word| has(text, word) || has(note, word))
        };
        let group = |is_pinned| project.clips().filter(move |(_, it)| it.is_pinned == is_pinned);
        group(true).chain(group(false)).filter(is_match).map(|(id, _)| id).take(limit).collect()
    }

    /// The tags to choose from, in alphabetical order. A chosen one stays, so it can be unchosen.
    pub fn choices(&self, project: &Project, conversation: ConversationId) -> Vec<String> {
        let covered = project.clips().filter(|(_, clip)| self.covers(clip, conversation));
        let mut tags: Vec<String> = Vec::new();
        for tag in covered.flat_map(|(_, clip)| &clip.tags).chain(&self.tags) {
            if let Err(place) = tags.binary_search(tag) {
                tags.insert(place, tag.clone());
            }
        }
        tags
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::{Branch, ClipChange, Clipping};

    #[test]
    fn lists_pinned_matches_first_and_only_where_they_belong() {
        let (mut project, main) = (Project::default(), ConversationId::MAIN);
        let branch = project.add_branch(Branch::default()).unwrap();
        for (text, home) in
            [("Late buses", None), ("full trams", None), ("late trains", Some(branch))]
        {
            project.save_clips(&[Clipping::of_aside(&project, text).unwrap()], home).unwrap();
        }
        let describe = ClipChange::Describe {
            note: "also late".into(),
            shares_note: false,
            tags: "b, a".into(),
        };
        project.change_clips(&[ClipId(2)], &describe).unwrap();
        project.change_clips(&[ClipId(1)], &ClipChange::Tag("a".into())).unwrap();
        project.change_clips(&[ClipId(1)], &ClipChange::Pin(true)).unwrap();

        let find = |query: &str, tags: &[&str], conversation| {
            let tags = tags.iter().map(|&tag| tag.into()).collect();
            let filter = Filter { query: query.into(), tags, is_trash: false };
            filter.find(&project, conversation, 9).iter().map(|id| id.0).collect::<Vec<_>>()
        };
        assert_eq!(find("LAT", &[], main), [1, 2]);
        assert_eq!(find("late", &[], branch), [1, 3, 2]);
        assert_eq!(find("late tram", &[], branch), [2]);
        assert_eq!(find("", &["a", "b"], main), [2]);
        assert_eq!(Filter::default().choices(&project, main), ["a", "b"]);
    }
}
