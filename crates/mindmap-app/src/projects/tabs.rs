//! What this tab hears from the others, and what it tells them.

use super::{FolderEffect, ProjectId, ProjectsEffect, StorageEvent, TabId, folder};
use crate::{App, Intent, Topic};
use mindmap_core::{ConversationId, Text, TurnId};
use mindmap_storage::KeyValueStore;

/// In sessionStorage, from when a page is left until the next has loaded in the same tab. A tab
/// that is duplicated copies sessionStorage, so it must not be there any longer than that.
const PREDECESSOR: &str = "mindmap.predecessor";
/// The turns that a tab is running, as numbers with spaces between.
const RUNNING: &str = "live.turns";

#[derive(Default)]
pub(super) struct State {
    running: Vec<OwnTurn>,
    /// The turns of the shown project that other tabs are running.
    running_elsewhere: Vec<TurnId>,
}

struct OwnTurn {
    project: ProjectId,
    id: TurnId,
    /// Tells it from another tab's turn that was given the same id at the same moment.
    opening: Option<(ConversationId, Text)>,
}

/// The page is being closed or reloaded, or with `false` has come back.
pub struct Leaving(pub bool);

impl Intent for Leaving {
    fn apply(self, app: &mut App) {
        if self.0 {
            _ = app.ports.session.set(PREDECESSOR, &app.ports.tab.to_string());
        } else {
            app.ports.session.remove(PREDECESSOR);
        }
    }
}

pub(super) fn take_predecessor(session: &mut dyn KeyValueStore) -> Option<TabId> {
    let tab = session.get(PREDECESSOR)?;
    session.remove(PREDECESSOR);
    TabId::parse(&tab)
}

/// This tab has begun or ceased to run a turn, which other tabs must wait for.
pub(crate) fn on_answering(app: &mut App, project: ProjectId, id: TurnId, is_running: bool) {
    // Some browsers put the question to the writer, so it waits until there is something to keep.
    if is_running && app.project().turns().count() == 1 {
        app.ask_to_keep_data();
    }
    let opening = app.opening_of(project, id);
    let running = &mut app.projects.tabs.running;
    running.retain(|turn| (turn.project, turn.id) != (project, id));
    running.extend(is_running.then_some(OwnTurn { project, id, opening }));
    let own = running.iter().filter(|turn| turn.project == project);
    let numbers: Vec<String> = own.map(|turn| turn.id.0.to_string()).collect();
    app.projects.library.set_unsent(project, RUNNING, &numbers.join(" "));
}

pub(crate) fn on_storage_changed(app: &mut App, key: Option<&str>) {
    match key.map(|key| (key, ProjectId::of_key(key))) {
        Some((folder::CAUGHT_UP, _)) => app.ask(ProjectsEffect::Folder(FolderEffect::Check)),
        Some((_, None)) => {}
        changed => StorageEvent::Changed(changed.and_then(|(_, id)| id)).apply(app),
    }
}

pub(crate) fn on_focused(app: &mut App) {
    app.remember_shown();
    if let Some(id) = app.projects.shown {
        StorageEvent::Changed(Some(id)).apply(app);
    }
}

impl App {
    /// Whether another tab is running a turn of the shown project.
    pub(crate) fn is_answered_elsewhere(&self, turn: TurnId) -> bool {
        self.watch(Topic::Answers);
        self.projects.tabs.running_elsewhere.contains(&turn)
    }

    pub(super) fn notice_answers_elsewhere(&mut self) {
        let Some(id) = self.projects.shown else { return };
        let fields = self.projects.library.unsent_elsewhere(id, RUNNING);
        let numbers = fields.into_iter().flat_map(|field| field.split(' '));
        let turns: Vec<_> = numbers.filter_map(|number| number.parse().ok().map(TurnId)).collect();
        if turns != self.projects.tabs.running_elsewhere {
            self.projects.tabs.running_elsewhere = turns;
            self.touch(Topic::Answers);
        }
    }

    /// A merge gave these turns other ids. They show as interrupted, and can be tried again.
    pub(super) fn drop_displaced_answers(&mut self, project: ProjectId) {
        let own = self.projects.tabs.running.iter().filter(|turn| turn.project == project);
        let displaced = own.filter(|turn| self.opening_of(project, turn.id) != turn.opening);
        for turn in displaced.map(|turn| turn.id).collect::<Vec<_>>() {
            self.drop_answer(project, turn);
        }
    }

    fn opening_of(&self, project: ProjectId, turn: TurnId) -> Option<(ConversationId, Text)> {
        let turn = self.projects.get(project)?.turn(turn)?;
        Some((turn.conversation, turn.message.clone()))
    }
}
