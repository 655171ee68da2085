//! Who wrote what. The converter reads it all from the project's file; this only shows it.

mod share;
mod timeline;

pub use share::Share;

use crate::desk::use_desk;
use crate::exchange::{file_name, project_file};
use crate::messages::catalogue;
use crate::notice::notify;
use crate::platform::{self, converter, files};
use crate::store::{Store, use_store};
use crate::widgets::Dialog;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_formats::Request;
use mindmap_formats::authorship::{Consent, LogFilter, ReportOptions};
use timeline::Timeline;

#[component]
pub fn AuthorshipDialog() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let content = move || {
        // Unticked each time, so that the conversation is never shared from habit.
        let with_conversation = RwSignal::new(false);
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
            </section>
        }
    };
    view! { <Dialog open=desk.reviewing title=t!("authorship") class="authorship">{content()}</Dialog> }
}

pub fn download_report(store: Store, with_conversation: bool) {
    let days = store.read(|project| {
        let ends = [project.journal().first(), project.journal().last()];
        ends.map(|entry| platform::date(entry.map_or_else(platform::now, |entry| entry.at)))
    });
    let request = Request::Report(ReportOptions { with_conversation, days }, catalogue());
    download(store, request, &format!(" - {}.html", t!("report")));
}

/// The participant's own copy, so nothing is left out.
fn download_log(store: Store) {
    let filter = LogFilter {
        project: store.id().to_string(),
        consent: Consent::Document,
        since: 0,
        skip: 0,
    };
    download(store, Request::Log(filter), ".log.jsonl");
}

fn download(store: Store, request: Request, ending: &str) {
    let (name, project) = (file_name(store, ending), project_file(store));
    spawn_local(async move {
        match converter::ask(&request, project.as_bytes()).await {
            Ok(file) => files::download(&name, files::ANY_TYPE, &file),
            Err(_) => notify(t!("converter-unavailable")),
        }
    });
}
