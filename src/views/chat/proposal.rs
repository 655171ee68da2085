//! A proposal in the chat: whole while it is pending, and one line with its outcome after that.

use super::offer::{self, keep_focus, offer_line, source_sentences};
use crate::runtime::{dispatch, model};
use crate::widgets::{Badge, Editor, button, dialog_button};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::chat::{Decided, OfferLine, Pending, ProposalIntent, ProposalModel};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::target::Target;
use mindmap_core::ProposalId;

#[derive(Clone, Copy, PartialEq)]
pub enum Sources {
    Shown,
    /// Its group shows them.
    Above,
}

pub fn proposal(id: ProposalId, placement: Sources) -> AnyView {
    let proposal = model(move |app| app.proposal(id));
    let frame = NodeRef::<html::Div>::new();
    let kind = move || {
        proposal.get().map(
            |(ProposalModel::Pending(Pending { kind, .. })
             | ProposalModel::Decided(Decided { kind, .. }))| kind,
        )
    };
    let content = move || {
        proposal.get().map(|proposal| match proposal {
            ProposalModel::Pending(offer) => pending(id, offer, placement, frame),
            ProposalModel::Decided(offer) => {
                (decided(id, offer), unused_edit(id, frame)).into_any()
            }
        })
    };
    view! {
        <div class="proposal" role="group" aria-label=kind tabindex="-1" node_ref=frame>
            {content}
        </div>
    }
    .into_any()
}

fn pending(
    id: ProposalId,
    offer: Pending,
    placement: Sources,
    frame: NodeRef<html::Div>,
) -> AnyView {
    let Pending { kind, role, line, origin, sources, is_marked_whole, difference, can_edit } =
        offer;
    let is_waiting = model(move |app| app.proposal_waits(id));
    let edited = model(move |app| app.proposal_edit(id));
    let is_editing = Memo::new(move |_| edited.read().is_some());
    let decide = move |intent: fn(ProposalId) -> ProposalIntent| {
        keep_focus(frame.get_untracked());
        dispatch(intent(id));
    };
    let toggle_editor = move |_| match is_editing.get() {
        true => decide(ProposalIntent::CancelEdit),
        false => dispatch(ProposalIntent::OpenEditor(id)),
    };
    let editor = move || {
        view! {
            <Editor
                text=Signal::derive(move || edited.get().unwrap_or_default())
                label=t!("proposal-text")
                on_input=move |text| dispatch(ProposalIntent::Type(id, text))
                on_enter=move || decide(ProposalIntent::Accept)
                on_escape=move || decide(ProposalIntent::CancelEdit)
            />
        }
    };
    let (yes, no) = if difference.is_some() { ("apply", "cancel") } else { ("accept", "reject") };
    let is_in_source = (is_marked_whole && placement == Sources::Shown)
        || matches!(line, OfferLine::Arrangement(_));
    let is_card = matches!(line, OfferLine::Card(_));
    let is_ai = origin.is_ai();
    view! {
        <div class="pending" class:ai=is_ai class:in-source=is_in_source>
            <p
                class="offer"
                class:visually-hidden=is_in_source
                dir="auto"
                hidden=move || is_card && is_editing.get()
            >
                {offer_line(line)}
            </p>
            {move || is_editing.get().then(editor)}
            {(placement == Sources::Shown).then(|| source_sentences(sources))}
            {difference.map(offer::difference)}
            <div class="row">
                <button
                    class="primary small"
                    disabled=is_waiting
                    on:click=move |_| decide(ProposalIntent::Accept)
                >
                    {t!(yes)}
                </button>
                <button class="small" on:click=move |_| decide(ProposalIntent::Reject)>
                    {t!(no)}
                </button>
                <button class="quiet small" hidden=!can_edit on:click=toggle_editor>
                    {move || t!(if is_editing.get() { "cancel" } else { "edit" })}
                </button>
                <span class="hint push">
                    {move || {
                        if is_waiting.get() {
                            t!("proposal-waits")
                        } else {
                            role.clone().unwrap_or_else(|| kind.clone())
                        }
                    }}
                </span>
                <Badge origin />
            </div>
        </div>
    }
    .into_any()
}

fn decided(id: ProposalId, offer: Decided) -> AnyView {
    let Decided {
        outcome,
        line,
        origin,
        is_accepted,
        is_said_back,
        is_plain,
        has_archived_cards,
        ..
    } = offer;
    let on_map = model(move |app| app.proposal_on_map(id));
    let show = |target: Target| {
        let name = t!("show-on-map");
        view! {
            <button
                class="quiet show"
                title=name.clone()
                aria-label=name
                on:click=move |_| dispatch(NavigationIntent::Show(target.clone()))
            ></button>
        }
    };
    let is_ai = origin.is_ai();
    view! {
        <div class="decided" class:accepted=is_accepted class:said-back=is_said_back>
            <p>
                <span class:visually-hidden=is_plain>{outcome}" · "</span>
                <span class="words" class:ai=is_ai dir="auto">
                    {offer_line(line)}
                </span>
            </p>
            <Badge origin />
            {has_archived_cards.then(|| dialog_button("archive", "link", Dialog::Archive))}
            {move || on_map.get().map(show)}
        </div>
    }
    .into_any()
}

fn unused_edit(id: ProposalId, frame: NodeRef<html::Div>) -> AnyView {
    let typed = model(move |app| app.unused_proposal_edit(id));
    let delete = move || {
        keep_focus(frame.get_untracked());
        dispatch(ProposalIntent::CancelEdit(id));
    };
    let words = move |text: String| {
        view! {
            <div class="unused-edit">
                <p class="hint" role="status">
                    {t!("proposal-edit-unused")}
                </p>
                <p class="writers" dir="auto">
                    {text}
                </p>
                {button("delete", "small", delete)}
            </div>
        }
    };
    (move || typed.get().map(words)).into_any()
}
