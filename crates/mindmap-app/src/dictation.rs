//! Dictation. It adds to the composer's text, and has no way to send it.

use crate::navigation::Dialog;
use crate::{App, Intent, Topic, locale};
use mindmap_core::ConversationId;
use mindmap_storage::ProjectId;

const TOPIC: Topic = Topic::Area("dictation");
const AGREED: &str = "mindmap.dictation";

#[derive(Default)]
pub(crate) struct State {
    recording: Option<Recording>,
    /// The browser's guess at the words that it has yet to settle on.
    guess: String,
    last_number: u32,
    /// Holds even where storage cannot remember it.
    has_agreed: bool,
}

/// One opening of the microphone. Its last words may be reported after it has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recording {
    number: u32,
    project: ProjectId,
    conversation: ConversationId,
}

/// What the browser's speech recognition reports.
pub enum Heard {
    /// Words that it has settled on.
    Words(String),
    /// Its guess at the words since then.
    Guess(String),
    /// An error, by its name in the Web Speech API.
    Failure(String),
    End,
}

pub enum DictationIntent {
    Toggle,
    /// The writer has read where the audio goes.
    Agree,
    Hear(Recording, Heard),
}

impl Intent for DictationIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Toggle if app.recording().is_some() => app.stop_dictation(),
            Self::Toggle if app.dictation.has_agreed || app.ports.local.get(AGREED).is_some() => {
                app.start_dictation();
            }
            Self::Toggle => app.show_dialog(Dialog::DictationConsent),
            Self::Agree => {
                _ = app.ports.local.set(AGREED, "agreed");
                app.dictation.has_agreed = true;
                app.close_dialog(Dialog::DictationConsent);
                app.start_dictation();
            }
            Self::Hear(recording, heard) => app.hear(recording, heard),
        }
    }
}

impl App {
    /// The microphone is open for as long as there is one.
    pub fn recording(&self) -> Option<Recording> {
        self.watch(TOPIC);
        self.dictation.recording
    }

    pub fn dictation_status(&self) -> String {
        self.watch(TOPIC);
        match self.dictation.guess.as_str() {
            "" => t!("dictation-listening"),
            guess => guess.to_owned(),
        }
    }

    /// Called whenever the composer is sent or goes out of sight.
    pub(crate) fn stop_dictation(&mut self) {
        if self.dictation.recording.take().is_some() {
            self.dictation.guess.clear();
            self.touch(TOPIC);
        }
    }

    fn start_dictation(&mut self) {
        self.dictation.last_number += 1;
        let number = self.dictation.last_number;
        let conversation = self.conversation();
        self.dictation.recording =
            self.project_id().map(|project| Recording { number, project, conversation });
        self.touch(TOPIC);
    }

    fn hear(&mut self, recording: Recording, heard: Heard) {
        let is_current = self.recording() == Some(recording);
        match heard {
            Heard::Words(words) if self.project_id() == Some(recording.project) => {
                let text = joined(self.unsent_message_in(recording.conversation), &words);
                self.set_unsent_message(recording.conversation, &text);
            }
            Heard::Guess(guess) if is_current => {
                self.dictation.guess = guess;
                self.touch(TOPIC);
            }
            Heard::Failure(name) if name != "aborted" => self.notify(explanation(&name)),
            Heard::End if is_current => self.stop_dictation(),
            _ => {}
        }
    }
}

fn joined(text: String, words: &str) -> String {
    let is_unspaced = ["ja", "zh"].iter().any(|tag| locale::current().language().starts_with(tag));
    let needs_space = !is_unspaced && text.ends_with(|last: char| !last.is_whitespace());
    text + if needs_space { " " } else { "" } + words.trim()
}

fn explanation(error: &str) -> String {
    t!(match error {
        "not-allowed" | "service-not-allowed" => "dictation-blocked",
        "audio-capture" => "dictation-no-microphone",
        "no-speech" => "dictation-no-speech",
        "network" => "dictation-network",
        "language-not-supported" => "dictation-language",
        _ => "dictation-failed",
    })
}
