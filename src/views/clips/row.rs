//! One clip in the library.

use super::actions::Actions;
use super::library::List;
use super::source;
use crate::branches;
use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::{
    Menu, button, focus_when_drawn, is_composing, is_plain_enter, labelled_button,
};
use leptos::html;
use leptos::prelude::*;
use mindmap_core::text::abridge;
use mindmap_core::{Clip, ClipChange, ClipId, ConversationId};
use web_sys::{DragEvent, KeyboardEvent};

/// Enough of a clip to name it by.
const NAME_LENGTH: usize = 60;

#[component]
pub fn Row(id: ClipId, list: List) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let Clip { clipping, is_trashed, .. } = store.read(|it| it.clip(id).cloned())?;
    let clip = Memo::new(move |_| store.watch(Topic::Chat, |it| it.clip(id).cloned()));
    let actions = Actions { store, desk, ids: vec![id].into() };
    let is_editing = RwSignal::new(store.scratch(&format!("note.{id}")).is_some());

    let is_pinned = move |id| store.read(|it| it.clip(id).map(|clip| clip.is_pinned));
    let shift = move |by: isize| {
        let shown = list.shown.get();
        let place = shown.iter().position(|&it| it == id).and_then(|it| it.checked_add_signed(by));
        let other = *shown.get(place?).filter(|&&other| is_pinned(other) == is_pinned(id))?;
        store.act_then(move |it| it.move_clip(id, other), move |()| focus(id));
        Some(())
    };
    let on_key = move |event: KeyboardEvent| {
        if event.alt_key() && matches!(&*event.key(), "ArrowUp" | "ArrowDown") && !is_editing.get()
        {
            event.prevent_default();
            shift(if event.key() == "ArrowUp" { -1 } else { 1 });
        }
    };
    let lift = move |event: DragEvent| {
        list.dragged.set_value(Some(id));
        _ = event.data_transfer().map(|data| data.set_data("application/x-mindmap-clip", ""));
    };
    let is_landing = RwSignal::new(false);
    let arriving =
        move || list.dragged.get_value().filter(|&it| it != id && is_pinned(it) == is_pinned(id));
    let on_over = move |event: DragEvent| {
        if arriving().is_some() {
            event.prevent_default();
            is_landing.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        is_landing.set(false);
        if let Some(dragged) = arriving() {
            event.prevent_default();
            store.act(move |project| project.move_clip(dragged, id));
        }
    };
    let tick = move |event| {
        list.ticked.write().retain(|&other| other != id);
        list.ticked.write().extend(event_target_checked(&event).then_some(id));
    };
    let users = Memo::new(move |_| {
        let named = |user| (user, branches::title(store, user));
        store.watch(Topic::Chat, |it| it.branches_using(id).map(named).collect::<Vec<_>>())
    });
    let user = move |(user, name): (ConversationId, String)| {
        labelled_button(
            t!("clip-used-in", name = name),
            "link",
            Box::new(move || desk.show(Target::Conversation(user))),
        )
    };
    let body = move || match clip.get() {
        Some(clip) if is_editing.get() => editor(id, &clip, is_editing),
        clip => clip.map(details).into_any(),
    };
    let kept = move || {
        view! {
            {actions.quote("quiet small")}
            <Menu label=t!("more") class="end">
                {button("clip-describe", "", move || is_editing.set(true))}
                {button("clip-up", "", move || _ = shift(-1))}
                {button("clip-down", "", move || _ = shift(1))}
                <hr />
                {move || actions.others()}
            </Menu>
        }
        .into_any()
    };
    let name = abridge(clipping.text(), NAME_LENGTH);
    Some(view! {
        <li
            class="clip"
            class:ai=!clipping.is_writers()
            class:landing=is_landing
            id=id.to_string()
            aria-label=name.clone()
            aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
            tabindex="-1"
            draggable=move || (!is_editing.get()).to_string()
            on:keydown=on_key
            on:dragstart=lift
            on:dragend=move |_| list.dragged.set_value(None)
            on:dragover=on_over
            on:dragleave=move |_| is_landing.set(false)
            on:drop=on_drop
        >
            <input type="checkbox" aria-label=t!("clip-choose", words = name.as_str()) prop:checked=move || list.ticked.read().contains(&id) on:change=tick />
            <p class="words" dir="auto">{clipping.text().to_string()}</p>
            {body}
            <div class="row users">{move || users.get().into_iter().map(user).collect_view()}</div>
            <div class="row">
                <span class="wide">{let clipping = clipping.clone(); move || source(&clipping)}</span>
                {if is_trashed { actions.in_trash() } else { kept() }}
            </div>
        </li>
    })
}

fn details(clip: Clip) -> AnyView {
    let note = clip.clipping.note.to_string();
    let states = [
        (clip.is_pinned, "clip-pinned"),
        (clip.home.is_none(), "clip-in-project"),
        (clip.shares_note && !note.is_empty(), "clip-note-shared"),
    ];
    let states =
        states.into_iter().filter(|it| it.0).map(|(_, message)| ("badge state", t!(message)));
    let badge = |(class, text): (&'static str, String)| view! { <span class=class dir="auto">{text}</span> };
    let badges =
        states.chain(clip.tags.into_iter().map(|tag| ("badge", tag))).map(badge).collect_view();
    view! {
        {(!note.is_empty()).then(|| view! { <p class="note" dir="auto">{note}</p> })}
        <div class="row">{badges}</div>
    }
    .into_any()
}

/// The note and the tags. A note that is being typed survives a reload or a search.
fn editor(id: ClipId, clip: &Clip, is_editing: RwSignal<bool>) -> AnyView {
    let (store, scratch) = (use_store(), move || format!("note.{id}"));
    let note =
        RwSignal::new(store.scratch(&scratch()).unwrap_or_else(|| clip.clipping.note.to_string()));
    let (tags, shares_note) =
        (RwSignal::new(clip.tags.join(", ")), RwSignal::new(clip.shares_note));
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| _ = field.focus());
    let close = move || {
        store.set_scratch(&scratch(), "");
        is_editing.try_set(false);
        focus(id);
    };
    let save = move || {
        let change = ClipChange::Describe {
            note: note.get(),
            shares_note: shares_note.get(),
            tags: tags.get(),
        };
        store.act_then(move |it| it.change_clips(&[id], &change), move |()| close());
    };
    let on_key = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            event.prevent_default();
            save();
        } else if event.key() == "Escape" && !is_composing(&event) {
            close();
        }
    };
    let keep = move |event| store.set_scratch(&scratch(), &event_target_value(&event));
    view! {
        <div class="clip-editor">
            <label>{t!("clip-note")}<textarea class="field" node_ref=field rows="3" dir="auto" bind:value=note on:input=keep on:keydown=on_key></textarea></label>
            <label class="pick"><input type="checkbox" bind:checked=shares_note />{t!("clip-share-note")}</label>
            <label>{t!("clip-tags")}<input class="field" dir="auto" placeholder=t!("clip-tags-hint") bind:value=tags on:keydown=on_key /></label>
            <div class="row">{button("save", "primary small", save)}{button("cancel", "small", close)}</div>
        </div>
    }
    .into_any()
}

fn focus(id: ClipId) {
    focus_when_drawn(format!("#{id}"));
}
