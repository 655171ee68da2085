//! Text that is in a field but not in the journal: an unsent message, an open editor.
//!
//! Each tab has its own record of it. When a tab has closed, one that shows the project adopts
//! that record. A field's name says what happens if the heir is using the same field:
//!
//! | Name | In a conflict |
//! |---|---|
//! | `message`, `message.*`, `note.*` | The texts are joined |
//! | `view.*` | The heir's stays. It is not the writer's work |
//! | `live.*` | It is never adopted. It tells other tabs what this one is doing |
//! | Any other | It waits, and returns when the project is next opened with that field empty |

use crate::format::ReadError;
use crate::key::{Name, TabId};
use crate::records::{Head, Records};
use crate::{Millis, frame};
use mindmap_core::CRC32;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many adopted records one remembers. It needs to only until both stores have lost them.
const ADOPTIONS: usize = 16;

/// A tab's fields by name. Each has its text, which may be empty, and then those that wait.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unsent(BTreeMap<String, Vec<String>>);

impl Unsent {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.first().map(String::as_str).filter(|text| !text.is_empty())
    }

    /// Every field's name and text, those that wait included.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self
            .0
            .iter()
            .flat_map(|(name, texts)| texts.iter().map(move |text| (&**name, &**text)));
        all.filter(|(_, text)| !text.is_empty())
    }

    /// Whether it holds anything that the writer would miss.
    pub fn has_work(&self) -> bool {
        self.0.keys().any(|name| !name.starts_with("view.") && !name.starts_with("live."))
    }

    /// Empty text clears the field. Returns `true` if that changed it.
    pub fn set(&mut self, name: &str, text: &str) -> bool {
        if self.get(name).unwrap_or_default() == text {
            return false;
        }
        let texts = self.0.entry(name.to_owned()).or_default();
        texts.splice(..texts.len().min(1), [text.to_owned()]);
        self.0.retain(|_, texts| *texts != [""]);
        true
    }

    /// Takes in the fields of a tab that has closed.
    pub(crate) fn adopt(&mut self, other: &Self) {
        for (name, text) in other.iter().filter(|(name, _)| !name.starts_with("live.")) {
            let texts = self.0.entry(name.to_owned()).or_default();
            let is_prose = name.starts_with("message") || name.starts_with("note.");
            let is_known = texts.iter().any(|own| own == text);
            match texts.first_mut() {
                Some(_) if name.starts_with("view.") => {}
                Some(own) if is_prose => *own = joined(own, text),
                _ if is_known => {}
                _ => texts.push(text.to_owned()),
            }
        }
    }

    /// The start of an unsent message, which names a project that has nothing else.
    pub(crate) fn opening(&self) -> String {
        const LENGTH: usize = 48;
        let message = self.iter().find(|(name, _)| name.starts_with("message"));
        let start = mindmap_core::text::abridge(message.map_or("", |(_, text)| text), LENGTH);
        mindmap_core::text::collapse_spaces(&start)
    }
}

/// Both texts. Two tabs may have gone on from the same words, so a paragraph that the other text
/// has as well, or has more of, is kept once.
fn joined(own: &str, other: &str) -> String {
    const BREAK: &str = "\n\n";
    if own.is_empty() || goes_on_from(own, other) || goes_on_from(other, own) {
        return std::cmp::max_by_key(own, other, |text| text.len()).to_owned();
    }
    let mut paragraphs: Vec<&str> = own.split(BREAK).collect();
    let own_count = paragraphs.len();
    for added in other.split(BREAK) {
        let is_same = |known: &&mut &str| goes_on_from(known, added) || goes_on_from(added, known);
        let mut known = paragraphs[..own_count].iter_mut().filter(|known| !known.is_empty());
        match known.find(is_same) {
            Some(known) => *known = std::cmp::max_by_key(*known, added, |text| text.len()),
            None => paragraphs.push(added),
        }
    }
    paragraphs.join(BREAK)
}

