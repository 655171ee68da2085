//! One clip in the library.

use super::actions::{action, menu_choices, trash_buttons};
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{Menu, button, focus_when_drawn, is_composing, is_plain_enter, target_link};
use leptos::prelude::*;
use mindmap_app::clips::{
    ClipAction, ClipModel, Description, DescriptionIntent, LibraryIntent, Subject,
};
use mindmap_app::target::Target;
use mindmap_core::ClipId;
use web_sys::{DragEvent, KeyboardEvent};

/// `dragged` is shared by all the rows.
pub fn row(id: ClipId, is_trashed: bool, dragged: StoredValue<Option<ClipId>>) -> AnyView {
    let clip = model(move |app| app.clip(id));
    let Some(ClipModel { name, quotation, .. }) = clip.get_untracked() else {
        return ().into_any();
    };
    let description = model(move |app| app.clip_description(id));
    let is_editing = Memo::new(move |_| description.read().is_some());

    let on_key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return,
        };
        if event.alt_key() && !is_editing.get() {
            event.prevent_default();
            shift(id, by);
        }
    };
    let is_landing = RwSignal::new(false);
    let lift = move |event: DragEvent| {
        dragged.set_value(Some(id));
        _ = event.data_transfer().map(|data| data.set_data("application/x-mindmap-clip", ""));
    };
    let on_over = move |event: DragEvent| {
        if dragged.get_value().is_some_and(|clip| peek(|app| app.can_move_clip(clip, id))) {
            event.prevent_default();
            is_landing.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        is_landing.set(false);
        if let Some(clip) = dragged.get_value() {
            event.prevent_default();
            dispatch(LibraryIntent::Move { clip, to: id });
        }
    };
    let body = move || {
        if is_editing.get() { editor(id, description) } else { clip.get().map(details).into_any() }
    };
    let used_in = move || {
        let link = |(branch, label)| target_link(label, Target::Conversation(branch));
        clip.get().map(|clip| clip.used_in.into_iter().map(link).collect_view())
    };
    let source = move || {
        let quotation = clip.get()?.quotation;
        Some(match quotation.target {
            Some(target) => target_link(quotation.source, target),
            None => view! { <span class="hint">{quotation.source}</span> }.into_any(),
        })
    };
    view! {
        <li
            class="clip"
            class:ai=quotation.is_coachs
            class:landing=is_landing
            id=id.to_string()
            aria-label=name.clone()
            aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
            tabindex="-1"
            draggable=move || (!is_editing.get()).to_string()
            on:keydown=on_key
            on:dragstart=lift
            on:dragend=move |_| dragged.set_value(None)
            on:dragover=on_over
            on:dragleave=move |_| is_landing.set(false)
            on:drop=on_drop
        >
            <input
                type="checkbox"
                aria-label=t!("clip-choose", words = name.as_str())
                prop:checked=model(move |app| app.is_clip_ticked(id))
                on:change=move |event| dispatch(
                    LibraryIntent::Tick(id, event_target_checked(&event)),
                )
            />
            <p class="words" dir="auto">
                {quotation.words}
            </p>
            {body}
            <div class="row users">{used_in}</div>
            <div class="row">
                <span class="wide">{source}</span>
                {if is_trashed { trash_buttons(Subject::Clip(id)) } else { buttons(id) }}
            </div>
        </li>
    }
    .into_any()
}

fn buttons(id: ClipId) -> AnyView {
    let describe = move || {
        dispatch(DescriptionIntent::Open(id));
        focus_when_drawn(format!("#{id} textarea"));
    };
    view! {
        {action(Subject::Clip(id), "quote", "quiet small", ClipAction::Quote)}
        <Menu label=t!("more") class="end">
            {button("clip-describe", "", describe)}
            {button("clip-up", "", move || shift(id, -1))}
            {button("clip-down", "", move || shift(id, 1))}
            <hr />
            {move || menu_choices(Subject::Clip(id))}
        </Menu>
    }
    .into_any()
}

fn details(ClipModel { quotation, states, tags, .. }: ClipModel) -> AnyView {
    let badge = |class: &'static str| {
        move |text: String| {
            view! {
                <span class=class dir="auto">
                    {text}
                </span>
            }
        }
    };
    view! {
        {quotation
            .note
            .map(|note| {
                view! {
                    <p class="note" dir="auto">
                        {note}
                    </p>
                }
            })}
        <div class="row">
            {states
                .into_iter()
                .map(badge("badge state"))
                .chain(tags.into_iter().map(badge("badge")))
                .collect_view()}
        </div>
    }
    .into_any()
}

fn editor(id: ClipId, description: Memo<Option<Description>>) -> AnyView {
    let typed = move || description.get().unwrap_or_default();
    let finish = move |intent: DescriptionIntent| {
        dispatch(intent);
        if peek(|app| app.clip_description(id).is_none()) {
            focus(id);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            event.prevent_default();
            finish(DescriptionIntent::Save(id));
        } else if event.key() == "Escape" && !is_composing(&event) {
            finish(DescriptionIntent::Cancel(id));
        }
    };
    view! {
        <div class="clip-editor">
            <label>
                {t!("clip-note")}
                <textarea
                    class="field"
                    rows="3"
                    dir="auto"
                    prop:value=move || typed().note
                    on:input=move |event| dispatch(
                        DescriptionIntent::TypeNote(id, event_target_value(&event)),
                    )
                    on:keydown=on_key
                ></textarea>
            </label>
            <label class="pick">
                <input
                    type="checkbox"
                    prop:checked=move || typed().shares_note
                    on:change=move |event| dispatch(
                        DescriptionIntent::ShareNote(id, event_target_checked(&event)),
                    )
                />
                {t!("clip-share-note")}
            </label>
            <label>
                {t!("clip-tags")}
                <input
                    class="field"
                    dir="auto"
                    placeholder=t!("clip-tags-hint")
                    prop:value=move || typed().tags
                    on:input=move |event| dispatch(
                        DescriptionIntent::TypeTags(id, event_target_value(&event)),
                    )
                    on:keydown=on_key
                />
            </label>
            <div class="row">
                {button("save", "primary small", move || finish(DescriptionIntent::Save(id)))}
                {button("cancel", "small", move || finish(DescriptionIntent::Cancel(id)))}
            </div>
        </div>
    }
    .into_any()
}

fn shift(id: ClipId, by: isize) {
    dispatch(LibraryIntent::Shift(id, by));
    focus(id);
}

fn focus(id: ClipId) {
    focus_when_drawn(format!("#{id}"));
}
