//! The curve that a link takes between two cards.

use crate::geometry::cheapest;
use crate::{Camera, Rect, Vec2};

/// No route or label strays further than this from the rectangle around its two cards.
pub(crate) const STRAY: f64 = 360.0;

const SIDES: [Vec2; 4] =
    [Vec2::new(1.0, 0.0), Vec2::new(-1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(0.0, -1.0)];

// A route's cost is its length plus these.
const TURN_COST: f64 = 90.0;
const CORNER_COST: f64 = 30.0;
const DOUBLING_BACK_COST: f64 = 300.0;
const CROSSING_COST: f64 = 140.0;
const HIDING_COST: f64 = 600.0;

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Curve(pub [Vec2; 4]);

impl Curve {
    pub fn at(&self, t: f64) -> Vec2 {
        let ([start, first, second, end], u) = (self.0, 1.0 - t);
        start * (u * u * u) + (first * u + second * t) * (3.0 * u * t) + end * (t * t * t)
    }

    pub fn on_screen(&self, camera: Camera) -> Self {
        Self(self.0.map(|point| camera.to_screen(point)))
    }

    /// The corners of the arrowhead at its end, which stays large enough to see.
    pub fn arrowhead(&self, zoom: f64) -> [Vec2; 3] {
        let [.., control, tip] = self.0;
        let back = (control - tip).unit() * (11.0 * zoom).max(4.0);
        [tip, tip + back + back.turned() * 0.45, tip + back - back.turned() * 0.45]
    }

    /// A rectangle that it never leaves.
    pub(crate) fn hull(&self) -> Rect {
        Rect::between(self.0[0], self.0[1]).union(Rect::between(self.0[2], self.0[3]))
    }

    pub(crate) fn distance(&self, point: Vec2) -> f64 {
        const PIECES: u8 = 32;
        let at = |piece: u8| self.at(f64::from(piece) / f64::from(PIECES));
        let to_piece = |piece| {
            let (away, along) = (point - at(piece), at(piece + 1) - at(piece));
            let share = away.dot(along) / along.dot(along).max(f64::EPSILON);
            (away - along * share.clamp(0.0, 1.0)).length()
        };
        (0..PIECES).map(to_piece).fold(f64::INFINITY, f64::min)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Route {
    pub curve: Curve,
    /// Where the label stands.
    pub label: Rect,
}

/// One end of a link.
#[derive(Clone, Copy)]
pub(crate) struct Endpoint {
    pub card: Rect,
    /// The card's own words, above its children.
    pub head: Rect,
    /// The outermost card that encloses it, which the link must get around.
    pub outer: Rect,
}

impl Endpoint {
    pub fn point(at: Vec2) -> Self {
        let point = Rect::point(at);
        Self { card: point, head: point, outer: point }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        let [card, head, outer] = [self.card, self.head, self.outer].map(|rect| rect.shifted(by));
        Self { card, head, outer }
    }

    /// A nested card has siblings above and below.
    fn sides(&self) -> &'static [Vec2] {
        if self.card == self.outer { &SIDES } else { &SIDES[..2] }
    }

    fn port(&self, side: Vec2) -> Vec2 {
        edge(if side.y == 0.0 { self.head } else { self.card }, side)
    }
}

fn edge(rect: Rect, side: Vec2) -> Vec2 {
    rect.centre() + Vec2::new(side.x * rect.width(), side.y * rect.height()) / 2.0
}

/// A link in need of a route.
pub(crate) struct Request {
    pub from: Endpoint,
    pub to: Endpoint,
    pub label: Vec2,
    /// Another link runs the other way, so each keeps to its own side.
    pub is_two_way: bool,
}

impl Request {
    /// The most direct route, whatever is in its way.
    pub fn direct(&self) -> Route {
        let sides =
            cheapest(self.side_pairs(), |&(leaving, arriving)| self.cost(leaving, arriving));
        let (leaving, arriving) = sides.unwrap_or_default();
        self.labelled(self.curve(leaving, arriving, 0.0), &[]).0
    }

    /// The route that best keeps itself and its label off the `obstacles`.
    pub fn avoiding(&self, obstacles: &[Rect]) -> Route {
        let (mut best, mut least) = (Route::default(), f64::INFINITY);
        for (leaving, arriving) in self.side_pairs() {
            let detours: &[f64] = if leaving == arriving { &[0.0, 110.0] } else { &[0.0] };
            for &detour in detours {
                let cost = self.cost(leaving, arriving) + detour;
                if cost < least {
                    let curve = self.curve(leaving, arriving, detour);
                    let (route, hiding) = self.labelled(curve, obstacles);
                    let cost = cost + hiding + crossings(&curve, obstacles) * CROSSING_COST;
                    if cost < least {
                        (best, least) = (route, cost);
                    }
                }
            }
        }
        best
    }

    fn side_pairs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let is_internal = self.from.outer == self.to.outer;
        let pairs = |&leaving| self.to.sides().iter().map(move |&arriving| (leaving, arriving));
        let pairs = self.from.sides().iter().flat_map(pairs);
        pairs.filter(move |(leaving, arriving)| !is_internal || leaving == arriving)
    }

    fn cost(&self, leaving: Vec2, arriving: Vec2) -> f64 {
        let span = self.to.port(arriving) - self.from.port(leaving);
        let (length, heading) = (span.length(), span.unit());
        let turn = |facing: f64| (1.0 - facing) * TURN_COST - facing.min(0.0) * DOUBLING_BACK_COST;
        // A corner with little room to turn in looks like a hook.
        let cramp = (64.0 - span.dot(leaving).min(-span.dot(arriving))).max(0.0) * 3.0;
        let corner = if leaving.dot(arriving) == 0.0 { CORNER_COST + cramp } else { 0.0 };
        length + turn(leaving.dot(heading)) + turn(-arriving.dot(heading)) + corner
    }

    fn curve(&self, leaving: Vec2, arriving: Vec2, detour: f64) -> Curve {
        let (mut start, mut end) = (self.from.port(leaving), self.to.port(arriving));
        let (span, length) = (end - start, (end - start).length());
        if self.is_two_way {
            let lane = |side: Vec2| {
                let along = side.turned() * if side.y == 0.0 { 12.0 } else { 32.0 };
                let sense = if leaving == arriving { span } else { span.turned() };
                along * along.dot(sense).signum()
            };
            (start, end) = (start + lane(leaving), end + lane(arriving));
        }
        let reaches = if leaving == arriving {
            // A loop, which swings far enough out for its label to clear both cards.
            let outermost = |anchor: &Endpoint| edge(anchor.outer, leaving).dot(leaving);
            let lane = if self.is_two_way && span.dot(leaving.turned()) < 0.0 { 30.0 } else { 0.0 };
            let swing = 22.0 + self.label.dot(leaving).abs() / 2.0 + (length * 0.1).min(40.0);
            let far = outermost(&self.from).max(outermost(&self.to)) + (swing + lane) / 0.75;
            [far + detour - start.dot(leaving), far + detour - end.dot(leaving)]
        } else {
            let least = (length * 0.4).min(48.0);
            [span.dot(leaving), -span.dot(arriving)].map(|ahead| (ahead * 0.55).clamp(least, 220.0))
        };
        Curve([start, start + leaving * reaches[0], end + arriving * reaches[1], end])
    }

    /// Puts the label on the curve, and gives the cost of what it hides there.
    fn labelled(&self, curve: Curve, obstacles: &[Rect]) -> (Route, f64) {
        let stops = [0.5, 0.38, 0.62, 0.27, 0.73];
        let at = |t| Route { curve, label: Rect::centred(curve.at(t), self.label) };
        let hides = |route: &Route| obstacles.iter().any(|obstacle| obstacle.overlaps(route.label));
        let stops = stops[usize::from(self.is_two_way)..].iter().copied();
        let clear = stops.map(at).find(|route| !hides(route));
        clear.map_or_else(|| (at(0.5), HIDING_COST), |route| (route, 0.0))
    }
}

fn crossings(curve: &Curve, obstacles: &[Rect]) -> f64 {
    let hull = curve.hull();
    let samples: [Vec2; 11] = std::array::from_fn(|index| curve.at((index + 1) as f64 / 12.0));
    let near = obstacles.iter().filter(|obstacle| obstacle.overlaps(hull));
    near.flat_map(|obstacle| samples.iter().filter(|&&sample| obstacle.contains(sample))).count()
        as f64
}
