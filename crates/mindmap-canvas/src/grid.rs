//! A spatial index: square cells in several sizes, each rectangle filed once, under its top left
//! corner, in the smallest size of cell that is as large as it is.

use crate::{Rect, Vec2};
use rustc_hash::FxHashMap;

const SMALLEST_CELL: f64 = 512.0;

type Cell = (i32, i32);

#[derive(Default)]
pub(crate) struct Grid {
    /// Each with its index in its cell, which long links share by the thousand.
    rects: FxHashMap<u32, (Rect, usize)>,
    levels: Vec<FxHashMap<Cell, Vec<(u32, Rect)>>>,
}

impl Grid {
    pub fn reserve(&mut self, more: usize) {
        self.rects.reserve(more);
    }

    pub fn get(&self, key: u32) -> Option<Rect> {
        self.rects.get(&key).map(|&(rect, _)| rect)
    }

    /// Files, moves or removes a rectangle, and returns the one that the key had before.
    pub fn set(&mut self, key: u32, rect: Option<Rect>) -> Option<Rect> {
        let before = self.rects.get(&key).copied();
        if before.map(|(before, _)| before) == rect {
            return rect;
        }
        if let Some((before, index)) = before {
            let cell = self.cell_of(before);
            cell.swap_remove(index);
            if let Some(&(moved, rect)) = cell.get(index) {
                self.rects.insert(moved, (rect, index));
            }
            self.rects.remove(&key);
        }
        if let Some(rect) = rect {
            let cell = self.cell_of(rect);
            let index = cell.len();
            cell.push((key, rect));
            self.rects.insert(key, (rect, index));
        }
        before.map(|(before, _)| before)
    }

    /// The keys of everything that overlaps `area`, in order.
    pub fn within(&self, area: Rect) -> Vec<u32> {
        let mut found = Vec::new();
        let mut sift = |entries: &Vec<(u32, Rect)>| {
            found.extend(
                entries.iter().filter(|(_, rect)| rect.overlaps(area)).map(|&(key, _)| key),
            );
        };
        for (level, cells) in self.levels.iter().enumerate() {
            let (left, top) = cell_at(area.min - Vec2::splat(cell_size(level)), level);
            let (right, bottom) = cell_at(area.max, level);
            let span = |from: i32, to: i32| f64::from(to) - f64::from(from) + 1.0;
            if span(left, right) * span(top, bottom) > cells.len() as f64 {
                cells.values().for_each(&mut sift);
            } else {
                let covered = (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y)));
                covered.filter_map(|cell| cells.get(&cell)).for_each(&mut sift);
            }
        }
        found.sort_unstable();
        found
    }

    fn cell_of(&mut self, rect: Rect) -> &mut Vec<(u32, Rect)> {
        let extent = rect.width().max(rect.height());
        let level = (0..24).find(|&level| cell_size(level) >= extent).unwrap_or(24);
        if level >= self.levels.len() {
            self.levels.resize_with(level + 1, FxHashMap::default);
        }
        self.levels[level].entry(cell_at(rect.min, level)).or_default()
    }
}

fn cell_size(level: usize) -> f64 {
    SMALLEST_CELL * f64::from(1 << level)
}

fn cell_at(point: Vec2, level: usize) -> Cell {
    let scaled = point / cell_size(level);
    (scaled.x.floor() as i32, scaled.y.floor() as i32)
}
