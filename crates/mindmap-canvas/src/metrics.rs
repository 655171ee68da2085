//! The lengths of cards and labels in style/map-cards.css, which pictures of the map share.

use crate::Vec2;

/// Padding and border, on one side.
pub const PADDING: Vec2 = Vec2::new(13.0, 10.0);
pub const LINE: f64 = 21.0;
pub const BADGE_HEIGHT: f64 = 18.0;
pub const BADGE_GAP: f64 = 4.0;
pub const BADGE_ROW: f64 = BADGE_HEIGHT + BADGE_GAP;
/// For a role above the words, and for the hint beneath them.
pub const NOTE_LINE: f64 = 16.0;
pub const LABEL_LINE: f64 = 17.0;
pub const WIDEST_LABEL: f64 = 160.0;
