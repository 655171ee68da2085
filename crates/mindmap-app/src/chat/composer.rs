//! The unsent message, what goes with it, and sending it.

use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::text::abridge;
use mindmap_core::{
    Attachments, CardId, ClipChange, ClipId, Clipping, ConversationId, Nudge, Preference, Text,
    TurnId,
};
use mindmap_storage::format::{clippings_from_json, clippings_to_json};

/// The words of the draft or of a source that the writer wants to ask about.
const PASSAGE: &str = "passage";
const SUBJECT_LENGTH: usize = 80;
const CHIP_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct ComposerModel {
    /// Whether the button is Stop.
    pub is_answering: bool,
    pub can_send: bool,
    pub can_nudge: bool,
    pub shows_nudges: bool,
}

/// What is selected, which the coach will see beside the message.
#[derive(Clone, Debug, PartialEq)]
pub struct Subjects {
    pub cards: Option<String>,
    pub passage: Option<String>,
}

/// A clip that will go with the message.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub words: String,
    pub is_coachs: bool,
    pub has_note: bool,
    pub problem: Option<ChipProblem>,
}

/// Why a chip keeps the message from being sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChipProblem {
    InTrash(ClipId),
    Gone,
}

/// All act on the open conversation.
pub enum ComposerIntent {
    /// The whole text of the field.
    Type(String),
    /// The same, after a paste or a drop.
    Paste(String),
    Send,
    Nudge(Nudge),
    Stop,
    RemovePassage,
    RemoveChip(usize),
    RestoreClip(ClipId),
    SetPreference(Preference),
}

impl Intent for ComposerIntent {
    fn apply(self, app: &mut App) {
        let conversation = app.conversation();
        match self {
            Self::Type(text) => app.set_unsent_message(conversation, &text),
            Self::Paste(text) => {
                app.follow_pasted_words(conversation, &text, true);
                app.keep_unsent(&message_field(conversation), &text);
            }
            Self::Send => app.send_from_composer(None),
            Self::Nudge(nudge) => app.send_from_composer(Some(nudge)),
            Self::Stop => {
                if let Some(turn) = app.project().last_turn(conversation) {
                    app.stop_answer(turn);
                }
            }
            Self::RemovePassage => app.keep_unsent(PASSAGE, ""),
            Self::RemoveChip(index) => {
                let mut clippings = app.attached_clippings();
                if index < clippings.len() {
                    clippings.remove(index);
                }
                app.attach_clippings(&clippings);
                app.show(Target::Composer);
            }
            Self::RestoreClip(id) => {
                app.edit(|project| project.change_clips(&[id], &ClipChange::Trash(false)));
            }
            Self::SetPreference(preference) => {
                app.edit(|project| project.set_preference(preference));
            }
        }
    }
}

impl App {
    pub fn unsent_message(&self) -> String {
        self.unsent_message_in(self.conversation())
    }

    pub fn composer(&self) -> ComposerModel {
        let last = self.watch_project(Topic::Turns).last_turn(self.conversation());
        let is_ready = self.is_composer_ready();
        ComposerModel {
            is_answering: last.is_some_and(|turn| self.is_answering(turn)),
            can_send: is_ready && !self.unsent_message().trim().is_empty(),
            can_nudge: is_ready,
            shows_nudges: last.is_some(),
        }
    }

    pub fn preference(&self) -> Preference {
        self.watch_project(Topic::Settings).preference()
    }

    /// The turn whose reply the writer is waiting to read.
    pub fn last_sent(&self) -> Option<TurnId> {
        self.watch(Topic::Answers);
        self.chat.last_sent
    }

    pub fn subjects(&self) -> Subjects {
        let cards = match *self.selection() {
            [] => None,
            [only] => (self.watch_project(Topic::Map).map().card(only))
                .map(|card| t!("about-card", words = abridge(&card.text, SUBJECT_LENGTH))),
            ref several => Some(t!("about-cards", count = several.len())),
        };
        let passage = self.unsent(PASSAGE).map(Text::from);
        Subjects { cards, passage: passage.map(|words| self.passage_label(&words, SUBJECT_LENGTH)) }
    }

    /// Quotes at most `length` characters of a passage, and names its source if it has one.
    pub(super) fn passage_label(&self, passage: &Text, length: usize) -> String {
        let words = abridge(passage, length);
        match self.watch_project(Topic::Sources).source_of(passage) {
            Some(source) => t!("about-source-passage", source = &*source.name, words = words),
            None => t!("about-passage", words = words),
        }
    }

