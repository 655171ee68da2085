//! The conversation with the coach.

mod aside;
mod chips;
mod composer;
mod ending;
mod offer;
mod proposal;
mod reply;
mod scroll;
mod turn;

use crate::branches;
use crate::clips::Clippable;
use crate::coach::CoachNotices;
use crate::desk::use_desk;
use crate::library::use_library;
use crate::store::{Topic, use_store};
use crate::widgets::{button, scroll_to, when_drawn};
use composer::Composer;
use ending::Announcer;
use leptos::prelude::*;
use mindmap_core::{ConversationId, Project, TurnId};
use scroll::Following;
use turn::TurnView;
use web_sys::ScrollLogicalPosition;

/// Turns drawn at first, and added by each "Show earlier", so that a long chat stays quick.
const PAGE: usize = 12;

/// The name under which a conversation's unsent message is kept.
pub fn message_scratch(conversation: ConversationId) -> String {
    match conversation {
        ConversationId::MAIN => "message".to_owned(),
        branch => format!("message.{branch}"),
    }
}

#[component]
pub fn ChatPane() -> impl IntoView {
    let desk = use_desk();
    let has_asked = Memo::new(move |_| desk.asking.read().is_some());
    view! {
        <section class="chat" aria-label=t!("chat")>
            {move || has_asked.get().then(|| lazy_view!(extras, () => aside::side_chats()))}
            <For each=move || [desk.conversation.get()] key=|&id| id let:id>
                <Conversation id />
            </For>
        </section>
    }
}

#[component]
fn Conversation(id: ConversationId) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let last = Memo::new(move |_| store.watch(Topic::Chat, |it| it.last_turn(id)));
    let count = RwSignal::new(PAGE);
    let shown = Memo::new(move |_| {
        let newest =
            |it: &Project| it.lineage(last.get()).take(count.get()).map(|(id, _)| id).collect();
        store.read::<Vec<TurnId>>(newest).into_iter().rev().collect::<Vec<_>>()
    });
    let has_earlier = move || store.read(|it| it.lineage(last.get()).nth(count.get()).is_some());
    let following = Following::new();

    Effect::new(move || {
        let Some(turn) = desk.target.read().as_ref().and_then(|it| it.turn()) else { return };
        let age = store.read(|it| it.lineage(last.get_untracked()).position(|(id, _)| id == turn));
        count.update(|count| *count = (*count).max(age.unwrap_or(0) + 1));
        following.pause();
        when_drawn(format!("#{turn}"), move |turn| {
            let mark = turn.query_selector(".message mark, .reply mark").ok().flatten();
            scroll_to(&mark.unwrap_or(turn.into()), ScrollLogicalPosition::Center);
            following.on_scroll();
        });
    });
    let show_earlier = move |_| {
        following.pause();
        let oldest = shown.read().first().copied();
        *count.write() += PAGE;
        if let Some(turn) = oldest {
            when_drawn(format!("#{turn}"), |it| scroll_to(&it, ScrollLogicalPosition::Nearest));
        }
    };
    let is_unbegun = Memo::new(move |_| {
        store.read(|it| {
            last.get().and_then(|last| it.turn(last)).is_none_or(|it| it.conversation != id)
        })
    });
    let beginning = move || match id {
        ConversationId::MAIN => Welcome().into_any(),
        id => lazy_view!(turns, (id: ConversationId) => branches::beginning(id)),
    };
    view! {
        <div class="conversation" hidden=desk.is_aside>
            {(id != ConversationId::MAIN).then(|| lazy_view!(turns, (id: ConversationId) => branches::banner(id)))}
            <div class="log" node_ref=following.viewport tabindex="0" on:scroll=move |_| following.on_scroll()>
                <div class="turns" node_ref=following.content>
                    <button class="quiet small" hidden=move || !has_earlier() on:click=show_earlier>{t!("chat-earlier")}</button>
                    <For each=move || shown.get() key=|&id| id let:id>
                        {lazy_view!(turns, (id: TurnId, last: Memo<Option<TurnId>>) => view! { <TurnView id last /> })}
                    </For>
                    {move || is_unbegun.get().then(beginning)}
                </div>
                <Clippable log=following.viewport />
            </div>
            <div class="chat-foot">
                <button class="latest small" hidden=following.is_on on:click=move |_| following.resume(None)>{t!("chat-latest")}</button>
                <CoachNotices />
                <Composer conversation=id last on_sent=move |turn| following.resume(Some(turn)) />
            </div>
            <Announcer last />
        </div>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let library = use_library();
    view! {
        <div class="welcome">
            <h2>{t!("welcome-title")}</h2>
            <p>{t!("welcome-body")}</p>
            <p>{t!("welcome-promise")}</p>
            {button("load-demo", "", move || library.open_demo())}
        </div>
    }
}
