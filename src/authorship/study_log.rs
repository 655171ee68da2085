//! Sends events to the Writing Tools study log, if the launch allows it.

use crate::coach::{Coach, use_coach};
use crate::platform::{converter, sign_in, storage};
use crate::store::{Store, Topic, use_store};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use mindmap_core::storage::{Shelf, write_file};
use mindmap_formats::Request;
use mindmap_formats::authorship::{Consent, LogFilter};
use std::time::Duration;

/// Lets a burst of changes be read together.
const PAUSE: Duration = Duration::from_secs(1);

/// Follows the project in view for as long as it is in view.
pub fn keep_study_log() {
    let (store, coach) = (use_store(), use_coach());
    let watch = move || {
        store.watch(Topic::Map, |_| ());
        store.watch(Topic::Settings, |_| coach.study_log().is_some())
    };
    super::follow(watch, move |is_logging| async move {
        if is_logging {
            lazy_task!(extras, (store: Store, coach: Coach) => _ = send_news(store, coach).await)
                .await;
        }
    });
}

/// Stops at the first failure. The next change, or a reload, carries on from there.
async fn send_news(store: Store, coach: Coach) -> Option<()> {
    sleep(PAUSE).await;
    let (token, logging) = untrack(|| coach.study_log())?;
    let key = store.id().key(&format!("logged.{}", logging.since));
    let skip = storage::session().get(&key).and_then(|count| count.parse().ok()).unwrap_or(0);
    let (project, consent) = (store.id().to_string(), Consent::from_name(&logging.consent));
    let request = Request::Log(LogFilter { project, consent, since: logging.since, skip });
    let file = store.read(|project| write_file([project]));
    let lines = converter::ask(&request, file.as_bytes()).await.ok()?;
    for (line, sent) in str::from_utf8(&lines).ok()?.lines().zip(skip + 1..) {
        // The writer may have disconnected meanwhile.
        untrack(|| coach.study_log())?;
        sign_in::log(&token, line).await?;
        storage::session().set(&key, &sent.to_string()).ok()?;
    }
    Some(())
}
