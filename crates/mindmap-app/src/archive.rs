//! The cards that regrouping replaced.

use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{Archived, CardId};

/// Puts an archived card back on the map, with all that was beneath it.
pub struct RestoreCard(pub CardId);

impl Intent for RestoreCard {
    fn apply(self, app: &mut App) {
        if app.edit(|project| project.restore(self.0)).is_some() {
            app.show(Target::Card(self.0));
        }
    }
}

impl App {
    pub fn archive(&self) -> Vec<(CardId, Archived)> {
        let archive = self.watch_project(Topic::Archive).archive();
        archive.map(|(id, archived)| (id, archived.clone())).collect()
    }

    pub fn has_archive(&self) -> bool {
        self.watch_project(Topic::Archive).archive().next().is_some()
    }
}
