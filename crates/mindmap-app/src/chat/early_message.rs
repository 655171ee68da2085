//! What the writer typed into the page's own Message box while the app was loading.

use super::ComposerIntent;
use crate::coach::Screen;
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{Attachments, Span};

/// Each text comes as its versions: before and after each paste, and last as it stands.
pub struct EarlyMessage {
    /// What they pressed Enter on.
    pub sent: Vec<String>,
    pub unsent: Vec<String>,
}

impl Intent for EarlyMessage {
    fn apply(self, app: &mut App) {
        let [sent, unsent] =
            [&self.sent, &self.unsent].map(|text| text.last().map_or(0, String::len));
        if sent + unsent == 0 {
            return;
        }
        if sent > 0 {
            let earlier = app.unsent_message();
            app.append_to_message(&self.sent);
            if app.send_end_of_message(sent) {
                app.set_unsent_message(app.conversation(), &earlier);
            }
        }
        if unsent > 0 {
            app.append_to_message(&self.unsent);
        }
        match app.screen() {
            Screen::Connect(_) => app.notify(t!("notice-signed-out")),
            Screen::Connecting | Screen::App => app.show(Target::Composer),
        }
    }
}

impl App {
    /// Whether the app can replace the page's opening frame. A writer who has begun to type keeps
    /// the frame until the project is certain: a launch or the durable store may bring another.
    pub fn is_ready_to_show(&self, has_early_words: bool) -> bool {
        self.watch(Topic::Projects);
        let is_certain = || {
            self.screen() != Screen::Connecting
                && self.is_every_project_listed()
                && !self.is_opening()
        };
        self.project_id().is_some() && (!has_early_words || is_certain())
    }

    fn append_to_message(&mut self, versions: &[String]) {
        let mut earlier = self.unsent_message();
        if !earlier.is_empty() {
            earlier += "\n\n";
        }
        let ways = [ComposerIntent::Type, ComposerIntent::Paste].into_iter().cycle();
        for (version, way) in versions.iter().zip(ways) {
            way(format!("{earlier}{version}")).apply(self);
        }
    }

    /// Sends the last `length` bytes alone, since the writer has not seen what else the composer
    /// holds. It does not while they have yet to sign in, or to answer a question.
    fn send_end_of_message(&mut self, length: usize) -> bool {
        let conversation = self.conversation();
        let has_question = self.open_dialog().is_some() || self.has_waiting_document();
        if self.screen() != Screen::App || has_question || !self.can_send_in(conversation) {
            return false;
        }
        let message = self.unsent_message();
        let start = message.len() - length;
        let from_start = |position: u32| position.saturating_sub(start as u32);
        let pasted = (self.pasted_words(conversation).into_iter())
            .map(|span| Span { start: from_start(span.start), end: from_start(span.end) })
            .filter(|span| span.start < span.end);
        let attachments = Attachments { pasted: pasted.collect(), ..Attachments::default() };
        self.chat.last_sent =
            self.send(|project| project.say(conversation, &message[start..], attachments));
        self.chat.last_sent.is_some()
    }
}
