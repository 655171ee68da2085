//! Branches: starting one, knowing where it came from, and finding the way back.

mod dialog;
mod overview;
mod tree;

pub use tree::tree;

use crate::clips::quotation;
use crate::desk::{Desk, Target, use_desk};
use crate::store::{Store, Topic, use_store};
use crate::widgets::{Dialog, button, labelled_button};
use leptos::prelude::*;
use mindmap_core::{ConversationId, Mode, TurnId};

#[component]
pub fn BranchDialogs() -> impl IntoView {
    let desk = use_desk();
    view! {
        <Dialog open=desk.branching title=t!("branch-new")>{lazy_view!(extras, () => dialog::form())}</Dialog>
        <Dialog open=desk.surveying title=t!("overview") class="overview">{lazy_view!(extras, () => overview::overview())}</Dialog>
    }
}

/// Says which branch is open and where it came from, and leads back.
pub fn banner(id: ConversationId) -> AnyView {
    let (store, desk) = (use_store(), use_desk());
    let state = Memo::new(move |_| {
        store.watch(Topic::Chat, |project| {
            let (branch, parent) = (project.branch(id)?, project.open_parent(id)?);
            let origin = t!(&format!("{}-of", mode_name(branch.mode)), name = title(store, parent));
            Some((origin, parent, branch.from.filter(|&turn| project.holds(parent, turn))))
        })
    });
    let origin = move |(origin, parent, turn): (String, ConversationId, Option<TurnId>)| {
        let go = move || {
            desk.show(Target::Conversation(parent));
            turn.into_iter().for_each(|turn| desk.show(Target::Turn(turn, None)));
        };
        labelled_button(origin, "link", Box::new(go))
    };
    let is_deleted = Memo::new(move |_| store.watch(Topic::Chat, |it| !it.is_open(id)));
    let deleted = move || {
        view! { <p class="hint problem" role="status">{t!("branch-is-deleted")}" "{button("restore", "link", move || restore(store, desk, id))}</p> }
    };
    let back = move || {
        desk.show(Target::Conversation(ConversationId::MAIN));
        desk.show(Target::Composer);
    };
    view! {
        <nav class="branch-banner row" aria-label=t!("branch-current")>
            <div class="wide">
                <h2 dir="auto">{move || title(store, id)}</h2>
                {move || state.get().map(origin)}
            </div>
            {button("branch-back", "small", back)}
            {move || is_deleted.get().then(deleted)}
        </nav>
    }
    .into_any()
}

/// Marks where a branch's own turns begin, with the clips that it started with.
pub fn beginning(id: ConversationId) -> AnyView {
    let branch = use_store().read(|project| project.branch(id).cloned()).unwrap_or_default();
    view! {
        <div class="turn beginning">
            <p class="hint">{t!(&format!("{}-begins", mode_name(branch.mode)))}</p>
            {branch.clips.iter().map(quotation).collect_view()}
        </div>
    }
    .into_any()
}

/// What a conversation is called. The caller runs again when that may have changed.
pub fn title(store: Store, id: ConversationId) -> String {
    match store.watch(Topic::Chat, |project| project.branch_title(id)) {
        Some(title) => title,
        None if id == ConversationId::MAIN => t!("branch-main"),
        None => t!("branch-untitled", number = id.0 - 1),
    }
}

/// Fills a turn's number into `message`, and names its conversation if that is not the open one.
pub fn place(store: Store, desk: Desk, message: &str, turn: Option<TurnId>) -> String {
    let current = desk.conversation.get();
    let found =
        |it: &mindmap_core::Project| Some((it.turn(turn?)?.number, it.showing(turn?, current)));
    let (number, shown_in) = store.read(found).unwrap_or((0, current));
    let place = t!(message, number = number);
    if shown_in == current {
        place
    } else {
        t!("source-in", place = place, name = untrack(|| title(store, shown_in)))
    }
}

fn restore(store: Store, desk: Desk, id: ConversationId) {
    store.act_then(
        move |it| it.delete_branch(id, false),
        move |()| desk.show(Target::Conversation(id)),
    );
}

/// A mode's message, and the class of its line.
fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Fork => "mode-fork",
        Mode::Clips => "mode-clips",
        Mode::Blank => "mode-blank",
    }
}

/// How a conversation began and how far it has come.
fn summary(store: Store, id: ConversationId) -> String {
    store.watch(Topic::Chat, |project| {
        let own = project.lineage(project.last_turn(id)).take_while(|it| it.1.conversation == id);
        let messages = t!("branch-messages", count = own.filter(|it| it.1.nudge.is_none()).count());
        match project.branch(id) {
            Some(branch) => format!("{} · {messages}", t!(mode_name(branch.mode))),
            None => messages,
        }
    })
}
