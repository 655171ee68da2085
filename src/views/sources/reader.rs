//! One page of a source, from which selected words become a card or go to the coach.

use crate::runtime::{dispatch, model};
use crate::widgets::{after_effects, intent_button, marked, scroll_to, text_selection};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::sources::{Place, Reader, SourcesIntent};
use std::ops::Range;
use web_sys::{MouseEvent, ScrollLogicalPosition};

pub fn reader() -> AnyView {
    let reader = model(App::source_reader);
    let place = Memo::new(move |_| reader.read().as_ref().map(|reader| reader.place));
    let sheet = NodeRef::<html::Div>::new();
    Effect::new(move || {
        place.track();
        let Some(sheet) = sheet.get() else { return };
        after_effects(move || match sheet.query_selector("mark") {
            Ok(Some(mark)) => scroll_to(&mark, ScrollLogicalPosition::Center),
            _ => sheet.set_scroll_top(0),
        });
    });
    let selection = Memo::new(move |_| Some(text_selection::parts(&*sheet.get()?, "p").pop()?.1));
    let on_selection = move |message: &str, class, intent: fn(Range<u32>) -> SourcesIntent| {
        let act = move |_| {
            if let Some(range) = selection.get_untracked() {
                dispatch(intent(range));
                text_selection::clear();
            }
        };
        view! {
            <button
                class=class
                disabled=move || selection.read().is_none()
                title=t!("source-select")
                // A press would otherwise end the selection.
                on:mousedown=|event: MouseEvent| event.prevent_default()
                on:click=act
            >
                {t!(message)}
            </button>
        }
    };
    let act = move |intent: &dyn Fn(Place) -> SourcesIntent| {
        place.get_untracked().map(intent).into_iter().for_each(dispatch)
    };
    let is_excerpt = move || reader.read().as_ref().is_some_and(|reader| reader.is_excerpt);
    view! {
        <div class="row head">
            {intent_button("sources-back", "quiet", || SourcesIntent::Close)}
            <input
                class="field"
                dir="auto"
                aria-label=t!("source-name")
                prop:value=move || reader.get().map(|reader| reader.name.to_string())
                on:change=move |event| act(
                    &|place| SourcesIntent::Rename(place.source, event_target_value(&event)),
                )
            />
        </div>
        <p class="hint" hidden=move || !is_excerpt()>
            {t!("source-excerpt-hint")}
        </p>
        <div
            class="source-page"
            tabindex="0"
            role="document"
            aria-label=t!("source-text")
            node_ref=sheet
        >
            <p dir="auto">
                {move || {
                    reader
                        .get()
                        .map(|Reader { text, place, .. }| marked(&text, place.mark.as_slice()))
                }}
            </p>
        </div>
        <Pager reader />
        <div class="row end">
            <button
                class="quiet"
                hidden=is_excerpt
                on:click=move |_| act(&|place| SourcesIntent::Remove(place.source))
            >
                {t!("source-remove")}
            </button>
            {on_selection("ask-about", "", SourcesIntent::AskAbout)}
            {on_selection("source-add-card", "primary", SourcesIntent::AddCard)}
        </div>
    }
    .into_any()
}

#[component]
fn Pager(reader: Memo<Option<Reader>>) -> impl IntoView {
    let pages = Memo::new(move |_| reader.get().map(|reader| reader.pages).unwrap_or_default());
    let current = Memo::new(move |_| reader.read().as_ref().map_or(0, |reader| reader.place.page));
    let open = move |page: usize| {
        if let Some(reader) = reader.get_untracked() {
            dispatch(SourcesIntent::Open(Place { page, mark: None, ..reader.place }));
        }
    };
    let step = move |name: &str, arrow: &'static str, by: isize| {
        let next =
            move || current.get().checked_add_signed(by).filter(|&page| page < pages.read().len());
        view! {
            <button
                class="quiet"
                data-repeats
                aria-label=t!(name)
                disabled=move || next().is_none()
                on:click=move |_| next().into_iter().for_each(open)
            >
                {arrow}
            </button>
        }
    };
    let option = move |(index, name): (usize, String)| {
        view! {
            <option value=index prop:selected=move || current.get() == index>
                {name}
            </option>
        }
    };
    view! {
        <div class="row pager" hidden=move || pages.read().len() <= 1>
            {step("source-previous", "‹", -1)}
            <select
                aria-label=t!("source-go-to")
                on:change=move |event| event_target_value(&event).parse().into_iter().for_each(open)
            >
                {move || pages.get().into_iter().enumerate().map(option).collect_view()}
            </select>
            {step("source-next", "›", 1)}
        </div>
    }
}
