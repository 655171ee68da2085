//! Side chats: tabs for a quick question about clips.
//!
//! They are in no project. Each lasts until the writer closes it or the page, and waits with its
//! project while another is shown.

mod asking;
mod parking;

use crate::chat::Quotation;
use crate::coach::ErrorMessage;
use crate::layout::Pane;
use crate::target::Target;
use crate::{App, CallId, Intent, Topic, wording};
use mindmap_core::{Answerer, Clipping, EditError, SideChat, Text, limits};
use mindmap_storage::ProjectId;

/// Which side chats there are, and which is shown.
const TABS: Topic = Topic::Area("side chat tabs");
const CONTENT: Topic = Topic::Area("side chats");

#[derive(Default)]
pub(crate) struct State {
    tabs: Vec<Tab>,
    shown: Option<SideChatId>,
    last_number: u32,
    parked: Vec<parking::Parked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideChatId(u32);

impl SideChatId {
    pub fn name(self) -> String {
        t!("side-chat-tab", number = self.0)
    }
}

struct Tab {
    id: SideChatId,
    project: ProjectId,
    chat: SideChat,
    /// Who gave each answer.
    answerers: Vec<Answerer>,
    typed: String,
    asked: Option<(Text, CallId)>,
    failure: Option<ErrorMessage>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SideChatModel {
    pub clips: Vec<Quotation>,
    /// Each question with its answer, oldest first.
    pub exchanges: Vec<(Text, Text)>,
    /// The question that is being answered.
    pub asked: Option<Text>,
    pub failure: Option<ErrorMessage>,
    pub typed: String,
    pub can_ask: bool,
}

pub enum SideChatIntent {
    /// With `None`, the conversation.
    Show(Option<SideChatId>),
    Type(SideChatId, String),
    Ask(SideChatId),
    Stop(SideChatId),
    KeepAsBranch(SideChatId),
    Close(SideChatId),
}

impl Intent for SideChatIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Show(id) => app.show_side_chat(id),
            Self::Type(id, text) => _ = app.side_chat_mut(id).map(|tab| tab.typed = text),
            Self::Ask(id) => _ = app.ask_in_side_chat(id),
            Self::Stop(id) => app.stop_side_chat(id),
            Self::KeepAsBranch(id) => _ = app.keep_as_branch(id),
            Self::Close(id) => app.close_side_chat(id),
        }
    }
}

impl App {
    /// Those of the shown project, oldest first.
    pub fn side_chats(&self) -> Vec<SideChatId> {
        self.watch(TABS);
        let tabs = self.side_chats.tabs.iter();
        tabs.filter(|tab| Some(tab.project) == self.project_id()).map(|tab| tab.id).collect()
    }

    pub fn has_side_chats(&self) -> bool {
        !self.side_chats().is_empty()
    }

    /// The side chat that covers the conversation.
    pub fn shown_side_chat(&self) -> Option<SideChatId> {
        self.side_chats().into_iter().find(|&id| Some(id) == self.side_chats.shown)
    }

    pub fn is_side_chat_shown(&self) -> bool {
        self.shown_side_chat().is_some()
    }

    pub fn side_chat(&self, id: SideChatId) -> Option<SideChatModel> {
        let tab = self.side_chat_tab(id)?;
        let exchanges = tab.chat.exchanges().iter();
        Some(SideChatModel {
            clips: tab.chat.clips.iter().map(|clipping| self.quotation(clipping)).collect(),
            exchanges: exchanges
                .map(|(question, answer)| (question.clone(), answer.text.clone()))
                .collect(),
            asked: tab.asked.as_ref().map(|(question, _)| question.clone()),
            failure: tab.failure.clone(),
            typed: tab.typed.clone(),
            can_ask: tab.asked.is_none() && !tab.typed.trim().is_empty() && self.can_ask_coach(),
        })
    }

