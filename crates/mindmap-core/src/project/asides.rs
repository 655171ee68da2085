//! Side chats. They write nothing to the journal, yet their answers are still the coach's words.
//!
//! So an answer is only overheard: held in memory, and recorded if ever the writer repeats it.

use super::Project;
use crate::journal::Fact;
use crate::text::abridge;
use crate::{
    Attachments, Branch, ClipSource, Clipping, CoachText, ConversationId, EditError, Ending, Mode,
    Phase, RoundPart, SideChat, Text, limits,
};

impl Project {
    /// Adds a question and its answer to a side chat.
    pub fn record_side_chat_answer(&mut self, aside: &mut SideChat, question: Text, answer: &str) {
        let questions = aside.exchanges.iter().map(|(question, _)| question).chain([&question]);
        let answer = abridge(answer.trim(), limits::REPLY_LENGTH).into();
        let answer = self.note_coach_text_after(answer, &questions.collect::<Vec<_>>());
        self.overheard.push(answer.clone());
        aside.exchanges.push((question, answer));
    }

    /// Makes a side chat a branch that started with its clips.
    pub fn promote(
        &mut self,
        aside: &SideChat,
        parent: ConversationId,
    ) -> Result<ConversationId, EditError> {
        let (clips, from) = (aside.clips.clone(), aside.clips.iter().find_map(Clipping::turn));
        let branch = Branch { mode: Mode::Clips, parent, from, clips, ..Branch::default() };
        let id = self.add_branch(branch)?;
        for (question, answer) in &aside.exchanges {
            let turn = self.say(id, question, Attachments::default())?;
            let round = vec![RoundPart::Text(answer.clone(), Some(Phase::FinalAnswer))];
            self.record(Fact::Replied(turn, round))?;
            self.record(Fact::Ended(turn, Ending::Answered, None))?;
        }
        Ok(id)
    }

    /// A side chat's words can be read again, after a reload, wherever a clip of them shows.
    pub(super) fn overhear_clips(&mut self, clippings: &[Clipping]) {
        for clipping in clippings {
            if let ClipSource::SideChat(said) = clipping.source()
                && !self.overheard.contains(said)
            {
                self.overheard.push(said.clone());
            }
        }
    }

    /// Records what was overheard that `writing` repeats, so that a card made of it can say so.
    pub(super) fn credit_overheard(&mut self, writing: &Text) -> Result<(), EditError> {
        let is_due = |it: &&CoachText| !self.coined.contains(it) && it.is_repeated_in(writing);
        let due: Vec<CoachText> = self.overheard.iter().filter(is_due).cloned().collect();
        due.into_iter().try_for_each(|said| self.record(Fact::Coined(said)))
    }
}
