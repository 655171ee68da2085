//! The keyboard: which key gives which [`Command`].

use crate::{Command, Direction, Pick};

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What the key means in the writer's layout, as in `KeyboardEvent.key`.
    pub name: &'a str,
    /// Where it is on the keyboard, as in `KeyboardEvent.code`.
    pub code: &'a str,
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Command on a Mac.
    pub modifier: bool,
}

impl Key<'_> {
    pub fn command(&self) -> Option<Command> {
        if let Some(direction) = self.direction() {
            return Some(match (self.alt, self.modifier, self.shift) {
                (true, ..) => Command::Reorder(direction),
                (_, true, _) => Command::Nudge(direction),
                (.., true) => Command::Extend(direction),
                _ => Command::Walk(direction),
            });
        }
        // Some layouts need AltGr for these, which is reported as Ctrl and Alt together.
        if self.alt == self.modifier
            && let Some(command) = self.symbol()
        {
            return Some(command);
        }
        match (self.alt, self.modifier, self.letter()) {
            (false, true, Some('a')) => Some(Command::SelectAll),
            (false, true, Some('d')) => Some(Command::Duplicate),
            (false, false, _) => self.plain(),
            _ => None,
        }
    }

    fn symbol(&self) -> Option<Command> {
        Some(match self.name {
            "?" | "؟" | "？" => Command::Help,
            "+" | "=" => Command::ZoomIn,
            "-" => Command::ZoomOut,
            "[" => Command::Narrower,
            "]" => Command::Wider,
            _ => return None,
        })
    }

    fn plain(&self) -> Option<Command> {
        Some(match (self.shift, self.name, self.code) {
            (true, _, "Digit1") => Command::Fit,
            (true, _, "Digit2") => Command::FitSelection,
            (true, _, "Digit0") => Command::ActualSize,
            (false, _, "Digit0") => Command::ShowLevels(u8::MAX),
            (false, _, code) if code.starts_with("Digit") => {
                Command::ShowLevels(code[5..].parse().ok()?)
            }
            (false, "Enter", _) => Command::AddSibling,
            (false, "Tab", _) => Command::AddChild,
            (_, "F2", _) => Command::Edit,
            (_, "Escape", _) => Command::Cancel,
            (_, "Delete" | "Backspace", _) => Command::Delete,
            (_, "Home", _) => Command::First,
            (_, "End", _) => Command::Last,
            _ => match self.letter()? {
                'b' => Command::NextLayout,
                'c' => Command::AddCard,
                'e' => Command::Edit,
                'f' => Command::Collapse,
                'k' => Command::NextLink,
                'l' => Command::Pick(Pick::LinkTarget),
                'n' => Command::Pick(Pick::Parent),
                'o' => Command::Out,
                'r' => Command::Reverse,
                's' => Command::ShowSource,
                'z' => Command::Isolate,
                _ => return None,
            },
        })
    }

    fn direction(&self) -> Option<Direction> {
        match self.name {
            "ArrowUp" => Some(Direction::Up),
            "ArrowDown" => Some(Direction::Down),
            "ArrowLeft" => Some(Direction::Left),
            "ArrowRight" => Some(Direction::Right),
            _ => None,
        }
    }

    /// The Latin letter that the layout gives the key, or in other alphabets the one at its place.
    fn letter(&self) -> Option<char> {
        let name = if self.name.is_ascii() { self.name } else { self.code.strip_prefix("Key")? };
        name.parse::<char>().ok().map(|letter| letter.to_ascii_lowercase())
    }
}
