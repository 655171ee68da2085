//! What holds of every project, and of every edit to one.

use mindmap_core::{
    Archived, Branch, CardId, Clip, ClipId, ConversationId, Map, NoteId, Project, Status, limits,
};
use mindmap_storage::format;

/// All that undo covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Undoable {
    pub map: Map,
    pub archive: Vec<(CardId, Archived)>,
    pub resolved_notes: Vec<NoteId>,
    pub statuses: Vec<Status>,
    pub clips: Vec<(ClipId, Clip)>,
    pub branches: Vec<(ConversationId, Branch)>,
}

impl Undoable {
    pub fn of(project: &Project) -> Self {
        Self {
            map: project.map().clone(),
            archive: project.archive().map(|(id, archived)| (id, archived.clone())).collect(),
            resolved_notes: (project.turns().flat_map(|(_, turn)| turn.notes()))
                .filter(|&id| project.note(id).is_some_and(|note| note.is_resolved))
                .collect(),
            statuses: project.proposals().map(|(_, proposal)| proposal.status).collect(),
            clips: project.clips().map(|(id, clip)| (id, clip.clone())).collect(),
            branches: project.branches().map(|(id, branch)| (id, branch.clone())).collect(),
        }
    }
}

/// Makes an edit, and checks that it is one step that undoes, redoes and survives saving.
pub fn check_edit<T>(project: &mut Project, edit: impl FnOnce(&mut Project) -> T) -> T {
    let (before, could_redo) = (Undoable::of(project), project.can_redo());
    project.take_changes();
    let result = edit(project);
    let (after, changes) = (Undoable::of(project), project.take_changes());
    if changes.stepped {
        assert!(project.undo());
        assert_eq!(Undoable::of(project), before, "undo must restore");
        assert!(project.redo());
        assert_eq!(Undoable::of(project), after, "redo must restore");
    } else {
        assert_eq!((&after, project.can_redo()), (&before, could_redo), "a change must be a step");
    }
    for (id, _) in before.map.cards().chain(after.map.cards()) {
        let shown = |map: &Map| {
            let card =
                map.card(id).cloned().map(|card| mindmap_core::Card { links: vec![], ..card });
            (card, map.lacks_evidence(id))
        };
        assert!(shown(&before.map) == shown(&after.map) || changes.cards.contains(&id));
    }
    check_map(project.map());
    check_reload(project);
    result
}

/// The cards are a forest, and each link joins two of them and is known to both.
pub fn check_map(map: &Map) {
    assert_eq!(map.outline().take(map.card_count() + 1).count(), map.card_count());
    for (id, card, depth) in map.outline() {
        assert!(depth < limits::DEPTH);
        assert!(map.children(card.parent).contains(&id));
        assert!(card.parent.is_none() || card.position.is_none());
        assert!(map.card_reading(&card.text).is_some_and(|oldest| oldest <= id));
        let links = map.links().filter(|(_, link)| link.from == id || link.to == id);
        assert_eq!(card.links, links.map(|(id, _)| id).collect::<Vec<_>>());
    }
    for (id, link) in map.links() {
        assert_ne!(link.from, link.to);
        assert_eq!(map.link_between(link.from, link.to), Some(id));
    }
}

pub fn check_reload(project: &mut Project) {
    project.commit(0);
    let stored = format::entries_to_json(project.journal());
    let mut reloaded = Project::default();
    assert_eq!(reloaded.replay(format::from_json(&stored).unwrap()), 0);
    assert_eq!(&reloaded, project, "saving and loading must change nothing");
}
