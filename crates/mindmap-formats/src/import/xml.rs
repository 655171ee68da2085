//! Reads XML element by element, without holding a tree. Entities are never defined or fetched.

use super::ImportError;
use super::html::unescape;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;

/// Readers recurse once for each level, so this bounds the stack.
const DEEPEST: usize = 200;

pub struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    depth: usize,
}

pub struct Element<'a>(BytesStart<'a>);

impl<'a> Xml<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        Self { text, reader, depth: 0 }
    }

    /// The encoding that a file declares, unless that is one of Unicode's, which its bytes tell.
    pub fn encoding(bytes: &[u8]) -> Option<String> {
        // Anything before the declaration would be a byte-order mark.
        let mut reader =
            Reader::from_reader(Some(bytes).filter(|bytes| bytes.starts_with(b"<?xml"))?);
        let Ok(Event::Decl(declaration)) = reader.read_event() else { return None };
        Some(declaration.encoding()?.ok()?.to_ascii_lowercase())
            .filter(|name| !name.starts_with("utf"))
    }

    pub fn root(&mut self) -> Result<Element<'a>, ImportError> {
        if !self.text.trim_start().starts_with('<') {
            return Err(ImportError::Misnamed);
        }
        self.child()?.ok_or(ImportError::Misnamed)
    }

    /// Enters the next child of the present element, or leaves that element if it has no more.
    pub fn child(&mut self) -> Result<Option<Element<'a>>, ImportError> {
        loop {
            match self.reader.read_event() {
                Ok(Event::Start(_)) if self.depth == DEEPEST => return Err(ImportError::TooDeep),
                // An attribute that cannot be read would be text lost in silence.
                Ok(Event::Start(start))
                    if start
                        .attributes()
                        .with_checks(false)
                        .any(|attribute| attribute.is_err()) =>
                {
                    break;
                }
                Ok(Event::Start(start)) => {
                    self.depth += 1;
                    return Ok(Some(Element(start)));
                }
                Ok(Event::End(_)) => {
                    self.depth -= 1;
                    return Ok(None);
                }
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
        }
        let read = &self.text.as_bytes()[..self.position()];
        Err(ImportError::Damaged {
            line: read.trim_ascii_end().split(|&byte| byte == b'\n').count(),
        })
    }

    /// Leaves the present element, and returns the markup that was left in it.
    pub fn rest(&mut self) -> Result<&'a str, ImportError> {
        let (start, depth) = (self.position(), self.depth);
        while self.depth >= depth {
            self.child()?;
        }
        let markup = self.text.get(start..self.position()).unwrap_or_default();
        Ok(markup.rsplit_once("</").map_or("", |(inside, _)| inside))
    }

    fn position(&self) -> usize {
        (self.reader.buffer_position() as usize).min(self.text.len())
    }
}

impl Element<'_> {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| unescape(&value))
    }

    /// Each name, without its prefix, and its value, still escaped.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes
            .flatten()
            .map(|attribute| (attribute.key.local_name().into_inner(), attribute.value))
    }
}
