//! Translations that were made before, so that reopening a project asks for none again.
//!
//! They lie in localStorage, apart from the projects, and are in no file or backup.

use crate::Ports;
use crate::ports::{read_json, write_json};
use mindmap_core::Text;
use mindmap_storage::ProjectId;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};

const KEY: &str = "mindmap.translations";
/// Characters kept for all projects together. The oldest translations make way.
const CAPACITY: usize = 400_000;
/// What an entry takes besides its text.
const OVERHEAD: usize = 64;

/// A project's id, the [`digest`] of a text, and its translation.
#[derive(Serialize, Deserialize)]
struct Entry(String, u64, String);

/// One project's translations.
#[derive(Default)]
pub(super) struct Cache {
    project: String,
    known: FxHashMap<u64, Text>,
}

impl Cache {
    pub fn read(ports: &Ports, project: Option<ProjectId>) -> Self {
        let Some(project) = project else { return Self::default() };
        let mut cache = Self { project: project.to_string(), known: FxHashMap::default() };
        cache.catch_up(ports);
        cache
    }

    pub fn get(&self, language: &str, text: &str) -> Option<&Text> {
        self.known.get(&digest(language, text))
    }

    /// Takes in what other tabs have stored. Returns `true` if any of it was new.
    pub fn catch_up(&mut self, ports: &Ports) -> bool {
        let count = self.known.len();
        for Entry(_, key, text) in stored(ports).into_iter().filter(|entry| entry.0 == self.project)
        {
            self.known.entry(key).or_insert_with(|| text.into());
        }
        self.known.len() > count
    }

    /// Takes texts with their translations. If storage is full they last as long as the page.
    pub fn add(&mut self, ports: &mut Ports, language: &str, translated: Vec<(Text, String)>) {
        let mut entries = stored(ports);
        for (text, translation) in translated {
            let key = digest(language, &text);
            self.known.insert(key, translation.as_str().into());
            entries.push(Entry(self.project.clone(), key, translation));
        }
        let mut size = 0;
        let last_dropped = entries.iter().rposition(|Entry(.., text)| {
            size += text.chars().count() + OVERHEAD;
            size > CAPACITY
        });
        write_json(&mut *ports.local, KEY, &&entries[last_dropped.map_or(0, |index| index + 1)..]);
    }
}

pub(super) fn forget(ports: &mut Ports, project: ProjectId) {
    let project = project.to_string();
    let mut entries = stored(ports);
    if entries.extract_if(.., |entry| entry.0 == project).count() > 0 {
        write_json(&mut *ports.local, KEY, &entries);
    }
}

fn stored(ports: &Ports) -> Vec<Entry> {
    read_json(&*ports.local, KEY).unwrap_or_default()
}

/// A later compiler may hash differently, which would only cost the texts a new translation.
fn digest(language: &str, text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (language, text).hash(&mut hasher);
    hasher.finish()
}
