//! The conversation with the coach.

mod composer;
mod ending;
mod offer;
mod proposal;
mod reply;
mod scroll;
mod turn;

use crate::coach::CoachNotices;
use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::{scroll_to, when_drawn};
use composer::Composer;
use ending::Announcer;
use leptos::prelude::*;
use mindmap_core::{Project, Quote, TurnId};
use scroll::Following;
use turn::TurnView;
use web_sys::ScrollLogicalPosition;

/// Turns drawn at first, and added by each "Show earlier", so that a long chat stays quick.
const PAGE: usize = 12;

#[component]
pub fn ChatPane() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let last =
        Memo::new(move |_| store.watch(Topic::Chat, |it| it.last_turn(desk.conversation.get())));
    let count = RwSignal::new(PAGE);
    let shown = Memo::new(move |_| {
        let newest =
            |it: &Project| it.lineage(last.get()).take(count.get()).map(|(id, _)| id).collect();
        store.read::<Vec<TurnId>>(newest).into_iter().rev().collect::<Vec<_>>()
    });
    let has_earlier = move || store.read(|it| it.lineage(last.get()).nth(count.get()).is_some());
    let following = Following::new();

    Effect::new(move || {
        let turn = match &*desk.target.read() {
            Some(Target::Turn(turn, _)) => Some(*turn),
            Some(Target::Words(quotes)) => quotes.iter().find_map(Quote::message),
            _ => None,
        };
        let Some(turn) = turn else { return };
        let age = store.read(|it| it.lineage(last.get_untracked()).position(|(id, _)| id == turn));
        count.update(|count| *count = (*count).max(age.unwrap_or(0) + 1));
        following.pause();
        when_drawn(format!("#{turn}"), |turn| {
            let mark = turn.query_selector(".message mark").ok().flatten();
            scroll_to(&mark.unwrap_or(turn), ScrollLogicalPosition::Center);
        });
    });
    let show_earlier = move |_| {
        following.pause();
        *count.write() += PAGE;
    };
    view! {
        <section class="chat" aria-label=t!("chat")>
            <div class="log" node_ref=following.viewport tabindex="0" on:scroll=move |_| following.on_scroll()>
                <div class="turns" node_ref=following.content>
                    {move || last.read().is_none().then(Welcome)}
                    <button class="quiet small" hidden=move || !has_earlier() on:click=show_earlier>{t!("chat-earlier")}</button>
                    <For each=move || shown.get() key=|&id| id let:id>
                        <TurnView id last />
                    </For>
                </div>
            </div>
            <div class="chat-foot">
                <button class="latest small" hidden=following.is_on on:click=move |_| following.resume()>{t!("chat-latest")}</button>
                <CoachNotices />
                <Composer last on_sent=move || following.resume() />
            </div>
            <Announcer last />
        </section>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <h2>{t!("welcome-title")}</h2>
            <p>{t!("welcome-body")}</p>
            <p>{t!("welcome-promise")}</p>
        </div>
    }
}
