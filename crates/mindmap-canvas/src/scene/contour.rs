//! The outline of a subtree of branches, by which the next one is fitted closely beneath it.
//!
//! This is Reingold and Tilford's tidy tree for nodes of any size. Each edge of an outline is read
//! only as far as the shorter of two neighbours reaches, so a whole tree takes linear time.

use crate::Vec2;
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Contour {
    top: Edge,
    bottom: Edge,
}

/// Level stretches, from the trunk outwards.
type Edge = VecDeque<Stretch>;

#[derive(Clone, Copy)]
struct Stretch {
    /// How far from the trunk it ends. It starts where the one before it ends.
    end: f64,
    y: f64,
}

impl Contour {
    pub fn of_card(size: Vec2) -> Self {
        let edge = |y| Edge::from([Stretch { end: size.x, y }]);
        Self { top: edge(0.0), bottom: edge(size.y) }
    }

    /// Puts `next` as high as it can go while `gap` beneath this, and returns how far down that is.
    pub fn push_beneath(&mut self, mut next: Self, gap: f64) -> f64 {
        let drop = self.overlap(&next).map_or(0.0, |overlap| overlap + gap);
        next.shift(Vec2::new(0.0, drop), 0.0);
        let (reach, next_reach) = (reach(&self.top), reach(&next.top));
        self.top.extend(next.top.into_iter().filter(|stretch| stretch.end > reach));
        let covered = self.bottom.partition_point(|stretch| stretch.end <= next_reach);
        self.bottom.drain(..covered);
        next.bottom.into_iter().rev().for_each(|stretch| self.bottom.push_front(stretch));
        drop
    }

    /// Turns the outline of some siblings, moved `by` and given a `margin` above and below, into
    /// that of their parent of this `size` with them.
    pub fn hang_from(&mut self, size: Vec2, by: Vec2, margin: f64) {
        self.shift(by, margin);
        self.top.push_front(Stretch { end: size.x, y: 0.0 });
        self.bottom.push_front(Stretch { end: size.x, y: size.y });
    }

    /// How far this reaches below the top of `next`, where both have cards.
    fn overlap(&self, next: &Self) -> Option<f64> {
        let (mut above, mut below) = (self.bottom.iter().peekable(), next.top.iter().peekable());
        let mut deepest = None::<f64>;
        while let Some((&upper, &lower)) = above.peek().zip(below.peek()) {
            deepest = Some(deepest.unwrap_or(f64::MIN).max(upper.y - lower.y));
            above.next_if(|_| upper.end <= lower.end);
            below.next_if(|_| lower.end <= upper.end);
        }
        deepest
    }

    fn shift(&mut self, by: Vec2, margin: f64) {
        for (edge, down) in [(&mut self.top, by.y - margin), (&mut self.bottom, by.y + margin)] {
            for stretch in edge {
                *stretch = Stretch { end: stretch.end + by.x, y: stretch.y + down };
            }
        }
    }
}

fn reach(edge: &Edge) -> f64 {
    edge.back().map_or(0.0, |stretch| stretch.end)
}
