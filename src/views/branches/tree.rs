//! The Branches tab.

use crate::runtime::{dispatch, model, peek, read};
use crate::widgets::{
    Editor, button, dialog_button, focus_when_drawn, intent_button, scroll_to, when_drawn,
};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::branches::{BranchIntent, TreeRow, mode_name};
use mindmap_app::navigation::Dialog;
use mindmap_core::ConversationId;
use web_sys::{KeyboardEvent, ScrollLogicalPosition};

const CURRENT: &str = ".branches [aria-current]";

pub fn tree() -> AnyView {
    let rows = model(App::conversation_tree);
    let current = current_conversation();
    let row = move |TreeRow { id, mode, depth, rise, .. }| {
        view! {
            <li class=mode.map(mode_name) style:--depth=depth.to_string() style:--rise=rise.to_string()>
                {entry(id, current.clone())}
            </li>
        }
        .attr("aria-level", depth + 1)
    };
    when_drawn(CURRENT.into(), |row| scroll_to(&row, ScrollLogicalPosition::Nearest));
    let on_key = |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowDown" => 1,
            "ArrowUp" => -1,
            _ => return,
        };
        event.prevent_default();
        dispatch_and_focus(BranchIntent::Step(by));
    };
    let deleted = model(App::deleted_branches);
    let deleted_row = |(id, title): (ConversationId, String)| {
        view! {
            <p class="row">
                <span class="wide" dir="auto">
                    {title}
                </span>
                {button("restore", "small", move || dispatch_and_focus(BranchIntent::Restore(id)))}
            </p>
        }
    };
    let renaming =
        model(|app| Some(app.conversation()).filter(|&id| app.typed_branch_name(id).is_some()));
    view! {
        <div class="branches">
            <ul aria-label=t!("conversations") on:keydown=on_key>
                <For each=move || rows.get() key=|row| (row.id, row.depth, row.rise) children=row />
            </ul>
            <p class="hint" hidden=move || { rows.read().len() > 1 }>
                {t!("branches-empty")}
            </p>
            <details hidden=move || deleted.read().is_empty()>
                <summary class="hint">{t!("branches-deleted")}</summary>
                <For each=move || deleted.get() key=|&(id, _)| id children=deleted_row />
            </details>
        </div>
        <div class="branch-tools">
            <For each=move || renaming.get() key=|&id| id children=name_editor />
            <fieldset class="row" disabled=model(|app| !app.can_change_branch())>
                {intent_button("branch-rename", "quiet small", || BranchIntent::StartRenaming)}
                {button(
                    "branch-delete",
                    "quiet small",
                    || dispatch_and_focus(BranchIntent::Delete),
                )}
            </fieldset>
            <div class="row">
                {intent_button("branch-new", "", || BranchIntent::New)}
                {dialog_button("overview", "", Dialog::BranchOverview)}
            </div>
        </div>
    }
    .into_any()
}

/// A switch wakes only the two entries that it concerns.
pub(super) fn current_conversation() -> Selector<ConversationId> {
    Selector::new(|| read(App::conversation))
}

/// The button that opens a conversation.
pub(super) fn entry(id: ConversationId, current: Selector<ConversationId>) -> AnyView {
    let entry = model(move |app| app.tree_entry(id));
    view! {
        <button
            class="entry"
            aria-current=move || current.selected(&id).then_some("true")
            on:click=move |_| dispatch(BranchIntent::Open(id))
        >
            <span dir="auto">{move || entry.get().title}</span>
            " "
            <span class="hint" class:problem=move || entry.read().has_failed>
                {move || entry.get().summary}
            </span>
        </button>
    }
    .into_any()
}

fn name_editor(id: ConversationId) -> AnyView {
    let finish = move |intent: BranchIntent| {
        dispatch(intent);
        if peek(|app| app.typed_branch_name(id).is_none()) {
            focus_when_drawn(CURRENT.into());
        }
    };
    view! {
        <div on:focusout=move |_| dispatch(BranchIntent::FinishRenaming(id))>
            <Editor
                text=model(move |app| app.typed_branch_name(id).unwrap_or_default())
                label=t!("branch-name")
                on_input=move |name: String| dispatch(BranchIntent::TypeName(id, name))
                on_enter=move || finish(BranchIntent::FinishRenaming(id))
                on_escape=move || finish(BranchIntent::CancelRenaming(id))
            />
        </div>
    }
    .into_any()
}

fn dispatch_and_focus(intent: BranchIntent) {
    dispatch(intent);
    focus_when_drawn(CURRENT.into());
}
