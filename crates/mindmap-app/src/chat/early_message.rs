//! What the writer typed into the page's own Message box while the app was loading.

use crate::coach::Screen;
use crate::navigation::Target;
use crate::{App, Intent};
use mindmap_core::Attachments;

pub struct EarlyMessage {
    /// What they pressed Enter on.
    pub sent: String,
    pub unsent: String,
}

impl Intent for EarlyMessage {
    fn apply(mut self, app: &mut App) {
        if self.sent.is_empty() && self.unsent.is_empty() {
            return;
        }
        if !self.sent.is_empty() && app.send_early_message(&self.sent) {
            self.sent.clear();
        }
        let texts = [app.unsent_message(), self.sent, self.unsent];
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).collect();
        app.set_unsent_message(app.conversation(), &texts.join("\n\n"));
        match app.screen() {
            Screen::Connect(_) => app.notify(t!("notice-signed-out")),
            Screen::Connecting | Screen::App => app.show(Target::Composer),
        }
    }
}

impl App {
    /// Whether the app can replace the page's opening frame. A writer who has begun to type keeps
    /// the frame through a launch, which may bring another project.
    pub fn is_ready_to_show(&self, has_early_words: bool) -> bool {
        self.project_id().is_some() && !(has_early_words && self.screen() == Screen::Connecting)
    }

    /// It goes alone, since the writer has not seen what else the composer holds. It does not go
    /// while they have yet to sign in or to answer a question, such as which project to use.
    fn send_early_message(&mut self, message: &str) -> bool {
        let conversation = self.conversation();
        let has_question = self.open_dialog().is_some() || self.has_waiting_document();
        if self.screen() != Screen::App || has_question || !self.can_send_in(conversation) {
            return false;
        }
        self.chat.last_sent =
            self.send(|project| project.say(conversation, message, Attachments::default()));
        self.chat.last_sent.is_some()
    }
}
