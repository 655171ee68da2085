//! One call to a model. Turns, side chats and the connection test all make theirs here.

use super::{Endpoint, ErrorMessage, Host, wording};
use crate::{App, CallId, Continuation, Effect, Intent, Listener, ResponseEvent, Topic};
use mindmap_coach::{Answer, Cause, Failure, Reader};
use mindmap_core::Answerer;
use rustc_hash::FxHashMap;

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
    on_end: Continuation<CallOutcome>,
}

impl App {
    /// Posts `body`, and gives the outcome to `on_end` unless the call is stopped first.
    pub(crate) fn call_model(
        &mut self,
        endpoint: Endpoint,
        body: String,
        on_end: Continuation<CallOutcome>,
    ) -> CallId {
        self.coach.calls.last_number += 1;
        let id = CallId(self.coach.calls.last_number);
        let listener = Listener::new(move |event| Received(id, event));
        let (effect, reader) = match endpoint.host {
            Host::Browser => {
                (Effect::PromptBrowser(id, body, listener), Some(Reader::of_content()))
            }
            _ => (Effect::Stream(id, endpoint.request(body), listener), None),
        };
        self.coach.calls.open.insert(id, Call { endpoint, reader, on_end });
        self.perform(effect);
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
        endpoint.answerer(self.connection().allowance.substitute.clone())
    }

    /// A failure, in words for the writer.
    pub(crate) fn explain_failure(&self, failure: &Failure, endpoint: &Endpoint) -> ErrorMessage {
        wording::failure(failure, endpoint, &self.config.home, self.timestamp())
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
            && endpoint.host == Host::WritingTools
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
                if call.endpoint.host == Host::WritingTools {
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
