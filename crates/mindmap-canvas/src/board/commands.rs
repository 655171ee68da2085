//! Everything that a key or a button can ask for.

use super::viewing::CameraGoal;
use super::{Board, Direction, Editing, Effect, End, Exit, Outcome, Subject, reordering};
use crate::scene::{NARROWEST, WIDEST};
use crate::{Rect, Vec2};
use mindmap_core::{
    CardId, EditError, Fragment, Layout, Link, LinkId, Map, Origin, Project, Role, Spot,
};

const NUDGE: f64 = 24.0;
const WIDTH_STEP: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    AddCard,
    /// In a [`Pick`], chooses the card that the keyboard is at; on a link, edits it.
    AddSibling,
    AddChild,
    Edit,
    Delete,
    Duplicate,
    Out,
    /// Collapses what is open, or expands if nothing is.
    Collapse,
    /// Collapses and expands the whole map, so that this many levels show.
    ShowLevels(u8),
    /// Shows only the current card and what it holds.
    Isolate,
    ShowWholeMap,
    Layout(Layout),
    NextLayout,
    /// Gives the cards a role, or takes it away if the current one has it.
    Role(Role),
    Wider,
    Narrower,
    Reverse,
    /// Up and down among siblings, right into the one before, left out of the parent.
    Reorder(Direction),
    Nudge(Direction),
    Pick(Pick),
    Walk(Direction),
    Extend(Direction),
    First,
    Last,
    NextLink,
    SelectAll,
    Cancel,
    ShowSource,
    ShowNestingSource,
    Regroup,
    Tidy,
    Fit,
    FitSelection,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Help,
}

/// What the next click is for. Each does the work of a drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    LinkTarget,
    Parent,
    Place,
    End(End),
    /// Cards to add to the selection.
    More,
}

impl Board {
    pub fn run(&mut self, map: &Map, command: Command) {
        let was_busy = self.abort(map);
        self.commit(map, Exit::Leave);
        self.is_stale = true;
        match command {
            Command::Cancel if was_busy => {}
            Command::Cancel if self.pick.is_some() => {
                self.pick = None;
                self.cursor = self.current().or(self.cursor);
            }
            Command::Cancel if self.current().is_some() || self.link.is_some() => self.deselect(),
            Command::Cancel | Command::ShowWholeMap => {
                self.vacancy = None;
                self.show_whole_map();
            }
            Command::ShowLevels(levels) => self.show_levels(map, levels),
            Command::AddSibling if self.pick.is_some_and(|pick| pick != Pick::More) => {
                self.choose(map, self.cursor, None);
            }
            Command::AddSibling if self.current().is_some() || self.link.is_some() => {
                self.run_on_selection(map, command);
            }
            Command::AddSibling => {
                let vacancy = self.vacancy.map(|spot| Subject::new(spot, None));
                self.start_editing(map, vacancy.unwrap_or_else(|| self.in_view()));
            }
            Command::AddCard => self.start_editing(map, self.in_view()),
            Command::Walk(direction) => self.walk(map, direction, false),
            Command::Extend(direction) => self.walk(map, direction, true),
            Command::First | Command::Last => {
                let roots = self.shown_tops(map);
                let last = self.last_among(map, &roots).filter(|_| command == Command::Last);
                if let Some(id) = last.or(roots.first().copied()) {
                    self.go_to(map, id, false);
                }
            }
            Command::NextLink => self.next_link(map),
            Command::SelectAll => {
                self.select(map, map.subtrees(&self.shown_tops(map)).map(|(id, ..)| id).collect());
            }
            Command::Tidy => self.tidy(map),
            Command::Fit => self.camera_goal = Some(CameraGoal::Everything),
            Command::FitSelection => {
                let link = self.link.and_then(|id| map.link(id));
                let cards =
                    link.map_or_else(|| self.selection.clone(), |link| vec![link.from, link.to]);
                let area = Rect::around(cards.iter().filter_map(|&id| self.scene.footprint(id)));
                self.camera_goal = Some(area.map_or(CameraGoal::Everything, CameraGoal::Fitted));
            }
            Command::ZoomIn | Command::ZoomOut => self.step_zoom(command == Command::ZoomIn),
            Command::ActualSize => self.set_zoom(1.0),
            Command::Help => self.effects.push(Effect::Help),
            _ => self.run_on_selection(map, command),
        }
    }

    /// Deletes the selected cards with all that they hold, as cutting does.
    pub fn cut(&mut self, map: &Map) {
        let cards = map.subtrees(&map.outermost(&self.selection)).map(|(id, ..)| id).collect();
        self.delete(map, cards);
    }

    /// Adds copied cards in the middle of the view, arranged as they were.
    pub fn paste(&mut self, fragment: Fragment) {
        let centre = self.view().centre();
        self.make(move |project| insert(project, fragment, centre));
    }

