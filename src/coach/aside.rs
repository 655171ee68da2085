//! Answering a question in a side chat: one call, with no tools and nothing recorded.

use super::Coach;
use super::wording::{self, Setback};
use leptos::prelude::*;
use mindmap_coach::{Choice, Head, practice, side_chat_request};
use mindmap_core::{Level, SideChat, TurnId};

impl Coach {
    pub async fn answer_aside(
        self,
        aside: &SideChat,
        question: &str,
        level: Level,
        on_text: impl Fn(&str),
    ) -> Result<String, Setback> {
        let plain = |key| Setback::new(t!(key));
        self.connection.notice_expiry();
        let endpoint = match untrack(|| (self.connection.choice(), self.connection.endpoint())) {
            (_, Some(endpoint)) => endpoint,
            (Choice::Practice, None) if !cfg!(gated) => {
                let variant = TurnId(aside.exchanges().len() as u32);
                return Ok(wording::question(practice::side_chat_question(aside), variant));
            }
            _ => return Err(plain("notice-signed-out")),
        };
        let request = side_chat_request(endpoint.model.clone(), aside, question, level);
        match endpoint.ask(&request, |head: &Head| self.note_allowance(head), on_text).await {
            Ok(answer) => {
                Some(answer.text()).filter(|it| !it.trim().is_empty()).ok_or(plain("turn-empty"))
            }
            Err(failure) => {
                if !endpoint.is_own {
                    self.connection.heed(failure.cause);
                }
                Err(wording::setback(&failure, &endpoint))
            }
        }
    }
}