fn goes_on_from(text: &str, start: &str) -> bool {
    text.strip_prefix(start).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct UnsentRecord {
    pub fields: Unsent,
    /// The records that this one replaces, the latest last.
    adopted: Vec<(TabId, u64)>,
}

impl UnsentRecord {
    pub fn new(fields: Unsent) -> Self {
        Self { fields, adopted: Vec::new() }
    }

    /// The fields that can still be made out in a damaged record. The writer sees them before they
    /// are used, so a wrong character is better than nothing.
    fn salvage(value: &str) -> Self {
        let mut fields = Unsent::default();
        let mut rest = value;
        while let Some((before, after)) = rest.split_once("\":[\"") {
            let name = before.rsplit('"').next().unwrap_or_default();
            let mut is_escaped = false;
            let is_end = |letter| {
                let is_end = letter == '"' && !is_escaped;
                is_escaped = letter == '\\' && !is_escaped;
                is_end
            };
            let (text, after) = after.split_at(after.find(is_end).unwrap_or(after.len()));
            // They are there if the damage hit the closing quotation mark.
            let text = text.strip_suffix("],").or(text.strip_suffix("]},")).unwrap_or(text);
            let unescaped = serde_json::from_str::<String>(&format!("\"{text}\""));
            fields.set(name, unescaped.as_deref().unwrap_or(text));
            rest = after;
        }
        Self::new(fields)
    }

    pub fn has_adopted(&self, tab: TabId, version: u64) -> bool {
        self.adopted.iter().any(|&(other, latest)| other == tab && version <= latest)
    }

    pub fn adopt(&mut self, tab: TabId, version: u64, other: &Self) {
        self.fields.adopt(&other.fields);
        self.adopted.extend(other.adopted.iter().copied().chain([(tab, version)]));
        self.adopted.drain(..self.adopted.len().saturating_sub(ADOPTIONS));
    }
}

impl Records {
    /// Each tab's latest record that no tab has adopted.
    pub fn unsent(&self) -> impl Iterator<Item = (TabId, u64, &UnsentRecord)> {
        self.current().filter_map(|(name, record)| match (name, &record.head) {
            (Name::Unsent { tab, version }, Ok(Head::Unsent(unsent))) => {
                Some((tab, version, unsent))
            }
            _ => None,
        })
    }

    /// What can be read of the damaged records that nothing has replaced.
    pub fn damaged_unsent(&self) -> impl Iterator<Item = (TabId, u64, UnsentRecord)> {
        self.all.iter().filter_map(|(&name, record)| match (name, &record.head) {
            (Name::Unsent { tab, version }, Err(ReadError::Damaged))
                if !self.is_replaced(name, record) =>
            {
                Some((tab, version, UnsentRecord::salvage(&record.value)))
            }
            _ => None,
        })
    }

    /// The fields of every tab together.
    pub fn all_unsent(&self) -> Unsent {
        let mut all = Unsent::default();
        self.unsent().for_each(|(_, _, record)| all.adopt(&record.fields));
        self.damaged_unsent().for_each(|(_, _, record)| all.adopt(&record.fields));
        all
    }

    /// Adds fields that belong to no tab. The same ones again make the same record.
    pub fn add_unowned(&mut self, fields: Unsent, now: Millis) {
        if fields != Unsent::default() {
            let value = frame::encode(&UnsentRecord::new(fields), &[]);
            let tab = TabId::absent(CRC32.checksum(value.as_bytes()).into());
            self.add(Name::Unsent { tab, version: 1 }, value, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::joined;

    #[test]
    fn paragraphs_that_both_texts_have_are_kept_once() {
        assert_eq!(
            joined("Both\n\nMine", "Both, and more\n\nYours"),
            "Both, and more\n\nMine\n\nYours"
        );
        assert_eq!(joined("Nobody came", "No\n\nWhy"), "Nobody came\n\nNo\n\nWhy");
    }

    #[test]
    fn a_text_does_not_vanish_into_the_letters_of_another() {
        assert_eq!(joined("Nobody came", "No"), "Nobody came\n\nNo");
        assert_eq!(joined("agree", "I do not agree"), "agree\n\nI do not agree");
        assert_eq!(joined("", "No"), "No");
    }
}
