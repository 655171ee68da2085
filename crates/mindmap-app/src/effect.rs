//! What the app asks the shell to do. Effects are started in the order given.

use crate::coach::Attempt;
use crate::import_export::FileEffect;
use crate::projects::ProjectsEffect;
use crate::{Address, Continuation, Deferred, Listener};
use mindmap_coach::{Cause, Head};
use mindmap_core::Text;
use std::time::Duration;

pub enum Effect {
    /// Send the intent after this long.
    After(Duration, Deferred),
    /// Make a request, and read its response whole.
    Fetch(HttpRequest, Option<Continuation<Result<HttpResponse, Cause>>>),
    /// Make a request, and report its response as it arrives.
    Stream(CallId, HttpRequest, Listener<ResponseEvent>),
    /// Give the messages and schema of this `chat_json` request to the browser's own model, and
    /// report what it writes as chunks, with no head.
    PromptBrowser(CallId, String, Listener<ResponseEvent>),
    /// End an [`Effect::Stream`] or an [`Effect::PromptBrowser`].
    Abort(CallId),
    /// Load that coach's code and send `AskPracticeCoach`, or else send `CoachUnavailable`.
    LoadPracticeCoach(Attempt),
    /// The same for `AskModel`.
    LoadModelCoach(Attempt),
    /// Have the browser translate texts into a language. It gives nothing for those that it cannot.
    Translate(&'static str, Vec<Text>, Continuation<Vec<Option<String>>>),
    /// Change the address bar, with no new entry in the history.
    ReplaceAddress(Address),
    Navigate(String),
    Reload,
    Projects(ProjectsEffect),
    Files(FileEffect),
}

/// Names one call to a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallId(pub(crate) u32);

#[derive(Clone, PartialEq)]
pub struct HttpRequest {
    pub address: String,
    pub bearer: Option<String>,
    pub headers: &'static [(&'static str, &'static str)],
    /// A media type and what to post. Without it the request is a GET.
    pub body: Option<(&'static str, String)>,
    /// How long the server may stay silent, at the start or between chunks.
    pub timeout: Duration,
    /// Whether it goes on after the page has closed.
    pub outlives_page: bool,
}

impl HttpRequest {
    const TIMEOUT: Duration = Duration::from_secs(20);

    pub(crate) fn get(address: String) -> Self {
        Self {
            address,
            bearer: None,
            headers: &[],
            body: None,
            timeout: Self::TIMEOUT,
            outlives_page: false,
        }
    }

    pub(crate) fn post_json(address: String, json: String) -> Self {
        Self { body: Some(("application/json", json)), ..Self::get(address) }
    }

    pub(crate) fn post_form(address: String, form: String) -> Self {
        Self { body: Some(("application/x-www-form-urlencoded", form)), ..Self::get(address) }
    }
}

pub struct HttpResponse {
    pub head: Head,
    pub body: Vec<u8>,
}

pub enum ResponseEvent {
    Head(Head),
    Chunk(Vec<u8>),
    End,
    Failed(Cause),
}
