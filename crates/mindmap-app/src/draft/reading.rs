//! What the draft says: its blocks, their words, each card's passage, and where the words came
//! from. What was found in a piece of text is kept, so an edit costs only the piece that it changed.

use super::blocks::{Block, Kind, blocks};
use super::matching::{CardIndex, Match};
use crate::{App, Topic};
use mindmap_core::text::count_words;
use mindmap_core::{
    Anchor, CardId, CoachWording, DraftOrigin, Project, Span, Text, sort, with_echoes,
};
use mindmap_core::{Changes, SourceId, with_sources};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

/// A paragraph of more bytes is read in pieces.
const LONG_PARAGRAPH: usize = 4_000;
/// About how many sentences such a piece has.
const SENTENCES_PER_PIECE: u64 = 8;

#[derive(Default)]
pub(super) struct Reading {
    pub blocks: Vec<Block>,
    /// For each block, the words up to its end.
    word_counts: Vec<usize>,
    /// In the order of the draft.
    pub passages: Vec<(Span, CardId)>,
    by_card: FxHashMap<CardId, Span>,
    pub origins: Vec<(Span, DraftOrigin)>,
    /// The words in each of `origins`.
    pub origin_words: Vec<usize>,
}

impl Reading {
    pub fn passage(&self, card: CardId) -> Option<Span> {
        self.by_card.get(&card).copied()
    }

    /// The index of the block that holds `offset`, or else of the next.
    pub fn block_at(&self, offset: u32) -> usize {
        self.blocks.partition_point(|block| block.span.end < offset)
    }

    pub fn block_of(&self, card: CardId) -> Option<usize> {
        Some(self.block_at(self.passage(card)?.start)).filter(|&index| index < self.blocks.len())
    }

    /// The passages that start within `span`.
    pub fn passages_in(&self, span: Span) -> &[(Span, CardId)] {
        let place = |offset| self.passages.partition_point(|(passage, _)| passage.start < offset);
        &self.passages[place(span.start)..place(span.end)]
    }

    /// The blocks of the section that starts at `index`, if a heading is there.
    pub fn section(&self, index: usize) -> Option<Range<usize>> {
        let Kind::Heading(level) = self.blocks.get(index)?.kind else { return None };
        let is_inside =
            |block: &&Block| !matches!(block.kind, Kind::Heading(next) if next <= level);
        Some(index..index + 1 + self.blocks[index + 1..].iter().take_while(is_inside).count())
    }

    pub fn words_in(&self, blocks: Range<usize>) -> usize {
        let before = |index: usize| index.checked_sub(1).map_or(0, |last| self.word_counts[last]);
        before(blocks.end) - before(blocks.start)
    }

    pub fn word_count(&self) -> usize {
        self.words_in(0..self.blocks.len())
    }

    /// The paragraphs that no card's passage touches.
    pub fn unplanned(&self) -> impl Iterator<Item = Span> {
        let mut passages = self.passages.iter().peekable();
        let mut covered = 0;
        self.blocks.iter().filter_map(move |block| {
            while let Some((passage, _)) = passages.next_if(|(span, _)| span.start < block.span.end)
            {
                covered = passage.end.max(covered);
            }
            (block.kind == Kind::Paragraph && covered <= block.span.start).then_some(block.span)
        })
    }
}

struct Piece {
    text: Text,
    word_count: usize,
    echoes: Option<Vec<Span>>,
    cited: Option<Vec<(Span, SourceId)>>,
    matches: Option<Vec<Match>>,
}

#[derive(Default)]
pub(super) struct Reader {
    pieces: FxHashMap<String, Piece>,
    cards: CardIndex,
    coach: CoachWording,
    /// Absent once the project has changed.
    last: Option<Rc<Reading>>,
}

impl Reader {
    pub fn forget(&mut self, changes: &Changes) {
        self.last = None;
        if changes.sources {
            self.pieces.values_mut().for_each(|piece| piece.cited = None);
        }
    }

