//! The Outline: the map as a tree of rows. It is the order of exports, and the screen reader's path.
//!
//! It has no state of its own. Its selection, its editor and its commands are the map's.

mod rows;

pub use rows::{Landing, PAGE, Row, RowContent, page_showing};

use crate::map::EDITOR;
use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_canvas::{Command, Direction, Editing, Host, Subject};
use mindmap_core::CardId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineCommand {
    Move(Direction),
    Add,
    Edit,
    Delete,
    ShowSource,
    /// Up and down the rows; left collapses or goes out, and right expands or goes in.
    Walk(Direction),
    First,
    Last,
}

pub enum OutlineIntent {
    Run(OutlineCommand),
    /// Its key is being held.
    Repeat(OutlineCommand),
    Select(CardId),
    Collapse(CardId),
    Drop {
        dragged: CardId,
        row: CardId,
        landing: Landing,
    },
}

impl Intent for OutlineIntent {
    fn apply(self, app: &mut App) {
        if matches!(self, Self::Run(command) if !app.offers_in_outline(command)) {
            return;
        }
        let was_typing = app.board().is_typing();
        app.leave_card_editor();
        // The writer has just been told why the words were refused, and they need attention first.
        if was_typing && app.board().editing().is_some() {
            return;
        }
        match self {
            Self::Run(command) => app.run_in_outline(command, false),
            Self::Repeat(command) => app.run_in_outline(command, true),
            Self::Select(card) => app.select(vec![card]),
            Self::Collapse(card) => app.update_board(|board, map| board.collapse(map, vec![card])),
            Self::Drop { dragged, row, landing } => app.update_board(|board, map| {
                let is_selected = board.selection().contains(&dragged);
                let cards =
                    if is_selected { map.outermost(board.selection()) } else { vec![dragged] };
                if let Some(spot) = landing.spot(map, row, board.is_expanded(row)) {
                    board.move_all(cards, spot);
                }
            }),
        }
    }
}

impl App {
    /// The card editor, while it is open in the Outline.
    pub fn outline_editor(&self) -> Option<&Editing> {
        self.watch(EDITOR);
        self.board().editing().filter(|editing| editing.host == Host::Outline)
    }

    /// Whether the command has anything to act on. A new row is nothing until it has words.
    pub fn offers_in_outline(&self, command: OutlineCommand) -> bool {
        use OutlineCommand::{Add, First, Last, Walk};
        let has_card = match self.outline_editor() {
            Some(editing @ Editing { subject: Subject::New { .. }, .. }) => !editing.is_blank(),
            _ => !self.selection().is_empty(),
        };
        has_card || matches!(command, Add | Walk(_) | First | Last)
    }

    /// The row that has the keyboard: the current card's, or the collapsed one's that hides it.
    pub fn current_row(&self) -> Option<CardId> {
        self.watch(Topic::Map);
        self.selection().last().map(|&card| self.board().visible_card(card))
    }

    fn run_in_outline(&mut self, command: OutlineCommand, is_repeat: bool) {
        let run = |app: &mut Self, command| app.run_command(Host::Outline, command, is_repeat);
        match (command, self.current_row()) {
            (OutlineCommand::Add, None) => run(self, Command::AddCard),
            (OutlineCommand::First, _) | (OutlineCommand::Walk(_), None) => {
                run(self, Command::First)
            }
            (OutlineCommand::Last, _) => run(self, Command::Last),
            (_, None) => {}
            (OutlineCommand::Add, _) => run(self, Command::AddSibling),
            (OutlineCommand::Edit, _) => run(self, Command::Edit),
            (OutlineCommand::Move(direction), _) => run(self, Command::Reorder(direction)),
            (OutlineCommand::Walk(direction), Some(card)) => self.walk_outline(card, direction),
            (OutlineCommand::ShowSource, Some(card)) => self.show_row_source(card),
            // Each row that is deleted selects the next, so a held key would empty the map.
            (OutlineCommand::Delete, _) if is_repeat => {}
            (OutlineCommand::Delete, Some(card)) => {
                let next = self.row_beside_selection(card);
                run(self, Command::Delete);
                self.select(Vec::from_iter(next));
            }
        }
    }

    fn walk_outline(&mut self, id: CardId, direction: Direction) {
        let map = self.project().map();
        let Some(card) = map.card(id) else { return };
        let is_expanded = self.board().is_expanded(id);
        let next = match direction {
            Direction::Up | Direction::Down => self.board().in_outline(map, id, direction),
            Direction::Left if !is_expanded => card.parent,
            Direction::Right if is_expanded => card.children.first().copied(),
            _ => return self.update_board(|board, map| board.collapse(map, vec![id])),
        };
        if let Some(next) = next {
            self.select(vec![next]);
        }
    }

    /// The nearest row that is not selected, below `card` if there is one.
    fn row_beside_selection(&self, card: CardId) -> Option<CardId> {
        let selected: rustc_hash::FxHashSet<_> = self.selection().iter().collect();
        let rows: Vec<_> = self.outline_rows().into_iter().filter_map(|row| row.card).collect();
        let (above, below) = rows.split_at(rows.iter().position(|&row| row == card)?);
        below.iter().chain(above.iter().rev()).find(|row| !selected.contains(row)).copied()
    }

    fn show_row_source(&mut self, id: CardId) {
        let Some(card) = self.project().map().card(id) else { return };
        match [&card.origin.quotes[..], &card.nesting.quotes].concat() {
            _ if !card.origin.earlier.is_empty() => self.show_dialog(Dialog::Wordings),
            quotes if quotes.is_empty() => self.notify(t!("source-none")),
            quotes => self.show(Target::Quotes(quotes)),
        }
    }
}
