//! Writes a piece of a map in outline order, with its links and with the coach's part marked.
//! [`DraftFormat`] writes the draft.

mod docx;
mod draft;
mod html;
mod json_canvas;
mod layout;
mod markdown;
mod opml;
mod svg;
mod type_widths;
mod word;

pub use docx::docx;
pub(crate) use draft::COPIED_DRAFT_CLASS;
pub(crate) use draft::is_web_address;
pub use draft::{DraftFormat, draft_html, marked_draft_html};
pub use html::html;
pub use json_canvas::json_canvas;
pub use markdown::markdown;
pub use opml::opml;
pub use svg::Picture;
pub use type_widths::Widths;
pub(crate) use word::{LAST_WORD_LEVEL, WORD_INDENT};

use crate::direction::link_text;
use crate::marks;
use mindmap_core::{Fragment, FragmentCard, FragmentLink, Project};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Word,
    Markdown,
    Opml,
    JsonCanvas,
    Svg,
    Png,
}

impl Format {
    pub const ALL: [Self; 6] =
        [Self::Word, Self::Markdown, Self::Opml, Self::JsonCanvas, Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Word => "docx",
            Self::Markdown => "md",
            Self::Opml => "opml",
            Self::JsonCanvas => "canvas",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// A PNG comes as an SVG of the right size, since only the browser has the fonts to paint it.
    pub fn write(self, fragment: &Fragment, title: &str) -> Vec<u8> {
        match self {
            Self::Word => docx(fragment),
            Self::Markdown => markdown(fragment).into(),
            Self::Opml => opml(fragment, title).into(),
            Self::JsonCanvas => json_canvas(fragment).into(),
            Self::Svg => Picture::of(fragment).svg(title).into(),
            Self::Png => Picture::of(fragment).sized_for_pixels().svg(title).into(),
        }
    }
}

pub fn whole_map(project: &Project) -> Fragment {
    project.copy(project.map().children(None))
}

/// Each card with its depth.
fn outline(fragment: &Fragment) -> impl Iterator<Item = (&FragmentCard, usize)> {
    let mut depths: Vec<usize> = Vec::with_capacity(fragment.cards.len());
    fragment.cards.iter().map(move |card| {
        let depth = card.parent.map_or(0, |parent| depths[parent] + 1);
        depths.push(depth);
        (card, depth)
    })
}

/// Each link in outline order, with the words "from → label → to".
fn link_sentences(fragment: &Fragment) -> impl Iterator<Item = (&FragmentLink, String)> {
    let names = marks::names(fragment.cards.iter().map(|card| &*card.text));
    let mut outgoing = vec![Vec::new(); names.len()];
    fragment.links.iter().for_each(|link| outgoing[link.from].push(link));
    outgoing
        .into_iter()
        .flatten()
        .map(move |link| (link, link_text(&names[link.from], &link.label, &names[link.to])))
}