    fn read(&mut self, project: &Project) -> Reading {
        let draft = project.recorded_draft();
        if draft.text.is_empty() {
            return Reading::default();
        }
        if self.cards.update(project.map()) {
            self.pieces.values_mut().for_each(|piece| piece.matches = None);
        }
        if self.coach.update(project) {
            self.pieces.values_mut().for_each(|piece| piece.echoes = None);
        }

        let mut earlier = std::mem::take(&mut self.pieces);
        let mut reading = Reading { blocks: blocks(&draft.text), ..Reading::default() };
        let (mut echoes, mut counted, mut word_count) = (Vec::new(), Vec::new(), 0);
        let mut cited = Vec::new();
        let mut best = FxHashMap::<CardId, ((usize, bool), Span)>::default();
        for block in &reading.blocks {
            for span in pieces(block.span, &draft.text) {
                let text = span.of(&draft.text);
                let found = earlier.remove_entry(text).or_else(|| self.pieces.remove_entry(text));
                let (key, mut piece) = found.unwrap_or_else(|| (text.to_owned(), Piece::of(text)));
                word_count += piece.word_count;
                counted.push((span, piece.word_count));
                let own = piece.echoes.get_or_insert_with(|| self.coach.echoes_in(&piece.text));
                echoes.extend(own.iter().map(|echo| echo.shifted(span.start)));
                let own = piece.cited.get_or_insert_with(|| project.source_stretches(&piece.text));
                cited
                    .extend(own.iter().map(|&(words, source)| (words.shifted(span.start), source)));
                for found in
                    &*piece.matches.get_or_insert_with(|| self.cards.matches_in(&piece.text))
                {
                    let rank = (found.percent, matches!(block.kind, Kind::Heading(_)));
                    if best.get(&found.card).is_none_or(|&(other, _)| other < rank) {
                        best.insert(found.card, (rank, found.span.shifted(span.start)));
                    }
                }
                self.pieces.insert(key, piece);
            }
            reading.word_counts.push(word_count);
        }

        let tied = draft.anchors.iter().filter_map(|&(anchor, span)| match anchor {
            Anchor::Card(id) => project.map().card(id).map(|_| (id, span)),
            Anchor::Note(_) => None,
        });
        reading.by_card =
            best.into_iter().map(|(card, (_, span))| (card, span)).chain(tied).collect();
        reading.passages = reading.by_card.iter().map(|(&card, &span)| (span, card)).collect();
        sort(&mut reading.passages);
        let origins = with_echoes(draft.origins((0..draft.text.len()).into()), &echoes);
        reading.origins = with_sources(origins.into_iter(), &cited);
        let words = |&(span, _): &(Span, _)| words_within(span, &counted, &draft.text);
        reading.origin_words = reading.origins.iter().map(words).collect();
        reading
    }
}

impl Piece {
    fn of(text: &str) -> Self {
        Self {
            text: text.into(),
            word_count: count_words(text),
            echoes: None,
            cited: None,
            matches: None,
        }
    }
}

/// Counts only the pieces that `span` cuts. `counted` has the count of each.
fn words_within(span: Span, counted: &[(Span, usize)], text: &str) -> usize {
    let first = counted.partition_point(|(piece, _)| piece.end <= span.start);
    let touched = counted[first..].iter().take_while(|(piece, _)| piece.start < span.end);
    let count = |&(piece, count): &(Span, usize)| {
        let part = Span { start: piece.start.max(span.start), end: piece.end.min(span.end) };
        if part == piece { count } else { count_words(part.of(text)) }
    };
    touched.map(count).sum()
}

/// Cuts a long paragraph after sentences that are chosen by their own last letters, so that an
/// edit moves no cut but those next to it.
fn pieces(block: Span, text: &str) -> Vec<Span> {
    let (mut pieces, mut start) = (Vec::new(), block.start as usize);
    if block.range().len() > LONG_PARAGRAPH {
        for (offset, ending) in text.as_bytes()[block.range()].windows(12).enumerate() {
            let end = block.start as usize + offset + ending.len();
            let is_cut = match ending {
                [.., b'.', b' '] | [.., 0xE3, 0x80, 0x82] => {
                    FxBuildHasher.hash_one(ending).is_multiple_of(SENTENCES_PER_PIECE)
                        || end - start > LONG_PARAGRAPH
                }
                [.., b' '] => end - start > 2 * LONG_PARAGRAPH,
                _ => end - start > 3 * LONG_PARAGRAPH && text.is_char_boundary(end),
            };
            if is_cut {
                pieces.push((std::mem::replace(&mut start, end)..end).into());
            }
        }
    }
    pieces.push((start..block.end as usize).into());
    pieces
}

impl App {
    /// Of the recorded draft.
    pub(super) fn reading(&self) -> Rc<Reading> {
        [Topic::Draft, Topic::Map, Topic::Turns, Topic::Sources]
            .into_iter()
            .for_each(|topic| self.watch(topic));
        let mut reader = self.draft.reader.borrow_mut();
        let reading = reader.last.take().unwrap_or_else(|| Rc::new(reader.read(self.project())));
        reader.last.insert(reading).clone()
    }
}
