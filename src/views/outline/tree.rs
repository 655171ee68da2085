//! The map as an editable tree. It is the order of exports, and the screen reader's path.

use super::outline_row::RowView;
use crate::desk::{Desk, Target, use_desk};
use crate::store::{Store, Topic, use_store};
use crate::widgets::{Editor, fits, logical_key, when_drawn};
use leptos::prelude::*;
use mindmap_app::outline::{self, Landing, PAGE, Row};
use mindmap_core::{CardId, EditError, Project, Spot, limits};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, KeyboardEvent};

const SCRATCH: &str = "outline";

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Up,
    Down,
    Outdent,
    Indent,
    Add,
    Edit,
    Delete,
    Source,
}

/// What the open editor's text will become.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Editing {
    Card(CardId),
    After(CardId),
    First,
}

#[derive(Clone, Copy)]
pub struct Tree {
    store: Store,
    desk: Desk,
    rows: Memo<Vec<Row>>,
    pub active: Memo<Option<CardId>>,
    pub editing: RwSignal<Option<Editing>>,
    typed: RwSignal<String>,
    pub dragged: StoredValue<Option<CardId>>,
    pub landing: RwSignal<Option<(CardId, Landing)>>,
}

#[component]
pub fn Outline() -> impl IntoView {
    let tree = Tree::new();
    let first = RwSignal::new(0);
    Effect::new(move || {
        if let Some(index) = tree.active.get().and_then(|card| untrack(|| tree.index_of(card))) {
            first.update(|first| *first = outline::page_showing(index, *first));
        }
    });
    let page =
        move || tree.rows.read().iter().skip(first.get()).take(PAGE).copied().collect::<Vec<_>>();
    let later = move || tree.rows.read().len().saturating_sub(first.get() + PAGE);
    let turn_page =
        move |index: usize| _ = tree.rows.read().get(index).map(|row| tree.focus(row.card));
    let is_empty = move || tree.rows.read().is_empty();
    let button = move |(command, symbol, name): (Command, &'static str, &str)| {
        let (name, is_off) =
            (t!(name), move || command != Command::Add && tree.active.read().is_none());
        let face = if symbol.is_empty() { name.clone() } else { symbol.to_owned() };
        view! {
            <button class="quiet small" aria-label=name.clone() title=name disabled=is_off on:click=move |_| tree.run(command)>
                <span class:arrow=!symbol.is_empty()>{face}</span>
            </button>
        }
    };
    let buttons = [
        (Command::Up, "↑", "outline-up"),
        (Command::Down, "↓", "outline-down"),
        (Command::Outdent, "←", "outline-outdent"),
        (Command::Indent, "→", "outline-indent"),
        (Command::Add, "", "outline-add"),
        (Command::Edit, "", "edit"),
        (Command::Delete, "", "delete"),
        (Command::Source, "", "outline-source"),
    ];
    view! {
        <div class="outline" on:focusout=move |event| tree.on_focus_out(&event)>
            <p class="hint" hidden=move || !is_empty()>{t!("outline-empty")}</p>
            <button class="quiet small" hidden=move || first.get() == 0 on:click=move |_| turn_page(first.get() - 1)>
                {move || t!("outline-earlier", count = first.get())}
            </button>
            <div role="tree" aria-label=t!("outline") aria-describedby="outline-keys" hidden=is_empty on:keydown=move |event| tree.on_key(&event)>
                <For each=page key=|&row| row let:row>
                    <RowView row tree />
                </For>
            </div>
            {move || tree.editor(Editing::First)}
            <button class="quiet small" hidden=move || later() == 0 on:click=move |_| turn_page(first.get() + PAGE)>
                {move || t!("outline-later", count = later())}
            </button>
        </div>
        <div class="row outline-tools">{buttons.map(button)}</div>
        <p class="visually-hidden" id="outline-keys">{t!("outline-keys")}</p>
    }
}

impl Tree {
    fn new() -> Self {
        let (store, desk) = (use_store(), use_desk());
        let rows =
            Memo::new(move |_| store.watch(Topic::Map, |project| outline::rows(project.map())));
        let active = Memo::new(move |_| {
            let rows = rows.read();
            let selected = desk
                .selection
                .read()
                .last()
                .and_then(|&card| rows.iter().find(|row| row.card == card));
            selected.or(rows.first()).map(|row| row.card)
        });
        let resumed = store.scratch(SCRATCH).and_then(|json| serde_json::from_str(&json).ok());
        let (editing, typed): (Option<Editing>, String) = resumed.unwrap_or_default();
        let (editing, typed) = (RwSignal::new(editing), RwSignal::new(typed));
        Effect::new(move || {
            let state = editing
                .get()
                .and_then(|editing| serde_json::to_string(&(editing, typed.get())).ok());
            store.set_scratch(SCRATCH, &state.unwrap_or_default());
        });
        Self {
            store,
            desk,
            rows,
            active,
            editing,
            typed,
            dragged: StoredValue::new(None),
            landing: RwSignal::new(None),
        }
    }

    /// Selects a card, here and on the map, and gives its row the focus unless an editor opens.
    pub fn focus(self, card: CardId) {
        self.desk.selection.try_set(vec![card]);
        when_drawn(format!("#row-{card}"), move |row| {
            if self.editing.try_get_untracked() == Some(None) {
                _ = row.focus();
            }
        });
    }

