//! The writer's messages, and reading conversations back.

use super::{Project, check_count, check_length};
use crate::coach_text::Suggestions;
use crate::journal::Fact;
use crate::text::abridge;
use crate::{
    Attachments, Brief, CoachText, ConversationId, EditError, Label, Nudge, Text, Turn, TurnId,
    limits,
};

impl Project {
    /// Records a message and opens its turn, at the present level.
    pub fn say(
        &mut self,
        conversation: ConversationId,
        message: &str,
        attachments: Attachments,
    ) -> Result<TurnId, EditError> {
        check_length(message, limits::MESSAGE_LENGTH)?;
        if message.trim().is_empty() {
            return Err(EditError::Empty);
        }
        self.open_turn(conversation, message.into(), None, attachments)
    }

    /// Opens a turn with no message, so the writer record stays as it is.
    pub fn nudge(
        &mut self,
        conversation: ConversationId,
        nudge: Nudge,
        attachments: Attachments,
    ) -> Result<TurnId, EditError> {
        self.open_turn(conversation, Text::default(), Some(nudge), attachments)
    }

    fn open_turn(
        &mut self,
        conversation: ConversationId,
        message: Text,
        nudge: Option<Nudge>,
        mut attachments: Attachments,
    ) -> Result<TurnId, EditError> {
        check_length(attachments.passage.as_deref().unwrap_or_default(), limits::MESSAGE_LENGTH)?;
        check_count(attachments.clips.len(), limits::ATTACHED_CLIPS)?;
        let clips: Option<_> = attachments.clips.iter().map(|chip| self.sendable(chip)).collect();
        attachments.clips =
            clips.filter(|_| self.is_open(conversation)).ok_or(EditError::Missing)?;
        self.record_repeated_answers(&message)?;
        let (turn, level, preference) = (self.turns.next_id(), self.level(), self.preference);
        self.record(Fact::Said {
            turn,
            conversation,
            message,
            nudge,
            level,
            preference,
            attachments,
        })?;
        Ok(turn)
    }

    pub fn turn(&self, id: TurnId) -> Option<&Turn> {
        self.turns.get(id)
    }

    /// The turns of all conversations, oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (TurnId, &Turn)> {
        self.turns.iter()
    }

    pub fn last_turn(&self, conversation: ConversationId) -> Option<TurnId> {
        self.heads.iter().find(|&&(id, _)| id == conversation).map(|&(_, turn)| turn)
    }

    /// `last` and the turns that led to it, newest first.
    pub fn lineage(&self, last: Option<TurnId>) -> impl Iterator<Item = (TurnId, &Turn)> {
        let entry = |id: Option<TurnId>| Some((id?, self.turn(id?)?));
        std::iter::successors(entry(last), move |(_, turn)| entry(turn.previous))
    }

    /// The turns that the coach sees while it answers `id`: oldest first, and ending with that one.
    pub fn visible_history(&self, id: TurnId) -> Vec<(TurnId, &Turn)> {
        let hidden = self.turn(id).map_or(0, Turn::hidden_turns);
        let visible =
            self.lineage(Some(id)).take_while(|(_, turn)| hidden == 0 || turn.number > hidden);
        let mut turns: Vec<_> = visible.collect();
        turns.reverse();
        turns
    }

    /// Notes which of the coach's words the writer has used already, anywhere in the project.
    pub(crate) fn note_coach_text(&self, text: Text) -> CoachText {
        self.note_coach_text_after(text, &[])
    }

    /// The same, counting `questions` that the writer asked outside the project.
    pub(super) fn note_coach_text_after(&self, text: Text, questions: &[&Text]) -> CoachText {
        CoachText::new(text, self.writer_texts().chain(questions.iter().copied()))
    }

    /// The words that the coach can no longer be the first to say.
    pub(super) fn writer_texts(&self) -> impl Iterator<Item = &Text> {
        let messages = self.turns().map(|(_, turn)| &turn.message);
        // An imported card is not the writer's, but the coach was not the first to say it either.
        let is_coachs = |label: Label| label.is_ai() || label == Label::EchoesCoach;
        let cards =
            self.map.cards().filter(move |(_, card)| !card.origin.label.is_some_and(is_coachs));
        let Brief { assignment, reader, length } = self.brief();
        let others = [self.draft(), assignment, reader, length];
        messages.chain(others).chain(cards.map(|(_, card)| &card.text))
    }

    /// Records words of the coach that the page showed outside a reply or an idea, such as a
    /// link's label or a refused quote, so that a card which repeats them can say so.
    pub(crate) fn record_shown_words(&mut self, words: &str) -> Result<(), EditError> {
        let text = Text::from(abridge(words.trim(), limits::REPLY_LENGTH));
        if text.words().len() < limits::ECHO_RUN {
            return Ok(());
        }
        let said = self.note_coach_text(text);
        if said.can_be_echoed() { self.record(Fact::ShownWords(said)) } else { Ok(()) }
    }

    pub(crate) fn coach_texts(&self) -> impl Iterator<Item = &CoachText> {
        let replies = self.turns().flat_map(|(_, turn)| turn.texts().chain(&turn.unfinished));
        let notes = self.notes.iter().map(|(_, note)| &note.text);
        replies.chain(notes).chain(self.suggestions.iter()).chain(&self.shown_words)
    }

    pub(crate) fn suggestions(&self) -> &Suggestions {
        &self.suggestions
    }
}
