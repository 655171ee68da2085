//! XMind's `.xmind`. The types follow its `content.json`; an older file's XML is read into them too.

mod legacy;

use super::archive::Archive;
use super::builder::{Builder, Heads};
use super::{Import, ImportError, Loss};
use mindmap_core::limits;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// A file with more objects than this has more topics than a map holds, however each is styled.
const MOST_OBJECTS: usize = 40 * limits::CARDS;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Sheet {
    root_topic: Topic,
    relationships: Vec<Relationship>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Topic {
    id: String,
    title: Option<String>,
    children: Children,
    notes: Option<Notes>,
    labels: Vec<String>,
    href: Option<String>,
    /// "folded", if it is.
    branch: Option<String>,
    boundaries: Vec<Boundary>,
    markers: Vec<IgnoredAny>,
    image: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Children {
    attached: Vec<Topic>,
    summary: Vec<Topic>,
    callout: Vec<Topic>,
    /// Floating topics.
    detached: Vec<Topic>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Notes {
    plain: PlainNote,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PlainNote {
    content: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Boundary {
    title: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Relationship {
    end1_id: String,
    end2_id: String,
    title: Option<String>,
}

#[derive(Default)]
struct Reading<'a> {
    builder: Builder,
    cards: FxHashMap<&'a str, usize>,
    /// Each topic that leads to another, with that one's id.
    topic_links: Vec<(usize, &'a str)>,
    floating: Vec<&'a Topic>,
}

/// Each sheet's central topic is a top-level card, and its floating topics follow it.
pub fn read(bytes: &[u8]) -> Result<Import, ImportError> {
    let sheets = sheets(&mut Archive::open(bytes)?)?;
    let mut reading = Reading::default();
    for sheet in &sheets {
        reading.floating.push(&sheet.root_topic);
        while let Some(topic) = reading.floating.pop() {
            reading.topic(topic, None)?;
        }
    }
    let Reading { mut builder, cards, topic_links, .. } = reading;
    let card = |id: &str| cards.get(id).copied();
    for link in sheets.iter().flat_map(|sheet| &sheet.relationships) {
        let label = link.title.as_deref().unwrap_or_default();
        builder.line(card(&link.end1_id), card(&link.end2_id), Heads::FORWARD, label);
    }
    for (from, to) in topic_links {
        builder.line(Some(from), card(to), Heads::FORWARD, "");
    }
    builder.losses.add(Loss::SheetName, if sheets.len() > 1 { sheets.len() } else { 0 });
    builder.finish()
}

fn sheets(archive: &mut Archive) -> Result<Vec<Sheet>, ImportError> {
    for manifest in ["manifest.json", "META-INF/manifest.xml"] {
        if archive.text(manifest)?.is_some_and(|text| text.contains("encryption-data")) {
            return Err(ImportError::Encrypted);
        }
    }
    // A newer file has a `content.xml` too, which only tells old programs to upgrade.
    let Some(json) = archive.text("content.json")? else {
        return archive.xml("content.xml", legacy::sheets)?.ok_or(ImportError::Misnamed);
    };
    if json.matches('{').count() > MOST_OBJECTS {
        return Err(ImportError::TooMany);
    }
    serde_json::from_str(&json).map_err(|error| {
        // The parser has no code for this error.
        let is_too_deep = error.to_string().starts_with("recursion limit");
        if is_too_deep { ImportError::TooDeep } else { ImportError::DamagedArchive }
    })
}

impl<'a> Reading<'a> {
    fn topic(&mut self, topic: &'a Topic, parent: Option<usize>) -> Result<(), ImportError> {
        let card = self.builder.card(topic.title.as_deref().unwrap_or_default(), parent)?;
        self.cards.insert(&topic.id, card);
        let entry = &mut self.builder[card];
        entry.collapsed = topic.branch.as_deref() == Some("folded");
        entry.add_note(topic.notes.as_ref().map_or("", |notes| &notes.plain.content));
        entry.add_note(&topic.labels.join(", "));
        for title in topic.boundaries.iter().filter_map(|boundary| boundary.title.as_deref()) {
            entry.add_note(title);
        }
        let address = topic.href.as_deref().unwrap_or_default();
        let is_attachment = address.starts_with("xap:");
        match address.strip_prefix("xmind:#") {
            Some(id) => self.topic_links.push((card, id)),
            None if is_attachment => {}
            None => entry.add_note(address),
        }
        let losses = &mut self.builder.losses;
        losses.add(Loss::Style, topic.markers.len());
        losses
            .add(Loss::Attachment, usize::from(topic.image.is_some()) + usize::from(is_attachment));

        let Children { attached, summary, callout, detached } = &topic.children;
        self.floating.extend(detached.iter().rev());
        let mut children = attached.iter().chain(summary).chain(callout);
        children.try_for_each(|child| self.topic(child, Some(card)))
    }
}
