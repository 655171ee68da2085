//! The dialog that starts a branch. What is typed or chosen in it outlasts closing it.

use super::{MODES, mode_name};
use crate::chat::Quotation;
use crate::navigation::{Dialog, NavigationIntent};
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{Attachments, Branch, Clipping, ConversationId, Mode, Text, limits};

const TOPIC: Topic = Topic::Area("branch form");
const NAME: &str = "new-branch.name";
const QUESTION: &str = "new-branch.question";

#[derive(Default)]
pub(super) struct Plan {
    /// What the dialog was opened on. Opening it on the same again keeps the writer's choices.
    start: Option<Branch>,
    branch: Branch,
    /// The clip whose turn the branch grows from.
    primary: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BranchForm {
    pub name: String,
    pub question: String,
    pub modes: [ModeChoice; 3],
    /// Whether the clips come from several turns, so that the writer picks one to grow from.
    pub has_several_starts: bool,
    /// Says that there are too many clips. Each can then be removed.
    pub excess: Option<String>,
    pub can_send: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModeChoice {
    pub mode: Mode,
    pub hint: String,
    pub is_allowed: bool,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedClip {
    /// It has a note only if the coach will be shown it.
    pub quotation: Quotation,
    /// The clip's note, shown or not.
    pub note: Option<Text>,
    pub is_primary: bool,
}

pub enum BranchFormIntent {
    TypeName(String),
    TypeQuestion(String),
    ChooseMode(Mode),
    ChoosePrimary(usize),
    ShareNote(usize, bool),
    RemoveClip(usize),
    CreateAndOpen,
    CreateAndSend,
}

impl Intent for BranchFormIntent {
    fn apply(self, app: &mut App) {
        app.touch(TOPIC);
        let plan = &mut app.branches.plan;
        match self {
            Self::TypeName(name) => app.keep_unsent(NAME, &name),
            Self::TypeQuestion(question) => app.keep_unsent(QUESTION, &question),
            Self::ChooseMode(mode) if plan.allows(mode) => plan.branch.mode = mode,
            Self::ChooseMode(_) => {}
            Self::ChoosePrimary(index) => plan.choose_primary(index),
            Self::ShareNote(index, is_shared) => app.share_planned_note(index, is_shared),
            Self::RemoveClip(index) => plan.remove_clip(index),
            Self::CreateAndOpen => _ = app.create_and_open(),
            Self::CreateAndSend => _ = app.create_and_send(),
        }
    }
}

impl Plan {
    fn new(start: Branch) -> Self {
        let mut plan = Self { branch: start.clone(), start: Some(start), primary: None };
        plan.choose_first_primary();
        plan.branch.mode = MODES.into_iter().find(|&mode| plan.allows(mode)).unwrap_or_default();
        plan
    }

    fn allows(&self, mode: Mode) -> bool {
        match mode {
            Mode::Fork => self.branch.from.is_some(),
            Mode::Clips => !self.branch.clips.is_empty(),
            Mode::Blank => true,
        }
    }

    /// The clips that the branch would start with.
    fn clips(&self) -> &[Clipping] {
        if self.branch.mode == Mode::Blank { &[] } else { &self.branch.clips }
    }

    fn choose_primary(&mut self, index: usize) {
        if let Some(turn) = self.branch.clips.get(index).and_then(Clipping::turn) {
            self.primary = Some(index);
            self.branch.from = Some(turn);
        }
    }

    fn choose_first_primary(&mut self) {
        self.primary = None;
        if let Some(first) = self.branch.clips.iter().position(|clip| clip.turn().is_some()) {
            self.choose_primary(first);
        }
    }

    fn remove_clip(&mut self, index: usize) {
        if index < self.branch.clips.len() {
            self.branch.clips.remove(index);
            match self.primary {
                Some(primary) if primary == index => self.choose_first_primary(),
                Some(primary) if primary > index => self.primary = Some(primary - 1),
                _ => {}
            }
        }
    }
}

impl App {
    pub fn branch_form(&self) -> BranchForm {
        self.watch(TOPIC);
        let plan = &self.branches.plan;
        let from = plan.branch.from;
        let number = from.and_then(|turn| self.project().turn(turn)).map_or(0, |turn| turn.number);
        let choice = |mode| ModeChoice {
            mode,
            hint: t!(&format!("{}-hint", mode_name(mode)), number = number),
            is_allowed: plan.allows(mode),
            is_chosen: plan.branch.mode == mode,
        };
        let limit = limits::ATTACHED_CLIPS;
        let excess = plan.clips().len().saturating_sub(limit);
        let question = self.unsent(QUESTION).unwrap_or_default();
        BranchForm {
            name: self.unsent(NAME).unwrap_or_default(),
            modes: MODES.map(choice),
            has_several_starts: plan
                .clips()
                .iter()
                .filter_map(Clipping::turn)
                .any(|turn| Some(turn) != from),
            excess: (excess > 0)
                .then(|| t!("branch-too-many-clips", limit = limit, excess = excess)),
            can_send: !question.trim().is_empty() && self.can_ask_coach(),
            question,
        }
    }

    pub fn planned_clips(&self) -> Vec<PlannedClip> {
        self.watch(TOPIC);
        let plan = &self.branches.plan;
        let planned = |(index, clipping)| PlannedClip {
            quotation: self.quotation(clipping),
            note: self.saved_note(clipping),
            is_primary: plan.primary == Some(index),
        };
        plan.clips().iter().enumerate().map(planned).collect()
    }

    /// Opens the dialog on a turn, some clips or neither.
    pub(crate) fn plan_branch(&mut self, start: Branch) {
        if self.branches.plan.start.as_ref() != Some(&start) {
            self.branches.plan = Plan::new(start);
            self.touch(TOPIC);
        }
        self.show_dialog(Dialog::NewBranch);
    }

    fn saved_note(&self, clipping: &Clipping) -> Option<Text> {
        let clip = self.watch_project(Topic::Clips).clip(clipping.clip?)?;
        Some(clip.clipping.note.clone()).filter(|note| !note.is_empty())
    }

    fn share_planned_note(&mut self, index: usize, is_shared: bool) {
        if let Some(clipping) = self.branches.plan.branch.clips.get(index) {
            let note = self.saved_note(clipping).filter(|_| is_shared);
            self.branches.plan.branch.clips[index].note = note.unwrap_or_default();
        }
    }

    fn create_and_open(&mut self) -> Option<()> {
        let (id, question) = self.create_planned_branch()?;
        self.set_unsent_message(id, &question);
        self.enter_conversation(id);
        self.show(Target::Composer);
        Some(())
    }

    fn create_and_send(&mut self) -> Option<()> {
        let form = self.branch_form();
        if !form.can_send || !self.check_length(&form.question, limits::MESSAGE_LENGTH) {
            return None;
        }
        let (id, question) = self.create_planned_branch()?;
        if self.send(|project| project.say(id, &question, Attachments::default())).is_none() {
            self.set_unsent_message(id, &question);
            return None;
        }
        let open = NavigationIntent::Show(Target::Conversation(id));
        self.offer(
            t!("branch-started", name = self.conversation_title(id)),
            t!("branch-open"),
            open,
        );
        Some(())
    }

    /// Returns the branch and its first question. If it is refused, the dialog stays as it is.
    fn create_planned_branch(&mut self) -> Option<(ConversationId, String)> {
        self.open_dialog().filter(|&dialog| dialog == Dialog::NewBranch)?;
        let BranchForm { name, question, excess, .. } = self.branch_form();
        if let Some(excess) = excess {
            self.notify(excess);
            return None;
        }
        let mut branch = Branch { name: name.into(), ..self.branches.plan.branch.clone() };
        branch.from.take_if(|_| branch.mode == Mode::Blank);
        let id = self.edit(|project| project.add_branch(branch))?;
        self.branches.plan = Plan::default();
        self.keep_unsent(NAME, "");
        self.keep_unsent(QUESTION, "");
        self.close_dialog(Dialog::NewBranch);
        Some((id, question))
    }
}
