//! Copying and pasting cards. Other programs get an indented list; a map gets provenance too.

use crate::{App, Intent};
use mindmap_canvas::{Host, shape_for_reading};
use mindmap_core::Fragment;
use mindmap_formats::import::pasted_list;

pub struct Copied {
    pub cards: Fragment,
    pub list: String,
}

pub enum Pasted {
    Cards(Fragment),
    Text(Host, String),
}

impl Intent for Pasted {
    fn apply(self, app: &mut App) {
        app.leave_card_editor();
        app.update_board(|board, map| match self {
            Self::Cards(cards) => board.paste(cards),
            Self::Text(_, text) if text.trim().is_empty() => {}
            Self::Text(host, text) => match pasted_list(&text) {
                Some(mut cards) => {
                    shape_for_reading(&mut cards);
                    board.paste(cards);
                }
                None => {
                    board.set_host(host);
                    board.paste_text(map, text);
                }
            },
        });
    }
}

impl App {
    /// The selected cards, with all that they hold.
    pub fn copied_cards(&self) -> Option<Copied> {
        let (project, cards) = (self.project(), self.selection());
        let map = project.map();
        let lines: Vec<_> = (map.subtrees(&map.outermost(cards)))
            .map(|(_, card, depth)| "\t".repeat(depth) + &card.text.replace(['\n', '\t'], " "))
            .collect();
        let list = match (&lines[..], cards) {
            ([], _) => return None,
            // One card is no list, and keeps its own lines.
            ([_], [card, ..]) => map.card(*card)?.text.to_string(),
            _ => lines.join("\n"),
        };
        Some(Copied { cards: project.copy(cards), list })
    }
}
