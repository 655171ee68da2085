//! How large a card's words are.
//!
//! A size is first estimated from the widths of single characters, which errs on the large side
//! and costs no more than one measurement for each distinct character. The cards that are then
//! drawn report their true height.

use crate::metrics::{BADGE_GAP, BADGE_ROW, LABEL_LINE, LINE, NOTE_LINE, PADDING, WIDEST_LABEL};
use crate::{Marks, Vec2, badge_origin, shown_label};
use mindmap_core::{CardId, Link, Map, Origin, Text};
use rustc_hash::FxHashMap;

const FONT_SIZE: f64 = 15.0;
/// Room for a role or a hint on one line.
const NOTE_WIDTH: f64 = 100.0;
const SHARE_WIDTH: f32 = 30.0;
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
    /// The widths of its badges, with zero for each that it lacks.
    badges: [f32; 3],
    /// Its role and its hint.
    notes: u8,
    has_children: bool,
}

impl Words {
    fn frame(&self) -> f64 {
        2.0 * PADDING.x + if self.has_children { COLLAPSE_BUTTON } else { 0.0 }
    }

    fn badge_row(&self) -> f64 {
        self.badge_widths().map(|width| width + BADGE_GAP).sum()
    }

    fn badge_widths(&self) -> impl Iterator<Item = f64> {
        self.badges.into_iter().filter(|&width| width > 0.0).map(f64::from)
    }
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

    /// A card's words, or those being `typed` in it. A new card is not yet on the map.
    pub fn words(&mut self, map: &Map, id: CardId, typed: Option<&Text>) -> Words {
        let Some(card) = map.card(id) else {
            return Words { text: typed.cloned().unwrap_or_default(), ..Words::default() };
        };
        let marks = Marks::of(map, id);
        let mut badge = |origin: &Origin| self.measure.badge(origin) as f32;
        let own = card.origin.label.map_or(0.0, |_| badge(&card.origin));
        let [nesting, grouping] =
            marks.labels().map(|label| label.map_or(0.0, |_| badge(&badge_origin(label))));
        Words {
            text: typed.unwrap_or(&card.text).clone(),
            font: if card.origin.is_ai() { Font::Coach } else { Font::Writer },
            badges: [own, nesting, grouping + marks.grouped_share().map_or(0.0, |_| SHARE_WIDTH)],
            notes: u8::from(marks.role.is_some()) + u8::from(marks.lacks_evidence),
            has_children: !card.children.is_empty(),
        }
    }

    /// The width at which nothing wraps, up to a comfortable one.
    pub fn width(&mut self, words: &Words) -> f64 {
        let least = words.badge_row().max(if words.notes > 0 { NOTE_WIDTH } else { 0.0 });
        let lines = words.text.split('\n').map(|line| self.length(words.font, line));
        (lines.fold(least, f64::max) + words.frame() + SLACK).ceil().min(COMFORTABLE)
    }

    pub fn height(&mut self, words: &Words, width: f64) -> f64 {
        let room = width - words.frame();
        let paragraphs = words.text.split('\n');
        let lines: f64 = paragraphs.map(|paragraph| self.lines(words.font, paragraph, room)).sum();
        let badges = words.badge_widths().count();
        let rows = if words.badge_row() - BADGE_GAP <= room { badges.min(1) } else { badges };
        2.0 * PADDING.y
            + lines * LINE
            + rows as f64 * BADGE_ROW
            + f64::from(words.notes) * NOTE_LINE
    }

    /// The width and the number of lines of one paragraph, set at `size` within `room`.
    pub fn extent(&mut self, font: Font, size: f64, text: &str, room: f64) -> (f64, f64) {
        let scale = size / FONT_SIZE;
        match self.length(font, text) * scale + SLACK {
            width if width <= room.min(COMFORTABLE * scale) => (width, 1.0),
            _ => (room, self.lines(font, text, (room - SLACK) / scale)),
        }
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
    let length: f64 =
        link.label.chars().map(|character| if character < '\u{2e80}' { 7.0 } else { 13.0 }).sum();
    let (badge_width, badge_rows) = shown_label(&link.origin).map_or((0.0, 0.0), |_| (90.0, 1.0));
    let rows = (length / WIDEST_LABEL).ceil() + badge_rows;
    Vec2::new(length.clamp(badge_width, WIDEST_LABEL) + 10.0, rows * LABEL_LINE + 4.0)
}
