//! A proposal in the chat: whole while it is pending, and one line with its outcome after that.

use super::offer::{self, Difference, Sources};
use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::{Badge, Editor};
use crate::wording;
use leptos::html;
use leptos::prelude::*;
use mindmap_app::proposals::{self, Landed};
use mindmap_core::{Offer, ProposalId, Status, limits};

#[component]
pub fn ProposalView(id: ProposalId) -> impl IntoView {
    let store = use_store();
    let offer = store.read(|project| Some(project.proposal(id)?.offer.clone()))?;
    let status = Memo::new(move |_| store.watch(Topic::Chat, |it| Some(it.proposal(id)?.status)));
    let (frame, kind) = (NodeRef::<html::Div>::new(), offer::kind(&offer));
    // The pressed button goes away, so the focus stays with the proposal.
    let hold_focus = move || _ = frame.get_untracked().map(|frame| frame.focus());
    let content = move || match status.get() {
        Some(Status::Pending) => view! { <Pending id offer=offer.clone() hold_focus /> }.into_any(),
        status => {
            status.map(|status| view! { <Decided id offer=offer.clone() status /> }).into_any()
        }
    };
    Some(
        view! { <div class="proposal" role="group" aria-label=kind tabindex="-1" node_ref=frame>{content}</div> },
    )
}

#[component]
fn Pending(id: ProposalId, offer: Offer, #[prop(into)] hold_focus: Callback<()>) -> impl IntoView {
    let store = use_store();
    let is_waiting =
        Memo::new(move |_| store.watch(Topic::Chat, |it| !it.waits_for(id).is_empty()));
    let (editable, limit) = match &offer {
        Offer::Link { label, .. } => (Some(label), limits::LABEL_LENGTH),
        _ => (offer.card_text(), limits::CARD_LENGTH),
    };
    let scratch = move || format!("edit.{id}");
    let resumed = store.scratch(&scratch());
    let is_editing = RwSignal::new(resumed.is_some());
    let original = StoredValue::new(editable.map(ToString::to_string).unwrap_or_default());
    let edited = RwSignal::new(resumed.unwrap_or_default());
    Effect::watch(
        move || edited.get(),
        move |text, _, _| store.set_scratch(&scratch(), text),
        false,
    );

    let accept = move || {
        let text = is_editing.get().then(|| edited.get());
        hold_focus.run(());
        store.act_then(
            move |it| it.accept(id, text.as_deref()),
            move |()| store.set_scratch(&scratch(), ""),
        );
    };
    let reject = move |_| {
        hold_focus.run(());
        store.set_scratch(&scratch(), "");
        store.act(move |project| project.reject(id));
    };
    let close_editor = move |keep: bool| {
        if keep {
            return accept();
        }
        hold_focus.run(());
        store.set_scratch(&scratch(), "");
        is_editing.set(false);
    };
    let toggle_editor = move |_| {
        if is_editing.get() {
            return close_editor(false);
        }
        edited.set(original.get_value());
        is_editing.set(true);
    };
    let editor = move || view! { <Editor text=edited label=t!("proposal-text") limit on_close=close_editor /> };

    let origin = offer.origin();
    let regroup =
        if let Offer::Regroup(regroup) = &offer { Some((**regroup).clone()) } else { None };
    let (yes, no) = if regroup.is_some() { ("apply", "cancel") } else { ("accept", "reject") };
    let (is_card, can_edit) = (offer.card_text().is_some(), editable.is_some());
    let (kind, quotes) = (offer::kind(&offer), origin.quotes.clone());
    view! {
        <div class="pending" class:ai=offer.origin().is_ai()>
            <p class="offer" dir="auto" hidden=move || is_card && is_editing.get()>{offer::summary(&offer)}</p>
            {move || is_editing.get().then(editor)}
            <Sources quotes />
            {regroup.map(|regroup| view! { <Difference regroup /> })}
            <div class="row">
                <button class="primary small" disabled=is_waiting on:click=move |_| accept()>{t!(yes)}</button>
                <button class="small" on:click=reject>{t!(no)}</button>
                <button class="quiet small" hidden=!can_edit on:click=toggle_editor>
                    {move || t!(if is_editing.get() { "cancel" } else { "edit" })}
                </button>
                <span class="hint push">{move || if is_waiting.get() { t!("proposal-waits") } else { kind.clone() }}</span>
                <Badge origin />
            </div>
        </div>
    }
}

#[component]
fn Decided(id: ProposalId, offer: Offer, status: Status) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let (kind, is_regroup) = (offer::kind(&offer), matches!(offer, Offer::Regroup(_)));
    let outcome = match status {
        Status::Accepted(_) if is_regroup => t!("decided-applied"),
        Status::Rejected(_) if is_regroup => t!("decided-cancelled"),
        Status::Accepted(_) => t!("decided-accepted", kind = kind),
        Status::Dropped(reason) => {
            t!("decided-dropped", kind = kind, reason = wording::drop_reason(reason))
        }
        Status::Rejected(_) | Status::Pending => t!("decided-rejected", kind = kind),
    };
    let landed = Memo::new(move |_| store.watch(Topic::Map, |it| proposals::landed(it, id)));
    let show = move |_| match landed.get() {
        Some(Landed::Card(card)) => desk.show(Target::Card(card)),
        Some(Landed::Link(link)) => desk.show(Target::Link(link)),
        None => {}
    };
    let is_accepted = matches!(status, Status::Accepted(_));
    view! {
        <p class="decided" class:accepted=is_accepted>
            {outcome}" · "<span class="words" class:ai=offer.origin().is_ai() dir="auto">{offer::summary(&offer)}</span>" "
            <Badge origin=offer.origin() />" "
            <button class="link" hidden=move || landed.read().is_none() on:click=show>
                {t!("show-on-map")}
            </button>" "
            <button class="link" hidden=!(is_regroup && is_accepted) on:click=move |_| desk.browsing_archive.set(true)>
                {t!("archive")}
            </button>
        </p>
    }
}
