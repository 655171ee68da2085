//! The state of one tab, and the two ways to reach it: `update` and `view`.

use crate::navigation::UiState;
use crate::workspace_event::{Event, Follower};
use crate::{Config, Deferred, Effect, Intent, Ports, Topic};
use crate::{
    authorship, branches, brief, chat, clips, coach, dictation, draft, import_export, layout, map,
};
use crate::{notice, projects, review, side_chats, sources, study, translation};
use mindmap_core::journal::Timestamp;
use std::cell::RefCell;
use std::time::Duration;

pub struct App {
    pub(crate) config: Config,
    pub(crate) ports: Ports,

    // These last as long as the page.
    pub(crate) projects: projects::Projects,
    pub(crate) coach: coach::Coach,
    pub(crate) study: study::Participation,
    pub(crate) layout: layout::Layout,
    pub(crate) notices: notice::Notices,
    pub(crate) authorship: authorship::State,
    pub(crate) import_export: import_export::State,
    pub(crate) review: review::State,
    pub(crate) side_chats: side_chats::State,
    pub(crate) dictation: dictation::State,
    pub(crate) translation: translation::State,
    /// Absent until [`crate::StartWorkspace`].
    pub(crate) workspace: Option<Follower>,

    // These start afresh with each project that is shown.
    pub(crate) ui: UiState,
    pub(crate) brief: brief::State,
    pub(crate) chat: chat::State,
    pub(crate) draft: draft::State,
    pub(crate) map: map::State,
    pub(crate) clips: clips::State,
    pub(crate) sources: sources::State,
    pub(crate) branches: branches::State,

    pending: Update,
    /// What the view model being worked out has read.
    watched: RefCell<Option<Vec<Topic>>>,
}

/// What came of an intent.
#[derive(Default)]
#[must_use]
pub struct Update {
    pub effects: Vec<Effect>,
    pub changed: Vec<Topic>,
}

impl App {
    /// It shows nothing until it is given [`crate::PageIntent::Opened`].
    pub fn new(config: Config, mut ports: Ports) -> Self {
        Self {
            projects: projects::Projects::new(&mut ports),
            coach: coach::Coach::restore(&config, &ports),
            study: study::Participation::restore(&ports),
            layout: layout::Layout::restore(&ports),
            notices: Default::default(),
            authorship: Default::default(),
            import_export: Default::default(),
            review: Default::default(),
            side_chats: side_chats::State::restore(&mut ports),
            dictation: Default::default(),
            translation: translation::State::restore(&ports),
            workspace: None,
            ui: Default::default(),
            brief: Default::default(),
            chat: Default::default(),
            draft: Default::default(),
            map: map::State::new(&ports),
            clips: Default::default(),
            sources: Default::default(),
            branches: Default::default(),
            pending: Default::default(),
            watched: Default::default(),
            config,
            ports,
        }
    }

    pub fn update(&mut self, intent: impl Intent) -> Update {
        intent.apply(self);
        projects::after_update(self);
        std::mem::take(&mut self.pending)
    }

    /// Works out a view model, with the topics that would make it out of date.
    pub fn view<T>(&self, model: impl FnOnce(&Self) -> T) -> (T, Vec<Topic>) {
        let outer = self.watched.replace(Some(Vec::new()));
        let model = model(self);
        (model, self.watched.replace(outer).unwrap_or_default())
    }

    /// Notes that the view model being worked out depends on `topic`.
    pub(crate) fn watch(&self, topic: Topic) {
        if let Some(watched) = self.watched.borrow_mut().as_mut()
            && !watched.contains(&topic)
        {
            watched.push(topic);
        }
    }

    /// Has the views that depend on `topic` drawn again.
    pub(crate) fn touch(&mut self, topic: Topic) {
        self.pending.changed.push(topic);
    }

    pub(crate) fn perform(&mut self, effect: Effect) {
        self.pending.effects.push(effect);
    }

    pub(crate) fn after(&mut self, delay: Duration, intent: impl Intent) {
        self.perform(Effect::After(delay, Deferred::new(intent)));
    }

    /// In seconds, as the journal counts.
    pub(crate) fn timestamp(&self) -> Timestamp {
        self.ports.device.now() / 1000
    }

    pub(crate) fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.ports.device.fill_random(&mut bytes);
        bytes
    }

    /// Puts what is being typed into the shown project: before it is left, copied or downloaded.
    pub(crate) fn finish_typing(&mut self) {
        self.tell_workspace(Event::DraftNeeded);
        self.record_author();
        self.record_brief_typing();
    }

    /// Whether [`Self::finish_typing`] has anything to do.
    pub(crate) fn has_unrecorded_typing(&self) -> bool {
        self.is_typing_in_draft() || self.is_typing_in_brief()
    }

    /// The projects area calls this once the shown project has a closed tab's unsent text.
    pub(crate) fn after_unsent_returned(&mut self) {
        self.touch(Topic::Unsent);
        self.tell_workspace(Event::UnsentReturned);
    }

    /// The projects area calls this before another project takes the shown one's place.
    pub(crate) fn before_project_leaves(&mut self) {
        self.finish_typing();
        self.stop_dictation();
        self.stop_side_chats();
        self.tell_workspace(Event::ProjectLeaving);
    }

    /// The projects area calls this once a project has taken the last one's place.
    pub(crate) fn after_project_shown(&mut self) {
        self.withdraw_offer();
        self.ui = UiState::restore(self);
        self.chat = Default::default();
        self.clips = Default::default();
        self.sources = Default::default();
        self.branches = Default::default();
        self.resume_side_chats();
        self.tell_workspace(Event::ProjectShown);
        self.restart_translating();
        authorship::after_project_shown(self);
        self.touch(Topic::Project);
        // Each of these may show yet another project.
        self.give_participant_a_project();
        self.offer_launch_document();
    }
}