    /// The text of the answer that is arriving.
    pub fn streamed_side_chat_answer(&self, id: SideChatId) -> &str {
        let asked = self.side_chat_tab(id).and_then(|tab| tab.asked.as_ref());
        asked.map_or("", |&(_, call)| self.streamed_text(call))
    }

    pub(crate) fn shown_side_chat_answer(&self, index: usize) -> Option<&str> {
        let (_, answer) =
            self.side_chat_tab(self.shown_side_chat()?)?.chat.exchanges().get(index)?;
        Some(&answer.text)
    }

    pub(crate) fn open_side_chat(&mut self, clips: Vec<Clipping>) -> Option<SideChatId> {
        let project = self.project_id()?;
        let limit = limits::ATTACHED_CLIPS;
        if clips.len() > limit {
            self.notify(wording::edit_error(EditError::TooMany { limit }));
            return None;
        }
        let state = &mut self.side_chats;
        state.last_number += 1;
        let id = SideChatId(state.last_number);
        state.tabs.push(Tab {
            id,
            project,
            chat: SideChat::about(clips),
            answerers: Vec::new(),
            typed: String::new(),
            asked: None,
            failure: None,
        });
        self.show_side_chat(Some(id));
        self.reveal(Pane::Chat);
        Some(id)
    }

    pub(crate) fn hide_side_chats(&mut self) {
        if self.is_side_chat_shown() {
            self.show_side_chat(None);
        }
    }

    /// Ends the side chats of a project that is being deleted or erased.
    pub(crate) fn close_side_chats_in(&mut self, project: ProjectId) {
        while let Some(tab) = self.side_chats.tabs.iter().find(|tab| tab.project == project) {
            self.remove_side_chat(tab.id);
        }
    }

    /// A project that was read afresh has forgotten that these answers are the coach's words.
    pub(crate) fn resume_side_chats(&mut self) {
        self.unpark_side_chats();
        let Some(id) = self.project_id() else { return };
        let Some(project) = self.projects.get_mut(id) else { return };
        for tab in self.side_chats.tabs.iter().filter(|tab| tab.project == id) {
            project.resume_side_chat(&tab.chat);
        }
    }

    fn show_side_chat(&mut self, id: Option<SideChatId>) {
        self.stop_dictation();
        self.side_chats.shown = id;
        self.touch(TABS);
    }

    fn keep_as_branch(&mut self, id: SideChatId) -> Option<()> {
        let tab = self.side_chat_tab(id).filter(|tab| tab.asked.is_none())?;
        let Tab { chat, answerers, typed, .. } = tab;
        let (chat, answerers, typed) = (chat.clone(), answerers.clone(), typed.clone());
        let parent = self.conversation();
        let branch = self.edit(|project| {
            let branch = project.keep_as_branch(&chat, parent)?;
            let turns: Vec<_> =
                project.lineage(project.last_turn(branch)).map(|(turn, _)| turn).collect();
            for (turn, answerer) in turns.into_iter().rev().zip(answerers) {
                project.set_answerer(turn, answerer)?;
            }
            Ok(branch)
        })?;
        self.set_unsent_message(branch, &typed);
        self.enter_conversation(branch);
        self.close_side_chat(id);
        Some(())
    }

    fn close_side_chat(&mut self, id: SideChatId) {
        self.remove_side_chat(id);
        self.show(Target::Composer);
    }

    fn remove_side_chat(&mut self, id: SideChatId) {
        self.stop_side_chat(id);
        self.side_chats.tabs.retain(|tab| tab.id != id);
        self.touch(TABS);
    }

    fn side_chat_tab(&self, id: SideChatId) -> Option<&Tab> {
        self.watch(CONTENT);
        self.side_chats.tabs.iter().find(|tab| tab.id == id)
    }

    fn side_chat_mut(&mut self, id: SideChatId) -> Option<&mut Tab> {
        self.touch(CONTENT);
        self.side_chats.tabs.iter_mut().find(|tab| tab.id == id)
    }
}
