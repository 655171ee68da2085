//! Where things stand in an export that has positions: as on the map, with every card expanded.

use super::type_widths::Widths;
use mindmap_canvas::{Curve, Marks, Rect, Route, Scene};
use mindmap_core::{CardId, Fragment, FragmentLink, Project};

pub struct Layout {
    project: Project,
    /// For each of the fragment's cards.
    ids: Vec<CardId>,
    scene: Scene,
}

impl Layout {
    pub fn of(fragment: &Fragment) -> Self {
        let (mut expanded, mut project) = (fragment.clone(), Project::default());
        expanded.cards.iter_mut().for_each(|card| card.collapsed = false);
        let ids = project.insert(&expanded).expect("what was copied from a map fits a map");
        Self { scene: Scene::of(project.map(), Box::new(Widths)), project, ids }
    }

    pub fn rect(&self, card: usize) -> Rect {
        self.scene.rect(self.ids[card]).unwrap_or_default()
    }

    /// Whether the card's children are drawn inside it.
    pub fn encloses(&self, card: usize) -> bool {
        let id = self.ids[card];
        !self.project.map().children(Some(id)).is_empty() && !self.scene.has_branches(id)
    }

    /// The line from its parent, if the card is a branch.
    pub fn branch(&self, card: usize) -> Option<Curve> {
        let id = self.ids[card];
        self.scene.branch(self.project.map().card(id)?.parent?, id)
    }

    pub fn marks(&self, card: usize) -> Marks {
        Marks::of(self.project.map(), self.ids[card])
    }

    pub fn route(&self, link: &FragmentLink) -> Option<Route> {
        let map = self.project.map();
        self.scene.route(map, map.link_between(self.ids[link.from], self.ids[link.to])?)
    }
}
