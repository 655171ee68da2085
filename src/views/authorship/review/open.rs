//! One reviewed project: its report, timeline and conversation.

use super::super::timeline::Timeline;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{button, focus_when_drawn};
use js_sys::{Array, Reflect};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::review::ReviewIntent;
use mindmap_authorship::{REPORT_STYLE, ReportParts};
use web_sys::{CssStyleSheet, Element, ShadowRootInit, ShadowRootMode};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Report,
    Timeline,
    Conversation,
}

pub fn open_work() -> AnyView {
    let open = model(|app| app.open_work_model().unwrap_or_default());
    let shown = RwSignal::new(Part::Report);
    let choice = move |(part, name): (Part, &str)| {
        view! {
            <button
                aria-pressed=move || (shown.get() == part).to_string()
                on:click=move |_| shown.set(part)
            >
                {t!(name)}
            </button>
        }
    };
    let parts = [
        (Part::Report, "report"),
        (Part::Timeline, "authorship-timeline"),
        (Part::Conversation, "report-conversation"),
    ];
    // A disabled button would lose the focus.
    let step = move |name: &str, intent: ReviewIntent, is_at_end: Signal<bool>| {
        view! {
            <button
                aria-disabled=move || is_at_end.get().to_string()
                on:click=move |_| dispatch(intent)
            >
                {t!(name)}
            </button>
        }
    };
    let content = move || match shown.get() {
        Part::Report => sheet(|parts| parts.report),
        Part::Timeline => Timeline().into_any(),
        Part::Conversation => sheet(|parts| parts.conversation),
    };
    view! {
        <div class="review-open">
            <div class="row">
                {button("review-back", "", close)} <h2 tabindex="-1" dir="auto" aria-live="polite">
                    {move || open.get().who}
                </h2>
                <span class="hint push">
                    {move || {
                        t!("review-position", number = open.get().number, count = open.get().count)
                    }}
                </span>
                {step(
                    "review-previous",
                    ReviewIntent::Previous,
                    Signal::derive(move || open.get().number == 1),
                )}
                {step(
                    "review-next",
                    ReviewIntent::Next,
                    Signal::derive(move || open.get().number == open.get().count),
                )}
            </div>
            <div class="row parts">{parts.map(choice)}</div>
            {content}
        </div>
    }
    .into_any()
}

fn close() {
    let work = peek(App::open_work_model).unwrap_or_default().work;
    dispatch(ReviewIntent::Close);
    focus_when_drawn(format!("#work-{work}"));
}

fn sheet(part: fn(ReportParts) -> String) -> AnyView {
    let report = model(move |app| app.open_report().map(|report| report.map(part)));
    let sheet = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let html = report.get().and_then(Result::ok).unwrap_or_default();
        sheet.get().and_then(|sheet| show_report(&sheet, &html));
    });
    let status = move || report.get().map_or(Some(t!("authorship-reading")), Result::err);
    view! {
        <p class="hint" role="status">
            {status}
        </p>
        <div class="sheet" node_ref=sheet></div>
    }
    .into_any()
}

/// A shadow root keeps the report's styles and the page's apart.
fn show_report(host: &Element, html: &str) -> Option<()> {
    let root = host.shadow_root().or_else(|| {
        let root = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok()?;
        // The page's policy would block a `style` element.
        let styles = CssStyleSheet::new().ok()?;
        styles.replace_sync(REPORT_STYLE).ok()?;
        Reflect::set(&root, &"adoptedStyleSheets".into(), &Array::of1(&styles)).ok()?;
        Some(root)
    })?;
    root.set_inner_html(html);
    Some(())
}
