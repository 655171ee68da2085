//! Side chats. They write nothing to the journal, yet their answers are still the coach's words.
//!
//! So an answer is held in memory only, and recorded if ever the writer repeats it.

use super::Project;
use crate::journal::Fact;
use crate::text::abridge;
use crate::{
    Attachments, Branch, ClipSource, Clipping, CoachText, ConversationId, EditError, Ending, Mode,
    Phase, RoundPart, SideChat, Text, limits,
};

impl Project {
    /// Adds a question and its answer to a side chat.
    pub fn record_side_chat_answer(
        &mut self,
        side_chat: &mut SideChat,
        question: Text,
        answer: &str,
    ) {
        let questions = side_chat.exchanges.iter().map(|(question, _)| question).chain([&question]);
        let answer = abridge(answer.trim(), limits::REPLY_LENGTH).into();
        let answer = self.note_coach_text_after(answer, &questions.collect::<Vec<_>>());
        self.unrecorded_words.push(answer.clone());
        side_chat.exchanges.push((question, answer));
    }

    /// Notes the part of an answer that a side chat showed before it was stopped or failed.
    pub fn hear_unfinished_answer(&mut self, shown: &str) {
        let shown = self.note_coach_text(abridge(shown.trim(), limits::REPLY_LENGTH).into());
        self.unrecorded_words.push(shown);
    }

    /// Notes the answers of a side chat that began before the project was last read.
    pub fn resume_side_chat(&mut self, side_chat: &SideChat) {
        for (_, answer) in &side_chat.exchanges {
            if !self.unrecorded_words.contains(answer) {
                self.unrecorded_words.push(answer.clone());
            }
        }
    }

    /// Makes a side chat a branch that started with its clips.
    pub fn keep_as_branch(
        &mut self,
        side_chat: &SideChat,
        parent: ConversationId,
    ) -> Result<ConversationId, EditError> {
        let (clips, from) =
            (side_chat.clips.clone(), side_chat.clips.iter().find_map(Clipping::turn));
        let branch = Branch { mode: Mode::Clips, parent, from, clips, ..Branch::default() };
        let id = self.add_branch(branch)?;
        for (question, answer) in &side_chat.exchanges {
            let turn = self.say(id, question, Attachments::default())?;
            let round = vec![RoundPart::Text(answer.clone(), Some(Phase::FinalAnswer))];
            self.record(Fact::Replied(turn, round))?;
            self.record(Fact::Ended(turn, Ending::Answered, None))?;
        }
        Ok(id)
    }

    /// A side chat's words can be read again, after a reload, wherever a clip of them shows.
    pub(super) fn note_clipped_answers(&mut self, clippings: &[Clipping]) {
        for clipping in clippings {
            if let ClipSource::SideChat(said) = clipping.source()
                && !self.unrecorded_words.contains(said)
            {
                self.unrecorded_words.push(said.clone());
            }
        }
    }

    /// Records the answers that `writing` repeats, so that a card made of it can say so.
    pub(super) fn record_repeated_answers(&mut self, writing: &Text) -> Result<(), EditError> {
        let is_due =
            |said: &&CoachText| said.is_repeated_in(writing) && !self.shown_words.contains(said);
        let due: Vec<CoachText> = self.unrecorded_words.iter().filter(is_due).cloned().collect();
        due.into_iter().try_for_each(|said| self.record(Fact::ShownWords(said)))
    }
}
