//! Getting a turn answered: by the practice coach, by Writing Tools or by the writer's own model.

mod connection;
mod endpoint;
mod gate;
mod handover;
mod notices;
mod server_form;
mod settings;
mod wording;

pub use gate::Gate;
pub use notices::{CoachBadge, CoachNotices, Failure};
pub use settings::CoachSettings;

use crate::platform::locks;
use crate::store::Store;
use connection::Connection;
use endpoint::Endpoint;
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::{Choice, Head, Run, Step, Unseen, practice};
use mindmap_core::storage::ProjectId;
use mindmap_core::{Ending, TurnId, TurnLoop};
use std::pin::pin;
use std::time::Duration;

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
        spawn_local(async move {
            let _lock = locks::hold(&store.turn_lock(turn)).await;
            match endpoint {
                Some(endpoint) => _ = self.converse(store, turn, endpoint, text, stopped).await,
                None if choice == Choice::Practice && !cfg!(gated) => {
                    let wording = move |question| wording::question(question, turn);
                    store.perform(move |project| practice::answer(project, turn, wording)).await;
                }
                // The notices say why there is nobody to ask.
                None => {
                    let fail = move |project: &mut _| {
                        TurnLoop::start(project, turn)?.abandon(project, Ending::Failed, "")
                    };
                    store.perform(fail).await;
                }
            }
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

    /// Calls the model until the turn ends. `stopped` resolves when its sender is dropped.
    async fn converse(
        self,
        store: Store,
        turn: TurnId,
        endpoint: Endpoint,
        text: ArcRwSignal<String>,
        mut stopped: oneshot::Receiver<()>,
    ) -> Option<()> {
        let (model, project_key) = (endpoint.model.clone(), store.id().to_string());
        let mut run = store.perform(move |it| Run::start(it, turn, model, &project_key)).await?;
        let mut pause = Duration::ZERO;
        loop {
            self.unseen.set(Some((store.id(), run.unseen())));
            let call = async {
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                let on_head = |head: &Head| self.note_allowance(head);
                endpoint.ask(run.request(), on_head, |so_far| text.set(so_far.to_owned())).await
            };
            let outcome = match select(&mut stopped, pin!(call)).await {
                Either::Left(_) => None,
                Either::Right((outcome, _)) => Some(outcome),
            };
            // The text is cleared as the round that holds it is recorded, so it never flickers.
            let text = text.clone();
            let conclude = move |project: &mut _| {
                let arrived = std::mem::take(&mut *text.write());
                match outcome {
                    Some(outcome) => run.advance(project, outcome, &arrived),
                    None => run.stop(project, &arrived).map(|()| Step::Ended(Ending::Stopped)),
                }
            };
            match store.perform(conclude).await? {
                Step::Send(next, wait) => (run, pause) = (*next, wait),
                Step::Ended(_) => return Some(()),
                Step::Failed(failure) => {
                    if !endpoint.is_own {
                        self.connection.heed(failure.cause);
                    }
                    let setback = wording::setback(&failure, &endpoint);
                    self.setbacks.write().push(((store.id(), turn), setback));
                    return None;
                }
            }
        }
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
