//! Getting an answer: from the practice coach, Writing Tools, the browser or the writer's server.

mod answers;
mod calls;
mod connect;
mod connection;
mod document;
mod endpoint;
mod notices;
mod practice_wording;
mod server_form;
mod sign_in;
mod trial;
mod wording;

pub use answers::{AskModel, AskPracticeCoach, Attempt, CoachUnavailable};
pub use connect::{ConnectIntent, ConnectWay, LocalModel, LocalModels, OpenConnectDialog};
pub use connection::ConnectionIntent;
pub use document::{DocumentIntent, DocumentOffer};
pub use notices::{CoachBadge, CoachNotices, Obstacle};
pub use server_form::{ServerForm, ServerIntent};
pub use sign_in::{Screen, SignIn};
pub use trial::Trial;
pub use wording::ErrorMessage;

pub(crate) use calls::CallOutcome;
pub(crate) use connect::take_model_link;
pub(crate) use connection::Responder;
pub(crate) use endpoint::{Endpoint, Host};
pub(crate) use practice_wording::PracticeWording;
pub(crate) use sign_in::Arrival;

use crate::{Config, Ports};

/// It lasts as long as the page, so a reply goes on arriving while another project is shown.
pub(crate) struct Coach {
    connection: connection::Connection,
    calls: calls::Calls,
    answers: answers::Answers,
    document: document::Inbox,
    trial: trial::TrialState,
    search: connect::Search,
    tried_way: Option<ConnectWay>,
}

impl Coach {
    pub fn restore(config: &Config, ports: &Ports) -> Self {
        Self {
            connection: connection::Connection::restore(config, ports),
            calls: Default::default(),
            answers: Default::default(),
            document: document::Inbox::restore(ports),
            trial: Default::default(),
            search: Default::default(),
            tried_way: None,
        }
    }
}
