//! Where a model can be asked.

use crate::HttpRequest;
use mindmap_coach::{Model, Provider, Server, ServerProblem, authority, is_local};
use mindmap_core::Answerer;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(90);
/// A model on the writer's own computer may read for minutes before it says anything.
const LOCAL_TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Clone, PartialEq)]
pub(crate) struct Endpoint {
    pub host: Host,
    /// Empty for the browser's model.
    pub base: String,
    pub bearer: Option<String>,
    pub model: Model,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Host {
    WritingTools,
    /// The writer set it up, and so can mend it.
    OwnServer,
    Browser,
}

impl Endpoint {
    pub fn of_server(server: &Server, bearer: Option<String>) -> Result<Self, ServerProblem> {
        let base = server.base()?.to_owned();
        Ok(Self { host: Host::OwnServer, base, bearer, model: server.model()? })
    }

    pub fn of_browser() -> Self {
        Self { host: Host::Browser, base: String::new(), bearer: None, model: Model::in_browser() }
    }

    /// Who to credit with a reply. Of the writer's own server only the host is named, since the
    /// rest of its address may hold a secret.
    pub fn answerer(&self, substitute: Option<String>) -> Answerer {
        let (service, substitute) = match self.host {
            Host::WritingTools => ("Writing Tools", substitute),
            Host::OwnServer => (authority(&self.base), None),
            Host::Browser => ("Browser", None),
        };
        let model = substitute.unwrap_or_else(|| self.model.name.clone());
        Answerer::Model { service: service.to_owned(), model }
    }

    pub fn request(&self, body: String) -> HttpRequest {
        let may_be_slow = is_local(&self.base) || self.base.starts_with("http://");
        let is_slow = self.host == Host::OwnServer && may_be_slow;
        HttpRequest {
            bearer: self.bearer.clone(),
            headers: self.model.provider.map_or(&[], Provider::headers),
            timeout: if is_slow { LOCAL_TIMEOUT } else { TIMEOUT },
            ..HttpRequest::post_json(format!("{}{}", self.base, self.model.transport.path()), body)
        }
    }
}

/// Asks the server at `base` for its models.
pub(super) fn models_request(base: &str, bearer: Option<String>) -> HttpRequest {
    let headers = Provider::at(base).map_or(&[][..], Provider::headers);
    HttpRequest { bearer, headers, ..HttpRequest::get(format!("{base}/models")) }
}
