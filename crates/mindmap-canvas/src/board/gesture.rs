//! The pointer, as a state machine. Nothing reaches the project before the pointer is lifted, so
//! Escape, a second finger or a lost pointer can always abort.

use super::commands::card_width;
use super::{Board, Command, Exit, Pick, Subject};
use crate::scene::Landing;
use crate::{Rect, Vec2};
use mindmap_core::{CardId, LinkId, Map};
use rustc_hash::FxHashSet;

/// How near the pane's edge a drag starts to pan it.
const EDGE: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    /// In the pane.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub is_touch: bool,
    /// With Shift or Mod, which add to the selection.
    pub extends: bool,
    /// With Space or the middle button.
    pub pans: bool,
    /// The control under the pointer. Cards and curves are found by their geometry.
    pub grip: Option<Grip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Card(CardId),
    Link(LinkId),
    /// Where a new link is pulled from.
    Port(CardId),
    Resizer(CardId),
    Collapse(CardId),
    /// The mark that says who nested the card.
    Nesting(CardId),
    /// Of the selected link.
    End(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    From,
    To,
}

pub(super) enum Gesture {
    Idle,
    /// Down, but not yet moved enough to be more than a click.
    Pressed(Pointer, Press),
    Panning(Pointer),
    Pinching([Pointer; 2]),
    /// `start` is in the map, which may pan and zoom meanwhile.
    Dragging {
        pointer: Pointer,
        start: Vec2,
        drag: Drag,
    },
}

pub(super) enum Drag {
    Cards {
        tops: Vec<CardId>,
        lifted: FxHashSet<CardId>,
        landing: Option<Landing>,
    },
    Marquee {
        kept: Vec<CardId>,
    },
    Width {
        card: CardId,
        before: f64,
    },
    /// Pulls a link from `fixed`: a new one, or one `end` of the selected one.
    Link {
        fixed: CardId,
        end: Option<End>,
        target: Option<CardId>,
    },
}

impl Board {
    pub fn press(&mut self, map: &Map, pointer: Pointer, mut press: Press) {
        let first = self.held().filter(|first| first.id != pointer.id && press.is_touch);
        if first.is_none() && press.is_touch && matches!(self.gesture, Gesture::Pinching(_)) {
            return;
        }
        self.abort(map);
        self.gesture = match first {
            Some(first) => Gesture::Pinching([first, pointer]),
            None if press.pans => Gesture::Panning(pointer),
            None => {
                press.grip = press.grip.or_else(|| self.hit(map, pointer.at, press.is_touch));
                self.last_hits = [self.last_hits[1], press.grip];
                // A finger on empty space may only be looking around while it types.
                if press.grip.is_some() || !press.is_touch {
                    self.commit(map, Exit::Leave);
                }
                Gesture::Pressed(pointer, press)
            }
        };
    }

    pub fn drag(&mut self, map: &Map, moved: Pointer) {
        match &mut self.gesture {
            Gesture::Pressed(start, press) if start.id == moved.id => {
                let slop = if press.is_touch { 9.0 } else { 4.0 };
                if (moved.at - start.at).length() >= slop {
                    let (start, press) = (*start, *press);
                    self.gesture = self.begin(map, start, press);
                    self.drag(map, moved);
                }
            }
            Gesture::Panning(last) if last.id == moved.id => {
                self.camera = self.camera.panned(moved.at - last.at);
                *last = moved;
            }
            Gesture::Pinching(fingers) => {
                let span = |[a, b]: [Pointer; 2]| ((a.at + b.at) / 2.0, (a.at - b.at).length());
                let (middle, spread) = span(*fingers);
                *fingers = fingers.map(|finger| if finger.id == moved.id { moved } else { finger });
                let (new_middle, new_spread) = span(*fingers);
                let zoom = self.camera.zoom * new_spread.max(1.0) / spread.max(1.0);
                self.camera = self.camera.zoomed(zoom, middle).panned(new_middle - middle);
            }
            Gesture::Dragging { pointer, .. } if pointer.id == moved.id => {
                *pointer = moved;
                self.track(map);
            }
            _ => {}
        }
    }

    pub fn lift_pointer(&mut self, map: &Map, lifted: Pointer) {
        self.drag(map, lifted);
        if let Gesture::Pinching(fingers) = self.gesture {
            if let Some(index) = fingers.iter().position(|finger| finger.id == lifted.id) {
                self.gesture = Gesture::Panning(fingers[1 - index]);
            }
        } else if self.held().is_some_and(|held| held.id == lifted.id) {
            let point = self.camera.to_map(lifted.at);
            match std::mem::replace(&mut self.gesture, Gesture::Idle) {
                Gesture::Pressed(_, press) => self.click(map, point, press),
                Gesture::Dragging { start, drag, .. } => self.drop(map, drag, start, point),
                _ => {}
            }
        }
    }

