//! One call to a model. Turns, side chats and the connection test all make theirs here.

use super::{ErrorMessage, wording};
use crate::{App, CallId, Effect, HttpRequest, Intent, Listener, Reply, ResponseEvent, Topic};
use mindmap_coach::{Answer, Cause, Failure, Model, Reader};
use mindmap_core::Answerer;
use rustc_hash::FxHashMap;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(90);
/// A model on the writer's own computer may read for minutes before it says anything.
const LOCAL_TIMEOUT: Duration = Duration::from_secs(300);

/// Where a model can be asked.
#[derive(Clone)]
pub(crate) struct Endpoint {
    pub base: String,
    pub bearer: Option<String>,
    pub model: Model,
    /// The writer set it up, and so can mend it.
    pub is_own: bool,
}

impl Endpoint {
    /// Who to credit with a reply. Of the writer's own server only the host is named, since the
    /// rest of its address may hold a secret.
    pub fn answerer(&self, substitute: Option<String>) -> Answerer {
        let authority = self.base.split(['/', '?']).nth(2).unwrap_or_default();
        let host = authority.rsplit('@').next().unwrap_or_default();
        Answerer::Model {
            service: if self.is_own { host } else { "Writing Tools" }.to_owned(),
            model: substitute.unwrap_or_else(|| self.model.name.clone()),
        }
    }
}

pub(crate) struct CallOutcome {
    pub result: Result<Answer, Failure>,
    /// The text that had arrived by the end.
    pub arrived: String,
}

#[derive(Default)]
pub(super) struct Calls {
    open: FxHashMap<CallId, Call>,
    last_number: u32,
}

struct Call {
    endpoint: Endpoint,
    /// Present once the response has begun.
    reader: Option<Reader>,
    on_end: Reply<CallOutcome>,
}

impl App {
    /// Posts `body`, and gives the outcome to `on_end` unless the call is stopped first.
    pub(crate) fn call_model(
        &mut self,
        endpoint: Endpoint,
        body: String,
        on_end: Reply<CallOutcome>,
    ) -> CallId {
        let is_local = endpoint.is_own && endpoint.base.starts_with("http://");
        let address = format!("{}{}", endpoint.base, endpoint.model.transport.path());
        let request = HttpRequest {
            bearer: endpoint.bearer.clone(),
            timeout: if is_local { LOCAL_TIMEOUT } else { TIMEOUT },
            ..HttpRequest::post_json(address, body)
        };
        let calls = &mut self.coach.calls;
        calls.last_number += 1;
        let id = CallId(calls.last_number);
        calls.open.insert(id, Call { endpoint, reader: None, on_end });
        self.perform(Effect::Stream(id, request, Listener::new(move |event| Received(id, event))));
        id
    }

    /// Returns the text that had arrived.
    pub(crate) fn stop_call(&mut self, id: CallId) -> String {
        let arrived = self.streamed_text(id).to_owned();
        self.coach.calls.open.remove(&id);
        self.perform(Effect::Abort(id));
        self.touch(Topic::Streamed);
        arrived
    }

    pub(crate) fn streamed_text(&self, id: CallId) -> &str {
        self.watch(Topic::Streamed);
        let reader = self.coach.calls.open.get(&id).and_then(|call| call.reader.as_ref());
        reader.map_or("", Reader::text)
    }

    /// Who has just answered at `endpoint`. Writing Tools may have used another model.
    pub(crate) fn answerer_at(&self, endpoint: &Endpoint) -> Answerer {
        endpoint
            .answerer(self.connection().allowance.substitute.clone().filter(|_| !endpoint.is_own))
    }

    /// A failure, in words for the writer.
    pub(crate) fn explain_failure(&self, failure: &Failure, endpoint: &Endpoint) -> ErrorMessage {
        wording::failure(failure, endpoint, self.timestamp())
    }

    fn end_call(&mut self, id: CallId, cause: Option<Cause>) {
        let Some(Call { endpoint, reader, on_end }) = self.coach.calls.open.remove(&id) else {
            return;
        };
        self.perform(Effect::Abort(id));
        self.touch(Topic::Streamed);
        let arrived = reader.as_ref().map_or("", Reader::text).to_owned();
        let result = match (cause, reader) {
            (None, Some(reader)) => reader.finish(),
            (cause, _) => Err(cause.unwrap_or(Cause::Cut).into()),
        };
        if let Err(failure) = &result
            && !endpoint.is_own
        {
            self.note_backend_failure(failure.cause);
        }
        on_end.with(CallOutcome { result, arrived }).apply(self);
    }
}

struct Received(CallId, ResponseEvent);

impl Intent for Received {
    fn apply(self, app: &mut App) {
        let Self(id, event) = self;
        let Some(call) = app.coach.calls.open.get_mut(&id) else { return };
        match event {
            ResponseEvent::Head(head) => {
                call.reader = Some(Reader::new(call.endpoint.model.transport, head.clone()));
                if !call.endpoint.is_own {
                    app.note_allowance(&head);
                }
            }
            ResponseEvent::Chunk(bytes) => {
                let Some(reader) = &mut call.reader else { return };
                reader.feed(&bytes);
                if reader.is_done() { app.end_call(id, None) } else { app.touch(Topic::Streamed) }
            }
            ResponseEvent::End => app.end_call(id, None),
            ResponseEvent::Failed(cause) => app.end_call(id, Some(cause)),
        }
    }
}
