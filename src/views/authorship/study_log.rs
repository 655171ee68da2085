//! Sends events to the Writing Tools study log, if the launch allows it.

use crate::coach::{Coach, use_coach};
use crate::platform::{sign_in, storage};
use crate::store::{Store, Topic, use_store};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use mindmap_authorship::{Chronicle, Consent, LogFilter, log};
use mindmap_storage::Shelf;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// Lets a burst of changes be read together.
const PAUSE: Duration = Duration::from_secs(1);

/// What has been read of the journal so far.
type Read = Rc<RefCell<Chronicle>>;

/// Follows the project in view for as long as it is in view.
pub fn keep_study_log() {
    let (store, coach) = (use_store(), use_coach());
    let watch = move || {
        store.watch(Topic::Map, |_| ());
        store.watch(Topic::Settings, |_| coach.study_log().is_some())
    };
    let read = Read::default();
    super::follow(watch, move |is_logging| {
        let read = read.clone();
        async move {
            if is_logging {
                lazy_task!(extras, (store: Store, coach: Coach, read: Read) => _ = send_news(store, coach, read).await)
                    .await;
            }
        }
    });
}

/// Stops at the first failure. The next change, or a reload, carries on from there.
async fn send_news(store: Store, coach: Coach, read: Read) -> Option<()> {
    sleep(PAUSE).await;
    let (token, logging) = untrack(|| coach.study_log())?;
    let key = store.id().key(&format!("logged.{}", logging.since));
    let skip = storage::session().get(&key).and_then(|count| count.parse().ok()).unwrap_or(0);
    let (project, consent) = (store.id().to_string(), Consent::from_name(&logging.consent));
    let filter = LogFilter { project, consent, since: logging.since, skip };
    let lines = store.read(|project| log(project, read.borrow_mut().catch_up(project), &filter));
    for (line, sent) in lines.lines().zip(skip + 1..) {
        // The writer may have disconnected meanwhile.
        untrack(|| coach.study_log())?;
        sign_in::log(&token, line).await?;
        storage::session().set(&key, &sent.to_string()).ok()?;
    }
    Some(())
}
