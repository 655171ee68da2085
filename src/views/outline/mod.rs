//! The map as an editable tree.

mod row;

use crate::runtime::{dispatch, model, peek};
use crate::widgets::{copy_and_paste_cards, focus_when_drawn, logical_key, scroll_to, when_drawn};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::outline::{Landing, OutlineCommand, OutlineIntent, PAGE, page_showing};
use mindmap_app::{App, Intent};
use mindmap_canvas::{Direction, Host};
use mindmap_core::CardId;
use row::RowView;
use web_sys::{KeyboardEvent, MouseEvent, ScrollLogicalPosition};

/// Each button's command, its symbol if it has one, and its message.
const BUTTONS: [(OutlineCommand, &str, &str); 8] = [
    (OutlineCommand::Move(Direction::Up), "↑", "outline-up"),
    (OutlineCommand::Move(Direction::Down), "↓", "outline-down"),
    (OutlineCommand::Move(Direction::Left), "←", "outline-outdent"),
    (OutlineCommand::Move(Direction::Right), "→", "outline-indent"),
    (OutlineCommand::Add, "", "outline-add"),
    (OutlineCommand::Edit, "", "edit"),
    (OutlineCommand::Delete, "", "delete"),
    (OutlineCommand::ShowSource, "", "outline-source"),
];

/// What the rows share.
#[derive(Clone, Copy)]
struct Tree {
    /// The one row that Tab reaches.
    tab_stop: Memo<Option<CardId>>,
    dragged: StoredValue<Option<CardId>>,
    landing: RwSignal<Option<(CardId, Landing)>>,
}

pub fn outline() -> AnyView {
    let rows = model(App::outline_rows);
    let current = model(App::current_row);
    let first = RwSignal::new(0);
    let page = Memo::new(move |_| {
        Vec::from_iter(rows.read().iter().skip(first.get()).take(PAGE).copied())
    });
    Effect::new(move || {
        let (rows, current) = (rows.read(), current.get());
        let index_of = |card| rows.iter().position(|row| row.card == card);
        let index = index_of(None).or_else(|| index_of(current));
        let kept = first.get_untracked();
        first.set(page_showing(index.unwrap_or(kept.min(rows.len().saturating_sub(1))), kept));
    });
    Effect::new(move || {
        if let Some(card) = current.get() {
            when_drawn(format!("#row-{card}"), |row| {
                scroll_to(&row, ScrollLogicalPosition::Nearest)
            });
        }
    });
    let tree = Tree {
        tab_stop: Memo::new(move |_| current.get().or_else(|| page.read().first()?.card)),
        dragged: StoredValue::new(None),
        landing: RwSignal::new(None),
    };
    let list = NodeRef::<Div>::new();
    copy_and_paste_cards(list, Host::Outline);

    let later = move || rows.read().len().saturating_sub(first.get() + PAGE);
    let go_to = move |index: usize| {
        let card = rows.read().get(index).and_then(|row| row.card);
        card.map(OutlineIntent::Select).into_iter().for_each(send);
    };
    let is_empty = move || rows.read().is_empty();
    view! {
        <div class="outline" tabindex="-1" node_ref=list>
            <p class="hint" hidden=move || !is_empty()>
                {t!("outline-empty")}
            </p>
            <button
                class="quiet small"
                hidden=move || first.get() == 0
                on:click=move |_| go_to(first.get() - 1)
            >
                {move || t!("outline-earlier", count = first.get())}
            </button>
            <div
                role="tree"
                aria-label=t!("outline")
                aria-describedby="outline-keys"
                hidden=is_empty
                on:keydown=on_key
            >
                <For each=move || page.get() key=|&row| row let:row>
                    <RowView row tree />
                </For>
            </div>
            <button
                class="quiet small"
                hidden=move || later() == 0
                on:click=move |_| go_to(first.get() + PAGE)
            >
                {move || t!("outline-later", count = later())}
            </button>
        </div>
        // A press here leaves the editor open, so that its row is still what the button acts on.
        <div class="row outline-tools" on:mousedown=|event: MouseEvent| event.prevent_default()>
            {BUTTONS.map(button)}
        </div>
        <p class="visually-hidden" id="outline-keys">
            {t!("outline-keys")}
        </p>
    }
    .into_any()
}

fn button((command, symbol, message): (OutlineCommand, &'static str, &str)) -> impl IntoView {
    let name = t!(message);
    let face = if symbol.is_empty() { name.clone() } else { symbol.to_owned() };
    let is_offered = model(move |app| app.offers_in_outline(command));
    view! {
        <button
            class="quiet small"
            aria-label=name.clone()
            title=name
            aria-disabled=move || (!is_offered.get()).then_some("true")
            data-repeats=!symbol.is_empty()
            on:click=move |_| send(OutlineIntent::Run(command))
        >
            <span class:arrow=!symbol.is_empty()>{face}</span>
        </button>
    }
}

fn on_key(event: KeyboardEvent) {
    let arrow = if event.alt_key() { OutlineCommand::Move } else { OutlineCommand::Walk };
    let command = match logical_key(&event).as_str() {
        "ArrowUp" => arrow(Direction::Up),
        "ArrowDown" => arrow(Direction::Down),
        "ArrowLeft" => arrow(Direction::Left),
        "ArrowRight" => arrow(Direction::Right),
        "Home" => OutlineCommand::First,
        "End" => OutlineCommand::Last,
        "Enter" => OutlineCommand::Add,
        "F2" => OutlineCommand::Edit,
        "Delete" | "Backspace" => OutlineCommand::Delete,
        _ => return,
    };
    event.prevent_default();
    send(if event.repeat() { OutlineIntent::Repeat(command) } else { OutlineIntent::Run(command) });
}

/// Sends an intent. The current row may be drawn anew, and gets the focus back unless an editor has it.
fn send(intent: impl Intent) {
    dispatch(intent);
    if let Some(card) = peek(|app| app.current_row().filter(|_| !app.board().is_typing())) {
        focus_when_drawn(format!("#row-{card}"));
    }
}
