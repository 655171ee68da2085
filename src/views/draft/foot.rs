//! What stands beneath the draft: actions on the selection, its figures and its tools.

use super::bridge::Command;
use crate::runtime::{dispatch, model};
use crate::widgets::{Menu, button, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::draft::{DraftIntent, PlanIntent};
use mindmap_app::layout::{LayoutIntent, Side, View};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::target::Target;

/// What can be done with the selection, or with the card whose passage the caret is in.
pub fn selection_actions() -> AnyView {
    let selection = model(App::draft_selection);
    let is_planning = model(|app| app.shown_view() == View::Plan);
    let offers_outline = model(App::offers_to_outline_draft);
    let actions = move || {
        let selection = selection.get();
        let mut actions = Vec::new();
        if selection.has_words {
            actions.push(intent_button("add-as-card", "small primary", || DraftIntent::AddCard));
            actions.push(intent_button("ask-about", "small", || DraftIntent::AskAbout));
        } else if is_planning.get() && offers_outline.get() {
            actions.push(view! { <span class="hint">{t!("draft-hint")}</span> }.into_any());
            actions.push(intent_button("outline-draft", "small", || PlanIntent::OutlineDraft));
        }
        if let Some(card) = selection.paragraph_card {
            actions
                .push(intent_button("requote-card", "small", move || DraftIntent::Requote(card)));
        }
        // In Write the outline shows the card already.
        if let Some(card) = selection.card.filter(|_| is_planning.get()) {
            actions.push(intent_button("show-card", "small", move || {
                NavigationIntent::Show(Target::Card(card))
            }));
        }
        (!actions.is_empty()).then(|| view! { <div class="row selection-actions">{actions}</div> })
    };
    actions.into_any()
}

pub fn foot(
    open_button: fn() -> AnyView,
    run: impl Fn(Command) + Copy + Send + Sync + 'static,
) -> AnyView {
    let status = model(App::draft_status);
    let view = model(App::shown_view);
    let words = move || status.read().words.clone();
    let copy = |class| intent_button("draft-copy", class, || DraftIntent::Copy);
    let in_plan = move || {
        view! {
            <div class="row side-panel-foot">
                <span class="hint">{words}</span>
                <span class="push">{open_button()}</span>
                {copy("")}
            </div>
        }
    };

    let shows_origins = model(App::shows_origins);
    let is_chat_open = model(|app| !app.pane_size(Side::Chat).is_collapsed);
    let bar = move || {
        let part = |&(name, percent, _): &(&'static str, usize, String)| {
            view! { <span data-origin=name style:flex-grow=percent.to_string()></span> }
        };
        status.read().shares.iter().map(part).collect_view()
    };
    let shares = move || {
        status.read().shares.iter().map(|(.., text)| &**text).collect::<Vec<_>>().join(" · ")
    };
    let commands =
        [("undo", Command::Undo), ("map-redo", Command::Redo), ("search-open", Command::Search)];
    let in_write = move || {
        view! {
            <div class="page-foot">
                <button
                    class="quiet small"
                    title=t!("target-hint")
                    on:click=|_| dispatch(NavigationIntent::OpenDialog(Dialog::Brief))
                >
                    {words}
                </button>
                <span class="origin-bar" aria-hidden="true">
                    {bar}
                </span>
                <span class="hint shares" title=shares>
                    {shares}
                </span>
                <Menu label=t!("draft-tools") class="end">
                    {commands.map(|(name, command)| button(name, "", move || run(command)))}
                    {move || {
                        let shows = shows_origins.get();
                        intent_button(
                            if shows { "marks-hide" } else { "marks-show" },
                            "",
                            move || DraftIntent::ShowOrigins(!shows),
                        )
                    }}
                    {intent_button("outline-draft", "", || PlanIntent::OutlineDraft)}
                    {open_button()}
                    {copy("")}
                </Menu>
                <button
                    class="chat-toggle"
                    aria-expanded=move || is_chat_open.get().to_string()
                    on:click=|_| dispatch(LayoutIntent::ToggleCollapsed(Side::Chat))
                >
                    {t!("chat")}
                </button>
                {intent_button("nudge-read-draft", "primary", || DraftIntent::AskForNotes)}
            </div>
        }
    };
    (move || if view.get() == View::Plan { in_plan().into_any() } else { in_write().into_any() })
        .into_any()
}
