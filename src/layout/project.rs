//! The page around one project: three panes side by side, or as tabs on a phone.

use super::loading::Progress;
use super::panels::{Panel, panel, selection_menu};
use super::workspace::{Region, map, region};
use crate::runtime::{dispatch, model, on_demand};
use crate::views::chat::Conversation;
use crate::views::coach::{CoachNotices, WaitingDocument};
use crate::views::{dictation, projects};
use crate::widgets::button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::layout::{Pane, Side, View};
use mindmap_app::projects::LoadDemo;
use mindmap_core::ConversationId;

#[component]
pub fn ProjectLayout() -> impl IntoView {
    let front = model(App::front_pane);
    let is_writing = model(|app| app.shown_view() == View::Write);
    let Progress { are_cards_alone, .. } = expect_context();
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
                {move || (!are_cards_alone.get()).then(|| untrack(content))}
            </div>
        }
    };
    let plan = move || {
        view! {
            <div class="pane plan-pane" class:front=move || front.get() == Pane::Map>
                {panel(Panel::BesidePage)}
            </div>
        }
    };
    let panes = (
        side(Side::Chat, Pane::Chat, chat),
        region(Region::Splitter(Side::Chat)),
        view! {
            <div class="pane map-pane" class:front=move || front.get() == Pane::Map>
                {map()}
            </div>
        },
        move || is_writing.get().then(plan),
        region(Region::Splitter(Side::SidePanel)),
        side(Side::SidePanel, Pane::SidePanel, || region(Region::SidePanel)),
    );
    view! {
        <div class="workspace" class:writing=is_writing>
            {region(Region::Header)}
            {projects::banners()}
            <WaitingDocument />
            <main class="panes">{panes}</main>
            {region(Region::PaneTabs)}
            {region(Region::FileDrop)}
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
    button("load-demo", "", || on_demand::spawn(lazy_task!(practice, () => dispatch(LoadDemo))))
}
