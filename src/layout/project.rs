//! The page around one project: three panes side by side, or as tabs on a phone.

use super::header::Header;
use super::opening::after_first_cards;
use super::panels::{Panel, panel, selection_menu};
use super::side_panel::SidePanel;
use super::splitter::Splitter;
use crate::runtime::{dispatch, model};
use crate::views::chat::Conversation;
use crate::views::coach::{CoachNotices, WaitingDocument};
use crate::views::{authorship, dictation, import_export, map, projects};
use crate::widgets::button;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::layout::{LayoutIntent, Pane, Side, View};
use mindmap_app::projects::LoadDemo;
use mindmap_app::{App, PageIntent};
use mindmap_core::ConversationId;

#[component]
pub fn ProjectLayout() -> impl IntoView {
    let front = model(App::front_pane);
    let is_writing = model(|app| app.shown_view() == View::Write);
    let has_sides = after_first_cards();
    let side = move |side: Side, pane: Pane, content: fn() -> AnyView| {
        let size = model(move |app| app.pane_size(side));
        view! {
            <div
                class="pane side"
                class:of-chat=side == Side::Chat
                class:of-side-panel=side == Side::SidePanel
                class:front=move || front.get() == pane
                class:collapsed=move || size.get().is_collapsed
                style:--size=move || format!("{}px", size.get().width)
            >
                {move || has_sides.get().then(|| untrack(content))}
            </div>
        }
    };
    let plan = move || {
        view! {
            <div class="pane plan-pane" class:front=move || front.get() == Pane::Map>{panel(Panel::Plan)}</div>
        }
    };
    view! {
        <div class="workspace" class:writing=is_writing>
            <Header />
            {projects::banners()}
            <WaitingDocument />
            <main class="panes">
                {side(Side::Chat, Pane::Chat, chat)}
                <Splitter side=Side::Chat />
                <div class="pane map-pane" class:front=move || front.get() == Pane::Map>
                    {map::map(demo_button, authorship::share)}
                </div>
                {move || is_writing.get().then(plan)}
                <Splitter side=Side::SidePanel />
                {side(Side::SidePanel, Pane::SidePanel, || SidePanel().into_any())}
            </main>
            <PaneTabs front is_writing />
            {import_export::file_drop()}
        </div>
    }
}

fn chat() -> AnyView {
    let has_side_chats = model(App::has_side_chats);
    let open = model(App::conversation);
    let conversation = |id: ConversationId| {
        view! {
            <Conversation
                id
                banner=(id != ConversationId::MAIN).then(|| panel(Panel::BranchBanner)).into_any()
                notices=CoachNotices().into_any()
                dictation=dictation::button(|| panel(Panel::Dictation))
                selection_menu
                demo_button
            />
        }
    };
    view! {
        <section class="chat" aria-label=t!("chat")>
            {move || has_side_chats.get().then(|| panel(Panel::SideChats))}
            <For each=move || [open.get()] key=|&id| id children=conversation />
        </section>
    }
    .into_any()
}

pub fn demo_button() -> AnyView {
    button("load-demo", "", || {
        spawn_local(async {
            if lazy_task!(conversation, () => dispatch(LoadDemo)).await.is_err() {
                dispatch(PageIntent::CodeUnavailable);
            }
        });
    })
}

/// A phone's way between the panes. Undo is here too, so that it is in reach from each.
#[component]
fn PaneTabs(front: Memo<Pane>, is_writing: Memo<bool>) -> impl IntoView {
    let has_news = model(App::has_unseen_map_changes);
    let tab = move |(pane, in_plan, in_write): (Pane, &'static str, &'static str)| {
        view! {
            <button
                aria-current=move || (front.get() == pane).then_some("true")
                title=move || (pane == Pane::Map && has_news.get()).then(|| t!("pane-changed"))
                on:click=move |_| dispatch(LayoutIntent::BringToFront(pane))
            >
                {move || t!(if is_writing.get() { in_write } else { in_plan })}
            </button>
        }
    };
    let tabs = [
        (Pane::Chat, "chat", "chat"),
        (Pane::Map, "pane-map", "outline"),
        (Pane::SidePanel, "pane-side-panel", "draft"),
    ];
    // The map and the page each have an undo of their own.
    let has_own_undo = |app: &App| {
        matches!(
            (app.shown_view(), app.front_pane()),
            (View::Plan, Pane::Map) | (View::Write, Pane::SidePanel)
        )
    };
    let offers_undo = model(move |app| app.can_undo() && !has_own_undo(app));
    view! {
        <nav class="pane-tabs" aria-label=t!("panes")>
            {tabs.map(tab)}
            <button
                class="undo"
                class:absent=move || !offers_undo.get()
                aria-label=t!("undo")
                data-repeats
                on:click=|_| dispatch(PageIntent::Undo)
            >
                "↶"
            </button>
        </nav>
    }
}