    /// Opens a new card with text from elsewhere in it.
    pub fn paste_text(&mut self, map: &Map, text: String) {
        self.resume(map, Editing::new(self.in_view(), text, self.host));
    }

    /// Ends a [`Pick`] on a card, or else at a `point` on empty space.
    pub(super) fn choose(&mut self, map: &Map, card: Option<CardId>, point: Option<Vec2>) {
        let pick = self.pick.take();
        let cards = map.outermost(&self.selection);
        let other = card.filter(|id| !self.selection.contains(id));
        self.cursor = self.current().or(self.cursor);
        self.is_stale = true;
        match (pick, self.current(), point) {
            (Some(Pick::LinkTarget), Some(from), _) if other == card => {
                self.link_to(map, from, card, point);
            }
            (Some(Pick::Parent | Pick::Place), ..) if other.is_some() => {
                self.move_all(cards, Spot { parent: other, ..Spot::default() });
            }
            (Some(Pick::Place), _, Some(point)) => {
                let centre = self.area_of(&cards).unwrap_or_default().centre();
                self.shift(cards, point - centre);
            }
            (Some(Pick::End(end)), ..) => self.reattach(map, end, card),
            _ => {}
        }
    }

    /// Links to a card, or to a new one at `point`.
    pub(super) fn link_to(
        &mut self,
        map: &Map,
        from: CardId,
        to: Option<CardId>,
        point: Option<Vec2>,
    ) {
        match (to, point) {
            (Some(to), _) => match map.link_between(from, to) {
                Some(existing) => self.finish(map, Outcome::Link(existing)),
                None => self.make(move |project| project.add_link(from, to).map(Outcome::Link)),
            },
            (None, Some(point)) => self.start_editing(map, Subject::around(point, Some(from))),
            (None, None) => {}
        }
    }

    /// Moves one end of the selected link.
    pub(super) fn reattach(&mut self, map: &Map, end: End, card: Option<CardId>) {
        let link = self.link.and_then(|id| Some((id, map.link(id)?, card?)));
        if let Some((id, link, card)) = link {
            let (from, to) = if end == End::From { (card, link.to) } else { (link.from, card) };
            self.change(move |project| project.reattach_link(id, from, to));
        }
    }

    /// Puts cards on the top level, `by` away from where they are drawn.
    pub(super) fn shift(&mut self, cards: Vec<CardId>, by: Vec2) {
        let spot = |id| Some((id, Spot::at((self.scene.tile(id)?.rect.min + by).into())));
        let moves: Vec<_> = cards.into_iter().filter_map(spot).collect();
        self.change(move |project| project.move_cards(&moves));
    }

    /// Moves cards to `spot`, and selects them.
    pub fn move_all(&mut self, cards: Vec<CardId>, spot: Spot) {
        let moves: Vec<_> = cards.iter().map(|&id| (id, spot)).collect();
        self.make(move |project| project.move_cards(&moves).map(|()| Outcome::Cards(cards)));
    }

    /// Collapses the cards, or expands them if none is expanded.
    pub fn collapse(&mut self, map: &Map, mut cards: Vec<CardId>) {
        cards.retain(|&id| !map.children(Some(id)).is_empty());
        let collapses = self.is_any_expanded(&cards);
        self.hold_still(cards.last().copied());
        cards.iter().for_each(|&id| self.scene.unreveal(map, id));
        self.drop_hidden_selection();
        self.is_stale = true;
        self.change(move |project| project.collapse_cards(&cards, collapses));
    }

    pub(super) fn is_any_expanded(&self, cards: &[CardId]) -> bool {
        cards.iter().any(|&id| self.is_expanded(id))
    }

