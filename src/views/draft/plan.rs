//! The outline beside the page.

use crate::runtime::{dispatch, model};
use crate::widgets::{Badge, focus_when_drawn, intent_button, scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::draft::{PlanIntent, PlanRow};
use mindmap_app::{App, locale, wording};
use mindmap_core::CardId;
use rustc_hash::FxHashMap;
use web_sys::{DragEvent, ScrollLogicalPosition};

/// The browser skips rows that are out of view, and checks on every frame which those are. With rows
/// in groups of this many it has few to check.
const GROUP: usize = 40;

pub fn plan() -> AnyView {
    let summary = model(App::plan_summary);
    let offers_outline = model(App::offers_to_outline_draft);
    let rows = model(App::plan_rows);
    let by_id = Memo::new(move |_| {
        rows.read().iter().map(|row| (row.id, row.clone())).collect::<FxHashMap<_, _>>()
    });
    let ids = Memo::new(move |_| rows.read().iter().map(|row| row.id).collect::<Vec<_>>());
    let current = model(|app| app.selection().last().copied());
    let at_caret = model(|app| app.draft_selection().card);
    for card in [current, at_caret] {
        Effect::new(move || {
            let row = card.get().map(|id| format!("#plan-{id}"));
            row.into_iter().for_each(|row| {
                when_drawn(row, |row| scroll_to(&row, ScrollLogicalPosition::Nearest))
            });
        });
    }
    let (current, at_caret) =
        (Selector::new(move || current.get()), Selector::new(move || at_caret.get()));
    let item = move |id: CardId| {
        let (current, at_caret) = (current.clone(), at_caret.clone());
        let is_current = Memo::new(move |_| current.selected(&Some(id)));
        let row = Memo::new(move |_| by_id.read().get(&id).cloned());
        let is_tied = Memo::new(move |_| row.read().as_ref().is_some_and(|row| row.is_tied));
        view! {
            <div
                role="listitem"
                id=format!("plan-{id}")
                style:--depth=move || row.read().as_ref().map_or(0, |row| row.depth).to_string()
                class:at-caret=move || at_caret.selected(&Some(id))
                class:current=is_current
            >
                {move || row.get().map(card)}
                {move || is_current.get().then(|| tools(id, is_tied))}
            </div>
        }
    };
    let group = move |index: usize| {
        let members = move || ids.read().chunks(GROUP).nth(index).unwrap_or_default().to_vec();
        view! {
            <div class="plan-group">
                <For each=members key=|&id| id children=item.clone() />
            </div>
        }
    };
    view! {
        <section class="plan" aria-label=t!("outline")>
            <h2 hidden=move || {
                summary.read().progress.is_none()
            }>{move || summary.get().progress}</h2>
            <div role="list">
                <For
                    each=move || 0..ids.read().len().div_ceil(GROUP)
                    key=|&index| index
                    children=group
                />
            </div>
            // Beneath the cards, so that they stay put when it goes.
            <div
                class="plan-start"
                hidden=move || !ids.read().is_empty() && !summary.read().can_start_draft
            >
                <p class="hint">
                    {move || {
                        t!(if ids.read().is_empty() { "plan-empty" } else { "plan-start-hint" })
                    }}
                </p>
                {move || {
                    offers_outline
                        .get()
                        .then(|| intent_button(
                            "outline-draft",
                            "primary",
                            || PlanIntent::OutlineDraft,
                        ))
                }}
                {move || {
                    summary
                        .read()
                        .can_start_draft
                        .then(|| intent_button("plan-start", "primary", || PlanIntent::StartDraft))
                }}
            </div>
            <p class="hint unplanned" hidden=move || summary.read().unplanned.is_none()>
                {move || summary.get().unplanned}
                " "
                {intent_button("plan-show", "link", || PlanIntent::ShowUnplanned)}
            </p>
        </section>
    }
    .into_any()
}

fn card(PlanRow { id, text, origin, role, is_written, words, .. }: PlanRow) -> AnyView {
    let dragged = text.clone();
    // The editor takes dropped text, and the app knows a card's words when it sees them.
    let on_drag = move |event: DragEvent| {
        _ = event.data_transfer().map(|data| data.set_data("text/plain", &dragged))
    };
    let state = t!(if is_written { "plan-written" } else { "plan-unwritten" });
    let count = words.map(|count| {
        let shown = locale::number(count);
        view! {
            <span class="hint" title=t!("word-count", count = count, shown = &shown)>
                {shown.clone()}
            </span>
        }
    });
    let is_ai = origin.is_ai();
    view! {
        <button
            class="plan-card"
            draggable="true"
            on:dragstart=on_drag
            on:click=move |_| dispatch(PlanIntent::Choose(id))
        >
            <span class="dot" class:written=is_written role="img" aria-label=state></span>
            <span class="wide">
                {role.map(|role| view! { <span class="plan-role">{wording::role(role)}</span> })}
                <span class="writers" class:ai=is_ai dir="auto">
                    {text.to_string()}
                </span> <Badge origin />
            </span>
            {count}
        </button>
        {(!is_written)
            .then(|| intent_button("plan-insert", "small insert", move || PlanIntent::Insert(id)))}
    }
    .into_any()
}

fn tools(id: CardId, is_tied: Memo<bool>) -> AnyView {
    let reorder = move |(name, arrow, by): (&'static str, &'static str, isize)| {
        let run = move |_| {
            dispatch(PlanIntent::Reorder(id, by));
            // A row that is moved in the page loses the focus.
            focus_when_drawn(format!("#plan-{id} .{name}"));
        };
        view! {
            <button
                class=format!("small quiet {name}")
                aria-label=t!(name)
                title=t!(name)
                data-repeats
                on:click=run
            >
                {arrow}
            </button>
        }
    };
    let has_words = model(|app| app.draft_selection().has_words);
    let unties = move || is_tied.get() && !has_words.get();
    let tie = move |_| {
        dispatch(if untrack(unties) { PlanIntent::Untie(id) } else { PlanIntent::Tie(id) })
    };
    view! {
        <div class="row plan-tools">
            <button class="small quiet" on:click=tie>
                {move || t!(if unties() { "plan-untie" } else { "plan-tie" })}
            </button>
            {[("outline-up", "↑", -1), ("outline-down", "↓", 1)].map(reorder)}
        </div>
    }
    .into_any()
}
