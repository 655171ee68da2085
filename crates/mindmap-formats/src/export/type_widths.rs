//! How wide text will be, in a picture that may be opened with any of several fonts.

use mindmap_canvas::{Font, Measure};
use mindmap_core::{Label, Origin};
use unicode_segmentation::UnicodeSegmentation;

pub const CARD_SIZE: f64 = 15.0;
pub const BADGE_SIZE: f64 = 11.5;
const BADGE_PADDING: f64 = 14.0;

/// Estimates that suit the widest of the fonts that a picture names.
pub struct Widths;

impl Measure for Widths {
    fn advance(&mut self, _: Font, character: char) -> f64 {
        ems(character) * CARD_SIZE
    }

    fn badge(&mut self, origin: &Origin) -> f64 {
        origin.label.map_or(0.0, badge_width)
    }
}

pub fn badge_width(label: Label) -> f64 {
    width(&label.to_string(), BADGE_SIZE) + BADGE_PADDING
}

pub fn width(text: &str, size: f64) -> f64 {
    text.chars().map(ems).sum::<f64>() * size
}

/// Breaks lines at spaces, and within a word only if that is longer than a line.
pub fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let (mut line, mut filled) = (String::new(), 0.0);
        for word in paragraph.split(' ') {
            let is_whole = width(word, size) <= room;
            let pieces = if is_whole { vec![word] } else { word.graphemes(true).collect() };
            for piece in pieces {
                if filled > 0.0 && filled + width(piece, size) > room {
                    lines.push(std::mem::take(&mut line));
                    filled = 0.0;
                }
                line += piece;
                filled += width(piece, size);
            }
            line.push(' ');
            filled += width(" ", size);
        }
        lines.push(line);
    }
    lines
}

fn ems(character: char) -> f64 {
    match character {
        '\u{300}'..='\u{36F}' | '\u{200B}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' => 0.0,
        ' ' | '.' | ',' | '\'' | '’' | ':' | ';' => 0.26,
        'i' | 'j' | 'l' | '!' | '-' => 0.32,
        'f' | 't' | 'I' | 'J' | '(' | ')' => 0.37,
        'c' | 'r' | 's' | 'z' | '?' => 0.48,
        'a' | 'e' | 'g' | '0'..='9' => 0.555,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—' => 0.95,
        '\u{1F000}'..='\u{1FAFF}' | '\u{2600}'..='\u{27BF}' => 1.25,
        '\u{2E80}'.. => 1.0,
        _ if character.is_uppercase() => 0.72,
        _ => 0.62,
    }
}
