//! The commands that suit the selection, as its bar offers them.

use super::{Board, Command, Direction, End, Pick};
use mindmap_core::{Card, CardId, Layout, Link, Map, Origin, Role};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers {
    pub usual: Vec<Command>,
    /// These three wait behind More.
    pub rest: Vec<Command>,
    pub layouts: Vec<Command>,
    pub roles: Vec<Command>,
    /// The layout and the role that the current card has.
    pub chosen: Vec<Command>,
    /// Whether [`Command::Collapse`] would expand.
    pub expands: bool,
}

impl Board {
    pub(super) fn offers(&self, map: &Map) -> Offers {
        let link = self.link.and_then(|id| map.link(id));
        match (link, self.current().and_then(|id| Some((id, map.card(id)?)))) {
            _ if self.is_typing() => Offers::default(),
            (Some(link), _) => offers_for_link(link),
            (None, Some((id, card))) => self.offers_for_card(map, id, card),
            (None, None) => Offers::default(),
        }
    }

    fn offers_for_card(&self, map: &Map, id: CardId, card: &Card) -> Offers {
        let cards = || self.selection.iter().filter_map(|&id| map.card(id));
        let is_alone = self.selection.len() == 1;
        let has_company = map.card_count() > 1;
        let has_siblings = cards().any(|card| map.children(card.parent).len() > 1);
        let is_parent = !card.children.is_empty();
        let has_source = is_quoted(&card.origin) || !card.origin.earlier.is_empty();
        let is_branch = self.scene.tile(id).is_some_and(|tile| tile.side.is_some());
        let usual = suitable(&[
            (Command::Edit, is_alone),
            (Command::Pick(Pick::LinkTarget), is_alone),
            (Command::Pick(Pick::Parent), has_company),
            (Command::Out, cards().any(|card| card.parent.is_some())),
            (Command::Collapse, cards().any(|card| !card.children.is_empty())),
            (Command::ShowSource, is_alone && has_source),
            (Command::Regroup, is_alone && is_parent),
            (Command::Delete, true),
        ]);
        let rest = suitable(&[
            (Command::Isolate, is_alone && is_parent && self.scene.isolated() != Some(id)),
            (Command::Regroup, is_alone && !is_parent),
            (Command::ShowNestingSource, is_alone && is_quoted(&card.nesting)),
            (Command::AddChild, is_alone),
            (Command::Duplicate, true),
            (Command::Pick(Pick::Place), true),
            (Command::Reorder(Direction::Up), has_siblings),
            (Command::Reorder(Direction::Down), has_siblings),
            (Command::Wider, is_alone),
            (Command::Narrower, is_alone),
            (Command::Pick(Pick::More), has_company),
        ]);
        let layouts = suitable(&[
            (Command::Layout(Layout::Inside), is_parent),
            (Command::Layout(Layout::OneSide), is_parent),
            (Command::Layout(Layout::BothSides), is_parent && !is_branch),
        ]);
        let role = card.role.map(Command::Role);
        Offers {
            usual,
            rest,
            layouts,
            roles: Role::ALL.map(Command::Role).into(),
            chosen: role.into_iter().chain([Command::Layout(map.layout_of(id))]).collect(),
            expands: !self.is_any_expanded(&self.selection),
        }
    }
}

fn offers_for_link(link: &Link) -> Offers {
    Offers {
        usual: suitable(&[
            (Command::Edit, true),
            (Command::Reverse, true),
            (Command::ShowSource, is_quoted(&link.origin)),
            (Command::Delete, true),
        ]),
        rest: [End::From, End::To].map(|end| Command::Pick(Pick::End(end))).into(),
        ..Offers::default()
    }
}

fn suitable(commands: &[(Command, bool)]) -> Vec<Command> {
    commands.iter().filter(|(_, suits)| *suits).map(|&(command, _)| command).collect()
}

fn is_quoted(origin: &Origin) -> bool {
    !origin.quotes.is_empty()
}
