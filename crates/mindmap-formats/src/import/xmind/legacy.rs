//! The `content.xml` of XMind 8 and earlier.

use super::{Boundary, Notes, PlainNote, Relationship, Sheet, Topic};
use crate::import::ImportError;
use crate::import::html::unescape;
use crate::import::xml::{Element, Xml};
use serde::de::IgnoredAny;

pub(super) fn sheets(xml: &mut Xml) -> Result<Vec<Sheet>, ImportError> {
    each(xml, "sheet", |xml, _| {
        let mut sheet = Sheet::default();
        while let Some(element) = xml.child()? {
            match element.name() {
                "topic" => sheet.root_topic = topic(xml, &element)?,
                "relationships" => sheet.relationships = each(xml, "relationship", relationship)?,
                _ => _ = xml.rest()?,
            }
        }
        Ok(sheet)
    })
}

fn topic(xml: &mut Xml, element: &Element) -> Result<Topic, ImportError> {
    let mut topic = Topic {
        id: element.attribute("id").unwrap_or_default(),
        href: element.attribute("href"),
        branch: element.attribute("branch"),
        ..Topic::default()
    };
    while let Some(part) = xml.child()? {
        match part.name() {
            "title" => topic.title = Some(text(xml, &part)?),
            "children" => children(xml, &mut topic)?,
            "notes" => {
                let content = each(xml, "plain", text)?.concat();
                topic.notes = Some(Notes { plain: PlainNote { content } });
            }
            "labels" => topic.labels = each(xml, "label", text)?,
            "boundaries" => {
                topic.boundaries =
                    each(xml, "boundary", |xml, _| Ok(Boundary { title: title(xml)? }))?;
            }
            "marker-refs" => topic.markers = each(xml, "marker-ref", ignore)?,
            "img" => topic.image = Some(ignore(xml, &part)?),
            _ => _ = xml.rest()?,
        }
    }
    Ok(topic)
}

fn children(xml: &mut Xml, parent: &mut Topic) -> Result<(), ImportError> {
    while let Some(group) = xml.child()? {
        let topics = match group.attribute("type").as_deref() {
            Some("detached") => &mut parent.children.detached,
            Some("summary") => &mut parent.children.summary,
            Some("callout") => &mut parent.children.callout,
            _ => &mut parent.children.attached,
        };
        topics.extend(each(xml, "topic", topic)?);
    }
    Ok(())
}

fn relationship(xml: &mut Xml, element: &Element) -> Result<Relationship, ImportError> {
    let [end1_id, end2_id] = ["end1", "end2"].map(|end| element.attribute(end).unwrap_or_default());
    Ok(Relationship { end1_id, end2_id, title: title(xml)? })
}

fn title(xml: &mut Xml) -> Result<Option<String>, ImportError> {
    Ok(each(xml, "title", text)?.pop())
}

fn text(xml: &mut Xml, _: &Element) -> Result<String, ImportError> {
    xml.rest().map(unescape)
}

fn ignore(xml: &mut Xml, _: &Element) -> Result<IgnoredAny, ImportError> {
    xml.rest().map(|_| IgnoredAny)
}

/// Reads each child of this name, and leaves the present element.
fn each<T>(
    xml: &mut Xml,
    name: &str,
    read: impl Fn(&mut Xml, &Element) -> Result<T, ImportError>,
) -> Result<Vec<T>, ImportError> {
    let mut values = Vec::new();
    while let Some(element) = xml.child()? {
        if element.name() == name {
            values.push(read(xml, &element)?);
        } else {
            xml.rest()?;
        }
    }
    Ok(values)
}