    /// Runs an edit. Its row may be drawn anew, and gets the focus back.
    pub fn change(
        self,
        card: CardId,
        edit: impl FnOnce(&mut Project) -> Result<(), EditError> + 'static,
    ) {
        self.store.act_then(edit, move |()| self.focus(card));
    }

    pub fn run(self, command: Command) {
        if !self.close_editor(true) {
            return;
        }
        let Some(card) = self.active.get_untracked() else {
            return self.open_editor(Editing::First, String::new());
        };
        let Some(current) = self.store.read(|project| project.map().card(card).cloned()) else {
            return;
        };
        match command {
            Command::Up => self.change(card, move |it| it.reorder(card, -1)),
            Command::Down => self.change(card, move |it| it.reorder(card, 1)),
            Command::Outdent => self.change(card, move |it| it.outdent(&[card])),
            Command::Indent => self.change(card, move |it| it.indent(card)),
            Command::Add => self.open_editor(Editing::After(card), String::new()),
            Command::Edit => self.open_editor(Editing::Card(card), current.text.to_string()),
            Command::Delete => {
                let neighbour = self.neighbour(card, 1).or(self.neighbour(card, -1));
                self.change(neighbour.unwrap_or(card), move |it| it.delete(&[card], &[]));
            }
            Command::Source => match [current.origin.quotes, current.nesting.quotes].concat() {
                quotes if quotes.is_empty() => crate::notice::notify(t!("source-none")),
                quotes => self.desk.show(Target::Words(quotes)),
            },
        }
    }

    pub fn end_drag(self) {
        self.dragged.set_value(None);
        self.landing.set(None);
    }

    /// The editor, if it is open for `place`.
    pub fn editor(self, place: Editing) -> Option<AnyView> {
        let on_close = move |keep| _ = self.close_editor(keep);
        let editor = || {
            view! { <Editor text=self.typed label=t!("card-text") limit=limits::CARD_LENGTH on_close /> }.into_any()
        };
        (self.editing.get() == Some(place)).then(editor)
    }

    fn open_editor(self, editing: Editing, text: String) {
        self.typed.set(text);
        self.editing.set(Some(editing));
    }

    /// Returns whether it is closed. Text that is too long to keep holds it open.
    pub fn close_editor(self, keep: bool) -> bool {
        self.finish(keep, Self::focus)
    }

    /// Going elsewhere keeps the text, as it does on the map.
    fn on_focus_out(self, event: &FocusEvent) {
        let next = event.related_target().map(JsCast::unchecked_into::<Element>);
        if next.is_some_and(|it| it.closest(".outline, .outline-tools") == Ok(None)) {
            self.finish(true, |_, _| ());
        }
    }

    /// Closes the editor, and calls `then` with the card that it leaves the writer at.
    fn finish(self, keep: bool, then: fn(Self, CardId)) -> bool {
        let Some(editing) = self.editing.try_get_untracked().flatten() else { return true };
        let text = self.typed.get_untracked();
        if keep && !fits(&text, limits::CARD_LENGTH) {
            return false;
        }
        self.editing.set(None);
        let is_kept = keep && !text.trim().is_empty();
        let write = move |project: &mut Project| match editing {
            Editing::Card(card) => project.reword_card(card, &text).map(|()| card),
            Editing::After(card) => {
                project.add_card(&text, project.map().spot_after(card).unwrap_or_default())
            }
            Editing::First => project.add_card(&text, Spot::default()),
        };
        if is_kept {
            self.store.act_then(write, move |card| then(self, card));
        } else if let Editing::Card(card) | Editing::After(card) = editing {
            then(self, card);
        }
        true
    }

    fn on_key(self, event: &KeyboardEvent) {
        let Some(card) = self.active.get_untracked() else { return };
        let (parent, is_folded, has_children) = self
            .store
            .read(|it| {
                it.map()
                    .card(card)
                    .map(|card| (card.parent, card.folded, !card.children.is_empty()))
            })
            .unwrap_or_default();
        let go = |to: Option<CardId>| _ = to.map(|card| self.focus(card));
        let fold = |folded| self.change(card, move |it| it.fold_cards(&[card], folded));
        match (logical_key(event).as_str(), event.alt_key()) {
            ("ArrowUp", true) => self.run(Command::Up),
            ("ArrowDown", true) => self.run(Command::Down),
            ("ArrowLeft", true) => self.run(Command::Outdent),
            ("ArrowRight", true) => self.run(Command::Indent),
            ("ArrowUp", _) => go(self.neighbour(card, -1)),
            ("ArrowDown", _) => go(self.neighbour(card, 1)),
            ("ArrowLeft", _) if has_children && !is_folded => fold(true),
            ("ArrowLeft", _) => go(parent),
            ("ArrowRight", _) if is_folded => fold(false),
            ("ArrowRight", _) => go(self.neighbour(card, 1).filter(|_| has_children)),
            ("Home", _) => go(self.rows.read_untracked().first().map(|row| row.card)),
            ("End", _) => go(self.rows.read_untracked().last().map(|row| row.card)),
            ("Enter", _) => self.run(Command::Add),
            ("F2", _) => self.run(Command::Edit),
            ("Delete" | "Backspace", _) => self.run(Command::Delete),
            _ => return,
        }
        event.prevent_default();
    }

    fn index_of(self, card: CardId) -> Option<usize> {
        self.rows.read_untracked().iter().position(|row| row.card == card)
    }

    fn neighbour(self, card: CardId, offset: isize) -> Option<CardId> {
        Some(self.rows.read_untracked().get(self.index_of(card)?.checked_add_signed(offset)?)?.card)
    }
}
