//! The one door between the page and the board.

use super::measure::PageMeasure;
use super::render::{Focus, Shown};
use crate::desk::{Desk, Target, use_desk};
use crate::store::{Store, use_store};
use leptos::html;
use leptos::prelude::*;
use mindmap_canvas::{Board, Command, Effect};
use mindmap_core::Map;
use serde::{Serialize, de::DeserializeOwned};

const CAMERA: &str = "camera";
const TYPING: &str = "card";

type Action<'a> = Box<dyn FnOnce(&mut Board, &Map) + 'a>;

#[derive(Clone, Copy)]
pub struct Pane {
    pub store: Store,
    pub desk: Desk,
    pub shown: Shown,
    pub section: NodeRef<html::Section>,
    pub surface: NodeRef<html::Div>,
    pub canvas: NodeRef<html::Canvas>,
    pub minimap: NodeRef<html::Canvas>,
    /// Asks for a frame.
    pub changed: Trigger,
    pub focus: StoredValue<Focus>,
    board: StoredValue<Board, LocalStorage>,
}

impl Pane {
    pub fn new() -> Self {
        let store = use_store();
        let board = store.read(|project| {
            let mut board =
                Board::new(Box::new(PageMeasure::new()), project, recall(store, CAMERA));
            board.hurry();
            if let Some(editing) = recall(store, TYPING) {
                board.resume(project.map(), editing);
            }
            board
        });
        let pane = Self {
            store,
            desk: use_desk(),
            shown: Shown::default(),
            section: NodeRef::new(),
            surface: NodeRef::new(),
            canvas: NodeRef::new(),
            minimap: NodeRef::new(),
            changed: Trigger::new(),
            focus: StoredValue::default(),
            board: StoredValue::new_local(board),
        };
        store.arrange_with(move |project, changes| {
            pane.changed.notify();
            pane.board.write_value().arrange(project, changes)
        });
        pane
    }

    /// Absent once the pane has gone, which a timer or a `blur` may outlive.
    pub fn with<T>(self, action: impl FnOnce(&mut Board, &Map) -> T) -> Option<T> {
        let mut board = self.board.try_write_value()?;
        Some(self.store.read(|project| action(&mut board, project.map())))
    }

    /// Changes the board, performs what it asks for, and draws it.
    pub fn update(self, action: impl FnOnce(&mut Board, &Map)) {
        self.apply(Box::new(action));
    }

    /// Not generic, so that the wasm holds it once and not once for each caller.
    fn apply(self, action: Action) {
        let outcome = self.with(|board, map| {
            let before = board.editing().cloned();
            action(board, map);
            let editing = board.editing();
            if editing != before.as_ref() {
                self.keep(TYPING, editing);
            }
            board.take_effects()
        });
        if let Some(effects) = outcome {
            self.conclude(effects);
        }
    }

    pub fn run(self, command: Command) {
        self.update(|board, map| board.run(map, command));
    }

    /// Says where the keyboard goes after the next frame.
    pub fn focus(self, focus: Focus) {
        self.focus.update_value(|wanted| *wanted = focus.max(*wanted));
    }

    /// The project will open where the writer left it.
    pub fn remember_view(self) {
        self.with(|board, _| self.keep(CAMERA, Some(&board.camera())));
    }

    /// Keeps a value through a reload, or with `None` forgets it.
    fn keep(self, name: &str, value: Option<&impl Serialize>) {
        let text = value.and_then(|value| serde_json::to_string(value).ok());
        self.store.set_scratch(name, &text.unwrap_or_default());
    }

    fn conclude(self, effects: Vec<Effect>) {
        self.share_selection();
        self.changed.notify();
        for effect in effects {
            match effect {
                Effect::Edit(edit) => self.store.act_then(edit, move |made| {
                    self.update(|board, map| board.finish(map, made));
                    self.remember_view();
                }),
                Effect::ShowSource(quotes) => self.desk.show(Target::Words(quotes)),
                Effect::RedoLowerLevel(id) => self.desk.redo_lower_level(id),
                Effect::Help => self.shown.is_helping.set(true),
            }
        }
    }

    /// Tells the other panes, if the board has changed its selection since they last agreed.
    pub fn share_selection(self) {
        let changed = self.with(|board, _| board.take_new_selection()).flatten();
        if let Some(cards) = changed.filter(|cards| *cards != *self.desk.selection.read_untracked())
        {
            self.desk.selection.set(cards);
        }
    }
}

fn recall<T: DeserializeOwned>(store: Store, name: &str) -> Option<T> {
    serde_json::from_str(&store.scratch(name)?).ok()
}
