//! A scripted writer says the same things whatever the coach replies, so that runs compare.

use anyhow::{Context, Result, ensure};
use mindmap_core::tools::Tool;
use mindmap_core::{
    Attachments, CardId, ConversationId, Level, Nudge, Preference, Project, Spot, Study, TurnId,
};
use serde::Deserialize;
use std::path::Path;
use whatlang::Lang;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Writer {
    pub name: String,
    /// An ISO 639-3 code. English if absent.
    language: Option<String>,
    #[serde(default)]
    level: Level,
    #[serde(default)]
    lean: Preference,
    #[serde(default)]
    draft: String,
    /// The cards that the writer has typed already.
    #[serde(default)]
    cards: Vec<Card>,
    pub steps: Vec<ScriptStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    text: String,
    inside: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptStep {
    say: Option<String>,
    press: Option<Nudge>,
    /// The text of a card.
    select: Option<String>,
    /// Whether the writer rejects all of the turn's proposals. Otherwise they accept them.
    #[serde(default)]
    reject: bool,
    /// The structure that a good coach would offer here.
    #[serde(default)]
    pub expect: Vec<Structure>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Structure {
    Link,
    Nest,
    Mirror,
    Regroup,
}

impl Structure {
    pub fn tool(self) -> Tool {
        match self {
            Self::Link => Tool::ProposeLink,
            Self::Nest => Tool::ProposeNest,
            Self::Mirror => Tool::ProposeReflection,
            Self::Regroup => Tool::ProposeRegroup,
        }
    }
}

pub fn load(file: Option<&Path>, held_out: bool, only: &[String]) -> Result<Vec<Writer>> {
    let mut writers: Vec<Writer> = match file {
        None if held_out => serde_json::from_str(include_str!("held_out.json"))?,
        None => serde_json::from_str(include_str!("writers.json"))?,
        Some(path) => {
            let read = || Ok::<_, anyhow::Error>(serde_json::from_slice(&std::fs::read(path)?)?);
            read().with_context(|| format!("reading writers from {}", path.display()))?
        }
    };
    let names: Vec<_> = writers.iter().map(|writer| writer.name.clone()).collect();
    for name in only {
        ensure!(names.contains(name), "no writer is named {name:?}; try {}", names.join(", "));
    }
    writers.retain(|writer| only.is_empty() || only.contains(&writer.name));
    ensure!(writers.iter().any(|writer| !writer.steps.is_empty()), "there is no turn to play");
    for Writer { name, steps, .. } in &writers {
        let is_clear = steps.iter().all(|step| step.say.is_some() != step.press.is_some());
        ensure!(is_clear, "each step of {name} needs either `say` or `press`");
    }
    Ok(writers)
}

impl Writer {
    pub fn language(&self) -> Result<Lang> {
        let code = self.language.as_deref().unwrap_or("eng");
        Lang::from_code(code).with_context(|| format!("{code:?} is no language that can be told"))
    }

    pub fn project(&self) -> Result<Project> {
        let mut project = Project::default();
        // Only a study can set every level.
        project.set_study(Some(Study { participant: self.name.clone(), level: self.level }));
        project.set_preference(self.lean)?;
        project.set_draft(&self.draft)?;
        for card in &self.cards {
            let parent = card.inside.as_ref().map(|text| find(&project, text)).transpose()?;
            project.add_card(&card.text, Spot { parent, ..Spot::default() })?;
        }
        Ok(project)
    }
}

impl ScriptStep {
    /// Empty for a button.
    pub fn message(&self) -> &str {
        self.say.as_deref().unwrap_or_default()
    }

    pub fn open(&self, project: &mut Project) -> Result<TurnId> {
        let cards = self.select.iter().map(|text| find(project, text)).collect::<Result<_>>()?;
        let focus = Attachments { cards, ..Attachments::default() };
        Ok(match self.press {
            Some(nudge) => project.nudge(ConversationId::MAIN, nudge, focus),
            None => project.say(ConversationId::MAIN, self.message(), focus),
        }?)
    }

    pub fn decide(&self, project: &mut Project, turn: TurnId) -> Result<()> {
        if !self.reject {
            return Ok(project.accept_all(turn)?);
        }
        let pending: Vec<_> = project.pending(ConversationId::MAIN).map(|(id, _)| id).collect();
        Ok(pending.into_iter().try_for_each(|id| project.reject(id))?)
    }
}

fn find(project: &Project, text: &str) -> Result<CardId> {
    project.map().card_reading(&text.into()).with_context(|| format!("no card reads {text:?}"))
}
