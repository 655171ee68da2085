//! Where the writer thinks out loud, and steers the coach.

use crate::runtime::{dispatch, model, read};
use crate::widgets::{GrowingField, after_effects, intent_button, is_focus_lost, is_touch_screen};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::{Chip, ChipProblem, ComposerIntent, nudge_name};
use mindmap_app::navigation::NavigationIntent;
use mindmap_app::target::Target;
use mindmap_core::{Nudge, Preference};
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

#[component]
pub fn Composer(dictation: AnyView) -> impl IntoView {
    let composer = model(App::composer);
    let text = model(App::unsent_message);
    let field = NodeRef::<html::Textarea>::new();
    let focus = move || _ = field.try_get_untracked().flatten().map(|field| field.focus());
    // `autofocus` would work only for the page's first project.
    after_effects(move || {
        if is_focus_lost() && !is_touch_screen() {
            focus();
        }
    });
    Effect::new(move || {
        if read(|app| app.target() == Some(&Target::Composer)) {
            after_effects(focus);
        }
    });
    let is_answering = move || composer.read().is_answering;
    let send_or_stop = move |_| {
        dispatch(if is_answering() { ComposerIntent::Stop } else { ComposerIntent::Send });
        // An on-screen keyboard would cover the reply.
        match field.get_untracked().filter(|_| is_touch_screen()) {
            Some(field) => _ = field.blur(),
            None => focus(),
        }
    };
    let nudge = move |nudge: Nudge| {
        view! {
            <button
                class="small"
                disabled=move || !composer.read().can_nudge
                on:click=move |_| dispatch(ComposerIntent::Nudge(nudge))
            >
                {nudge_name(nudge)}
            </button>
        }
    };
    view! {
        <div class="nudges" hidden=move || !composer.read().shows_nudges>
            {Nudge::ALL.map(nudge)}
        </div>
        <div class="composer">
            <Subjects />
            <Chips />
            <GrowingField
                text
                element=field
                label=t!("message")
                placeholder=t!("message-placeholder")
                on_input=Box::new(on_input)
                on_enter=Box::new(|| dispatch(ComposerIntent::Send))
            />
            <div class="row">
                <PreferenceSlider />
                {dictation}
                <button
                    class="push"
                    class:primary=move || !is_answering()
                    disabled=move || !is_answering() && !composer.read().can_send
                    on:click=send_or_stop
                >
                    {move || t!(if is_answering() { "stop" } else { "send" })}
                </button>
            </div>
        </div>
    }
}

fn on_input(event: Event) {
    let way = event.dyn_ref::<InputEvent>().map(InputEvent::input_type).unwrap_or_default();
    let is_paste = way.starts_with("insertFromPaste") || way == "insertFromDrop";
    let text = event_target_value(&event);
    dispatch(if is_paste { ComposerIntent::Paste(text) } else { ComposerIntent::Type(text) });
}

/// What is selected, which the coach will see beside the message.
#[component]
fn Subjects() -> impl IntoView {
    let subjects = model(App::subjects);
    let chip = |label: String, remove: fn()| {
        view! {
            <div class="chip" title=t!("about-hint")>
                <span dir="auto">{label}</span>
                <button class="quiet" aria-label=t!("about-remove") on:click=move |_| remove()>
                    "✕"
                </button>
            </div>
        }
    };
    view! {
        {move || {
            subjects
                .get()
                .cards
                .map(|label| chip(label, || dispatch(NavigationIntent::Select(Vec::new()))))
        }}
        {move || {
            subjects
                .get()
                .passage
                .map(|label| chip(label, || dispatch(ComposerIntent::RemovePassage)))
        }}
    }
}

#[component]
fn Chips() -> impl IntoView {
    let chips = model(App::chips);
    move || {
        let chips = Some(chips.get()).filter(|chips| !chips.is_empty())?;
        Some(
            view! { <div class="chips">{chips.into_iter().enumerate().map(chip).collect_view()}</div> },
        )
    }
}

fn chip((index, Chip { words, is_coachs, has_note, problem }): (usize, Chip)) -> AnyView {
    let explanation = problem.map(|problem| {
        let (message, restore) = match problem {
            ChipProblem::InTrash(id) => (
                "chip-trashed",
                Some(intent_button("restore", "link", move || ComposerIntent::RestoreClip(id))),
            ),
            ChipProblem::Gone => ("chip-gone", None),
        };
        view! {
            <p class="hint problem" role="alert">
                {t!(message)}
                " "
                {restore}
            </p>
        }
    });
    let title = words.clone();
    view! {
        <div
            class="chip quoted"
            class:ai=is_coachs
            class:gone=problem.is_some()
            role="group"
            aria-label=t!("chip")
            title=title
        >
            {is_coachs.then(|| view! { <b>{t!("clip-by-coach")}</b> })}
            <span dir="auto">{words}</span>
            {has_note.then(|| view! { <b>{t!("chip-note")}</b> })}
            <button
                class="quiet"
                aria-label=t!("chip-remove")
                on:click=move |_| dispatch(ComposerIntent::RemoveChip(index))
            >
                "✕"
            </button>
        </div>
        {explanation}
    }
    .into_any()
}

#[component]
fn PreferenceSlider() -> impl IntoView {
    let stop =
        model(|app| Preference::ALL.iter().position(|&each| each == app.preference()).unwrap_or(0));
    let description = move || t!(&format!("preference-{}", stop.get()));
    let choose = |event| {
        let stop: usize = event_target_value(&event).parse().unwrap_or(0);
        if let Some(&preference) = Preference::ALL.get(stop) {
            dispatch(ComposerIntent::SetPreference(preference));
        }
    };
    view! {
        <div class="preference hint" title=description>
            {t!("preference-think")}
            <input
                type="range"
                max=Preference::ALL.len() - 1
                aria-label=t!("preference")
                aria-valuetext=description
                prop:value=stop
                on:change=choose
            />
            {t!("preference-map")}
        </div>
    }
}
