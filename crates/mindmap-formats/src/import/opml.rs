//! OPML 1.0 and 2.0, with the notes and columns that outliners add.

use super::builder::Builder;
use super::xml::{Element, Xml};
use super::{Import, ImportError, html};

#[derive(Default)]
struct Reading {
    builder: Builder,
    /// Workflowy's are, and it gives its owner's address. Others' are plain text or Markdown.
    are_notes_html: bool,
}

pub fn read(mut xml: Xml) -> Result<Import, ImportError> {
    let mut reading = Reading::default();
    reading.children(&mut xml, None)?;
    reading.builder.finish_outline()
}

impl Reading {
    fn children(&mut self, xml: &mut Xml, parent: Option<usize>) -> Result<(), ImportError> {
        while let Some(element) = xml.child()? {
            self.are_notes_html |= element.name() == "ownerEmail";
            let is_card = element.name() == "outline";
            let holder = if is_card { Some(self.card(&element, parent)?) } else { parent };
            self.children(xml, holder)?;
        }
        Ok(())
    }

    fn card(&mut self, outline: &Element, parent: Option<usize>) -> Result<usize, ImportError> {
        let title = outline.attribute("text").or_else(|| outline.attribute("title"));
        let title = html::text(&title.unwrap_or_default(), &mut self.builder.losses);
        let card = self.builder.card(&title, parent)?;
        for (name, value) in outline.attributes() {
            let value = html::unescape(&value);
            let note = match name {
                "_note" if self.are_notes_html => html::text(&value, &mut self.builder.losses),
                "_note" | "url" | "xmlUrl" => value,
                _ if is_column(name) && !value.is_empty() => format!("{name}: {value}"),
                _ => continue,
            };
            self.builder[card].add_note(&note);
        }
        Ok(card)
    }
}

/// OmniOutliner names an attribute after each column. Programs name their own in lower case.
fn is_column(attribute: &str) -> bool {
    !attribute.starts_with(|first: char| first == '_' || first.is_ascii_lowercase())
}
