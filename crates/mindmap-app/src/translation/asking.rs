//! Getting the translations that the screen lacks: from the browser if it can, or else the coach.
//! One request runs at a time.

use super::{Translation, languages};
use crate::coach::{CallOutcome, Endpoint, Responder};
use crate::{App, CallId, Continuation, Effect, Intent};
use mindmap_coach::TranslationBatch;
use mindmap_core::Text;
use mindmap_core::text::has_words;
use rustc_hash::FxHashSet;
use std::time::Duration;

/// How long the screen must be still, so that what scrolls past is not asked for.
const STILLNESS: Duration = Duration::from_millis(400);
/// After this many calls the writer is reading through the project, and each further call is filled
/// up with what they have yet to reach. A call for each screenful would use up their allowance.
const CALLS_FOR_SCREEN_ALONE: u32 = 3;

#[derive(Default)]
pub(super) struct Asking {
    /// Tells the latest timer from earlier ones.
    last_timer: u32,
    /// Tells the answer to the running request from one that was abandoned.
    last_request: u32,
    is_running: bool,
    call: Option<CallId>,
    calls_made: u32,
    /// What the browser could not translate.
    left_to_coach: FxHashSet<String>,
    /// These are not asked for again until the writer retries.
    failed: FxHashSet<String>,
}

impl Asking {
    pub fn has_failed(&self, text: &str) -> bool {
        self.failed.contains(text)
    }
}

enum TranslationStep {
    Still { timer: u32 },
    FromBrowser { request: u32, texts: Vec<Text>, translations: Vec<Option<String>> },
    FromCoach(Box<(TranslationBatch, Endpoint, CallOutcome)>),
    Retry,
}

impl Intent for TranslationStep {
    fn apply(self, app: &mut App) {
        let asking = &mut app.translation.asking;
        match self {
            Self::Still { timer } if timer != asking.last_timer => return,
            Self::Still { .. } => app.show_translations(),
            Self::FromBrowser { request, .. } if request != asking.last_request => return,
            Self::FromBrowser { texts, translations, .. } => {
                let left = app.take_translations(&texts, translations);
                app.translation.asking.left_to_coach.extend(left.iter().map(Text::to_string));
            }
            Self::FromCoach(answered) => {
                let (batch, endpoint, CallOutcome { result, .. }) = *answered;
                let (translations, reason) = match result {
                    Ok(answer) => (batch.read(&answer), t!("reading-left-out")),
                    Err(failure) => (Vec::new(), app.explain_failure(&failure, &endpoint).reason),
                };
                let left = app.take_translations(batch.texts(), translations);
                app.give_up_on(&left, &reason);
            }
            Self::Retry => {
                asking.failed.clear();
                asking.left_to_coach.clear();
                app.show_translations();
            }
        }
        app.translate_screen();
    }
}

impl App {
    pub(super) fn translate_when_still(&mut self) {
        self.translation.asking.last_timer += 1;
        self.after(STILLNESS, TranslationStep::Still { timer: self.translation.asking.last_timer });
    }

    pub(super) fn stop_translating(&mut self) {
        let Asking { last_timer, last_request, call, .. } =
            std::mem::take(&mut self.translation.asking);
        self.translation.asking.last_timer = last_timer + 1;
        self.translation.asking.last_request = last_request + 1;
        if let Some(call) = call {
            self.stop_call(call);
        }
    }

    fn translate_screen(&mut self) {
        // Nothing is sent once another tab has turned it off, even if this one has yet to hear.
        self.reload_reading(None);
        if !self.is_reading() {
            return;
        }
        if !self.lacking_on_screen().is_empty() && self.translation.cache.catch_up(&self.ports) {
            self.show_translations();
        }
        self.note_shown_translations();
        let lacking = self.lacking_on_screen();
        let asking = &self.translation.asking;
        if lacking.is_empty() || asking.is_running {
            return;
        }
        let suits_browser = |text: &&Text| !asking.left_to_coach.contains(&***text);
        let for_browser: Vec<Text> = lacking.iter().filter(suits_browser).cloned().collect();
        if self.ports.device.has_translator() && !for_browser.is_empty() {
            return self.ask_browser(for_browser);
        }
        match self.responder() {
            Some(Responder::Model(endpoint)) => self.ask_coach(endpoint, &lacking),
            _ => {
                let obstacle = self.coach_obstacle().map(|obstacle| obstacle.reason);
                self.give_up_on(&lacking, &obstacle.unwrap_or_else(|| t!("reading-needs-coach")));
            }
        }
    }

