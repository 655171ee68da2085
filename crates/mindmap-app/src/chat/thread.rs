//! Which turns of the open conversation are drawn. Only a page or so is, so that a long
//! conversation costs no more than a short one.

use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{ConversationId, TurnId};

const PAGE: usize = 12;
const TOPIC: Topic = Topic::Area("thread");

#[derive(Clone, Copy)]
pub(super) struct Window {
    conversation: ConversationId,
    /// The last turn drawn, if it is not the conversation's last.
    last: Option<TurnId>,
    length: usize,
}

impl Default for Window {
    fn default() -> Self {
        Self { conversation: ConversationId::MAIN, last: None, length: PAGE }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thread {
    /// Oldest first.
    pub turns: Vec<TurnId>,
    pub has_earlier: bool,
    pub has_later: bool,
    /// Whether the conversation has no turn of its own yet.
    pub is_unbegun: bool,
}

pub enum ThreadIntent {
    ShowEarlier,
    ShowLater,
    ShowLatest,
}

impl Intent for ThreadIntent {
    fn apply(self, app: &mut App) {
        let window = app.window();
        let hidden = window.last.and_then(|last| app.turns_after(last)).unwrap_or(0);
        match self {
            Self::ShowEarlier => app.set_window(hidden, window.length + PAGE),
            Self::ShowLater => {
                app.set_window(hidden.saturating_sub(PAGE), window.length + hidden.min(PAGE))
            }
            Self::ShowLatest => app.show_latest_turns(),
        }
    }
}

impl App {
    pub fn thread(&self) -> Thread {
        self.watch(Topic::Branches);
        let project = self.watch_project(Topic::Turns);
        let window = self.window();
        let newest = project.last_turn(window.conversation);
        let mut lineage = project.lineage(window.last.or(newest)).map(|(id, _)| id);
        let mut turns: Vec<TurnId> = lineage.by_ref().take(window.length).collect();
        turns.reverse();
        let newest = newest.and_then(|id| project.turn(id));
        Thread {
            turns,
            has_earlier: lineage.next().is_some(),
            has_later: window.last.is_some(),
            is_unbegun: newest.is_none_or(|turn| turn.conversation != window.conversation),
        }
    }

    /// Makes sure that the turn which `target` is in is drawn.
    pub(crate) fn page_back_to(&mut self, target: &Target) {
        let turn = target.turn().filter(|turn| !self.thread().turns.contains(turn));
        let Some(later) = turn.and_then(|turn| self.turns_after(turn)) else { return };
        if later < 2 * PAGE {
            self.set_window(0, PAGE.max(later + 1));
        } else {
            self.set_window(later - PAGE / 2, PAGE);
        }
    }

    pub(super) fn show_latest_turns(&mut self) {
        if self.window().last.is_some() {
            self.set_window(0, PAGE);
        }
    }

    fn window(&self) -> Window {
        self.watch(TOPIC);
        let conversation = self.conversation();
        let window = Some(self.chat.window).filter(|window| window.conversation == conversation);
        window.unwrap_or(Window { conversation, ..Window::default() })
    }

    fn set_window(&mut self, hidden_at_end: usize, length: usize) {
        let last = self.newest_first().nth(hidden_at_end).filter(|_| hidden_at_end > 0);
        self.chat.window = Window { conversation: self.conversation(), last, length };
        self.touch(TOPIC);
    }

    fn turns_after(&self, turn: TurnId) -> Option<usize> {
        self.newest_first().position(|id| id == turn)
    }

    fn newest_first(&self) -> impl Iterator<Item = TurnId> {
        let project = self.project();
        project.lineage(project.last_turn(self.conversation())).map(|(id, _)| id)
    }
}
