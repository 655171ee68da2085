//! Asking a model to translate many texts in one call.

use crate::wire::{Envelope, Item, Purpose};
use crate::{Answer, Model};
use mindmap_core::Text;
use serde_json::{Value, json};

/// Bytes of text in one request. The reply is as long again, and the writer waits for all of it.
const BATCH_BYTES: usize = 12_000;
/// What a text's number and wrapping add to it.
const OVERHEAD: usize = 16;
/// What the model writes for a text that needs no translating.
const UNCHANGED: &str = "=";

/// Texts that are translated together.
#[derive(Debug)]
pub struct TranslationBatch {
    model: Model,
    texts: Vec<Text>,
    bytes: usize,
}

impl TranslationBatch {
    pub fn new(model: Model) -> Self {
        Self { model, texts: Vec::new(), bytes: 0 }
    }

    pub fn texts(&self) -> &[Text] {
        &self.texts
    }

    /// Returns `false` if there is no room for it. A long text may have a batch to itself.
    pub fn add(&mut self, text: &Text) -> bool {
        let share = self.model.budget() / 3;
        let room = if self.texts.is_empty() { share } else { share.min(BATCH_BYTES) };
        let bytes = self.bytes + Value::from(&**text).to_string().len() + OVERHEAD;
        if bytes <= room {
            self.bytes = bytes;
            self.texts.push(text.clone());
        }
        bytes <= room
    }

    /// The JSON to post. It holds the texts, and nothing else of the project.
    pub fn request(&self, language: &str) -> String {
        let texts: Vec<Value> =
            (1..).zip(&self.texts).map(|(number, text)| json!([number, &**text])).collect();
        let json = json!({ "language": language, "texts": texts }).to_string();
        let envelope = Envelope {
            model: self.model.clone(),
            cache_key: "translation".to_owned(),
            tools_beside_picks: Vec::new(),
            purpose: Purpose::Translation,
        };
        envelope.body(&[Item::Data { json, is_lasting: false }], true)
    }

    /// The translation of each text, or nothing where the model left one out.
    pub fn read(&self, answer: &Answer) -> Vec<Option<String>> {
        let mut written: Vec<Option<String>> = vec![None; self.texts.len()];
        let mut current = None;
        for line in answer.text().lines() {
            match split_number(line) {
                Some((number, rest)) => {
                    // A number that is unknown or repeated starts text that belongs to nothing.
                    current =
                        number.checked_sub(1).filter(|&index| written.get(index) == Some(&None));
                    current.into_iter().for_each(|index| written[index] = Some(rest.to_owned()));
                }
                None => {
                    if let Some(text) = current.and_then(|index| written[index].as_mut()) {
                        text.extend(["\n", line]);
                    }
                }
            }
        }
        let translation = |(written, original): (Option<String>, &Text)| match written?.trim() {
            "" => None,
            UNCHANGED => Some(original.to_string()),
            translation => Some(translation.to_owned()),
        };
        written.into_iter().zip(&self.texts).map(translation).collect()
    }
}

/// `(3, " words")` for the line `[[3]] words`.
fn split_number(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.trim_start().strip_prefix("[[")?.split_once("]]")?;
    Some((number.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Transport;
    use mindmap_core::{Reply, ReplyPart};

    #[test]
    fn a_translation_is_never_given_to_another_text() {
        let mut batch = TranslationBatch::new(Model::new("test", Transport::ChatJson));
        for text in ["uno", "dos", "tres", "four"] {
            batch.add(&text.into());
        }
        let text = "Here you are:\n[[3]] three\n\n- more\n[[9]] nine\nstray\n[[1]] one\n[[1]] again\n[[4]] =";
        let reply = Reply(vec![ReplyPart::Text { text: text.into(), phase: None }]);
        let read = batch.read(&Answer { reply, ..Answer::default() });
        let read: Vec<_> = read.iter().map(Option::as_deref).collect();
        assert_eq!(read, [Some("one"), None, Some("three\n\n- more"), Some("four")]);
    }

    #[test]
    fn a_full_batch_fits_the_smallest_model() {
        for transport in Transport::ALL {
            let model = Model { context: 0, ..Model::new("test", transport) };
            let mut batch = TranslationBatch::new(model.clone());
            assert!(!batch.add(&"long ".repeat(2_000).into()));
            while batch.add(&"\"\\\"".into()) {}
            assert!(batch.request("English").len() < model.budget());
        }
    }
}
