//! One open project. Views read it here and change it only through [`Store::act`], which commits,
//! saves and tells the views what to redraw.

mod saving;
mod sharing;
mod typing;

pub use saving::Saving;
pub use sharing::Tabs;

use crate::platform::leaving::Warning;
use crate::platform::now;
use crate::{notice, wording};
use futures::channel::oneshot;
use leptos::prelude::*;
use mindmap_core::{CardId, Changes, EditError, Point, Project, TurnId};
use mindmap_storage::{Binder, ProjectId};
use std::rc::Rc;

/// A part of the project that a view can watch.
#[derive(Clone, Copy)]
pub enum Topic {
    /// Any card or link, and whether there is something to undo.
    Map,
    /// Which cards exist, and their nesting and order.
    Outline,
    Chat,
    Draft,
    Settings,
}

type Arranger = Rc<dyn Fn(&Project, &Changes) -> Vec<(CardId, Point)>>;

#[derive(Clone, Copy)]
pub struct Store {
    id: ProjectId,
    project: StoredValue<Project>,
    binder: StoredValue<Binder>,
    topics: [Trigger; 5],
    arranger: StoredValue<Option<Arranger>, LocalStorage>,
    saving: RwSignal<Saving>,
    warning: StoredValue<Option<Warning>>,
    idle_timer: StoredValue<Option<TimeoutHandle>>,
    share: StoredValue<sharing::Share, LocalStorage>,
    typed: StoredValue<Option<typing::TypedDraft>>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(mut project: Project, binder: Binder, tabs: Tabs) -> Self {
        project.take_changes();
        Self {
            id: binder.id(),
            project: StoredValue::new(project),
            binder: StoredValue::new(binder),
            topics: std::array::from_fn(|_| Trigger::new()),
            arranger: StoredValue::new_local(None),
            saving: RwSignal::new(Saving::Saved),
            warning: StoredValue::new(None),
            idle_timer: StoredValue::new(None),
            share: StoredValue::new_local(sharing::Share::new(tabs)),
            typed: StoredValue::new(None),
        }
    }

    pub fn id(self) -> ProjectId {
        self.id
    }

    /// Reads the project without subscribing to it.
    pub fn read<T>(self, reader: impl FnOnce(&Project) -> T) -> T {
        reader(&self.project.read_value())
    }

    /// Reads the project, and runs the caller again when `topic` changes.
    pub fn watch<T>(self, topic: Topic, reader: impl FnOnce(&Project) -> T) -> T {
        self.topics[topic as usize].track();
        self.read(reader)
    }

    /// Changes the project: at once if this tab is its writer, else as soon as it has become so.
    /// A failure is shown to the writer.
    pub fn act<T>(self, action: impl FnOnce(&mut Project) -> Result<T, EditError> + 'static) {
        self.act_then(action, |_| ());
    }

    /// As [`Self::act`], and then, once the change is saved and drawn, calls `then` if it succeeded.
    pub fn act_then<T>(
        self,
        action: impl FnOnce(&mut Project) -> Result<T, EditError> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        self.as_writer(Box::new(move || {
            let result = action(&mut self.project.write_value());
            self.conclude();
            result.map_or_else(|error| notice::notify(wording::edit_error(error)), then);
        }));
    }

    /// As [`Self::act`], for code that waits for the result.
    pub async fn perform<T: 'static>(
        self,
        action: impl FnOnce(&mut Project) -> Result<T, EditError> + 'static,
    ) -> Option<T> {
        let (sender, receiver) = oneshot::channel();
        self.act_then(action, |value| _ = sender.send(value));
        receiver.await.ok()
    }

    pub fn undo(self) {
        self.act(|project| Ok(project.undo()));
    }

    pub fn redo(self) {
        self.act(|project| Ok(project.redo()));
    }

    /// Lets the calling view follow every change, and place cards as part of each new undo step.
    pub fn arrange_with(
        self,
        arranger: impl Fn(&Project, &Changes) -> Vec<(CardId, Point)> + 'static,
    ) {
        let arranger: Arranger = Rc::new(arranger);
        let address = Rc::as_ptr(&arranger).addr();
        self.arranger.set_value(Some(arranger));
        on_cleanup(move || {
            self.arranger.write_value().take_if(|current| Rc::as_ptr(current).addr() == address);
        });
    }

    /// The name of the lock that the tab running a turn holds.
    pub fn turn_lock(self, turn: TurnId) -> String {
        self.id.key(&format!("turn.{turn}"))
    }

    fn conclude(self) {
        let positions = self.publish();
        if !positions.is_empty() && self.project.write_value().settle(&positions).is_ok() {
            self.publish();
        }
        self.project.write_value().commit(now());
        self.save();
    }

    /// Tells the views what changed, and returns the placements that a new step calls for.
    fn publish(self) -> Vec<(CardId, Point)> {
        let changes = self.project.write_value().take_changes();
        if changes == Changes::default() {
            return Vec::new();
        }
        let arrange = |arranger: Arranger| self.read(|project| arranger(project, &changes));
        let positions = self.arranger.get_value().map(arrange).filter(|_| changes.stepped);
        let is_map_changed = !changes.cards.is_empty() || !changes.links.is_empty();
        let topics = [
            (Topic::Map, is_map_changed || changes.chat),
            (Topic::Outline, changes.outline),
            (Topic::Chat, changes.chat),
            (Topic::Draft, changes.draft),
            (Topic::Settings, changes.settings),
        ];
        for (topic, _) in topics.into_iter().filter(|&(_, is_changed)| is_changed) {
            self.topics[topic as usize].notify();
        }
        positions.unwrap_or_default()
    }
}
