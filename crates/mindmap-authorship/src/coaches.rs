//! Which coach and model answered.

use mindmap_core::{Answerer, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coach {
    /// It uses no AI.
    Practice,
    /// The model and its service, as "model (service)".
    Model(String),
    Unrecorded,
}

impl Coach {
    /// Those that said anything in `turns`, each once, in the order in which they began.
    pub(crate) fn all_in<'a>(turns: impl Iterator<Item = &'a Turn>) -> Vec<Self> {
        let mut coaches = Vec::new();
        for turn in turns.filter(|turn| !(turn.rounds.is_empty() && turn.unfinished.is_empty())) {
            let unrecorded = turn.answerers.is_empty().then_some(Self::Unrecorded);
            for coach in turn.answerers.iter().map(Self::of).chain(unrecorded) {
                if !coaches.contains(&coach) {
                    coaches.push(coach);
                }
            }
        }
        coaches
    }

    /// A name for the study tables. Only a model's is fit to show as it is.
    pub fn name(&self) -> &str {
        match self {
            Self::Practice => "practice",
            Self::Model(name) => name,
            Self::Unrecorded => "unrecorded",
        }
    }

    fn of(answerer: &Answerer) -> Self {
        match answerer {
            Answerer::Practice => Self::Practice,
            Answerer::Model { service, model } => Self::Model(format!("{model} ({service})")),
        }
    }
}
