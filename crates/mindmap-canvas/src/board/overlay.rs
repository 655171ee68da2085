//! The few shapes that follow the pointer, drawn apart so that a drag repaints nothing else.

use super::gesture::{Drag, Gesture};
use super::{Board, End, Subject};
use crate::route::{Endpoint, Request};
use crate::scene::NEW_CARD;
use crate::{Curve, Rect, Route, Sheet, Vec2};
use mindmap_core::{CardId, Link, Map};

/// Dragging more cards than this moves their outlines without their links.
const MOST_STRETCHED: usize = 200;

/// The dot from which a new link is pulled, as in style/map-cards.css: how far its middle is below
/// the card's top right corner, and its size, in map pixels.
const DOT_DROP: f64 = 20.0;
const DOT_SIZE: Vec2 = Vec2::splat(28.0);
/// Of a link's end handle, in the sheet's pixels.
const HANDLE_SIZE: Vec2 = Vec2::splat(24.0);

/// Shapes in the pixels of a sheet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// The links of the dragged cards.
    pub stretched: Vec<Curve>,
    /// The link that is being made.
    pub active: Option<Curve>,
    /// The selected link, which runs beneath its label.
    pub selected: Option<Curve>,
    /// The handles by which the start and the end of the selected link are dragged.
    pub ends: Option<[Vec2; 2]>,
    pub marquee: Option<Rect>,
    /// The card that a drop or Enter would choose.
    pub target: Option<Rect>,
    /// Where among its children.
    pub line: Option<Rect>,
}

impl Board {
    pub(super) fn overlay(&self, map: &Map, sheet: &Sheet) -> Overlay {
        let mut overlay = Overlay::default();
        let Overlay { stretched, active, selected, ends, marquee, target, line } = &mut overlay;
        let rect = |id: Option<CardId>| self.scene.rect(id?);
        if let Gesture::Dragging { pointer, start, drag } = &self.gesture {
            let point = self.camera.to_map(pointer.at);
            match drag {
                Drag::Cards { lifted, landing, .. } => {
                    if lifted.len() <= MOST_STRETCHED {
                        stretched.extend(lifted.iter().flat_map(|&id| self.stretch(map, id)));
                    }
                    *target = rect(landing.map(|landing| landing.parent));
                    *line = landing.and_then(|landing| landing.line);
                }
                Drag::Link { fixed, end, target: card } => {
                    let loose = card.and_then(|id| self.scene.anchor(id));
                    let loose = Some(loose.unwrap_or(Endpoint::point(point)));
                    let fixed = self.scene.anchor(*fixed);
                    let is_start = *end == Some(End::From);
                    *active = if is_start { joining(loose, fixed) } else { joining(fixed, loose) };
                    *target = rect(*card);
                }
                Drag::Marquee { .. } => *marquee = Some(Rect::between(*start, point)),
                Drag::Width { .. } => {}
            }
        } else if let Some(Subject::New { linked_from, .. }) =
            self.editing.as_ref().map(|editing| editing.subject)
        {
            let from = linked_from.and_then(|id| self.scene.anchor(id));
            *active = joining(from, self.scene.anchor(NEW_CARD));
        } else {
            let link = self.link.and_then(|id| Some((id, map.link(id)?)));
            let route = link.and_then(|(id, link)| match sheet.is_near {
                true => self.scene.route(map, id),
                false => Some(self.scene.request(map, link)?.direct()),
            });
            *selected = route.map(|route| route.curve);
            let draggable = link.zip(route).filter(|_| !self.is_typing());
            *ends = draggable.map(|((_, link), route)| self.end_handles(link, &route, sheet));
            *target =
                rect(self.cursor.filter(|id| self.pick.is_some() && !self.selection.contains(id)));
        }
        for curve in stretched.iter_mut().chain(active.as_mut().or(selected.as_mut())) {
            *curve = curve.on_screen(sheet.camera);
        }
        for rect in [marquee, target, line].into_iter().flatten() {
            *rect = sheet.camera.rect_to_screen(*rect);
        }
        overlay
    }

    /// Each handle sits at its end of the curve or as near it as is clear of the label and of the
    /// cards' dots, so that a drag from a dot always makes a new link.
    fn end_handles(&self, link: &Link, route: &Route, sheet: &Sheet) -> [Vec2; 2] {
        let dots = [link.from, link.to].into_iter().filter_map(|id| {
            let card = self.scene.anchor(id)?.card;
            Some(Rect::centred(Vec2::new(card.max.x, card.min.y + DOT_DROP), DOT_SIZE))
        });
        let taken = dots.chain([route.label]).map(|rect| sheet.camera.rect_to_screen(rect));
        let taken: Vec<_> = taken.collect();
        let is_clear =
            |&at: &Vec2| !taken.iter().any(|rect| rect.overlaps(Rect::centred(at, HANDLE_SIZE)));
        let curve = route.curve.on_screen(sheet.camera);
        [(0.0, 0.02), (1.0, -0.02)].map(|(end, step)| {
            let along = (0..20).map(|index| curve.at(end + step * f64::from(index)));
            let beneath = (1..).map(|index| curve.at(end) + Vec2::new(0.0, 4.0 * f64::from(index)));
            along.chain(beneath).find(is_clear).unwrap_or_default()
        })
    }

    /// The curves of a lifted card's links, where the drag has taken them.
    fn stretch(&self, map: &Map, id: CardId) -> impl Iterator<Item = Curve> {
        let links = map.card(id).into_iter().flat_map(|card| &card.links);
        let links = links.filter_map(|&link| map.link(link));
        // A link between two lifted cards is left to the one that it starts from.
        links.filter(move |link| link.from == id || !self.is_lifted(link.from)).filter_map(|link| {
            let mut request = self.scene.request(map, link)?;
            for (anchor, end) in [(&mut request.from, link.from), (&mut request.to, link.to)] {
                if self.is_lifted(end) {
                    *anchor = anchor.shifted(self.carried());
                }
            }
            Some(request.direct().curve)
        })
    }
}

fn joining(from: Option<Endpoint>, to: Option<Endpoint>) -> Option<Curve> {
    Some(Request { from: from?, to: to?, label: Vec2::ZERO, is_two_way: false }.direct().curve)
}
