//! Read in my language: a machine translation beneath each card and reply.
//!
//! The views report which texts are on screen, and those are asked for together once the screen is
//! still. A translation changes nothing in the project unless the writer keeps it.

mod asking;
mod cache;
mod languages;

pub use languages::LANGUAGES;

use crate::navigation::Dialog;
use crate::ports::{read_json, write_json};
use crate::workspace_event::Event;
use crate::{App, Intent, Ports, Topic, locale};
use mindmap_core::{CardId, Text};
use mindmap_storage::ProjectId;
use serde::{Deserialize, Serialize};

const KEY: &str = "mindmap.reading";
const CHOICE: Topic = Topic::Area("reading choice");
const TRANSLATIONS: Topic = Topic::Area("translations");

pub(crate) struct State {
    choice: Choice,
    /// Storage could not take the choice, so it says nothing about it.
    is_only_in_memory: bool,
    /// Once for each place that shows it.
    on_screen: Vec<Text>,
    cache: cache::Cache,
    asking: asking::Asking,
}

/// It holds for the whole browser.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Choice {
    is_on: bool,
    /// A tag. Without one, the interface's language.
    language: Option<String>,
}

impl State {
    pub fn restore(ports: &Ports) -> Self {
        Self {
            choice: read_json(&*ports.local, KEY).unwrap_or_default(),
            is_only_in_memory: false,
            on_screen: Vec::new(),
            cache: Default::default(),
            asking: Default::default(),
        }
    }
}

/// What shows beneath a text.
#[derive(Clone, Debug, PartialEq)]
pub enum Translation {
    Waiting,
    Failed,
    /// It is in the language already.
    Needless,
    Ready(Text),
}

/// The dialog in which it is turned on.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadingOffer {
    /// Who translates and where the text goes, or why nobody can.
    pub destination: Vec<String>,
    pub is_possible: bool,
}

pub enum ReadingIntent {
    SetLanguage(String),
    /// The writer has read where the text goes.
    Start,
    Stop,
    /// Makes the selected card's translation its wording.
    Keep,
}

impl Intent for ReadingIntent {
    fn apply(self, app: &mut App) {
        let choice = app.translation.choice.clone();
        match self {
            Self::SetLanguage(tag) => app.choose_reading(Choice { language: Some(tag), ..choice }),
            Self::Start => {
                app.close_dialog(Dialog::Reading);
                app.choose_reading(Choice { is_on: true, ..choice });
            }
            Self::Stop => {
                app.close_dialog(Dialog::Reading);
                app.choose_reading(Choice { is_on: false, ..choice });
            }
            Self::Keep => {
                app.leave_card_editor();
                if let Some((card, text)) = app.translation_to_keep() {
                    // The new wording needs no translating.
                    let language = app.reading_language();
                    app.translation.cache.add(
                        &mut app.ports,
                        language,
                        vec![(text.clone(), text.to_string())],
                    );
                    app.edit(|project| project.keep_translation(card, &text));
                }
            }
        }
    }
}

/// A text has come on screen, or with `false` left it. A type of its own, so that the code which
/// asks for translations can load on demand.
pub struct OnScreen(pub Text, pub bool);

impl Intent for OnScreen {
    fn apply(self, app: &mut App) {
        let Self(text, is_on_screen) = self;
        let on_screen = &mut app.translation.on_screen;
        if is_on_screen {
            on_screen.push(text);
            app.translate_when_still();
        } else if let Some(index) = on_screen.iter().position(|other| *other == text) {
            on_screen.remove(index);
        }
    }
}

impl App {
    /// The tag of the language that the writer reads in, or would.
    pub fn reading_language(&self) -> &'static str {
        self.watch(CHOICE);
        let chosen = self.translation.choice.language.as_deref();
        let wanted = chosen.unwrap_or_else(|| locale::current().language());
        LANGUAGES.iter().map(|&(tag, _)| tag).find(|&tag| tag == wanted).unwrap_or("en")
    }

    pub fn is_reading(&self) -> bool {
        self.watch(CHOICE);
        self.translation.choice.is_on
    }

    pub fn reading_offer(&self) -> ReadingOffer {
        let coach = self.coach_badge();
        let keys: &[&str] = match (self.ports.device.has_translator(), coach.is_ai) {
            (true, true) => &["reading-by-browser", "reading-else-by-coach", "reading-coach-gets"],
            (true, false) => &["reading-by-browser", "reading-later-by-coach"],
            (false, true) => &["reading-by-coach", "reading-coach-gets"],
            (false, false) => &["reading-by-nobody"],
        };
        ReadingOffer {
            destination: keys.iter().map(|key| t!(key, coach = &coach.name)).collect(),
            is_possible: self.ports.device.has_translator() || coach.is_ai,
        }
    }

    pub fn translation(&self, text: &str) -> Translation {
        self.watch(TRANSLATIONS);
        let language = self.reading_language();
        match self.translation.cache.get(language, text) {
            Some(translation) if **translation == *text => Translation::Needless,
            Some(translation) => Translation::Ready(translation.clone()),
            None if self.translation.asking.has_failed(text) => Translation::Failed,
            None => Translation::Waiting,
        }
    }

    /// The one selected card, if it shows a translation.
    pub fn translation_to_keep(&self) -> Option<(CardId, Text)> {
        let &[id] = self.is_reading().then(|| self.selection())? else { return None };
        match self.translation(&self.watch_project(Topic::Map).map().card(id)?.text) {
            Translation::Ready(text) => Some((id, text)),
            _ => None,
        }
    }

    /// Follows another tab's choice.
    pub(crate) fn reload_reading(&mut self, changed_key: Option<&str>) {
        if changed_key.is_some_and(|key| key != KEY) || self.translation.is_only_in_memory {
            return;
        }
        let choice = read_json(&*self.ports.local, KEY).unwrap_or_default();
        if choice != self.translation.choice {
            self.translation.choice = choice;
            self.restart_translating();
        }
    }

    /// Starts afresh, with the shown project and the chosen language.
    pub(crate) fn restart_translating(&mut self) {
        self.stop_translating();
        let project = self.project_id().filter(|_| self.is_reading());
        self.translation.cache = cache::Cache::read(&self.ports, project);
        self.touch(CHOICE);
        self.show_translations();
    }

    /// For a project that is being deleted or erased.
    pub(crate) fn forget_translations_of(&mut self, project: ProjectId) {
        if self.project_id() == Some(project) {
            self.stop_translating();
        }
        cache::forget(&mut self.ports, project);
    }

    fn choose_reading(&mut self, choice: Choice) {
        self.translation.is_only_in_memory = !write_json(&mut *self.ports.local, KEY, &choice);
        self.translation.choice = choice;
        self.restart_translating();
    }

    fn show_translations(&mut self) {
        self.touch(TRANSLATIONS);
        self.tell_workspace(Event::Translated);
    }
}
