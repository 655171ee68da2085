//! What other areas tell the map and the draft.
//!
//! They call none of their code. So that code can load after the chat's, and a first answer need not
//! wait for it.

use crate::App;
use crate::target::Target;
use mindmap_core::Changes;

pub(crate) enum Event<'a> {
    ProjectLeaving,
    ProjectShown,
    /// This tab has edited a project, and has yet to publish the changes.
    Edited,
    /// The shown project has changed, in any tab.
    Changed(&'a Changes),
    Selected,
    Targeted(&'a Target),
    UnsentReturned,
    /// Cards have gained or lost a translation, and so changed height.
    Translated,
    /// Something is about to read or change the project, so typing in the draft must be in it.
    DraftNeeded,
    /// The page is about to be covered, so the card editor must close.
    Covered,
    NewCardWanted,
}

pub(crate) type Follower = fn(&mut App, Event);

impl App {
    pub(crate) fn tell_workspace(&mut self, event: Event) {
        if let Some(follow) = self.workspace {
            follow(self, event);
        }
    }
}
