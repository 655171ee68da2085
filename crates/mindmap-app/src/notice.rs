//! The brief message at the foot of the page, or of the open dialog.

use crate::{App, Deferred, Intent, PageIntent, Topic};
use std::time::Duration;

const BASE_TIME: Duration = Duration::from_millis(2500);
const TIME_PER_CHARACTER: Duration = Duration::from_millis(60);
/// How much longer a notice with a button stays.
const DECIDING_TIME: Duration = Duration::from_secs(12);

#[derive(Default)]
pub(crate) struct Notices {
    shown: Option<(NoticeModel, Option<Deferred>)>,
    last_number: u32,
    is_held: bool,
    /// Its button takes back the last step.
    offers_undo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeModel {
    /// Tells it from an earlier notice with the same text.
    pub number: u32,
    pub text: String,
    pub button: Option<String>,
}

pub enum NoticeIntent {
    PressButton,
    /// Whether the pointer or the focus is on it, which keeps it from expiring.
    Hold(bool),
    Expire(u32),
}

impl Intent for NoticeIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::PressButton => {
                app.touch(Topic::Notice);
                if let Some((_, Some(action))) = app.notices.shown.take() {
                    action.apply(app);
                }
            }
            Self::Hold(is_held) => app.notices.is_held = is_held,
            Self::Expire(number) if number != app.notices.last_number => {}
            Self::Expire(number) if app.notices.is_held && app.notices.shown.is_some() => {
                app.after(BASE_TIME, Self::Expire(number));
            }
            Self::Expire(_) => {
                app.notices.shown = None;
                app.touch(Topic::Notice);
            }
        }
    }
}

impl App {
    pub fn notice(&self) -> Option<NoticeModel> {
        self.watch(Topic::Notice);
        self.notices.shown.as_ref().map(|(model, _)| model.clone())
    }

    pub(crate) fn notify(&mut self, text: String) {
        self.show_notice(text, None);
    }

    /// A notice with a button, such as Undo. It ends when another project is shown, so show that
    /// project first.
    pub(crate) fn offer(&mut self, text: String, button: String, action: impl Intent) {
        self.show_notice(text, Some((button, Deferred::new(action))));
    }

    /// A notice whose button takes back the step that was just made, for as long as it is the last.
    pub(crate) fn offer_undo(&mut self, text: String, button: String) {
        self.offer(text, button, PageIntent::Undo);
        self.notices.offers_undo = true;
    }

    pub(crate) fn withdraw_undo_offer(&mut self) {
        if std::mem::take(&mut self.notices.offers_undo) {
            self.withdraw_offer();
        }
    }

    /// A button would otherwise act on a project that is no longer shown, or is erased.
    pub(crate) fn withdraw_offer(&mut self) {
        self.notices.shown.take_if(|(_, action)| action.is_some());
        self.touch(Topic::Notice);
    }

    fn show_notice(&mut self, text: String, action: Option<(String, Deferred)>) {
        let reading_time = BASE_TIME + TIME_PER_CHARACTER * text.chars().count() as u32;
        let lifetime = if action.is_some() { reading_time + DECIDING_TIME } else { reading_time };
        let number = self.notices.last_number + 1;
        let (button, action) = action.unzip();
        let shown = Some((NoticeModel { number, text, button }, action));
        self.notices = Notices { shown, last_number: number, ..Notices::default() };
        self.after(lifetime, NoticeIntent::Expire(number));
        self.touch(Topic::Notice);
    }
}
