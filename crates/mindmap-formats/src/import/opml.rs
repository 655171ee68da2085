//! OPML 1.0 and 2.0, with the `_note` that most outliners add.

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
        for note in ["_note", "url", "xmlUrl"].into_iter().filter_map(|it| element.attribute(it)) {
            builder[card].add_note(&note);
        }
        read_children(xml, builder, Some(card))?;
    }
    Ok(())
}
