//! Who wrote what. It is all read from the project's journal; this only shows it.

mod share;
mod study_log;
mod timeline;

pub use share::Share;
pub use study_log::keep_study_log;

use crate::coach::use_coach;
use crate::desk::use_desk;
use crate::exchange::{file_name, project_file};
use crate::messages::catalogue;
use crate::notice::notify;
use crate::platform::{self, converter, files};
use crate::store::{Store, use_store};
use crate::widgets::Dialog;
use futures::channel::mpsc::unbounded;
use futures::{FutureExt, StreamExt};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_authorship::{Consent, LogFilter, ReportOptions, events, log};
use mindmap_converter::Request;
use timeline::Timeline;

#[component]
pub fn AuthorshipDialog() -> impl IntoView {
    view! {
        <Dialog open=use_desk().reviewing title=t!("authorship") class="authorship">
            {lazy_view!(extras, () => Record())}
        </Dialog>
    }
}

#[component]
fn Record() -> impl IntoView {
    // Unticked each time, so that the conversation is never shared from habit.
    let (store, with_conversation) = (use_store(), RwSignal::new(false));
    view! {
        <section>
            <p class="hint">{t!("authorship-report-hint")}</p>
            <div class="row">
                <button class="primary" on:click=move |_| download_report(store, with_conversation.get())>
                    {t!("authorship-download")}
                </button>
                <label class="choice">
                    <input type="checkbox" on:change=move |event| with_conversation.set(event_target_checked(&event)) />
                    {t!("authorship-with-conversation")}
                </label>
            </div>
        </section>
        <Timeline />
        <section>
            <div class="row">
                <button on:click=move |_| download_log(store)>{t!("authorship-log")}</button>
                <p class="hint">{t!("authorship-log-hint")}</p>
            </div>
            {use_coach().study_log().map(|(_, it)| view! { <p class="hint">{t!("authorship-logging", consent = it.consent)}</p> })}
        </section>
    }
}

pub fn download_report(store: Store, with_conversation: bool) {
    let days = store.read(|project| {
        let ends = [project.journal().first(), project.journal().last()];
        ends.map(|entry| platform::date(entry.map_or_else(platform::now, |entry| entry.at)))
    });
    let request = Request::Report(ReportOptions { with_conversation, days }, catalogue());
    let project = project_file(store);
    spawn_local(async move {
        match converter::ask(&request, project.as_bytes()).await {
            // Not named after the project, whose title may be the opening of the conversation.
            Ok(page) => files::download(&(t!("report") + ".html"), files::ANY_TYPE, &page),
            Err(_) => notify(t!("converter-unavailable")),
        }
    });
}

/// The participant's own copy, so nothing is left out.
fn download_log(store: Store) {
    let filter = LogFilter {
        project: store.id().to_string(),
        consent: Consent::Document,
        since: 0,
        skip: 0,
    };
    let lines = store.read(|project| log(project, &events(project), &filter));
    files::download(&file_name(store, ".log.jsonl"), files::ANY_TYPE, lines.as_bytes());
}

/// Runs `work` on what `watch` gives, and again whenever that changes, one run at a time. Of the
/// values that come during a run, only the last is used.
fn follow<T: 'static, F: Future>(watch: impl Fn() -> T + 'static, work: impl Fn(T) -> F + 'static) {
    let (sender, mut values) = unbounded();
    Effect::new(move || _ = sender.unbounded_send(watch()));
    spawn_local(async move {
        while let Some(mut value) = values.next().await {
            while let Some(Some(later)) = values.next().now_or_never() {
                value = later;
            }
            work(value).await;
        }
    });
}
