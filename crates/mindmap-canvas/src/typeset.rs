//! How large a card's words are.
//!
//! A size is first estimated from the widths of single characters, which errs on the large side
//! and costs no more than one measurement for each distinct character. The cards that are then
//! drawn report their true height.

use crate::Vec2;
use crate::metrics::{BADGE_GAP, BADGE_ROW, LABEL_LINE, LINE, PADDING, WIDEST_LABEL};
use mindmap_core::{Card, Label, Link, Origin, Text};
use rustc_hash::FxHashMap;

const COLLAPSE_BUTTON: f64 = 34.0;
/// For rounding, and for the caret.
const SLACK: f64 = 3.0;
/// How much of a line is filled by text without spaces, whose breaks only the browser knows.
const UNSPACED_FILL: f64 = 0.9;
/// Where text wraps, unless the writer has set a width.
const COMFORTABLE: f64 = 272.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Font {
    #[default]
    Writer,
    Coach,
}

/// Lengths that only the page knows, in map pixels.
pub trait Measure {
    fn advance(&mut self, font: Font, character: char) -> f64;
    /// The width of the badge that shows an origin's label.
    fn badge(&mut self, origin: &Origin) -> f64;
}

/// All that decides the size of a card's head.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words {
    text: Text,
    font: Font,
    /// For the card's origin and its nesting's. Zero where there is none.
    badges: [f64; 2],
    has_children: bool,
}

impl Words {
    fn frame(&self) -> f64 {
        2.0 * PADDING.x + if self.has_children { COLLAPSE_BUTTON } else { 0.0 }
    }

    fn badge_row(&self) -> f64 {
        self.badges[0] + BADGE_GAP + self.badges[1]
    }
}

/// What a nesting or a link shows of its origin. "Imported" is left to the cards.
pub fn badge_origin(origin: &Origin) -> Origin {
    Origin { label: origin.label.filter(|&label| label != Label::Imported), ..Origin::default() }
}

pub(crate) struct Typesetter {
    measure: Box<dyn Measure>,
    /// Spares the commonest characters a hash. Zero until measured.
    ascii: [[f64; 128]; 2],
    others: FxHashMap<(Font, char), f64>,
}

impl Typesetter {
    pub fn new(measure: Box<dyn Measure>) -> Self {
        Self { measure, ascii: [[0.0; 128]; 2], others: FxHashMap::default() }
    }

    /// `card` is absent for one that is still being typed.
    pub fn words(&mut self, text: Text, card: Option<&Card>, has_children: bool) -> Words {
        let mut badge = |origin: &Origin| origin.label.map_or(0.0, |_| self.measure.badge(origin));
        let badges = card
            .map_or([0.0; 2], |card| [badge(&card.origin), badge(&badge_origin(&card.nesting))]);
        let is_ai = card.is_some_and(|card| card.origin.is_ai());
        Words { text, font: if is_ai { Font::Coach } else { Font::Writer }, badges, has_children }
    }

    /// The width at which nothing wraps, up to a comfortable one.
    pub fn width(&mut self, words: &Words) -> f64 {
        let lines = words.text.split('\n').map(|line| self.length(words.font, line));
        (lines.fold(words.badge_row(), f64::max) + words.frame() + SLACK).ceil().min(COMFORTABLE)
    }

    pub fn height(&mut self, words: &Words, width: f64) -> f64 {
        let room = width - words.frame();
        let lines: f64 = words.text.split('\n').map(|it| self.lines(words.font, it, room)).sum();
        let badges = words.badges.iter().filter(|&&badge| badge > 0.0).count();
        let rows = if words.badge_row() <= room { badges.min(1) } else { badges };
        2.0 * PADDING.y + lines * LINE + rows as f64 * BADGE_ROW
    }

    fn lines(&mut self, font: Font, paragraph: &str, room: f64) -> f64 {
        let space = self.advance(font, ' ');
        let (mut lines, mut filled, mut length) = (1.0, 0.0, 0.0);
        for character in paragraph.chars().chain([' ']) {
            if character != ' ' {
                length += self.advance(font, character);
                continue;
            }
            if filled > 0.0 && filled + length > room {
                (lines, filled) = (lines + 1.0, 0.0);
            }
            if length > room {
                let broken = (length / (room * UNSPACED_FILL)).floor();
                (lines, length) = (lines + broken, length - broken * room * UNSPACED_FILL);
            }
            (filled, length) = (filled + length + space, 0.0);
        }
        lines
    }

    /// The length of `text`, counted no further than is of any use.
    fn length(&mut self, font: Font, text: &str) -> f64 {
        let mut length = 0.0;
        for character in text.chars() {
            length += self.advance(font, character);
            if length > COMFORTABLE {
                break;
            }
        }
        length
    }

    fn advance(&mut self, font: Font, character: char) -> f64 {
        let mut measure = || self.measure.advance(font, character);
        match self.ascii[font as usize].get_mut(character as usize) {
            Some(known) if *known > 0.0 => *known,
            Some(unknown) => {
                *unknown = measure();
                *unknown
            }
            None => *self.others.entry((font, character)).or_insert_with(measure),
        }
    }
}

/// Roughly the room that a link's label and badge take, which only guides its route.
pub(crate) fn label_size(link: &Link) -> Vec2 {
    let length: f64 = link.label.chars().map(|it| if it < '\u{2e80}' { 7.0 } else { 13.0 }).sum();
    let (badge_width, badge_rows) =
        badge_origin(&link.origin).label.map_or((0.0, 0.0), |_| (90.0, 1.0));
    let rows = (length / WIDEST_LABEL).ceil() + badge_rows;
    Vec2::new(length.clamp(badge_width, WIDEST_LABEL) + 10.0, rows * LABEL_LINE + 4.0)
}
