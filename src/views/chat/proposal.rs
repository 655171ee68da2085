//! A proposal in the chat: whole while it is pending, and one line with its outcome after that.

use crate::runtime::{dispatch, model};
use crate::widgets::{Badge, Editor, arrow, dialog_button, marked, target_link};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::chat::{
    Decided, OfferLine, Pending, ProposalIntent, ProposalModel, RegroupRow, SourceSentence,
};
use mindmap_app::navigation::Dialog;
use mindmap_core::ProposalId;

pub fn proposal(id: ProposalId) -> AnyView {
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
            ProposalModel::Pending(offer) => pending(id, offer, frame),
            ProposalModel::Decided(offer) => decided(id, offer),
        })
    };
    view! { <div class="proposal" role="group" aria-label=kind tabindex="-1" node_ref=frame>{content}</div> }.into_any()
}

fn pending(id: ProposalId, offer: Pending, frame: NodeRef<html::Div>) -> AnyView {
    let Pending { kind, line, origin, sources, difference, can_edit } = offer;
    let is_waiting = model(move |app| app.proposal_waits(id));
    let edited = model(move |app| app.proposal_edit(id));
    let is_editing = Memo::new(move |_| edited.read().is_some());
    // The pressed control goes away, so the focus stays with the proposal.
    let decide = move |intent: fn(ProposalId) -> ProposalIntent| {
        _ = frame.get_untracked().map(|frame| frame.focus());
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
    let is_card = matches!(line, OfferLine::Card(_));
    let is_ai = origin.is_ai();
    view! {
        <div class="pending" class:ai=is_ai>
            <p class="offer" dir="auto" hidden=move || is_card && is_editing.get()>{offer_line(line)}</p>
            {move || is_editing.get().then(editor)}
            {source_sentences(sources)}
            {difference.map(regroup_difference)}
            <div class="row">
                <button class="primary small" disabled=is_waiting on:click=move |_| decide(ProposalIntent::Accept)>{t!(yes)}</button>
                <button class="small" on:click=move |_| decide(ProposalIntent::Reject)>{t!(no)}</button>
                <button class="quiet small" hidden=!can_edit on:click=toggle_editor>
                    {move || t!(if is_editing.get() { "cancel" } else { "edit" })}
                </button>
                <span class="hint push">{move || if is_waiting.get() { t!("proposal-waits") } else { kind.clone() }}</span>
                <Badge origin />
            </div>
        </div>
    }
    .into_any()
}

fn decided(id: ProposalId, offer: Decided) -> AnyView {
    let Decided { outcome, line, origin, is_accepted, has_archived_cards, .. } = offer;
    let on_map = model(move |app| app.proposal_on_map(id));
    let is_ai = origin.is_ai();
    view! {
        <p class="decided" class:accepted=is_accepted>
            {outcome}" · "<span class="words" class:ai=is_ai dir="auto">{offer_line(line)}</span>" "
            <Badge origin />" "
            {move || on_map.get().map(|target| target_link(t!("show-on-map"), target))}" "
            {has_archived_cards.then(|| dialog_button("archive", "link", Dialog::Archive))}
        </p>
    }
    .into_any()
}

fn offer_line(line: OfferLine) -> AnyView {
    // The first card alone sets the direction of the line.
    let joined = |first: &str, joint: AnyView, second: &str| {
        view! { {first.to_owned()}" "<span class="joint">{joint}</span>" "<bdi>{second.to_owned()}</bdi> }.into_any()
    };
    match line {
        OfferLine::Card(text) | OfferLine::Regroup(text) => text.to_string().into_any(),
        OfferLine::Link { from, label, to } => joined(&from, arrow(&label), &to),
        OfferLine::Nest { child, parent } => {
            joined(&child, view! { <bdi>{t!("joint-inside")}</bdi> }.into_any(), &parent)
        }
    }
}

fn source_sentences(sources: Vec<SourceSentence>) -> AnyView {
    let source = |SourceSentence { sentence, marks, place, target }| {
        view! { <blockquote class="source" dir="auto">{marked(&sentence, &marks)}" "{target_link(place, target)}</blockquote> }
    };
    sources.into_iter().map(source).collect_view().into_any()
}

fn regroup_difference([before, after]: [Vec<RegroupRow>; 2]) -> AnyView {
    let row = |RegroupRow { text, change, depth, is_replaced, origin, sources }| {
        let is_ai = origin.is_ai();
        view! {
            <li class:replaced=is_replaced style:--depth=depth.to_string()>
                <span class="writers" class:ai=is_ai dir="auto">{text.to_string()}</span>" "
                <span class="hint">{change}</span>" "<Badge origin />
                {source_sentences(sources)}
            </li>
        }
    };
    let column = |heading: &str, rows: Vec<RegroupRow>| {
        view! { <div><h3>{t!(heading)}</h3><ul>{rows.into_iter().map(row).collect_view()}</ul></div> }
    };
    view! { <div class="difference">{column("regroup-before", before)}{column("regroup-after", after)}</div> }.into_any()
}
