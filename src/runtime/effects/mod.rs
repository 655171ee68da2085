//! Performs the app's effects, and dispatches what comes of them.

mod files;
mod projects;

pub use files::open_files;

use super::{dispatch, peek};
use crate::platform::{address, browser_model, http};
use futures::future::{AbortHandle, abortable};
use leptos::prelude::set_timeout;
use mindmap_app::coach::{AskModel, AskPracticeCoach, Attempt, CoachUnavailable};
use mindmap_app::{App, CallId, Effect};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    static STREAMS: RefCell<FxHashMap<CallId, AbortHandle>> = RefCell::default();
}

pub fn perform(effect: Effect) {
    match effect {
        Effect::After(delay, intent) => set_timeout(move || dispatch(intent), delay),
        Effect::Fetch(request, reply) => spawn_local(async move {
            let response = http::fetch(request).await;
            if let Some(reply) = reply {
                dispatch(reply.with(response));
            }
        }),
        Effect::Stream(id, request, listener) => {
            start_call(id, http::stream(request, move |event| dispatch(listener.with(event))));
        }
        Effect::PromptBrowser(id, request, listener) => {
            start_call(
                id,
                browser_model::prompt(request, move |event| dispatch(listener.with(event))),
            );
        }
        Effect::Abort(id) => {
            STREAMS
                .with_borrow_mut(|streams| streams.remove(&id))
                .iter()
                .for_each(AbortHandle::abort);
        }
        Effect::LoadPracticeCoach(attempt) => spawn_local(async move {
            let asked =
                lazy_task!(practice, (attempt: Attempt) => dispatch(AskPracticeCoach(attempt)));
            asked.await.unwrap_or_else(|_| dispatch(CoachUnavailable(attempt)));
        }),
        Effect::LoadModelCoach(attempt) => spawn_local(async move {
            let asked = lazy_task!(model, (attempt: Attempt) => dispatch(AskModel(attempt)));
            asked.await.unwrap_or_else(|_| dispatch(CoachUnavailable(attempt)));
        }),
        Effect::Translate(language, texts, reply) => spawn_local(async move {
            dispatch(reply.with(crate::platform::translator::translate(&texts, language).await));
        }),
        Effect::ReplaceAddress(rest) => address::replace(&rest),
        Effect::Navigate(destination) => address::leave_for(&destination),
        Effect::Reload => address::reload(),
        Effect::Projects(effect) => projects::perform(effect),
        Effect::Files(effect) => files::perform(effect),
    }
}

/// Fetches the chosen coach's code before it is needed. A failure shows when it is.
pub async fn fetch_coach() {
    _ = match peek(App::is_practising) {
        true => lazy_task!(practice, () => ()).await,
        false => lazy_task!(model, () => ()).await,
    };
}

fn start_call(id: CallId, call: impl Future<Output = ()> + 'static) {
    let (task, handle) = abortable(call);
    STREAMS.with_borrow_mut(|streams| streams.insert(id, handle));
    spawn_local(async move { _ = task.await });
}
