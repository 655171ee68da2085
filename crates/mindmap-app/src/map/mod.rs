//! The map. `mindmap_canvas::Board` decides what each gesture and key means; this area performs
//! what the board asks for, and keeps it in step with the project and the other panes.
//!
//! The Outline works through the same board, so the two share one selection and one editor.

mod clipboard;
mod editor;
mod intent;

pub use clipboard::{Copied, Pasted};
pub use intent::MapIntent;

use crate::layout::Pane;
use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Ports, Topic, wording};
use mindmap_canvas::{Board, Command, Edit, Editing, Effect, Frame, Host, Vec2, tall_trees};
use mindmap_core::{CardId, Changes, Map, Point, Project, Text};
use rustc_hash::FxHashSet;
use std::cell::Cell;

const CAMERA: &str = "camera";

/// Anything that the map draws, the camera included.
const FRAME: Topic = Topic::Area("map-frame");
/// Which collapsed cards are open in this tab alone.
pub(crate) const REVEALED: Topic = Topic::Area("map-revealed");
pub(crate) const EDITOR: Topic = Topic::Area("card-editor");

pub(crate) struct State {
    pub(crate) board: Board,
    frame: Cell<Option<Frame>>,
    /// What the other views were last told of the board.
    editing: Option<Editing>,
    revealed: FxHashSet<CardId>,
    /// The command whose edits are being made.
    running: Option<Command>,
    /// The command that made the last undo step, which the repeats of its key continue.
    last_step: Option<Command>,
}

impl State {
    pub(crate) fn new(ports: &Ports) -> Self {
        Self::of(Board::blank(ports.device.ruler()))
    }

    fn of(board: Board) -> Self {
        Self {
            board,
            frame: Cell::new(None),
            editing: None,
            revealed: FxHashSet::default(),
            running: None,
            last_step: None,
        }
    }
}

impl App {
    /// A view that calls this is drawn again whenever the map may look different.
    pub fn watch_map(&self) {
        self.watch(FRAME);
    }

    /// What [`MapIntent::Draw`] made. A frame holds only what differs from the one before, so each
    /// is taken once.
    pub fn take_frame(&self) -> Option<Frame> {
        self.map.frame.take()
    }

    /// For questions that a pointer event asks. It is not watched.
    pub fn board(&self) -> &Board {
        &self.map.board
    }

    /// The opening words of the far card at `at`, and where in the pane they go.
    pub fn card_preview(&self, at: Vec2) -> Option<(Vec2, Text)> {
        self.map.board.preview(self.project().map(), at)
    }

    /// The cards that a pending regroup would replace.
    pub fn cards_to_be_replaced(&self) -> Vec<CardId> {
        self.watch(Topic::Proposals);
        self.watch(Topic::Branches);
        self.watch_project(Topic::Map).to_be_replaced()
    }

    /// Shows the map, with an empty card's editor open.
    pub(crate) fn start_new_card(&mut self) {
        self.reveal(Pane::Map);
        self.run_command(Host::Map, Command::AddCard, false);
    }

    /// Changes the board, and performs what it asks for.
    pub(crate) fn update_board(&mut self, action: impl FnOnce(&mut Board, &Map)) {
        self.with_board(|board, project| action(board, project.map()));
        self.follow_board();
    }

    /// Runs a command for a view. `is_repeat` says that its key is being held.
    pub(crate) fn run_command(&mut self, host: Host, command: Command, is_repeat: bool) {
        // The command is to act on the card that was being typed, which must exist first.
        self.leave_card_editor();
        self.map.last_step = self.map.last_step.filter(|_| is_repeat);
        self.map.running = Some(command);
        self.map.board.set_host(host);
        self.update_board(|board, map| board.run(map, command));
        self.map.running = None;
    }

    fn with_board<T>(&mut self, action: impl FnOnce(&mut Board, &Project) -> T) -> Option<T> {
        let project = self.projects.get(self.project_id()?)?;
        Some(action(&mut self.map.board, project))
    }

