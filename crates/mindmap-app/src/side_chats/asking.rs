//! Asking a side chat's question, and taking its answer.

use super::SideChatId;
use crate::coach::{CallOutcome, Endpoint, ErrorMessage, PracticeWording, Responder};
use crate::{App, Continuation, Intent};
use mindmap_coach::{practice, side_chat_request};
use mindmap_core::{Answerer, Text, limits};

struct TakeOutcome(SideChatId, Endpoint, CallOutcome);

impl Intent for TakeOutcome {
    fn apply(self, app: &mut App) {
        let Self(id, endpoint, CallOutcome { result, arrived }) = self;
        let Some((question, _)) = app.side_chat_mut(id).and_then(|tab| tab.asked.take()) else {
            return;
        };
        let failure = match result.map(|answer| answer.text()) {
            Ok(answer) if answer.trim().is_empty() => t!("turn-empty").into(),
            Ok(answer) => {
                return app.add_exchange(id, question, &answer, app.answerer_at(&endpoint));
            }
            Err(failure) => app.explain_failure(&failure, &endpoint),
        };
        app.return_question(id, &question, &arrived, Some(failure));
    }
}

impl App {
    pub(super) fn ask_in_side_chat(&mut self, id: SideChatId) -> Option<()> {
        let question = Text::from(self.side_chat(id).filter(|model| model.can_ask)?.typed);
        if !self.check_length(&question, limits::MESSAGE_LENGTH) {
            return None;
        }
        let responder = self.responder()?;
        // By way of an edit, which first looks for a study that another tab has just joined.
        let level = self.edit(|project| Ok(project.level()))?;
        let tab = self.side_chat_mut(id)?;
        tab.typed.clear();
        tab.failure = None;
        match responder {
            Responder::Practice => {
                let answer = practice::answer_side_chat(&tab.chat, &PracticeWording);
                self.add_exchange(id, question, &answer, Answerer::Practice);
            }
            Responder::Model(endpoint) => {
                let body = side_chat_request(endpoint.model.clone(), &tab.chat, &question, level);
                let asked_at = endpoint.clone();
                let on_end = Continuation::new(move |outcome| TakeOutcome(id, asked_at, outcome));
                let call = self.call_model(endpoint, body, on_end);
                self.side_chat_mut(id)?.asked = Some((question, call));
            }
        }
        Some(())
    }

    pub(super) fn stop_side_chat(&mut self, id: SideChatId) {
        if let Some((question, call)) = self.side_chat_mut(id).and_then(|tab| tab.asked.take()) {
            let arrived = self.stop_call(call);
            self.return_question(id, &question, &arrived, None);
        }
    }

    /// Stops the answers that are arriving for the shown project, which alone can take them.
    pub(crate) fn stop_side_chats(&mut self) {
        self.side_chats().into_iter().for_each(|id| self.stop_side_chat(id));
    }

    pub(super) fn add_exchange(
        &mut self,
        id: SideChatId,
        question: Text,
        answer: &str,
        answerer: Answerer,
    ) {
        if let Some(tab) = self.side_chats.tabs.iter_mut().find(|tab| tab.id == id)
            && let Some(project) = self.projects.get_mut(tab.project)
        {
            project.record_side_chat_answer(&mut tab.chat, question, answer);
            tab.answerers.push(answerer);
        }
    }

    /// Puts an unanswered question back in its field. What had `arrived` was seen, and so still
    /// counts as the coach's words.
    fn return_question(
        &mut self,
        id: SideChatId,
        question: &str,
        arrived: &str,
        failure: Option<ErrorMessage>,
    ) {
        let Some(tab) = self.side_chat_mut(id) else { return };
        let gap = if tab.typed.is_empty() { "" } else { "\n\n" };
        tab.typed = [question, gap, &tab.typed].concat();
        tab.failure = failure;
        let project = tab.project;
        if let Some(project) = self.projects.get_mut(project) {
            project.hear_unfinished_answer(arrived);
        }
    }
}
