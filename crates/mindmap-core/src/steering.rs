//! How the writer steers the coach. Steering changes what the coach is asked, never a check.

use serde::{Deserialize, Serialize};

/// The Think/Map preference: how eagerly the coach proposes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Think,
    #[default]
    Balanced,
    Map,
}

impl Preference {
    /// In the order of the slider's stops.
    pub const ALL: [Self; 3] = [Self::Think, Self::Balanced, Self::Map];
}

/// A one-tap request. It has no wording here, so none can enter the writer record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nudge {
    ReflectBack,
    GoDeeper,
    ConnectIdeas,
    AskDifferently,
    /// Asks for notes on the draft, and for what the plan has that the draft lacks.
    ReadDraft,
    StartArgument,
    StartResearchPaper,
    StartPersonalEssay,
    StartTalking,
}

impl Nudge {
    /// Those that the chat always offers.
    pub const ALL: [Self; 4] =
        [Self::ReflectBack, Self::GoDeeper, Self::ConnectIdeas, Self::AskDifferently];
    /// Those that an empty conversation offers.
    pub const STARTS: [Self; 4] = [
        Self::StartArgument,
        Self::StartResearchPaper,
        Self::StartPersonalEssay,
        Self::StartTalking,
    ];
}
