//! Machine translations. They are the coach's words, whichever program made them.

use super::Project;
use super::editing::card_text;
use crate::map::MapEdit;
use crate::{CardId, CoachText, EditError, Text};

impl Project {
    /// Notes translations that the page shows. Like a side chat's answers, they are recorded only
    /// if the writer repeats them.
    pub fn note_translations(&mut self, translations: &[Text]) {
        let is_new = |text: &&Text| self.unrecorded_words.iter().all(|said| said.text != **text);
        let new: Vec<Text> = translations.iter().filter(is_new).cloned().collect();
        if !new.is_empty() {
            let noted = CoachText::all(new, self.writer_texts());
            self.unrecorded_words.extend(noted);
        }
    }

    /// Makes a translation of a card its wording, as one undo step.
    pub fn keep_translation(&mut self, id: CardId, translation: &str) -> Result<(), EditError> {
        let text = card_text(translation)?;
        self.note_translations(std::slice::from_ref(&text));
        self.step_with_words(translation, |step| {
            let card = step.existing(id)?;
            if card.text.has_same_words(&text) {
                return Ok(());
            }
            let origin = card.origin.translated(&card.text, &text, step);
            step.edit(MapEdit::Reword(id, text, origin))
        })
    }
}
