//! The conversation with the coach.

mod composer;
mod group;
mod message;
mod offer;
mod proposal;
mod turn;
mod waiting;

pub use waiting::waiting;

use crate::runtime::{dispatch, fetch_coach, model, read};
use crate::widgets::{Following, dialog_button, scroll_to, when_drawn};
use composer::Composer;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::chat::{ComposerIntent, Thread, ThreadIntent, nudge_name};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::target::Target;
use mindmap_core::{ConversationId, Nudge};
use web_sys::ScrollLogicalPosition;

#[component]
pub fn Conversation(
    id: ConversationId,
    banner: AnyView,
    notices: AnyView,
    dictation: AnyView,
    selection_menu: fn(NodeRef<Div>) -> AnyView,
    demo_button: fn() -> AnyView,
) -> impl IntoView {
    let thread = model(App::thread);
    let following = Following::new();
    follow_target(following);
    let last_sent = model(App::last_sent);
    Effect::watch(move || last_sent.get(), move |&turn, _, _| following.resume(turn), false);

    let show_earlier = move |_| {
        following.pause();
        let oldest = thread.read().turns.first().copied();
        dispatch(ThreadIntent::ShowEarlier);
        if let Some(turn) = oldest {
            when_drawn(format!("#{turn}"), |turn| scroll_to(&turn, ScrollLogicalPosition::Nearest));
        }
    };
    let show_later = move |_| {
        following.pause();
        dispatch(ThreadIntent::ShowLater);
    };
    let show_latest = move |_| {
        dispatch(ThreadIntent::ShowLatest);
        following.resume(None);
    };
    // The code is fetched from the first key, so that it is there by the time of the first reply.
    let has_words = model(|app| !app.unsent_message().is_empty());
    let needs_turns = Memo::new(move |was_needed: Option<&bool>| {
        was_needed == Some(&true) || !thread.read().turns.is_empty() || has_words.get()
    });
    let announcement = RwSignal::new(String::new());
    let turns = move || {
        spawn_local(fetch_coach());
        lazy_view!(
            conversation,
            (thread: Memo<Thread>, announcement: RwSignal<String>) => turn::turns(thread, announcement),
            message::messages_alone
        )
    };
    let is_unbegun = Memo::new(move |_| thread.read().is_unbegun);
    let beginning = move || match read(|app| app.branch_beginning(id)) {
        Some(beginning) => message::branch_beginning(beginning),
        None => welcome(demo_button()),
    };
    view! {
        <div class="conversation" hidden=model(App::is_side_chat_shown)>
            {banner}
            <div
                class="log"
                node_ref=following.viewport
                tabindex="0"
                on:scroll=move |_| following.on_scroll()
            >
                <div class="turns" node_ref=following.content>
                    <button
                        class="quiet small"
                        hidden=move || !thread.read().has_earlier
                        on:click=show_earlier
                    >
                        {t!("chat-earlier")}
                    </button>
                    {move || needs_turns.get().then(turns)}
                    <button
                        class="quiet small"
                        hidden=move || !thread.read().has_later
                        on:click=show_later
                    >
                        {t!("chat-later")}
                    </button>
                    {move || is_unbegun.get().then(beginning)}
                </div>
                {selection_menu(following.viewport)}
            </div>
            <div class="chat-foot">
                <button
                    class="latest small"
                    hidden=move || following.is_on.get() && !thread.read().has_later
                    on:click=show_latest
                >
                    {t!("chat-latest")}
                </button>
                {notices}
                <WaitingButton />
                <Composer dictation />
            </div>
            <div class="visually-hidden" role="status">
                {announcement}
            </div>
        </div>
    }
}

#[component]
fn WaitingButton() -> impl IntoView {
    let count = model(App::waiting_count);
    view! {
        <button
            class="link waiting-count"
            hidden=move || count.get().is_none()
            on:click=|_| dispatch(NavigationIntent::OpenDialog(Dialog::Waiting))
        >
            {move || count.get().map(|count| t!("waiting-count", count = count))}
        </button>
    }
}

/// Scrolls to the words that another pane asked to see.
fn follow_target(following: Following) {
    Effect::new(move || {
        let Some(turn) = read(|app| app.target()?.turn()) else { return };
        following.pause();
        when_drawn(format!("#{turn}"), move |turn| {
            let mark = turn.query_selector(".message mark, .reply mark").ok().flatten();
            scroll_to(&mark.unwrap_or(turn.into()), ScrollLogicalPosition::Center);
            following.on_scroll();
        });
    });
}

fn welcome(demo_button: AnyView) -> AnyView {
    let is_off = model(|app| !app.composer().can_nudge);
    let start = move |nudge: Nudge| {
        let begin = move |_| {
            dispatch(ComposerIntent::Nudge(nudge));
            dispatch(NavigationIntent::Show(Target::Composer));
        };
        view! {
            <button disabled=is_off on:click=begin>
                {nudge_name(nudge)}
            </button>
        }
    };
    view! {
        <div class="welcome">
            <h2>{t!("welcome-title")}</h2>
            <p>{t!("welcome-body")}</p>
            <p>{t!("welcome-promise")}</p>
            <h3 id="start-heading">{t!("start-heading")}</h3>
            <div class="starts" role="group" aria-labelledby="start-heading">
                {Nudge::STARTS.map(start)}
            </div>
            <p>{dialog_button("brief-add", "link", Dialog::Brief)}</p>
            {demo_button}
        </div>
    }
    .into_any()
}
