//! The Clips tab.

use super::actions::Actions;
use super::row::Row;
use crate::desk::use_desk;
use crate::store::{Topic, use_store};
use crate::widgets::{Menu, after_effects, button, is_focus_lost, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::clips::Filter;
use mindmap_core::{ClipChange, ClipId, Project};
use web_sys::{HtmlInputElement, KeyboardEvent};

/// Rows drawn at first, and added by each "Show more", so that a large library stays quick.
const PAGE: usize = 20;

/// What the rows share.
#[derive(Clone, Copy)]
pub struct List {
    pub shown: Memo<Vec<ClipId>>,
    pub ticked: RwSignal<Vec<ClipId>>,
    pub dragged: StoredValue<Option<ClipId>>,
}

pub fn library() -> AnyView {
    let (store, desk) = (use_store(), use_desk());
    let (filter, count) = (RwSignal::new(Filter::default()), RwSignal::new(PAGE));
    let find = move |limit| {
        store.watch(Topic::Chat, |it| filter.read().find(it, desk.conversation.get(), limit))
    };
    let found = Memo::new(move |_| find(count.get() + 1));
    let shown = Memo::new(move |_| found.read().iter().copied().take(count.get()).collect());
    let list = List { shown, ticked: RwSignal::default(), dragged: StoredValue::new(None) };
    let is_trash = Memo::new(move |_| filter.read().is_trash);
    let narrow = move |change: &dyn Fn(&mut Filter)| {
        change(&mut filter.write());
        count.set(PAGE);
    };

    // A tick outlasts a search, but not the clip's leaving this conversation or the trash.
    let chosen = Memo::new(move |_| {
        let is_here = |it: &Project, id| {
            it.clip(id).is_some_and(|it| filter.read().covers(it, desk.conversation.get()))
        };
        let mut ids = list.ticked.get();
        ids.retain(|&id| store.watch(Topic::Chat, |project| is_here(project, id)));
        ids
    });
    let is_batch = Memo::new(move |_| chosen.read().len() > 1);

    let unsearched = Memo::new(move |_| Filter { query: String::new(), ..filter.get() });
    let tags = Memo::new(move |_| {
        store.watch(Topic::Chat, |it| unsearched.read().choices(it, desk.conversation.get()))
    });
    let tag = move |tag: String| {
        let (label, own) = (tag.clone(), tag.clone());
        let toggle = move |filter: &mut Filter| match filter.tags.iter().position(|it| *it == tag) {
            Some(place) => _ = filter.tags.remove(place),
            None => filter.tags.push(tag.clone()),
        };
        let is_on = move || unsearched.read().tags.contains(&own).to_string();
        view! { <button class="small" dir="auto" aria-pressed=is_on on:click=move |_| narrow(&toggle)>{label}</button> }
    };
    let emptiness = move || match filter.read() {
        _ if !found.read().is_empty() => String::new(),
        filter if !filter.query.trim().is_empty() || !filter.tags.is_empty() => {
            t!("clips-no-match")
        }
        filter => t!(if filter.is_trash { "clips-trash-empty" } else { "clips-empty" }),
    };
    let toggle_trash = move |_| {
        list.ticked.set(Vec::new());
        narrow(&|filter| (filter.is_trash, filter.tags) = (!filter.is_trash, Vec::new()));
    };
    let can_empty = Memo::new(move |_| {
        *filter.read() == Filter { is_trash: true, ..Filter::default() } && !found.read().is_empty()
    });
    let everything = Actions { store, desk, ids: Signal::derive(move || find(usize::MAX)) };

    // A row takes the focus with it when it goes, so the list picks that up.
    let scroller = NodeRef::<html::Div>::new();
    Effect::watch(
        move || shown.track(),
        move |_, _, _| {
            after_effects(move || {
                if is_focus_lost() {
                    _ = scroller.try_get_untracked().flatten().map(|list| list.focus());
                }
            })
        },
        false,
    );
    view! {
        <div class="clips-head row">
            <input
                class="field wide"
                type="search"
                dir="auto"
                aria-label=t!("clips-search")
                placeholder=t!("clips-search")
                on:input=move |event| narrow(&|filter| filter.query = event_target_value(&event))
            />
            <button class="quiet" aria-pressed=move || is_trash.get().to_string() on:click=toggle_trash>{t!("clips-trash")}</button>
            <div class="tags row" role="group" aria-label=t!("clip-tags") hidden=move || tags.read().is_empty()>
                <For each=move || tags.get() key=String::clone children=tag />
            </div>
        </div>
        <div class="clips" node_ref=scroller tabindex="-1">
            <p class="hint" role="status">{emptiness}</p>
            <ul><For each=move || shown.get() key=|&id| id let:id><Row id list /></For></ul>
            <div class="row">
                <button class="quiet small" hidden=move || found.read().len() <= count.get() on:click=move |_| *count.write() += PAGE>{t!("clips-more")}</button>
                {move || can_empty.get().then(|| everything.erase("clips-empty-trash"))}
            </div>
        </div>
        {move || is_batch.get().then(|| batch(Actions { store, desk, ids: chosen.into() }, list, is_trash.get(), everything.ids))}
    }
    .into_any()
}

fn batch(actions: Actions, list: List, is_trash: bool, all: Signal<Vec<ClipId>>) -> AnyView {
    let add_tag = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            let field: HtmlInputElement = event_target(&event);
            let (ids, change) = (actions.ids.get(), ClipChange::Tag(field.value()));
            actions
                .store
                .act_then(move |it| it.change_clips(&ids, &change), move |()| field.set_value(""));
        }
    };
    let kept = move || {
        view! {
            {actions.quote("small")}
            <input class="field small wide" dir="auto" aria-label=t!("clips-add-tag") placeholder=t!("clips-add-tag") on:keydown=add_tag />
            <Menu label=t!("more") class="end up">{move || actions.others()}</Menu>
        }
        .into_any()
    };
    view! {
        <div class="batch" role="group" aria-label=t!("clips-batch")>
            <div class="row">
                <span class="wide" role="status">{move || t!("clips-chosen", count = actions.ids.read().len())}</span>
                {button("clips-choose-all", "link", move || list.ticked.set(all.get()))}
                {button("clips-choose-none", "link", move || list.ticked.set(Vec::new()))}
            </div>
            <div class="row">{if is_trash { actions.in_trash() } else { kept() }}</div>
        </div>
    }
    .into_any()
}
