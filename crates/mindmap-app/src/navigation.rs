//! Where the writer is within a project, and how one pane leads to another.

use crate::layout::{Pane, SideTab, View};
use crate::target::Target;
use crate::workspace_event::Event;
use crate::{App, Intent, Topic};
use mindmap_core::{CardId, ConversationId};
use mindmap_storage::ProjectId;

const OPEN_CONVERSATION: &str = "conversation";

/// The view state that the panes share.
#[derive(Default)]
pub(crate) struct UiState {
    conversation: ConversationId,
    selection: Vec<CardId>,
    target: Option<Target>,
    open_dialog: Option<Dialog>,
    /// The project that the open dialog has asked about erasing.
    pub(crate) erasing: Option<ProjectId>,
    pub(crate) view: View,
    pub(crate) is_chat_beside_page: bool,
    pub(crate) are_sources_beside_page: bool,
    pub(crate) front: Pane,
    pub(crate) side_tab: SideTab,
    /// The map has changed behind another pane, where a phone does not show it.
    pub(crate) has_unseen_map_changes: bool,
}

impl UiState {
    pub(crate) fn restore(app: &App) -> Self {
        let last = app.view_state(OPEN_CONVERSATION).as_deref().and_then(ConversationId::parse);
        let is_writing = app.was_left_in_write();
        Self {
            view: if is_writing { View::Write } else { View::Plan },
            front: if is_writing { Pane::SidePanel } else { Pane::Chat },
            conversation: last.filter(|&id| app.project().is_open(id)).unwrap_or_default(),
            // These belong to no one project.
            open_dialog: app.ui.open_dialog.filter(|dialog| {
                matches!(dialog, Dialog::Projects | Dialog::OpenedFiles | Dialog::Settings)
            }),
            ..Self::default()
        }
    }
}

/// At most one is open. What is typed in a dialog is its area's state, and outlasts closing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    Settings,
    Levels,
    Projects,
    RenameProject,
    Archive,
    Brief,
    /// The offers that are still undecided.
    Waiting,
    Authorship,
    /// What became of several files that were opened together.
    OpenedFiles,
    /// What to do with a file that was opened onto a draft.
    OpenDraft,
    /// What to do with the launcher's document.
    LaunchDocument,
    ConnectCoach,
    NewBranch,
    BranchOverview,
    Find,
    MapKeys,
    DictationConsent,
    /// Read in my language.
    Reading,
    /// What a reworded card said before.
    Wordings,
}

pub enum NavigationIntent {
    Show(Target),
    Select(Vec<CardId>),
    OpenDialog(Dialog),
    /// Closes it if it is the one that is open.
    CloseDialog(Dialog),
    /// The key for Find, which does nothing behind a dialog.
    Find,
}

impl Intent for NavigationIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Show(target) => app.show(target),
            Self::Select(cards) => app.select(cards),
            Self::OpenDialog(dialog) => app.show_dialog(dialog),
            Self::CloseDialog(dialog) => app.close_dialog(dialog),
            Self::Find if app.open_dialog().is_some() => {}
            Self::Find => app.show_dialog(Dialog::Find),
        }
    }
}

impl App {
    pub fn conversation(&self) -> ConversationId {
        self.watch(Topic::Conversation);
        self.ui.conversation
    }

    /// The selected cards. The last is the current one.
    pub fn selection(&self) -> &[CardId] {
        self.watch(Topic::Selection);
        &self.ui.selection
    }

    /// What was last asked to be shown. Its topic changes each time, even for the same target.
    pub fn target(&self) -> Option<&Target> {
        self.watch(Topic::Target);
        self.ui.target.as_ref()
    }

    pub fn open_dialog(&self) -> Option<Dialog> {
        self.watch(Topic::Dialog);
        self.ui.open_dialog
    }

    pub(crate) fn show_dialog(&mut self, dialog: Dialog) {
        self.finish_typing();
        self.ui.open_dialog = Some(dialog);
        self.ui.erasing = None;
        self.touch(Topic::Dialog);
    }

    pub(crate) fn close_dialog(&mut self, dialog: Dialog) {
        if self.ui.open_dialog.take_if(|open| *open == dialog).is_some() {
            self.touch(Topic::Dialog);
        }
    }

    pub(crate) fn select(&mut self, cards: Vec<CardId>) {
        if cards != self.ui.selection {
            self.ui.selection = cards;
            self.touch(Topic::Selection);
            self.tell_workspace(Event::Selected);
        }
    }

    /// Opens a conversation, without bringing the chat to the front.
    pub(crate) fn enter_conversation(&mut self, conversation: ConversationId) {
        if conversation != self.ui.conversation {
            self.stop_dictation();
            self.ui.conversation = conversation;
            self.ui.target = None;
            self.keep_view_state(OPEN_CONVERSATION, &conversation.to_string());
            self.touch(Topic::Conversation);
            self.touch(Topic::Target);
        }
    }

    /// Brings `target` into view, in whichever pane and conversation has it.
    pub(crate) fn show(&mut self, target: Target) {
        if let Target::Quotes(quotes) = &target
            && let Some(cited) = quotes.iter().find(|quote| quote.citation().is_some())
        {
            return self.show_in_source(cited);
        }
        match (&target, target.turn()) {
            (Target::Conversation(id), _) => self.enter_conversation(*id),
            (_, Some(turn)) => {
                self.enter_conversation(self.project().showing(turn, self.ui.conversation));
            }
            _ => {}
        }
        match target.pane() {
            Pane::Chat => self.hide_side_chats(),
            Pane::SidePanel => self.ui.side_tab = SideTab::Draft,
            // The outline beside the page shows cards, but no links.
            Pane::Map if matches!(target, Target::Link(_)) => self.set_view(View::Plan),
            Pane::Map => {}
        }
        self.reveal(target.pane());
        self.page_back_to(&target);
        self.tell_workspace(Event::Targeted(&target));
        self.ui.target = Some(target);
        self.touch(Topic::Target);
    }
}
