//! How a parent shows its children. It changes nothing of their nesting, order or provenance.

use super::Map;
use crate::CardId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Stacked within the parent.
    #[default]
    Inside,
    /// As branches, beside the parent.
    OneSide,
    BothSides,
}

impl Map {
    /// The layout in force for a card's children. A branch's own children branch unless it says
    /// otherwise, and only ever away from its parent.
    pub fn layout_of(&self, id: CardId) -> Layout {
        let Some(card) = self.card(id) else { return Layout::Inside };
        let is_branch = card.parent.is_some_and(|parent| self.layout_of(parent) != Layout::Inside);
        match (card.layout, is_branch) {
            (Some(Layout::Inside), _) | (None, false) => Layout::Inside,
            (Some(layout), false) => layout,
            (_, true) => Layout::OneSide,
        }
    }

    /// What a card must store to look the same once it stands on the top level.
    pub(crate) fn standalone_layout(&self, id: CardId) -> Option<Layout> {
        let card = self.card(id)?;
        let branches = !card.children.is_empty() && self.layout_of(id) != Layout::Inside;
        card.layout.or(branches.then_some(Layout::OneSide))
    }
}
