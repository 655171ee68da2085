//! The level, suggestion adoption and the interface's language.

use crate::{App, Effect, Intent, Topic};
use mindmap_core::Level;

/// Where the chosen language is kept. `web/start.js` reads it before the app starts.
const LANGUAGE_KEY: &str = "mindmap.language";

pub enum SettingsIntent {
    SetLevel(Level),
    SetAdoption(bool),
    /// With its tag, or an empty one for the browser's.
    SetLanguage(String),
}

impl Intent for SettingsIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::SetLevel(_) if app.current_study().is_some() => {}
            Self::SetLevel(level) => {
                if app.edit(|project| project.set_level(level)).is_some() {
                    app.notify(level_explanation(level));
                }
            }
            Self::SetAdoption(adopts) => _ = app.edit(|project| project.set_adoption(adopts)),
            Self::SetLanguage(tag) => match app.ports.local.set(LANGUAGE_KEY, &tag) {
                Ok(()) => {
                    app.park_side_chats();
                    app.perform(Effect::Reload);
                }
                Err(_) => app.notify(t!("language-not-saved")),
            },
        }
    }
}

impl App {
    /// The level of the next turn.
    pub fn level(&self) -> Level {
        let chosen = self.watch_project(Topic::Settings).chosen_level();
        self.study().map_or(chosen, |study| study.level)
    }

    /// The levels that the picker lists. The one without checks is for studies alone.
    pub fn levels(&self) -> Vec<Level> {
        let is_in_study = self.study().is_some();
        Level::ALL.into_iter().filter(|level| is_in_study || level.checks_wording()).collect()
    }

    pub fn adopts_suggestions(&self) -> bool {
        self.watch_project(Topic::Settings).adopts_suggestions()
    }

    /// The language that the writer chose, if they do not go by the browser's.
    pub fn chosen_language(&self) -> Option<String> {
        self.ports.local.get(LANGUAGE_KEY).filter(|tag| !tag.is_empty())
    }
}

pub fn level_name(level: Level) -> String {
    t!(&format!("level-{}", level.number()))
}

pub fn level_explanation(level: Level) -> String {
    t!(&format!("level-{}-hint", level.number()))
}