    fn ask_browser(&mut self, texts: Vec<Text>) {
        self.translation.asking.is_running = true;
        let request = self.translation.asking.last_request;
        let asked = texts.clone();
        let reply = Continuation::new(move |translations| TranslationStep::FromBrowser {
            request,
            texts,
            translations,
        });
        self.perform(Effect::Translate(self.reading_language(), asked, reply));
    }

    fn ask_coach(&mut self, endpoint: Endpoint, lacking: &[Text]) {
        let mut batch = TranslationBatch::new(endpoint.model.clone());
        lacking.iter().for_each(|text| _ = batch.add(text));
        if batch.texts().is_empty() {
            return self.give_up_on(lacking, &t!("reading-too-long"));
        }
        if self.translation.asking.calls_made >= CALLS_FOR_SCREEN_ALONE {
            let ahead = self.texts_ahead_of(lacking);
            ahead.iter().all(|text| batch.add(text));
        }
        let body = batch.request(&languages::name_for_model(self.reading_language()));
        let asked_at = endpoint.clone();
        let on_end = Continuation::new(move |outcome| {
            TranslationStep::FromCoach(Box::new((batch, asked_at, outcome)))
        });
        let call = self.call_model(endpoint, body, on_end);
        let asking = &mut self.translation.asking;
        asking.is_running = true;
        asking.call = Some(call);
        asking.calls_made += 1;
    }

    /// The untranslated cards, or replies of the open conversation, that follow those `lacking`.
    fn texts_ahead_of(&self, lacking: &[Text]) -> Vec<Text> {
        let project = self.project();
        let cards = project.map().outline().map(|(_, card, _)| &card.text);
        let turns = project.lineage(project.last_turn(self.conversation()));
        let replies = turns.flat_map(|(_, turn)| turn.texts()).map(|said| &said.text);
        let asked: FxHashSet<&str> = lacking.iter().map(|text| &**text).collect();
        let mut ahead = Vec::new();
        for mut kind in [cards.collect::<Vec<_>>(), replies.collect()] {
            if let Some(first) = kind.iter().position(|text| asked.contains(&***text)) {
                kind.rotate_left(first);
                ahead.extend(kind.into_iter().filter(|text| !asked.contains(&***text)));
            }
        }
        self.untranslated(ahead.into_iter())
    }

    fn lacking_on_screen(&self) -> Vec<Text> {
        self.untranslated(self.translation.on_screen.iter())
    }

    /// Each once.
    fn untranslated<'a>(&self, texts: impl Iterator<Item = &'a Text>) -> Vec<Text> {
        let mut seen = FxHashSet::<&str>::default();
        let is_waiting = |text: &&Text| self.translation(text) == Translation::Waiting;
        texts.filter(is_waiting).filter(|&text| seen.insert(text)).cloned().collect()
    }

    /// Ends the running request. Returns the texts that got no translation.
    fn take_translations(
        &mut self,
        texts: &[Text],
        translations: Vec<Option<String>>,
    ) -> Vec<Text> {
        self.translation.asking.is_running = false;
        self.translation.asking.call = None;
        let mut translations = translations.into_iter();
        let (mut translated, mut left) = (Vec::new(), Vec::new());
        for text in texts {
            match translations.next().flatten() {
                _ if !has_words(text) => translated.push((text.clone(), text.to_string())),
                Some(same) if text.is_duplicate_of(&same.as_str().into()) => {
                    translated.push((text.clone(), text.to_string()));
                }
                Some(translation) => translated.push((text.clone(), translation)),
                None => left.push(text.clone()),
            }
        }
        let language = self.reading_language();
        self.translation.cache.add(&mut self.ports, language, translated);
        self.show_translations();
        left
    }

    fn give_up_on(&mut self, texts: &[Text], reason: &str) {
        if !texts.is_empty() {
            self.translation.asking.failed.extend(texts.iter().map(Text::to_string));
            self.offer(t!("reading-failed", reason = reason), t!("retry"), TranslationStep::Retry);
            self.show_translations();
        }
    }

    /// A card that repeats a translation the writer has seen must say so.
    fn note_shown_translations(&mut self) {
        let ready = |text: &Text| match self.translation(text) {
            Translation::Ready(translation) => Some(translation),
            _ => None,
        };
        let shown: Vec<Text> = self.translation.on_screen.iter().filter_map(ready).collect();
        if let Some(project) = self.project_id().and_then(|id| self.projects.get_mut(id)) {
            project.note_translations(&shown);
        }
    }
}
