//! The Branches tab.

use super::{mode_name, restore, summary, title};
use crate::coach::use_coach;
use crate::desk::{Target, use_desk};
use crate::notice::offer;
use crate::store::{Topic, use_store};
use crate::widgets::{Editor, button, focus_when_drawn, scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::tree::{self, Row};
use mindmap_core::{Branch, ConversationId, limits};
use web_sys::{KeyboardEvent, ScrollLogicalPosition};

const CURRENT: &str = ".branches [aria-current]";

pub fn tree() -> AnyView {
    let (store, desk) = (use_store(), use_desk());
    let rows = Memo::new(move |_| store.watch(Topic::Chat, tree::rows));
    // Wakes only the two rows that a switch concerns.
    let current = Selector::new(move || desk.conversation.get());
    let row = move |Row { id, mode, depth, rise, .. }| {
        view! {
            <li class=mode.map(mode_name) style:--depth=depth.to_string() style:--rise=rise.to_string()>
                {entry(id, &current, move || desk.show(Target::Conversation(id)))}
            </li>
        }
        .attr("aria-level", depth + 1)
    };
    when_drawn(CURRENT.into(), |row| scroll_to(&row, ScrollLogicalPosition::Nearest));
    let focus_current = || focus_when_drawn(CURRENT.into());
    let on_key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowDown" => 1,
            "ArrowUp" => -1,
            _ => return,
        };
        event.prevent_default();
        let place = rows.read().iter().position(|row| row.id == desk.conversation.get());
        if let Some(row) =
            place.and_then(|it| rows.read().get(it.checked_add_signed(step)?).copied())
        {
            desk.enter(row.id);
            focus_current();
        }
    };

    let (renaming, name) = (RwSignal::new(None), RwSignal::new(String::new()));
    let rename = move || {
        name.set(title(store, desk.conversation.get()));
        renaming.set(Some(desk.conversation.get()));
    };
    let editor = move |id| {
        let on_close = move |keep: bool| {
            let name = name.get();
            if keep {
                store.act(move |project| project.rename_branch(id, &name));
            }
            renaming.set(None);
            focus_current();
        };
        view! { <Editor text=name label=t!("branch-name") limit=limits::NAME_LENGTH on_close /> }
    };
    let delete = move || {
        let id = desk.conversation.get();
        let (parent, name) =
            (store.read(|it| it.open_parent(id)).unwrap_or_default(), title(store, id));
        store.act_then(
            move |it| it.delete_branch(id, true),
            move |()| {
                desk.enter(parent);
                focus_current();
                offer(t!("branch-deleted", name = name), t!("undo"), move || {
                    restore(store, desk, id)
                });
            },
        );
    };
    let plan = move || Branch {
        from: store.read(|it| it.last_turn(desk.conversation.get())),
        ..Branch::default()
    };
    let is_fixed = move || {
        store.watch(Topic::Chat, |it| {
            it.branch(desk.conversation.get()).is_none_or(|it| it.is_deleted)
        })
    };

    let deleted = Memo::new(move |_| {
        store.watch(Topic::Chat, |it| {
            it.branches().filter(|it| it.1.is_deleted).map(|it| it.0).collect::<Vec<_>>()
        })
    });
    let deleted_row = move |id| {
        view! { <p class="row"><span class="wide" dir="auto">{title(store, id)}</span>{button("restore", "small", move || restore(store, desk, id))}</p> }
    };
    view! {
        <div class="branches">
            <ul aria-label=t!("conversations") on:keydown=on_key>
                <For each=move || rows.get() key=|row| (row.id, row.depth, row.rise) children=row />
            </ul>
            <p class="hint" hidden=move || { rows.read().len() > 1 }>{t!("branches-empty")}</p>
            <details hidden=move || deleted.read().is_empty()>
                <summary class="hint">{t!("branches-deleted")}</summary>
                {move || deleted.get().into_iter().map(deleted_row).collect_view()}
            </details>
        </div>
        <div class="branch-tools">
            {move || renaming.get().map(editor)}
            <fieldset class="row" disabled=is_fixed>{button("branch-rename", "quiet small", rename)}{button("branch-delete", "quiet small", delete)}</fieldset>
            <div class="row">
                {button("branch-new", "", move || desk.plan_branch(plan()))}
                {button("overview", "", move || desk.surveying.set(true))}
            </div>
        </div>
    }
    .into_any()
}

/// The button that opens a conversation.
pub(super) fn entry(
    id: ConversationId,
    current: &Selector<ConversationId>,
    open: impl Fn() + 'static,
) -> AnyView {
    let (store, coach, current) = (use_store(), use_coach(), current.clone());
    let is_current = Memo::new(move |_| current.selected(&id));
    let state = move || match store.watch(Topic::Chat, |it| it.last_turn(id)) {
        Some(turn) if coach.running(store, turn) => t!("announce-replying"),
        _ => summary(store, id),
    };
    view! {
        <button class="entry" aria-current=move || is_current.get().then_some("true") on:click=move |_| open()>
            <span dir="auto">{move || title(store, id)}</span>" "
            <span class="hint">{state}</span>
        </button>
    }
    .into_any()
}
