//! Markup that can be built only from escaped text, so that no writing becomes a tag.

use mindmap_core::Span;
use mindmap_formats::export::{Picture, marked_draft_html};
use mindmap_formats::markup::Escaped;
use std::fmt;
use std::ops::Add;

#[derive(Default)]
pub struct Html(String);

pub fn text(text: &str) -> Html {
    Html(Escaped(text).to_string())
}

/// The writer's words, or a card's, in their own typeface and direction.
pub fn writing(words: &str) -> Html {
    element("p class=writing dir=auto", text(words))
}

/// `opening` is a tag's name and attributes, and never comes from a project.
pub fn element(opening: &str, content: Html) -> Html {
    let name = opening.split(' ').next().unwrap_or_default();
    Html(format!("<{opening}>{content}</{name}>"))
}

/// Nothing, if it has no rows.
pub fn table<const N: usize>(
    class: &'static str,
    headings: [Html; N],
    rows: impl IntoIterator<Item = [Html; N]>,
) -> Html {
    let row = |tag, cells: [Html; N]| {
        element("tr", cells.into_iter().map(|cell| element(tag, cell)).collect())
    };
    let body: Html = rows.into_iter().map(|cells| row("td", cells)).collect();
    if body.is_empty() {
        return body;
    }
    element(
        &format!("table class={class}"),
        element("thead", row("th", headings)) + element("tbody", body),
    )
}

impl Html {
    pub fn drawing(picture: &Picture, title: &str) -> Self {
        element("figure dir=ltr", Self(picture.svg(title)))
    }

    /// `piece` is given each piece of text, and where it stands in `markdown`.
    pub fn of_markdown(markdown: &str, piece: impl Fn(&str, Span) -> Self) -> Self {
        Self(marked_draft_html(markdown, |words, range| piece(words, range.into()).0))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Add for Html {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Self(self.0 + &next.0)
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Html {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
