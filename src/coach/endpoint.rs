//! One call to a model.

use crate::platform::http::{JSON, Request};
use mindmap_coach::{Answer, Failure, Head, Model, Reader};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(90);
/// A model on the writer's own computer may read for minutes before it says anything.
const LOCAL_PATIENCE: Duration = Duration::from_secs(300);

pub struct Endpoint {
    pub base: String,
    pub bearer: Option<String>,
    pub model: Model,
    /// The writer set it up, and so can mend it.
    pub is_own: bool,
}

impl Endpoint {
    pub async fn ask(
        &self,
        request: &str,
        on_head: impl FnOnce(&Head),
        on_text: impl Fn(&str),
    ) -> Result<Answer, Failure> {
        let is_local = self.is_own && self.base.starts_with("http://");
        let request = Request {
            address: &format!("{}{}", self.base, self.model.transport.path()),
            bearer: self.bearer.as_deref(),
            body: Some((JSON, request)),
            patience: if is_local { LOCAL_PATIENCE } else { PATIENCE },
        };
        let mut response = request.send().await?;
        on_head(&response.head);
        let mut reader = Reader::new(self.model.transport, response.head.clone());
        while !reader.is_done()
            && let Some(chunk) = response.chunk().await?
        {
            reader.feed(&chunk);
            on_text(reader.text());
        }
        reader.finish()
    }
}