    fn run_on_selection(&mut self, map: &Map, command: Command) {
        if let Some((id, link)) = self.link.and_then(|id| Some((id, map.link(id)?))) {
            return self.run_on_link(map, id, link, command);
        }
        let Some((id, card)) = self.current().and_then(|id| Some((id, map.card(id)?))) else {
            return;
        };
        let cards = self.selection.clone();
        match command {
            Command::Edit => self.start_editing(map, Subject::Card(id)),
            Command::AddChild => self.start_editing(map, Subject::new(Spot::inside(id), None)),
            Command::AddSibling => {
                self.start_editing(map, self.after(map, id).unwrap_or_else(|| self.in_view()));
            }
            Command::Delete => self.delete(map, cards),
            Command::Duplicate => {
                let centre = self.view().centre();
                self.make(move |project| insert(project, project.copy(&cards), centre));
            }
            Command::Collapse => self.collapse(map, cards),
            Command::Out | Command::Reorder(Direction::Left) => {
                self.make(move |project| project.outdent(&cards).map(|()| Outcome::Cards(cards)));
            }
            Command::Reorder(direction) => {
                let moves = reordering::moves(map, &cards, direction);
                self.make(move |project| {
                    project.move_cards(&moves).map(|()| Outcome::Cards(cards))
                });
            }
            Command::Nudge(direction) => {
                let roots: Vec<_> = cards.iter().map(|&id| self.scene.root_of(map, id)).collect();
                self.shift(map.outermost(&roots), direction.vector() * NUDGE);
                self.reveal(cards);
            }
            Command::Wider | Command::Narrower => {
                let step = if command == Command::Wider { WIDTH_STEP } else { -WIDTH_STEP };
                // A card inside another is as wide as that lets it be.
                let root = self.scene.tile(id).and_then(|tile| tile.enclosed_by).unwrap_or(id);
                let width = card_width(self.scene.size(root).x + step);
                self.change(move |project| project.resize_card(root, Some(width)));
            }
            Command::Pick(Pick::End(_)) => {}
            Command::Pick(pick) => self.start_pick(pick, id),
            Command::ShowSource if !card.origin.earlier.is_empty() => {
                self.effects.push(Effect::ShowWordings)
            }
            Command::ShowSource if !card.origin.quotes.is_empty() => self.show_source(&card.origin),
            Command::ShowSource | Command::ShowNestingSource => self.show_source(&card.nesting),
            Command::Regroup => self.effects.push(Effect::Regroup(id)),
            Command::Isolate if !card.children.is_empty() => self.isolate(map, id),
            Command::Layout(layout) => self.set_layout(map, layout),
            Command::NextLayout => {
                let is_branch = self.scene.tile(id).is_some_and(|tile| tile.side.is_some());
                let next = match map.layout_of(id) {
                    Layout::Inside => Layout::OneSide,
                    Layout::OneSide if !is_branch => Layout::BothSides,
                    _ => Layout::Inside,
                };
                self.set_layout(map, next);
            }
            Command::Role(role) => {
                let role = Some(role).filter(|&role| card.role != Some(role));
                self.change(move |project| project.set_role(&cards, role));
            }
            _ => {}
        }
    }

    fn run_on_link(&mut self, map: &Map, id: LinkId, link: &Link, command: Command) {
        let Link { from, to, .. } = *link;
        match command {
            Command::Edit | Command::AddSibling => self.start_editing(map, Subject::Label(id)),
            Command::Delete => self.change(move |project| project.delete(&[], &[id])),
            Command::Reverse => self.change(move |project| project.reattach_link(id, to, from)),
            Command::ShowSource => self.show_source(&link.origin),
            Command::Pick(Pick::End(End::From)) => self.start_pick(Pick::End(End::From), from),
            Command::Pick(Pick::End(End::To) | Pick::LinkTarget) => {
                self.start_pick(Pick::End(End::To), to);
            }
            _ => {}
        }
    }

    fn set_layout(&mut self, map: &Map, layout: Layout) {
        let parents = self.selection.iter().filter(|&&id| !map.children(Some(id)).is_empty());
        let layouts: Vec<_> = parents.map(|&id| (id, layout)).collect();
        let shown =
            layouts.iter().flat_map(|&(id, _)| map.children(Some(id)).iter().copied().chain([id]));
        self.reveal(shown.collect());
        self.change(move |project| project.set_layouts(&layouts));
    }

    fn start_pick(&mut self, pick: Pick, cursor: CardId) {
        self.pick = Some(pick);
        self.cursor = Some(cursor);
    }

    fn show_source(&mut self, origin: &Origin) {
        if !origin.quotes.is_empty() {
            self.effects.push(Effect::ShowSource(origin.quotes.clone()));
        }
    }

    fn delete(&mut self, map: &Map, cards: Vec<CardId>) {
        self.cursor = cards
            .first()
            .and_then(|&id| self.in_outline(map, self.visible_card(id), Direction::Up));
        let spot = map.outermost(&cards).last().and_then(|&id| map.spot_after(id));
        self.vacancy = spot.filter(|spot| spot.parent.is_some());
        self.change(move |project| project.delete(&cards, &[]));
    }
}

pub(super) fn card_width(wanted: f64) -> u16 {
    wanted.clamp(NARROWEST, WIDEST).round() as u16
}

/// Adds a fragment's cards. Several top-level ones keep their arrangement; a lone one needs none.
fn insert(
    project: &mut Project,
    mut fragment: Fragment,
    centre: Vec2,
) -> Result<Outcome, EditError> {
    let corners = fragment.cards.iter().filter_map(|card| card.position);
    let block = Rect::around(corners.clone().map(|corner| Rect::point(corner.into())));
    let shift = block.filter(|_| corners.count() > 1).map(|block| centre - block.centre());
    for card in &mut fragment.cards {
        card.position = card.position.zip(shift).map(|(at, by)| (Vec2::from(at) + by).into());
    }
    let ids = project.insert(&fragment)?;
    Ok(Outcome::Cards(project.map().outermost(&ids)))
}
