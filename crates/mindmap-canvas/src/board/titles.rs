//! Titles that stay legible as the map recedes, as place names do. The most important cards in view
//! get one, and no two overlap.

use super::Board;
use crate::scene::{Side, Tile};
use crate::typeset::Font;
use crate::{Rect, Sheet, Vec2, shown_label};
use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{Card, CardId, Map, Origin, Text, sort};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The lengths of a title in style/map-titles.css.
const FONT_SIZE: f64 = 12.0;
const LINE: f64 = 14.0;
const PADDING: Vec2 = Vec2::new(6.0, 3.0);
const COUNT_WIDTH: f64 = 22.0;

const WIDTHS: (f64, f64) = (64.0, 148.0);
const MOST_LINES: f64 = 3.0;
/// A title is given as many characters as could fill its card, and at least these.
const FEWEST_CHARACTERS: usize = 90;
const CHARACTER_AREA: f64 = 5.0 * LINE;
const MOST_TRIES: usize = 4;
/// How far a heading may move up or down to find room.
const FURTHEST_NUDGE: f64 = 24.0;
/// Of the lesser cards in a cell of this size, only the most important is tried.
const CELL: Vec2 = Vec2::new(64.0, 20.0);
/// With more candidates than this, lesser titles keep their distance, so that the map shows through.
const CROWD: usize = 60;
const CROWD_MARGIN: Vec2 = Vec2::new(56.0, 44.0);
/// With more trees than this in view, their headings do too.
const MOST_TREES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Title {
    /// In the sheet's pixels.
    pub rect: Rect,
    pub text: Text,
    pub lines: u16,
    /// For its label, if it has one and there is a line to spare.
    pub origin: Option<Origin>,
    /// How many children it hides.
    pub collapsed: usize,
    pub is_heading: bool,
    pub is_root: bool,
    pub is_ai: bool,
    pub is_selected: bool,
}

/// From the most important to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// The root of a tree of branches, or one of its own branches.
    Heading,
    Parent,
    Leaf,
}

impl Standing {
    fn of(card: &Card, tile: &Tile) -> Self {
        match tile.depth {
            0 if tile.has_branches() => Self::Heading,
            1 if tile.side.is_some() => Self::Heading,
            _ if card.children.is_empty() => Self::Leaf,
            _ => Self::Parent,
        }
    }

    /// The zoom below which its own words are too small. A heading is never smaller than 11 pixels.
    fn least_zoom(self) -> f64 {
        match self {
            Self::Heading => 11.0 / 15.0,
            Self::Parent => 0.6,
            Self::Leaf => 0.5,
        }
    }
}

/// Lower is more important.
type Rank = (Standing, u8, Reverse<usize>, CardId);

impl Board {
    pub(super) fn place_titles(&mut self, map: &Map, sheet: &Sheet) -> Vec<(CardId, Title)> {
        let candidates = self.title_candidates(map, sheet);
        let margin = if candidates.len() > CROWD { CROWD_MARGIN } else { Vec2::splat(1.0) };
        let roots = candidates.iter().filter(|rank| (rank.0, rank.1) == (Standing::Heading, 0));
        let heading_margin = if roots.count() > MOST_TREES { margin } else { Vec2::splat(1.0) };
        let mut titles: Vec<(CardId, Title)> = Vec::new();
        for (standing, .., id) in candidates {
            let margin = if standing == Standing::Heading { heading_margin } else { margin };
            let blocker = |rect: Rect| {
                let taken = titles.iter().map(|(_, title)| title.rect);
                { taken }.find(|taken| taken.overlaps(rect.padded(margin)))
            };
            let title = self.place_title(map, id, standing, sheet, &blocker);
            titles.extend(title.map(|title| (id, title)));
        }
        titles
    }

    /// The card whose title is at a point of the pane. A title can lie over other cards.
    pub(super) fn titled_card_at(&self, at: Vec2) -> Option<CardId> {
        let point = self.sheet?.camera.to_screen(self.camera.to_map(at));
        self.titles.iter().find(|(_, title)| title.rect.contains(point)).map(|&(id, _)| id)
    }

    fn title_candidates(&self, map: &Map, sheet: &Sheet) -> Vec<Rank> {
        let zoom = sheet.camera.zoom;
        if zoom >= Standing::Heading.least_zoom() {
            return Vec::new();
        }
        let (mut ranks, mut cells) = (Vec::new(), FxHashMap::<_, Rank>::default());
        for (id, tile) in self.scene.cards_within(sheet.area()) {
            let Some(card) = map.card(id) else { continue };
            let standing = Standing::of(card, tile);
            // Branches are placed in order, so that each can make way for the one above it.
            let weight = if standing == Standing::Heading {
                0
            } else {
                card.children.len() + card.links.len()
            };
            let rank = (standing, tile.depth, Reverse(weight), id);
            if standing == Standing::Heading {
                ranks.push(rank);
            } else if zoom < standing.least_zoom() {
                // The cells hold still on the map, so that a pan keeps the same titles.
                let at = tile.rect.min * zoom;
                let cell = ((at.x / CELL.x).floor() as i32, (at.y / CELL.y).floor() as i32);
                cells.entry(cell).and_modify(|best| *best = rank.min(*best)).or_insert(rank);
            }
        }
        ranks.extend(cells.into_values());
        sort(&mut ranks);
        ranks
    }

