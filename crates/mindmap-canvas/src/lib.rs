//! The map as the writer sees and handles it, with no DOM.
//!
//! A [`Board`] takes pointer input and [`Command`]s, and gives back [`Effect`]s to perform and
//! [`Frame`]s to draw. Beneath it a [`Scene`] keeps every card's rectangle in a spatial index, so
//! that work follows what changed and what is in view, never the size of the map.

mod board;
mod camera;
mod geometry;
mod grid;
mod keys;
mod marks;
pub mod metrics;
mod place;
mod route;
mod scene;
mod shaping;
mod tidy;
mod typeset;

pub use board::{
    Bars, Block, Board, CardFace, Command, Direction, Edit, Editing, EditorFace, Effect, End, Exit,
    Frame, Grip, Host, Layer, LinkFace, Minimap, Offers, Outcome, Overlay, Pick, Picture, Pointer,
    Press, Stage, Stroke, Subject, Title, Tone,
};
pub use camera::{Camera, Sheet};
pub use geometry::{Rect, Vec2};
pub use keys::Key;
pub use marks::{Marks, badge_origin, shown_label};
pub use route::{Curve, Route};
pub use scene::Scene;
pub use shaping::{shape_for_reading, tall_trees};
pub use typeset::{Font, Measure};
