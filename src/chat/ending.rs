//! The end of a turn: the reply as it streams, or why there is none.

use super::reply::Reply;
use crate::coach::{Failure, use_coach};
use crate::desk::use_desk;
use crate::platform::locks;
use crate::store::{Store, Topic, use_store};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::markdown;
use mindmap_core::{Ending, Text, Turn, TurnId};

const POLL_OTHER_TAB_MS: u32 = 500;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Running,
    /// It has no ending and this tab is not running it: another tab is, or a reload cut it short.
    Open,
    Ended(Ending),
}

#[component]
pub fn TurnEnding(id: TurnId, last: Memo<Option<TurnId>>) -> impl IntoView {
    let (store, coach) = (use_store(), use_coach());
    let conversation = use_desk().conversation.get_untracked();
    let stage = Memo::new(move |_| match store.watch(Topic::Chat, |it| it.turn(id)?.ending) {
        _ if coach.running(store, id) => Stage::Running,
        Some(ending) => Stage::Ended(ending),
        None => Stage::Open,
    });
    let retry = move || {
        // A fork may end on a turn that is not its own.
        let is_due = |turn: &Turn| turn.is_unanswered() && turn.conversation == conversation;
        (store.read(|it| it.turn(id).is_some_and(is_due)) && last.get() == Some(id)).then(|| {
            view! { <button class="small" disabled=move || !coach.can_send() on:click=move |_| coach.answer(store, id)>{t!("retry")}</button> }
        })
    };
    let notice =
        move |reason: AnyView| view! { <div class="ending">{reason}{retry}</div> }.into_any();
    let plain = move |key: &str| notice(view! { <span>{t!(key)}</span> }.into_any());
    let unfinished = move || store.read(|it| Some(it.turn(id)?.unfinished.last()?.text.clone()));
    let arrived = move || unfinished().map(|text| view! { <Reply text /> });
    move || match stage.get() {
        Stage::Running => {
            let streamed = Signal::derive(move || Text::from(coach.streamed(store, id)));
            view! { <Reply text=streamed /><div class="thinking" aria-hidden="true"></div> }
                .into_any()
        }
        Stage::Open => {
            let is_elsewhere = watch_other_tabs(store, id);
            let explain = move || {
                Some(if is_elsewhere.get()? {
                    view! { <p class="hint">{t!("turn-elsewhere")}</p> }.into_any()
                } else {
                    plain("turn-interrupted")
                })
            };
            explain.into_any()
        }
        Stage::Ended(Ending::Answered) => ().into_any(),
        Stage::Ended(Ending::Empty) => plain("turn-empty"),
        Stage::Ended(Ending::Stopped) => view! { {arrived()}{plain("turn-stopped")} }.into_any(),
        Stage::Ended(Ending::Failed) => {
            view! { {arrived()}{notice(view! { <Failure turn=id /> }.into_any())} }.into_any()
        }
    }
}

/// Whether another tab is running the turn, once that is known.
fn watch_other_tabs(store: Store, turn: TurnId) -> RwSignal<Option<bool>> {
    let is_elsewhere = RwSignal::new(None);
    spawn_local(async move {
        loop {
            let is_held = Some(locks::held().await.contains(&store.turn_lock(turn)));
            match is_elsewhere.try_get_untracked() {
                None => return,
                Some(known) if known != is_held => is_elsewhere.set(is_held),
                Some(_) => {}
            }
            TimeoutFuture::new(POLL_OTHER_TAB_MS).await;
        }
    });
    is_elsewhere
}

/// Tells a screen reader once that the coach is replying, and then the whole reply, once.
#[component]
pub fn Announcer(last: Memo<Option<TurnId>>) -> impl IntoView {
    let (store, coach) = (use_store(), use_coach());
    let running = Memo::new(move |_| last.get().filter(|&turn| coach.running(store, turn)));
    let announcement = RwSignal::new(String::new());
    Effect::new(move |was_running: Option<Option<TurnId>>| {
        match (was_running.flatten(), running.get()) {
            (_, Some(_)) => announcement.set(t!("announce-replying")),
            (Some(turn), None) => spawn_local(
                lazy_task!(turns, (store: Store, turn: TurnId, announcement: RwSignal<String>) => {
                    announcement.try_set(summary(store, turn));
                }),
            ),
            (None, None) => {}
        }
        running.get()
    });
    view! { <div class="visually-hidden" role="status">{announcement}</div> }
}

fn summary(store: Store, id: TurnId) -> String {
    store.read(|project| {
        match project.turn(id).filter(|turn| turn.ending == Some(Ending::Answered)) {
            Some(turn) => {
                let spoken =
                    |text: &str| markdown::plain_text(&markdown::parse(text, &Text::default()));
                let reply: String = turn.texts().map(|said| spoken(&said.text)).collect();
                t!("announce-reply", reply = reply, count = turn.proposals().count())
            }
            None => t!("announce-no-reply"),
        }
    })
}
