//! OPML 1.0 and 2.0, with the notes and columns that outliners add.

use super::builder::Builder;
use super::xml::Xml;
use super::{Import, ImportError, html};

pub fn read(mut xml: Xml) -> Result<Import, ImportError> {
    let mut builder = Builder::default();
    read_children(&mut xml, &mut builder, None)?;
    builder.finish_outline()
}

fn read_children(
    xml: &mut Xml,
    builder: &mut Builder,
    parent: Option<usize>,
) -> Result<(), ImportError> {
    while let Some(element) = xml.child()? {
        if element.name() != "outline" {
            read_children(xml, builder, parent)?;
            continue;
        }
        let title = element.attribute("text").or_else(|| element.attribute("title"));
        let title = html::text(&title.unwrap_or_default(), &mut builder.losses);
        let card = builder.card(&title, parent)?;
        for (name, value) in element.attributes() {
            let value = html::unescape(&value);
            let note = match name {
                "_note" => html::text(&value, &mut builder.losses),
                "url" | "xmlUrl" => value,
                _ if is_column(name) && !value.is_empty() => format!("{name}: {value}"),
                _ => continue,
            };
            builder[card].add_note(&note);
        }
        read_children(xml, builder, Some(card))?;
    }
    Ok(())
}

/// OmniOutliner names an attribute after each column. Programs name their own in lower case.
fn is_column(attribute: &str) -> bool {
    !attribute.starts_with(|it: char| it == '_' || it.is_ascii_lowercase())
}
