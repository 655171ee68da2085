//! Where things stand in an export that has positions: as on the map, with every card unfolded.

use super::type_widths::Widths;
use mindmap_canvas::{Rect, Route, Scene};
use mindmap_core::{CardId, Fragment, FragmentLink, Project};

pub struct Layout {
    project: Project,
    /// For each of the fragment's cards.
    ids: Vec<CardId>,
    scene: Scene,
}

impl Layout {
    pub fn of(fragment: &Fragment) -> Self {
        let (mut unfolded, mut project) = (fragment.clone(), Project::default());
        unfolded.cards.iter_mut().for_each(|card| card.folded = false);
        let ids = project.insert(&unfolded).expect("what was copied from a map fits a map");
        Self { scene: Scene::of(project.map(), Box::new(Widths)), project, ids }
    }

    pub fn rect(&self, card: usize) -> Rect {
        self.scene.rect(self.ids[card]).unwrap_or_default()
    }

    pub fn route(&self, link: &FragmentLink) -> Option<Route> {
        let map = self.project.map();
        self.scene.route(map, map.link_between(self.ids[link.from], self.ids[link.to])?)
    }
}
