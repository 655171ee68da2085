//! The Clips tab.

use super::actions::{action, erase_button, menu_choices, trash_buttons};
use super::row::row;
use crate::runtime::{dispatch, model};
use crate::widgets::{Menu, after_effects, intent_button, is_focus_lost, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::clips::{Batch, ClipAction, ClipsIntent, LibraryIntent, Subject, TagChoice};

pub fn library() -> AnyView {
    let list = model(App::clip_list);
    let shown = Memo::new(move |_| list.read().shown.clone());
    let is_trash = Memo::new(move |_| list.read().is_trash);
    let can_empty_trash = Memo::new(move |_| list.read().can_empty_trash);
    let batch = model(App::clip_batch);
    let has_batch = Memo::new(move |_| batch.read().is_some());
    let dragged = StoredValue::new(None);

    // A row takes the focus with it when it goes, so the list picks that up.
    let scroller = NodeRef::<html::Div>::new();
    let take_lost_focus = move || {
        if is_focus_lost() {
            _ = scroller.try_get_untracked().flatten().map(|list| list.focus());
        }
    };
    Effect::watch(move || shown.track(), move |_, _, _| after_effects(take_lost_focus), false);
    view! {
        <div class="clips-head row">
            <input
                class="field wide"
                type="search"
                dir="auto"
                aria-label=t!("clips-search")
                placeholder=t!("clips-search")
                prop:value=model(App::clip_query)
                on:input=|event| dispatch(LibraryIntent::Search(event_target_value(&event)))
            />
            <button
                class="quiet"
                aria-pressed=move || is_trash.get().to_string()
                on:click=|_| dispatch(LibraryIntent::ToggleTrash)
            >
                {t!("clips-trash")}
            </button>
            {tags()}
        </div>
        <div class="clips" node_ref=scroller tabindex="-1">
            <p class="hint" role="status">
                {move || list.read().emptiness.clone()}
            </p>
            <ul>
                <For
                    each=move || shown.get()
                    key=|&id| id
                    children=move |id| row(id, is_trash.get_untracked(), dragged)
                />
            </ul>
            <div class="row">
                <button
                    class="quiet small"
                    data-repeats
                    hidden=move || !list.read().has_more
                    on:click=|_| dispatch(LibraryIntent::ShowMore)
                >
                    {t!("clips-more")}
                </button>
                {move || {
                    can_empty_trash
                        .get()
                        .then(|| erase_button(Subject::Matches, "clips-empty-trash"))
                }}
            </div>
        </div>
        {move || has_batch.get().then(|| batch_bar(batch, is_trash.get()))}
    }
    .into_any()
}

fn tags() -> AnyView {
    let choices = model(App::clip_tags);
    let toggle = move |TagChoice { tag, .. }| {
        let chosen = TagChoice { tag: tag.clone(), is_chosen: true };
        let label = tag.clone();
        view! {
            <button
                class="small"
                dir="auto"
                aria-pressed=move || choices.read().contains(&chosen).to_string()
                on:click=move |_| dispatch(LibraryIntent::ToggleTag(tag.clone()))
            >
                {label}
            </button>
        }
    };
    view! {
        <div
            class="tags row"
            role="group"
            aria-label=t!("clip-tags")
            hidden=move || choices.read().is_empty()
        >
            <For each=move || choices.get() key=|choice| choice.tag.clone() children=toggle />
        </div>
    }
    .into_any()
}

fn batch_bar(batch: Memo<Option<Batch>>, is_trash: bool) -> AnyView {
    let buttons = || {
        view! {
            {action(Subject::Batch, "quote", "small", ClipAction::Quote)}
            <input
                class="field small wide"
                dir="auto"
                aria-label=t!("clips-add-tag")
                placeholder=t!("clips-add-tag")
                prop:value=model(App::batch_tag)
                on:input=|event| dispatch(ClipsIntent::TypeBatchTag(event_target_value(&event)))
                on:keydown=|event| {
                    if is_plain_enter(&event) {
                        dispatch(ClipsIntent::AddBatchTag)
                    }
                }
            />
            <Menu label=t!("more") class="end up">
                {|| menu_choices(Subject::Batch)}
            </Menu>
        }
        .into_any()
    };
    view! {
        <div class="batch" role="group" aria-label=t!("clips-batch")>
            <div class="row">
                <span class="wide" role="status">
                    {move || batch.get().map(|batch| t!("clips-chosen", count = batch.count))}
                </span>
                {intent_button("clips-choose-all", "link", || LibraryIntent::TickAll)}
                {intent_button("clips-choose-none", "link", || LibraryIntent::ClearTicks)}
            </div>
            <div class="row">
                {if is_trash { trash_buttons(Subject::Batch) } else { buttons() }}
            </div>
        </div>
    }
    .into_any()
}