    /// A heading that is in another's way moves a little, outwards or up or down.
    fn place_title(
        &mut self,
        map: &Map,
        id: CardId,
        standing: Standing,
        sheet: &Sheet,
        blocker: &dyn Fn(Rect) -> Option<Rect>,
    ) -> Option<Title> {
        let (card, tile) = (map.card(id)?, self.scene.tile(id)?);
        let is_heading = standing == Standing::Heading;
        let (side, mut head) = (tile.side, sheet.camera.rect_to_screen(tile.head_rect()));
        if !is_heading && blocker(Rect::point(head.centre()).inflated(0.5)).is_some() {
            return None;
        }
        let mut nudged = 0.0;
        for _ in 0..MOST_TRIES {
            let title = self.set_title(id, card, is_heading, head, sheet)?;
            let Some(blocker) = blocker(title.rect) else { return Some(title) };
            let escape = escape(title.rect, blocker, side.filter(|_| is_heading)?);
            nudged += escape.y.abs();
            if nudged > FURTHEST_NUDGE {
                break;
            }
            head = head.shifted(escape);
        }
        None
    }

    /// A title covers its card's `head`. That of a branch starts where its line ends, and grows outwards.
    fn set_title(
        &mut self,
        id: CardId,
        card: &Card,
        is_heading: bool,
        head: Rect,
        sheet: &Sheet,
    ) -> Option<Title> {
        let tile = self.scene.tile(id)?;
        let (side, is_root) = (tile.side, tile.depth == 0 && tile.has_branches());
        let room = tile.room_for_title() * sheet.camera.zoom - 2.0 * PADDING.y;
        let most_lines =
            (room / LINE).floor().clamp(1.0, if is_heading { MOST_LINES } else { 2.0 });
        let collapsed = if tile.is_expanded { 0 } else { card.children.len() };
        let frame = 2.0 * PADDING.x + if collapsed > 0 { COUNT_WIDTH } else { 0.0 };
        let pane = sheet.camera.rect_to_screen(self.seen()).inflated(-2.0);
        let widest = match side {
            Some(Side::Left) if pane.overlaps(head) => head.max.x - pane.min.x,
            Some(Side::Right) if pane.overlaps(head) => pane.max.x - head.min.x,
            // A root leaves a narrow pane's sides to its branches.
            None if is_root => pane.width() / 4.0,
            _ => WIDTHS.1,
        };
        let widest = widest.clamp(WIDTHS.0, WIDTHS.1).max(head.width());

        let length = ((head.area() / CHARACTER_AREA) as usize).max(FEWEST_CHARACTERS);
        let (text, is_ai) = (collapse_spaces(&abridge(&card.text, length)), card.origin.is_ai());
        let font = if is_ai { Font::Coach } else { Font::Writer };
        let (width, lines) = self.scene.typesetter.extent(font, FONT_SIZE, &text, widest - frame);
        let lines_in_head = ((head.height() - PADDING.y) / LINE).floor();
        let lines = lines.min(most_lines.max(lines_in_head));
        let size = Vec2::new(
            (width + frame).max(head.width()).ceil(),
            (lines * LINE + 2.0 * PADDING.y).max(head.height()).ceil(),
        );
        let outwards = side.map_or(0.0, Side::sign) * (size.x - head.width()) / 2.0;
        let corner = head.centre() + Vec2::new(outwards, 0.0) - size / 2.0;
        let mut rect = Rect::new(corner.round(), size);
        if pane.holds(head) {
            rect = rect.shifted(rect.way_into(pane).round());
        }
        let shows_label = lines < lines_in_head && shown_label(&card.origin).is_some();
        Some(Title {
            rect,
            text: text.into(),
            lines: lines as u16,
            origin: shows_label.then(|| card.origin.clone()),
            collapsed,
            is_heading,
            is_root,
            is_ai,
            is_selected: false,
        })
    }
}

impl Tile {
    /// The height that its title can have without running into its siblings', in map pixels.
    fn room_for_title(&self) -> f64 {
        match self.side {
            Some(_) if self.has_branches() => self.footprint.height() + self.gap,
            Some(_) => self.head + self.gap,
            None if self.depth == 0 && (self.has_branches() || !self.is_expanded) => f64::INFINITY,
            None => self.head,
        }
    }
}

/// The move that takes a branch's title clear of `blocker`.
fn escape(title: Rect, blocker: Rect, side: Side) -> Vec2 {
    let [down, right, left, up] = title.inflated(1.5).escapes(blocker);
    let is_towards_root =
        (title.centre().x - blocker.centre().x) * side.sign() > title.width() / 3.0;
    match side {
        Side::Left if is_towards_root => left,
        Side::Right if is_towards_root => right,
        _ if blocker.centre().y > title.centre().y => up,
        _ => down,
    }
}
