//! What the page says about the coach: who it is, and what stands in its way.

use super::wording;
use crate::App;
use mindmap_coach::Choice;
use mindmap_coach::access::{ACCOUNT_PATH, Denial};

#[derive(Clone, Debug, PartialEq)]
pub struct CoachBadge {
    pub name: String,
    pub is_ai: bool,
}

/// What the writer should know before sending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoachNotices {
    pub obstacle: Option<Obstacle>,
    pub remarks: Vec<String>,
}

/// What keeps the writer from the coach, or their work from the study log.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub reason: String,
    pub offers_sign_in: bool,
    pub can_dismiss: bool,
    /// The page where the writer can change account.
    pub account_page: Option<String>,
}

impl App {
    pub fn coach_badge(&self) -> CoachBadge {
        let name = match self.coach_choice() {
            Choice::Practice => t!("coach-badge-practice"),
            Choice::Browser => t!("coach-badge-browser"),
            Choice::Custom(server) if server.model().is_err() => t!("coach-badge-unset"),
            Choice::Custom(server) => t!("coach-badge-custom", model = &server.model),
            Choice::WritingTools => {
                let substitute = self.connection().allowance.substitute.as_ref();
                t!(
                    "coach-badge-writing-tools",
                    model = substitute.unwrap_or(&self.config.model.name)
                )
            }
        };
        CoachBadge { name, is_ai: *self.coach_choice() != Choice::Practice }
    }

    /// For the open conversation.
    pub fn coach_notices(&self) -> CoachNotices {
        let choice = self.coach_choice();
        let allowance = wording::allowance(&self.connection().allowance);
        let unseen = self.unseen_in(self.conversation()).and_then(wording::unseen);
        let remarks = [
            allowance.filter(|_| *choice == Choice::WritingTools),
            unseen.filter(|_| *choice != Choice::Practice),
        ];
        CoachNotices {
            obstacle: self.coach_obstacle(),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }

    pub fn coach_obstacle(&self) -> Option<Obstacle> {
        let connection = self.connection();
        let (reason, offers_sign_in) = match (self.coach_choice(), &connection.denial) {
            (_, Some(denial)) => {
                (wording::denial(denial), !self.is_signed_in() && *denial != Denial::NoSignIn)
            }
            _ if connection.has_logging_ended => (t!("notice-launch-again"), !self.is_signed_in()),
            _ if self.can_ask_coach() => return None,
            (Choice::Custom(server), _) => (
                t!("notice-unset", problem = wording::server_problem(server.model().err()?)),
                false,
            ),
            _ if connection.is_barred => (t!("notice-barred"), false),
            _ => (t!("notice-signed-out"), true),
        };
        let is_barred = connection.is_barred && *self.coach_choice() == Choice::WritingTools;
        Some(Obstacle {
            reason,
            offers_sign_in,
            can_dismiss: connection.denial.is_some(),
            account_page: is_barred.then(|| format!("{}{ACCOUNT_PATH}", self.config.backend)),
        })
    }

    /// Why the last launch or sign-in failed.
    pub fn sign_in_problem(&self) -> Option<String> {
        self.connection().denial.as_ref().map(wording::denial)
    }
}
