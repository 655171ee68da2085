//! Who wrote what: the meter on the map, and the dialog that it opens.

mod report_form;
mod review;
mod timeline;

pub use review::review_page;

use crate::runtime::{dispatch, model};
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::authorship::{AuthorshipIntent, CardShares, TimelineIntent};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use report_form::ReportForm;
use timeline::Timeline;

/// How much of the map is in the writer's own words.
pub fn share() -> AnyView {
    let shares = model(App::card_shares);
    let meter = move || {
        let CardShares { own, ai, all } = shares.get();
        let width = |count: usize| format!("calc(100% * {count} / {})", all.max(1));
        view! {
            <span class="share-bar">
                <span style:inline-size=width(own)></span>
                <span class="ai" style:inline-size=width(ai)></span>
            </span>
            {t!("share", own = own, count = all)}
        }
    };
    view! {
        <button
            class="share quiet"
            class:unneeded=move || shares.get().all == 0
            title=t!("authorship")
            aria-haspopup="dialog"
            on:click=|_| dispatch(NavigationIntent::OpenDialog(Dialog::Authorship))
        >
            {meter}
        </button>
    }
    .into_any()
}

pub fn authorship() -> AnyView {
    dispatch(TimelineIntent::Open);
    let consent = model(App::study_log_consent);
    let logging = |consent: String| view! { <p class="hint">{t!("authorship-logging", consent = consent)}</p> };
    view! {
        <ReportForm />
        <Timeline />
        <section>
            <div class="row">
                {intent_button("authorship-log", "", || AuthorshipIntent::DownloadLog)}
                <p class="hint">{t!("authorship-log-hint")}</p>
            </div>
            {move || consent.get().map(logging)}
        </section>
    }
    .into_any()
}
