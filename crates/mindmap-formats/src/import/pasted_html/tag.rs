//! What a start tag says. Word and Google Docs give most of it in classes and inline styles.

use super::Format;
use crate::import::rich_text::{Role, Script};
use html5gum::StartTag;

const BLOCKS: &str = "article aside blockquote caption dd div dl dt figcaption figure footer h1 h2 h3 \
                      h4 h5 h6 header hr li main ol p pre section table td th tr ul";
const EMPTY: &str = "area base br col embed hr img input link meta source track wbr";
const UNSEEN: &str = "button noscript rp rt script select style svg template title xml";
const LEAST_BOLD_WEIGHT: u16 = 600;

pub struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
    is_self_closing: bool,
}

impl From<StartTag<()>> for Tag {
    fn from(tag: StartTag<()>) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let attributes =
            tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
        Self { name: text(&tag.name), attributes, is_self_closing: tag.self_closing }
    }
}

impl Tag {
    pub fn is_block(&self) -> bool {
        self.is_one_of(BLOCKS)
    }

    /// Whether it has no end tag.
    pub fn is_empty(&self) -> bool {
        self.is_self_closing || self.is_one_of(EMPTY)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim())
    }

    pub fn number(&self, attribute: &str) -> Option<usize> {
        self.attribute(attribute)?.parse::<u16>().ok().map(usize::from)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.attribute("class")
            .is_some_and(|classes| classes.split_whitespace().any(|name| name == class))
    }

    /// The last value that its inline style gives a property.
    pub fn style(&self, property: &str) -> Option<&str> {
        let mut declarations =
            self.attribute("style")?.rsplit(';').filter_map(|pair| pair.split_once(':'));
        declarations.find(|(name, _)| name.trim() == property).map(|(_, value)| value.trim())
    }

    /// Word's name for the list that a paragraph is in, and its level there.
    pub fn word_list(&self) -> Option<(&str, usize)> {
        let mut parts = self.style("mso-list")?.split_whitespace();
        let name = parts.next()?;
        let level: u8 = parts.next()?.strip_prefix("level")?.parse().ok()?;
        Some((name, level.saturating_sub(1).into()))
    }

    pub fn apply_to(&self, format: &mut Format) {
        format.role = self.role().unwrap_or(format.role);
        format.keeps_lines |= self.name == "pre";
        format.is_marker |= self.style("mso-list") == Some("Ignore");
        format.is_hidden |= self.is_one_of(UNSEEN)
            || self.style("display") == Some("none")
            || self.style("mso-element") == Some("comment-list")
            || ["msoDel", "MsoCommentReference"].iter().any(|class| self.has_class(class));
        format.script = match (&*self.name, self.style("vertical-align")) {
            ("sup", _) | (_, Some("super")) => Some(Script::Super),
            ("sub", _) | (_, Some("sub")) => Some(Script::Sub),
            _ => format.script,
        };

        // Google Docs wraps all that it copies in a `b` whose style makes it plain.
        let emphasis = &mut format.look.emphasis;
        let weight = self.style("font-weight");
        let is_bold = |weight: &str| {
            weight
                .parse()
                .map_or(weight.starts_with("bold"), |weight: u16| weight >= LEAST_BOLD_WEIGHT)
        };
        emphasis.bold = weight.map_or(emphasis.bold || self.is_one_of("b strong"), is_bold)
            && !matches!(format.role, Role::Heading(_));
        emphasis.italic = (self.style("font-style"))
            .map_or(emphasis.italic || self.is_one_of("cite em i"), |style| style != "normal");
        emphasis.struck |= self.is_one_of("del s strike")
            || self.style("text-decoration").is_some_and(|lines| lines.contains("line-through"));
    }

    fn role(&self) -> Option<Role> {
        if self.has_class("MsoTitle") {
            return Some(Role::Heading(0));
        }
        if self.name == "blockquote"
            || ["MsoQuote", "MsoIntenseQuote"].iter().any(|class| self.has_class(class))
        {
            return Some(Role::Quote);
        }
        self.name.strip_prefix('h')?.parse().ok().map(Role::Heading)
    }

    fn is_one_of(&self, names: &str) -> bool {
        names.split_whitespace().any(|name| name == self.name)
    }
}

/// What a list counts from, if this is its first marker and no bullet. Letters count from 1.
pub fn marker_number(marker: &str) -> Option<usize> {
    let marker = marker.trim();
    let label = marker.trim_matches(['(', '.', ')']).rsplit('.').next()?;
    let is_lettered = marker.ends_with(['.', ')']) && label.starts_with(char::is_alphanumeric);
    label.parse::<u16>().ok().map(usize::from).or(is_lettered.then_some(1))
}
