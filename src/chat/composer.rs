//! Where the writer thinks out loud, and steers the coach.

use super::turn::nudge_name;
use super::{chips, message_scratch};
use crate::coach::use_coach;
use crate::desk::{Target, use_desk};
use crate::platform::storage;
use crate::store::{Topic, use_store};
use crate::study::use_study;
use crate::voice::Dictate;
use crate::widgets::{after_effects, is_focus_lost, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::study;
use mindmap_core::text::abridge;
use mindmap_core::{Attachments, ConversationId, Nudge, Preference, Project, TurnId};
use web_sys::KeyboardEvent;

#[component]
pub fn Composer(
    conversation: ConversationId,
    last: Memo<Option<TurnId>>,
    #[prop(into)] on_sent: Callback<TurnId>,
) -> impl IntoView {
    let (store, desk, coach, joined) = (use_store(), use_desk(), use_coach(), use_study());
    let field = NodeRef::<html::Textarea>::new();
    let text = RwSignal::new(store.scratch(&message_scratch(conversation)).unwrap_or_default());
    let set_text = move |typed: String| {
        store.set_scratch(&message_scratch(conversation), &typed);
        text.try_set(typed);
    };
    let focus = move || _ = field.try_get_untracked().flatten().map(|field| field.focus());
    // `autofocus` would work only for the page's first project.
    after_effects(move || {
        if is_focus_lost() && !is_touch_screen() {
            focus();
        }
    });
    Effect::new(move || {
        if *desk.target.read() == Some(Target::Composer) {
            let opening = desk.opening.write_untracked().take();
            if let Some(opening) = opening.filter(|_| text.read_untracked().is_empty()) {
                set_text(opening);
            }
            after_effects(focus);
        }
    });

    let running = Memo::new(move |_| last.get().filter(|&turn| coach.running(store, turn)));
    // Recording can wait for another tab, and a second Enter meanwhile must not send twice.
    let is_recording = RwSignal::new(false);
    let is_sendable = move |it: &Project| {
        it.is_open(conversation) && desk.chips.read().iter().all(|chip| it.sendable(chip).is_some())
    };
    let is_ready = Memo::new(move |_| {
        store.watch(Topic::Chat, is_sendable)
            && running.read().is_none()
            && !is_recording.get()
            && coach.can_send()
    });
    let has_chips = Memo::new(move |_| !desk.chips.read().is_empty());
    let start_turn = move |nudge: Option<Nudge>| {
        let (message, joined) = (text.get(), joined.get());
        if !is_ready.get() || (nudge.is_none() && message.trim().is_empty()) {
            return;
        }
        let focus = Attachments {
            cards: desk.selection.get(),
            passage: desk.passage.get(),
            clips: desk.chips.get(),
        };
        let sent = message.clone();
        let open = move |project: &mut Project| {
            study::enforce(joined.as_ref(), project)?;
            match nudge {
                Some(nudge) => project.nudge(conversation, nudge, focus),
                None => project.say(conversation, &message, focus),
            }
        };
        is_recording.set(true);
        spawn_local(async move {
            let turn = store.perform(open).await;
            is_recording.try_set(false);
            let Some(turn) = turn else { return };
            if nudge.is_none() {
                let typed = text.try_get_untracked().unwrap_or_default();
                set_text(typed.strip_prefix(&sent).unwrap_or(&typed).to_owned());
            }
            desk.passage.try_set(None);
            desk.set_chips(conversation, Vec::new());
            on_sent.try_run(turn);
            coach.answer(store, turn);
            if turn == TurnId(1) {
                storage::persist().await;
            }
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            event.prevent_default();
            start_turn(None);
        }
    };
    let send_or_stop = move |_| {
        match running.get() {
            Some(turn) => coach.stop(store, turn),
            None => start_turn(None),
        }
        // An on-screen keyboard would cover the reply.
        match field.get_untracked().filter(|_| is_touch_screen()) {
            Some(field) => _ = field.blur(),
            None => focus(),
        }
    };
    let is_blank = Memo::new(move |_| text.read().trim().is_empty());
    let nudge = move |nudge| {
        view! { <button class="small" disabled=move || !is_ready.get() on:click=move |_| start_turn(Some(nudge))>{nudge_name(nudge)}</button> }
    };
    view! {
        <div class="nudges" hidden=move || last.read().is_none()>{Nudge::ALL.map(nudge)}</div>
        <div class="composer">
            <FocusChips />
            {move || has_chips.get().then(|| lazy_view!(turns, () => chips::chips()))}
            <div class="growing" data-text=text>
                <textarea
                    node_ref=field
                    rows="1"
                    dir="auto"
                    enterkeyhint="send"
                    aria-label=t!("message")
                    placeholder=t!("message-placeholder")
                    prop:value=text
                    on:input=move |event| set_text(event_target_value(&event))
                    on:keydown=on_key
                ></textarea>
            </div>
            <div class="row">
                <LeanSlider />
                <Dictate text on_text=set_text />
                <button
                    class="push"
                    class:primary=move || running.read().is_none()
                    disabled=move || running.read().is_none() && (!is_ready.get() || is_blank.get())
                    on:click=send_or_stop
                >
                    {move || t!(if running.read().is_some() { "stop" } else { "send" })}
                </button>
            </div>
        </div>
    }
}

fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// What is selected, which the coach will see beside the message.
#[component]
fn FocusChips() -> impl IntoView {
    const SHOWN_LENGTH: usize = 80;
    let (store, desk) = (use_store(), use_desk());
    let cards = Memo::new(move |_| match **desk.selection.read() {
        [] => None,
        [only] => store.watch(Topic::Map, |it| {
            Some(t!("about-card", words = abridge(&it.map().card(only)?.text, SHOWN_LENGTH)))
        }),
        ref several => Some(t!("about-cards", count = several.len())),
    });
    let passage = move || {
        desk.passage.get().map(|words| t!("about-passage", words = abridge(&words, SHOWN_LENGTH)))
    };
    view! {
        {move || cards.get().map(|label| view! { <Chip label on_remove=move || desk.selection.set(Vec::new()) /> })}
        {move || passage().map(|label| view! { <Chip label on_remove=move || desk.passage.set(None) /> })}
    }
}

#[component]
fn Chip(label: String, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    view! {
        <div class="chip" title=t!("about-hint")>
            <span dir="auto">{label}</span>
            <button class="quiet" aria-label=t!("about-remove") on:click=move |_| on_remove.run(())>"✕"</button>
        </div>
    }
}

#[component]
fn LeanSlider() -> impl IntoView {
    let store = use_store();
    let stop = move || {
        store.watch(Topic::Settings, |it| {
            Preference::ALL.iter().position(|&lean| lean == it.preference())
        })
    };
    let description = move || t!(&format!("lean-{}", stop().unwrap_or(0)));
    let choose = move |event| {
        if let Some(&lean) = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|stop: usize| Preference::ALL.get(stop))
        {
            store.act(move |project| project.set_preference(lean));
        }
    };
    view! {
        <div class="lean hint" title=description>
            {t!("lean-think")}
            <input type="range" max=Preference::ALL.len() - 1 aria-label=t!("lean") aria-valuetext=description prop:value=stop on:change=choose />
            {t!("lean-map")}
        </div>
    }
}
