//! Getting a turn answered: by the practice coach, by Writing Tools or by the writer's own model.

mod aside;
mod connection;
mod endpoint;
mod errand;
mod gate;
mod handover;
mod notices;
mod server_form;
mod settings;
mod wording;

pub use gate::Gate;
pub use notices::{CoachBadge, CoachNotices, Failure, SetbackView};
pub use settings::CoachSettings;

use crate::store::Store;
use connection::{Connection, Session};
use endpoint::Endpoint;
use errand::Errand;
use futures::channel::oneshot;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::access::{Logging, Token};
use mindmap_coach::{Choice, Head, Unseen};
use mindmap_core::TurnId;
use mindmap_storage::ProjectId;

type Key = (ProjectId, TurnId);

/// It lives as long as the page, so a reply goes on arriving while another project is shown.
#[derive(Clone, Copy)]
pub struct Coach {
    connection: Connection,
    flights: RwSignal<Vec<Flight>>,
    /// Why turns failed. A reload forgets the reasons.
    setbacks: RwSignal<Vec<(Key, wording::Setback)>>,
    /// What the last request left out.
    unseen: RwSignal<Option<(ProjectId, Unseen)>>,
}

/// A turn that this tab is running.
struct Flight {
    key: Key,
    /// A signal of its own, so that a word arriving redraws nothing else.
    text: ArcRwSignal<String>,
    stop: Option<oneshot::Sender<()>>,
}

pub fn use_coach() -> Coach {
    expect_context()
}

impl Coach {
    fn provide() -> Self {
        let coach = Self {
            connection: Connection::restore(),
            flights: RwSignal::default(),
            setbacks: RwSignal::default(),
            unseen: RwSignal::default(),
        };
        provide_context(coach);
        coach
    }

    pub fn can_send(self) -> bool {
        self.connection.choice() == Choice::Practice || self.connection.endpoint().is_some()
    }

    /// The token that may write to the study log, and on what terms.
    pub fn study_log(self) -> Option<(Token, Logging)> {
        let Session::SignedIn(token) = self.connection.session() else { return None };
        token.logging.clone().map(|logging| (token, logging))
    }

    /// Runs a recorded turn, or retries it.
    pub fn answer(self, store: Store, turn: TurnId) {
        let key = (store.id(), turn);
        if self.flights.read_untracked().iter().any(|flight| flight.key == key) {
            return;
        }
        let (text, (stop, stopped)) = (ArcRwSignal::default(), oneshot::channel());
        self.flights.write().push(Flight { key, text: text.clone(), stop: Some(stop) });
        self.setbacks.write().retain(|(failed, _)| *failed != key);
        self.connection.notice_expiry();
        let (choice, endpoint) = untrack(|| (self.connection.choice(), self.connection.endpoint()));
        let is_practice = choice == Choice::Practice && !cfg!(gated);
        let errand = Errand { coach: self, store, turn, is_practice, text, stopped };
        spawn_local(async move {
            lazy_task!(coach, (errand: Errand, endpoint: Option<Endpoint>) => errand.run(endpoint).await).await;
            self.flights.write().retain(|flight| flight.key != key);
        });
    }

    pub fn stop(self, store: Store, turn: TurnId) {
        let key = (store.id(), turn);
        for flight in self.flights.write_untracked().iter_mut().filter(|it| it.key == key) {
            flight.stop = None;
        }
    }

    /// Whether this tab is running the turn.
    pub fn running(self, store: Store, turn: TurnId) -> bool {
        self.text((store.id(), turn)).is_some()
    }

    /// The text of the reply in flight.
    pub fn streamed(self, store: Store, turn: TurnId) -> String {
        self.text((store.id(), turn)).map(|text| text.get()).unwrap_or_default()
    }

    fn text(self, key: Key) -> Option<ArcRwSignal<String>> {
        self.flights.read().iter().find(|flight| flight.key == key).map(|it| it.text.clone())
    }

    fn note_allowance(self, head: &Head) {
        let allowance = self.connection.allowance;
        // A front server's error says nothing of the allowance either way.
        let is_news = head.is_success() || head.allowance != Default::default();
        if is_news && head.allowance != *allowance.read_untracked() {
            allowance.set(head.allowance.clone());
        }
    }
}
