//! Damages records, and keeps track of what that may cost: a damaged line, and only once the other
//! store has no sound copy of its record.

use super::{Schedule, numbered};
use crate::stores::Contents;
use base64::prelude::{BASE64_STANDARD, Engine};
use mindmap_storage::{PREFIX, ProjectId, TabId};

pub(super) struct Damage {
    key: String,
    /// The value that it left.
    value: String,
    /// The words in the line that it hit.
    words: Vec<String>,
    is_excused: bool,
}

impl Schedule {
    /// Changes one character of one copy of any record.
    pub(super) fn damage(&mut self) {
        let is_local = self.random.bool();
        let mut stores = [self.browser.local.contents(), self.browser.durable.contents.clone()];
        stores.rotate_left(usize::from(!is_local));
        let [store, other] = stores;
        let Some((key, mut value)) = self.random.choice(store) else { return };
        let index = self.random.usize(..value.len());
        let start = value[..index].rfind('\n').map_or(0, |end| end + 1);
        let lines =
            value[start..].split('\n').take(if value[index..].starts_with('\n') { 2 } else { 1 });
        let words = numbered(&lines.map(unpacked).collect::<Vec<_>>().join(" ")).collect();
        value.replace_range(index..=index, "~");
        if is_local {
            self.browser.damage_local(&key, &value);
        } else {
            self.browser.durable.contents.insert(key.clone(), value.clone());
        }
        self.damage.push(Damage { key: key.clone(), value, words, is_excused: false });
        self.unsent.note_harm();
        if !self.is_sound(&other, &key) {
            self.excuse(&key);
        }
        self.count("damaged records");
        if self.is_traced {
            println!("* {key} in {}", if is_local { "localStorage" } else { "IndexedDB" });
        }
    }

    /// The last sound copy of this record is gone, through no fault of a tab's.
    pub(super) fn excuse(&mut self, key: &str) {
        for damage in self.damage.iter_mut().filter(|damage| damage.key == key) {
            damage.is_excused = true;
            if let Some(tab) = key.split('.').skip_while(|&word| word != "unsent").nth(1) {
                self.unsent.forget_saves(TabId::parse(tab).unwrap());
            }
        }
    }

    /// `before` is what localStorage held before the browser was killed.
    pub(super) fn excuse_rolled_back(&mut self, before: &Contents) {
        let after = self.browser.local.contents();
        let is_lost = |key: &String| self.is_sound(before, key) && !self.is_sound(&after, key);
        let lost: Vec<_> =
            self.damage.iter().map(|damage| damage.key.clone()).filter(is_lost).collect();
        lost.iter().for_each(|key| self.excuse(key));
    }

    pub(super) fn withdraw_mended_excuses(&mut self) {
        for index in 0..self.damage.len() {
            let is_mended = self.is_sound(&self.browser.durable.contents, &self.damage[index].key);
            self.damage[index].is_excused &= !is_mended;
        }
    }

    pub(super) fn is_word_excused(&self, word: &String) -> bool {
        self.damage.iter().any(|damage| damage.is_excused && damage.words.contains(word))
    }

    /// Whether a record with this in its key was damaged beyond mending.
    pub(super) fn is_record_excused(&self, name: &str) -> bool {
        self.damage.iter().any(|damage| damage.is_excused && damage.key.contains(name))
    }

    /// Whether a store has a damaged part of the project, of which neither has a sound copy.
    pub(super) fn lacks_sound_part(&self, id: ProjectId) -> bool {
        let stores = [&self.browser.local.contents(), &self.browser.durable.contents];
        let prefixes = ["part", "checkpoint"].map(|kind| format!("{PREFIX}{id}.{kind}."));
        self.damage.iter().any(|Damage { key, .. }| {
            prefixes.iter().any(|prefix| key.starts_with(prefix))
                && stores.iter().any(|store| store.contains_key(key))
                && !stores.iter().any(|store| self.is_sound(store, key))
        })
    }

    fn is_sound(&self, store: &Contents, key: &str) -> bool {
        store.get(key).is_some_and(|value| self.damage.iter().all(|damage| damage.value != *value))
    }
}

/// The text of a record's line.
fn unpacked(line: &str) -> String {
    let deflated = line.get(8..).and_then(|packed| BASE64_STANDARD.decode(packed).ok());
    let json = deflated.and_then(|bytes| miniz_oxide::inflate::decompress_to_vec(&bytes).ok());
    json.map_or(line.into(), |json| String::from_utf8_lossy(&json).into_owned()).replace("\\n", " ")
}
