//! Moves text by swapping two passages, which can neither lose nor double a character.

use crate::journal::{Draft, Edit, History};
use crate::{Change, ChangeSet, Side, Span, WrongText};

/// Two passages in order, which change places around whatever lies between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub first: Span,
    pub second: Span,
}

impl Swap {
    /// The old text's stretches in their new order, without the unchanged start and end.
    fn pieces(self) -> [Span; 3] {
        [self.second, Span { start: self.first.end, end: self.second.start }, self.first]
    }

    /// Where the character at `position` goes.
    fn move_position(self, position: u32) -> u32 {
        let mut start = self.first.start;
        for piece in self.pieces() {
            if (piece.start..piece.end).contains(&position) {
                return start + (position - piece.start);
            }
            start += piece.end - piece.start;
        }
        position
    }

    /// A passage that crosses an edge keeps the part before it.
    fn move_span(self, span: Span) -> Span {
        let edge = self.edges().into_iter().find(|&edge| span.start < edge);
        let length = span.end.min(edge.unwrap_or(u32::MAX)) - span.start;
        let start = self.move_position(span.start);
        Span { start, end: start + length }
    }

    fn inverse(self) -> Self {
        let (start, end) = (self.first.start, self.second.end);
        Self {
            first: Span { start, end: start + (end - self.second.start) },
            second: Span { start: end - (self.first.end - start), end },
        }
    }

    fn edges(self) -> [u32; 4] {
        [self.first.start, self.first.end, self.second.start, self.second.end]
    }

    fn of_edges([start, first_end, second_start, end]: [u32; 4]) -> Self {
        Self { first: Span { start, end: first_end }, second: Span { start: second_start, end } }
    }
}

impl Draft {
    /// Origins and anchors go with their text. Returns the swap that takes it back.
    pub(crate) fn swap(&mut self, swap: Swap) -> Result<Swap, WrongText> {
        let edges = swap.edges();
        if !edges.is_sorted()
            || !edges.iter().all(|&edge| self.text.is_char_boundary(edge as usize))
        {
            return Err(WrongText);
        }
        let pieces = swap.pieces();
        let moved = pieces.map(|piece| piece.of(&self.text)).concat();
        let change = Change::new((edges[0], edges[3]), moved);
        let origins: Vec<_> = pieces.iter().flat_map(|&piece| self.origin_runs(piece)).collect();
        let anchors = self.anchors.iter().map(|&(anchor, span)| (anchor, swap.move_span(span)));
        let anchors = anchors.collect();
        self.edit(&ChangeSet::new(self.text.len(), [change])?, &origins)?;
        self.anchors = anchors;
        Ok(swap.inverse())
    }
}

/// The swaps that wait to be undone or redone name positions in the draft as it is now, so they
/// follow every change of it.
impl History {
    pub(crate) fn follow_edit(&mut self, changes: &ChangeSet) {
        // What is typed at either end of a passage moves with it.
        let sides = [Side::Before, Side::After, Side::Before, Side::After];
        self.move_edges(|index, edge| changes.map_position(edge, sides[index]));
    }

    pub(crate) fn follow_swap(&mut self, swap: Swap) {
        self.move_edges(|_, edge| swap.move_position(edge));
    }

    fn move_edges(&mut self, moved: impl Fn(usize, u32) -> u32) {
        for stack in [&mut self.undo, &mut self.redo] {
            // Beyond a replaced draft, the swaps are of another text.
            let edits = stack.iter_mut().flatten().rev();
            for edit in edits.take_while(|edit| !matches!(edit, Edit::Draft(_))) {
                if let Edit::SwapText(swap) = edit {
                    let edges = swap.edges();
                    *swap = Swap::of_edges(std::array::from_fn(|index| moved(index, edges[index])));
                }
            }
        }
    }
}
