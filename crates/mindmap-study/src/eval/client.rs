//! Sends a request and reads its response, as the browser does with `fetch`.

use mindmap_coach::{Answer, Cause, Failure, Head, Model, Reader};
use std::io::Read;
use std::time::Duration;
use ureq::Agent;

/// For one whole call, which a model on a slow processor may need.
const TIMEOUT: Duration = Duration::from_secs(600);

pub struct Client {
    pub address: String,
    pub model: Model,
    key: Option<String>,
    agent: Agent,
}

impl Client {
    pub fn new(base: &str, model: Model, key: Option<String>) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).timeout_global(Some(TIMEOUT));
        let address = format!("{base}{}", model.transport.path());
        Self { address, model, key, agent: config.build().into() }
    }

    pub fn ask(&self, body: &str) -> Result<Answer, Failure> {
        let mut request = self.agent.post(&self.address).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let response = request.send(body).map_err(|error| match error {
            ureq::Error::Timeout(_) => Cause::TimedOut.into(),
            error => Failure::new(Cause::Unreachable, &error.to_string()),
        })?;
        let header = |name: &str| Some(response.headers().get(name)?.to_str().ok()?.to_owned());
        let mut reader =
            Reader::new(self.model.transport, Head::new(response.status().as_u16(), header));
        let (mut body, mut chunk) = (response.into_body().into_reader(), [0; 8192]);
        // A read that fails leaves the reply unfinished, which the reader reports.
        while !reader.is_done()
            && let Ok(length @ 1..) = body.read(&mut chunk)
        {
            reader.feed(&chunk[..length]);
        }
        reader.finish()
    }
}