    /// Acts on what the first press hit, since the map may have moved before the second. `presses`
    /// is how many of the two reached the map: the bar that the first brings up can take the other.
    pub fn double_click(&mut self, map: &Map, at: Vec2, presses: usize) {
        if self.is_typing() || self.pick.is_some() {
            return;
        }
        match self.last_hits[usize::from(presses < 2)] {
            Some(Grip::Card(id)) => self.start_editing(map, Subject::Card(id)),
            Some(Grip::Link(id)) => self.start_editing(map, Subject::Label(id)),
            Some(Grip::Resizer(id)) => self.change(move |project| project.resize_card(id, None)),
            Some(_) => {}
            None => self.start_editing(map, Subject::around(self.camera.to_map(at), None)),
        }
    }

    /// Ends the gesture as if it had never begun, and returns whether it was a drag.
    pub fn abort(&mut self, map: &Map) -> bool {
        let Gesture::Dragging { drag, .. } = std::mem::replace(&mut self.gesture, Gesture::Idle)
        else {
            return false;
        };
        self.put_down(map, &drag);
        if let Drag::Marquee { kept } = drag {
            self.select(map, kept);
        }
        true
    }

    /// How fast, in pixels a frame, a drag at the edge of the pane asks it to pan.
    pub fn edge_pan(&self) -> Option<Vec2> {
        let Gesture::Dragging { pointer, .. } = self.gesture else { return None };
        let way =
            Rect::point(pointer.at).way_into(Rect::new(Vec2::ZERO, self.size).inflated(-EDGE));
        (way != Vec2::ZERO).then(|| way.unit() * (way.length() * 0.4).min(14.0))
    }

