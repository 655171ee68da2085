//! The Sources tab: the list with its search, the form for pasted text, or an open page.

mod reader;

use crate::runtime::{dispatch, model, peek};
use crate::widgets::{file_button, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::import_export::Destination;
use mindmap_app::sources::{Hit, Hits, SourceRow, SourcesIntent};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    List,
    PasteForm,
    Reader,
}

pub fn sources() -> AnyView {
    let screen = model(|app| match (app.pasted_source(), app.source_reader()) {
        (Some(_), _) => Screen::PasteForm,
        (_, Some(_)) => Screen::Reader,
        _ => Screen::List,
    });
    let progress = model(App::source_progress);
    let draw = |screen| match screen {
        Screen::List => list(),
        Screen::PasteForm => paste_form(),
        Screen::Reader => reader::reader(),
    };
    view! {
        <div class="sources">
            <p class="hint progress" role="status">
                {progress}
            </p>
            <For each=move || [screen.get()] key=|&screen| screen children=draw />
        </div>
    }
    .into_any()
}

fn list() -> AnyView {
    let rows = model(App::source_rows);
    let hits = model(App::source_hits);
    let content = move || match hits.get() {
        _ if rows.read().is_empty() => {
            view! { <p class="hint">{t!("sources-empty")}</p> }.into_any()
        }
        Some(hits) => found(hits),
        None => rows.get().into_iter().map(row).collect_view().into_any(),
    };
    view! {
        <input
            class="field"
            type="search"
            dir="auto"
            hidden=move || rows.read().is_empty()
            aria-label=t!("sources-search")
            placeholder=t!("sources-search")
            prop:value=peek(App::source_query)
            on:input=|event| dispatch(SourcesIntent::Search(event_target_value(&event)))
        />
        <div class="source-list">{content}</div>
        <div class="row end">
            {intent_button("source-paste", "quiet", || SourcesIntent::ShowPasteForm(true))}
            {file_button("source-add", "", Destination::Sources)}
        </div>
    }
    .into_any()
}

fn row(SourceRow { name, extent, start }: SourceRow) -> AnyView {
    view! {
        <button on:click=move |_| dispatch(SourcesIntent::Open(start))>
            <span dir="auto">{name.to_string()}</span>
            " "
            <span class="hint">{extent}</span>
        </button>
    }
    .into_any()
}

fn found(Hits { listed, has_more }: Hits) -> AnyView {
    let remark = if listed.is_empty() {
        Some("sources-no-hits")
    } else {
        has_more.then_some("sources-more-hits")
    };
    let hit = |Hit { place, title, snippet: [before, words, after] }| {
        view! {
            <button on:click=move |_| dispatch(SourcesIntent::Open(place))>
                <span class="hint" dir="auto">
                    {title}
                </span>
                " "
                <span class="snippet" dir="auto">
                    {before}
                    <mark>{words}</mark>
                    {after}
                </span>
            </button>
        }
    };
    view! {
        {listed.into_iter().map(hit).collect_view()}
        {remark.map(|key| view! { <p class="hint">{t!(key)}</p> })}
    }
    .into_any()
}

fn paste_form() -> AnyView {
    let (name, text) = peek(App::pasted_source).unwrap_or_default();
    view! {
        <label class="labelled">
            {t!("source-name")}
            <input
                class="field"
                dir="auto"
                placeholder=t!("source-name-example")
                prop:value=name
                on:input=|event| dispatch(SourcesIntent::TypeName(event_target_value(&event)))
            />
        </label>
        <label class="labelled pasted">
            {t!("source-text")}
            <textarea
                class="field"
                dir="auto"
                prop:value=text
                on:input=|event| dispatch(SourcesIntent::TypeText(event_target_value(&event)))
            ></textarea>
        </label>
        <div class="row end">
            {intent_button("cancel", "quiet", || SourcesIntent::ShowPasteForm(false))}
            {intent_button("source-add", "primary", || SourcesIntent::AddPasted)}
        </div>
    }
    .into_any()
}
