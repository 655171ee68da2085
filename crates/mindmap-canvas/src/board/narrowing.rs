//! Showing less of the map: only so many levels of it, or only one card's subtree.

use super::Board;
use super::viewing::CameraGoal;
use mindmap_core::{CardId, Map};

impl Board {
    /// Collapses and expands so that `levels` show, counted from the top of what is shown.
    pub(super) fn show_levels(&mut self, map: &Map, levels: u8) {
        let parents =
            map.subtrees(&self.shown_tops(map)).filter(|(_, card, _)| !card.children.is_empty());
        let states: Vec<_> =
            parents.map(|(id, _, depth)| (id, depth + 1 >= levels.into())).collect();
        for &(id, _) in states.iter().filter(|&&(_, collapses)| collapses) {
            self.scene.unreveal(map, id);
        }
        self.drop_hidden_selection();
        self.change(move |project| project.set_collapsed(&states));
        self.camera_goal = Some(CameraGoal::Everything);
    }

    /// The top-level cards, or the one that is isolated.
    pub(super) fn shown_tops(&self, map: &Map) -> Vec<CardId> {
        self.scene.isolated().map_or_else(|| map.children(None).to_vec(), |id| vec![id])
    }

    /// Shows only a card and what it holds, in this tab alone.
    pub(super) fn isolate(&mut self, map: &Map, id: CardId) {
        self.camera_before_isolation.get_or_insert(self.camera);
        self.scene.reveal(map, [id].into_iter());
        self.scene.isolate(Some(id));
        self.select(map, vec![id]);
        self.camera_goal = Some(CameraGoal::Everything);
    }

    /// Goes back to the whole map, as it was last seen.
    pub(super) fn show_whole_map(&mut self) {
        self.scene.isolate(None);
        if let Some(camera) = self.camera_before_isolation.take() {
            (self.camera, self.sheet) = (camera, None);
            self.camera_goal = Some(CameraGoal::AnyCard);
        }
    }

    /// Nothing that the writer works on or is led to may be out of sight, so it ends an isolation.
    pub(super) fn end_outgrown_isolation(&mut self, map: &Map) {
        let Some(top) = self.scene.isolated() else { return };
        let awaited = match &self.camera_goal {
            Some(CameraGoal::Cards(cards) | CameraGoal::Words(cards)) => &cards[..],
            _ => &[],
        };
        let edited = self.editing.as_ref().and_then(|editing| editing.subject.card());
        let link = self.link.and_then(|id| map.link(id)).map(|link| [link.from, link.to]);
        let needed =
            self.selection.iter().chain(awaited).chain(&edited).chain(link.iter().flatten());
        let is_outside = |&id: &CardId| self.scene.tile(id).is_some() && !self.scene.is_shown(id);
        if self.scene.rect(top).is_none() || { needed }.any(is_outside) {
            self.scene.isolate(None);
            (self.camera_before_isolation, self.is_stale) = (None, true);
        }
    }
}