    pub fn chips(&self) -> Vec<Chip> {
        let project = self.watch_project(Topic::Clips);
        let chip = |clipping: &Clipping| {
            let sendable = project.sendable(clipping);
            let in_trash = clipping.clip.filter(|&id| project.clip(id).is_some());
            Chip {
                words: abridge(clipping.text(), CHIP_LENGTH),
                is_coachs: !clipping.is_writers(),
                has_note: sendable.as_ref().is_some_and(|sent| !sent.note.is_empty()),
                problem: sendable
                    .is_none()
                    .then(|| in_trash.map_or(ChipProblem::Gone, ChipProblem::InTrash)),
            }
        };
        self.attached_clippings().iter().map(chip).collect()
    }

    pub(crate) fn unsent_message_in(&self, conversation: ConversationId) -> String {
        self.unsent(&message_field(conversation)).unwrap_or_default()
    }

    pub(crate) fn set_unsent_message(&mut self, conversation: ConversationId, text: &str) {
        self.follow_pasted_words(conversation, text, false);
        self.keep_unsent(&message_field(conversation), text);
    }

    /// Puts chips in the composer. It never sends.
    pub(crate) fn quote(&mut self, mut new: Vec<Clipping>) {
        // A note is read from its clip on sending, so that erasing the clip leaves no copy here.
        new.iter_mut().for_each(|clipping| clipping.note = Text::default());
        let mut clippings = self.attached_clippings();
        clippings.retain(|old| new.iter().all(|new| new.source() != old.source()));
        clippings.extend(new);
        self.attach_clippings(&clippings);
        self.show(Target::Composer);
    }

    pub(crate) fn ask_about_passage(&mut self, words: &str) {
        self.keep_unsent(PASSAGE, words.trim());
        self.show(Target::Composer);
    }

    /// Starts a message that asks the coach to replace the cards beneath `card`.
    pub(crate) fn ask_to_regroup(&mut self, card: CardId) {
        self.select(vec![card]);
        let (opening, typed) = (t!("regroup-opening"), self.unsent_message());
        if !typed.starts_with(&opening) {
            self.set_unsent_message(self.conversation(), &(opening + &typed));
        }
        self.show(Target::Composer);
    }

    fn is_composer_ready(&self) -> bool {
        let project = self.watch_project(Topic::Clips);
        self.can_send_in(self.conversation())
            && self.attached_clippings().iter().all(|clipping| project.sendable(clipping).is_some())
    }

    fn send_from_composer(&mut self, nudge: Option<Nudge>) {
        let conversation = self.conversation();
        let message = self.unsent_message();
        if !self.is_composer_ready() || (nudge.is_none() && message.trim().is_empty()) {
            return;
        }
        let attachments = Attachments {
            cards: self.selection().to_vec(),
            passage: self.unsent(PASSAGE).map(Text::from),
            clips: self.attached_clippings(),
            pasted: if nudge.is_none() { self.pasted_words(conversation) } else { Vec::new() },
        };
        let sent = self.send(|project| match nudge {
            Some(nudge) => project.nudge(conversation, nudge, attachments),
            None => project.say(conversation, &message, attachments),
        });
        if sent.is_none() {
            return;
        }
        if nudge.is_none() {
            self.set_unsent_message(conversation, "");
        }
        self.keep_unsent(PASSAGE, "");
        self.attach_clippings(&[]);
        self.stop_dictation();
        self.chat.last_sent = sent;
        self.show_latest_turns();
    }

    fn attached_clippings(&self) -> Vec<Clipping> {
        let kept = self.unsent(&chips_field(self.conversation()));
        kept.and_then(|json| clippings_from_json(&json).ok()).unwrap_or_default()
    }

    fn attach_clippings(&mut self, clippings: &[Clipping]) {
        let json = (!clippings.is_empty()).then(|| clippings_to_json(clippings));
        self.keep_unsent(&chips_field(self.conversation()), &json.unwrap_or_default());
    }
}

fn message_field(conversation: ConversationId) -> String {
    match conversation {
        ConversationId::MAIN => "message".to_owned(),
        branch => format!("message.{branch}"),
    }
}

fn chips_field(conversation: ConversationId) -> String {
    format!("chips.{conversation}")
}