    fn follow_board(&mut self) {
        self.touch(FRAME);
        if self.map.board.selection() != self.selection() {
            self.select(self.map.board.selection().to_vec());
        }
        if self.map.board.scene().revealed() != &self.map.revealed {
            self.map.revealed.clone_from(self.map.board.scene().revealed());
            self.touch(REVEALED);
        }
        for effect in self.map.board.take_effects() {
            match effect {
                Effect::Edit(edit) => self.make_board_edit(edit),
                Effect::ShowSource(quotes) => self.show(Target::Quotes(quotes)),
                Effect::ShowWordings => self.show_dialog(Dialog::Wordings),
                Effect::Regroup(card) => self.ask_to_regroup(card),
                Effect::Help => self.show_dialog(Dialog::MapKeys),
                Effect::Refused(error) => self.notify(wording::edit_error(error)),
                Effect::KeptAsNewCard => self.notify(t!("map-kept-as-new-card")),
            }
        }
        self.keep_card_editor();
    }

    fn make_board_edit(&mut self, edit: Edit) {
        let continues = self.map.running.is_some() && self.map.running == self.map.last_step;
        let outcome = self.edit(|project| {
            Ok(if continues { project.continue_step(edit) } else { edit(project) })
        });
        if let Some(outcome) = outcome {
            self.update_board(|board, map| board.finish(map, outcome));
        }
    }

    /// The project will open where the writer left it.
    fn keep_camera(&mut self) {
        if let Some(camera) = self.map.board.settled_camera() {
            self.keep_view_state(CAMERA, &serde_json::to_string(&camera).unwrap_or_default());
        }
    }
}

pub(crate) fn before_project_leaves(app: &mut App) {
    app.keep_camera();
}

pub(crate) fn after_project_shown(app: &mut App) {
    let camera = app.view_state(CAMERA).and_then(|json| serde_json::from_str(&json).ok());
    app.map = State::of(Board::new(app.ports.device.ruler(), app.project(), camera));
    app.resume_card_editor();
}

/// Gives branches to a tall tree that a decision has just made, such as an outline of the draft. It
/// is part of that step, and `changes` already name the tree.
pub(crate) fn branch_accepted_trees(project: &mut Project, changes: &Changes) {
    if changes.stepped && !changes.proposals.is_empty() {
        let map = project.map();
        let is_new = |&(root, _): &(CardId, _)| {
            map.subtrees(&[root]).all(|(id, ..)| changes.cards.binary_search(&id).is_ok())
        };
        let trees: Vec<_> = tall_trees(map, &changes.cards).into_iter().filter(is_new).collect();
        _ = project.continue_step(|project| project.set_layouts(&trees));
        project.forget_changes();
    }
}

/// Follows a change, and returns the placements that a new undo step calls for. It does not edit.
pub(crate) fn on_changes(app: &mut App, changes: &Changes) -> Vec<(CardId, Point)> {
    if changes.stepped || app.map.running.is_none() {
        app.map.last_step = app.map.running;
    }
    if changes.cards.is_empty() && changes.links.is_empty() {
        return Vec::new();
    }
    let placements = app.with_board(|board, project| board.arrange(project, changes));
    app.follow_board();
    placements.unwrap_or_default()
}

pub(crate) fn on_selection(app: &mut App) {
    if app.selection() != app.map.board.selection() {
        let cards = app.selection().to_vec();
        app.update_board(|board, map| match cards[..] {
            [card] => board.select_and_reveal(map, card),
            _ => board.select(map, cards),
        });
    }
}

pub(crate) fn on_target(app: &mut App, target: &Target) {
    match *target {
        Target::Card(id) => app.update_board(|board, map| board.show_card(map, id)),
        Target::Link(id) => app.update_board(|board, map| board.show_link(map, id)),
        _ => {}
    }
}
