//! Getting an answer: from the practice coach, from Writing Tools or from the writer's own model.

mod answers;
mod calls;
mod connection;
mod document;
mod notices;
mod server_form;
mod sign_in;
mod wording;

pub use answers::AnswerTurn;
pub use connection::ConnectionIntent;
pub use document::{DocumentIntent, DocumentOffer};
pub use notices::{CoachBadge, CoachNotices, Obstacle};
pub use server_form::{ServerForm, ServerIntent, Trial};
pub use sign_in::{Screen, SignIn};
pub use wording::ErrorMessage;

pub(crate) use calls::{CallOutcome, Endpoint};
pub(crate) use connection::Responder;
pub(crate) use sign_in::Arrival;
pub(crate) use wording::practice_question;

use crate::{Config, Ports};

/// It lasts as long as the page, so a reply goes on arriving while another project is shown.
pub(crate) struct Coach {
    connection: connection::Connection,
    calls: calls::Calls,
    answers: answers::Answers,
    document: document::Inbox,
    trial: server_form::TrialState,
}

impl Coach {
    pub fn restore(config: &Config, ports: &Ports) -> Self {
        Self {
            connection: connection::Connection::restore(config, ports),
            calls: Default::default(),
            answers: Default::default(),
            document: document::Inbox::restore(ports),
            trial: Default::default(),
        }
    }
}