    /// The card that a click at `at` would select.
    pub(super) fn card_under(&self, at: Vec2) -> Option<CardId> {
        self.scene.card_at(self.camera.to_map(at), 2.0 / self.camera.zoom, |_| true)
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.gesture, Gesture::Idle)
    }

    /// Brings a drag up to date with the pointer and the camera.
    pub(super) fn track(&mut self, map: &Map) {
        let Gesture::Dragging { pointer, start, drag } = &mut self.gesture else { return };
        let point = self.camera.to_map(pointer.at);
        match drag {
            Drag::Cards { lifted, landing, .. } => {
                *landing = self.scene.landing(map, point, |id| lifted.contains(&id));
            }
            Drag::Link { fixed, target, .. } => {
                *target = self.scene.card_at(point, 6.0, |_| true).filter(|id| id != fixed);
            }
            Drag::Width { card, before } => {
                let width = card_width(*before + point.x - start.x);
                self.scene.set_resizing(map, Some((*card, width)));
                self.is_stale = true;
            }
            Drag::Marquee { kept } => {
                let touched = self.scene.blocks_within(Rect::between(*start, point));
                let touched = touched.filter(|&(id, _)| self.scene.is_shown(id));
                let is_kept: FxHashSet<_> = kept.iter().copied().collect();
                let added = touched.map(|(id, _)| id).filter(|id| !is_kept.contains(id));
                let cards = kept.iter().copied().chain(added).collect();
                self.select(map, cards);
            }
        }
    }

    fn held(&self) -> Option<Pointer> {
        match self.gesture {
            Gesture::Pressed(pointer, _)
            | Gesture::Panning(pointer)
            | Gesture::Dragging { pointer, .. } => Some(pointer),
            Gesture::Idle | Gesture::Pinching(_) => None,
        }
    }

    /// Links run beneath the words of cards, but show through the space around children.
    fn hit(&self, map: &Map, at: Vec2, is_touch: bool) -> Option<Grip> {
        let (point, card) = (self.camera.to_map(at), self.card_under(at));
        let tile = card.and_then(|id| self.scene.tile(id));
        let is_covered =
            !self.is_near() || tile.is_some_and(|tile| tile.head_rect().contains(point));
        let reach = if is_touch { 14.0 } else { 7.0 } / self.camera.zoom;
        let link = if is_covered { None } else { self.scene.link_at(map, point, reach) };
        link.map(Grip::Link).or(card.map(Grip::Card))
    }

    fn begin(&mut self, map: &Map, pointer: Pointer, press: Press) -> Gesture {
        let is_on_nothing = matches!(press.grip, None | Some(Grip::Link(_)));
        if press.is_touch && (is_on_nothing || self.pick.is_some_and(|pick| pick != Pick::More)) {
            return Gesture::Panning(pointer);
        }
        if self.is_typing() {
            return Gesture::Idle;
        }
        let link = self.link.and_then(|id| map.link(id));
        let drag = match (press.grip, link) {
            (Some(Grip::Card(id) | Grip::Collapse(id) | Grip::Nesting(id)), _) => {
                if !self.selection.contains(&id) {
                    let kept = self.selection.iter().copied().filter(|_| press.extends);
                    self.select(map, kept.chain([id]).collect());
                }
                let tops = map.outermost(&self.selection);
                let lifted = map.subtrees(&tops).map(|(id, ..)| id).collect();
                Drag::Cards { tops, lifted, landing: None }
            }
            (Some(Grip::Port(fixed)), _) => Drag::Link { fixed, end: None, target: None },
            (Some(Grip::End(end)), Some(link)) => {
                let fixed = if end == End::From { link.to } else { link.from };
                Drag::Link { fixed, end: Some(end), target: None }
            }
            (Some(Grip::Resizer(card)), _) => Drag::Width { card, before: self.scene.size(card).x },
            _ => {
                if !press.extends {
                    self.deselect();
                }
                Drag::Marquee { kept: self.selection.clone() }
            }
        };
        self.pick = None;
        self.note_lifted(map, &drag);
        Gesture::Dragging { pointer, start: self.camera.to_map(pointer.at), drag }
    }

    fn click(&mut self, map: &Map, point: Vec2, press: Press) {
        if self.is_typing() {
            return self.commit(map, Exit::Leave);
        }
        let card = match press.grip {
            Some(Grip::Card(id) | Grip::Port(id) | Grip::Resizer(id) | Grip::Nesting(id)) => {
                Some(id)
            }
            _ => None,
        };
        match (press.grip, card) {
            (Some(Grip::Collapse(id)), _) => self.collapse(map, vec![id]),
            _ if self.pick.is_some_and(|pick| pick != Pick::More) => {
                self.choose(map, card, Some(point));
            }
            (Some(Grip::Link(id)), _) => {
                self.select_link(id);
                self.cursor = map.link(id).map(|link| link.from);
            }
            (Some(Grip::Nesting(id)), _) if self.selection == [id] => {
                self.run(map, Command::ShowNestingSource);
            }
            (Some(Grip::End(end)), _) => self.pick = Some(Pick::End(end)),
            (Some(Grip::Port(id)), _) => {
                self.select(map, vec![id]);
                self.pick = Some(Pick::LinkTarget);
            }
            (_, Some(id)) if press.extends || self.pick.is_some() => {
                let others = self.selection.iter().copied().filter(|&other| other != id);
                let added = Some(id).filter(|id| !self.selection.contains(id));
                self.select(map, others.chain(added).collect());
            }
            (_, Some(id)) => self.select(map, vec![id]),
            (_, None) if press.extends => {}
            (_, None) => self.deselect(),
        }
        self.is_stale = true;
    }

    fn drop(&mut self, map: &Map, drag: Drag, start: Vec2, point: Vec2) {
        self.put_down(map, &drag);
        match drag {
            Drag::Cards { tops, landing: Some(landing), .. } => self.move_all(tops, landing.spot()),
            Drag::Cards { tops, landing: None, .. } => self.shift(tops, point - start),
            Drag::Link { end: Some(end), target, .. } => self.reattach(map, end, target),
            Drag::Link { fixed, end: None, target } => {
                let is_on_nothing = self.scene.card_at(point, 6.0, |_| true).is_none();
                self.link_to(map, fixed, target, is_on_nothing.then_some(point));
            }
            Drag::Width { card, before } => {
                let width = card_width(before + point.x - start.x);
                self.change(move |project| project.resize_card(card, Some(width)));
            }
            Drag::Marquee { .. } => {}
        }
    }

    fn put_down(&mut self, map: &Map, drag: &Drag) {
        self.scene.set_resizing(map, None);
        self.note_lifted(map, drag);
    }

    /// What is dragged leaves the picture for the overlay, and later comes back.
    fn note_lifted(&mut self, map: &Map, drag: &Drag) {
        if let Drag::Cards { lifted, .. } = drag {
            lifted.iter().for_each(|&id| self.scene.redraw(map, id));
        }
        self.is_stale = true;
    }
}
