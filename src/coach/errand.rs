//! Running one turn to its end.

use super::endpoint::Endpoint;
use super::{Coach, wording};
use crate::platform::locks;
use crate::store::Store;
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use mindmap_coach::{Head, Run, RunStep, practice};
use mindmap_core::{Ending, TurnId, TurnLoop};
use std::pin::pin;
use std::time::Duration;

pub struct Errand {
    pub coach: Coach,
    pub store: Store,
    pub turn: TurnId,
    pub is_practice: bool,
    /// The reply as it arrives.
    pub text: ArcRwSignal<String>,
    /// Resolves when its sender is dropped.
    pub stopped: oneshot::Receiver<()>,
}

impl Errand {
    pub async fn run(self, endpoint: Option<Endpoint>) {
        let Self { store, turn, .. } = self;
        let _lock = locks::hold(&store.turn_lock(turn)).await;
        match endpoint {
            Some(endpoint) => _ = self.converse(endpoint).await,
            None if self.is_practice => {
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
    }

    /// Calls the model until the turn ends.
    async fn converse(self, endpoint: Endpoint) -> Option<()> {
        let Self { coach, store, turn, text, mut stopped, .. } = self;
        let (model, project_key) = (endpoint.model.clone(), store.id().to_string());
        let mut run = store.perform(move |it| Run::start(it, turn, model, &project_key)).await?;
        let mut pause = Duration::ZERO;
        loop {
            coach.unseen.set(Some((store.id(), run.unseen())));
            let call = async {
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                let on_head = |head: &Head| coach.note_allowance(head);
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
                    None => run.stop(project, &arrived).map(|()| RunStep::Ended(Ending::Stopped)),
                }
            };
            match store.perform(conclude).await? {
                RunStep::Send(next, wait) => (run, pause) = (*next, wait),
                RunStep::Ended(_) => return Some(()),
                RunStep::Failed(failure) => {
                    if !endpoint.is_own {
                        coach.connection.heed(failure.cause);
                    }
                    let setback = wording::setback(&failure, &endpoint);
                    coach.setbacks.write().push(((store.id(), turn), setback));
                    return None;
                }
            }
        }
    }
}
