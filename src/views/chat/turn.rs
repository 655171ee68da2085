//! One turn: the writer's message, what the coach said, and what it offered.

use super::group::group;
use super::message::{branch_beginning, message};
use super::offer::keep_focus;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{
    ArrivingReply, Beneath, Reply, button, error_message, intent_button, select_button, translation,
};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::{
    GroupIntent, OfferPart, RefusalLine, Thread, TurnActions, TurnEnd, TurnIntent,
};
use mindmap_core::{ProposalId, Text, TurnId};

/// `announcement` tells a screen reader once that the coach is replying, and then the whole reply.
pub fn turns(thread: Memo<Thread>, announcement: RwSignal<String>) -> AnyView {
    let arriving = model(App::arriving_turn);
    Effect::new(move |was_arriving: Option<Option<TurnId>>| {
        match (was_arriving.flatten(), arriving.get()) {
            (_, Some(_)) => announcement.set(t!("announce-replying")),
            (Some(turn), None) => announcement.set(peek(|app| app.reply_announcement(turn))),
            (None, None) => {}
        }
        arriving.get()
    });
    view! { <For each=move || thread.get().turns key=|&id| id children=turn /> }.into_any()
}

fn turn(id: TurnId) -> AnyView {
    let Some(mut opening) = peek(|app| app.turn_opening(id)) else { return ().into_any() };
    let texts = model(move |app| app.reply_texts(id));
    let offers = model(move |app| app.turn_offers(id));
    let notes = model(move |app| app.turn_notes(id));
    let refusals = model(move |app| app.turn_refusals(id));
    let decidable = model(move |app| app.decidable_together(id));
    let end = model(move |app| app.turn_end(id));
    let offered_actions = model(move |app| app.turn_actions(id));
    let frame = NodeRef::<html::Article>::new();
    let decide_all = move |ids: Vec<ProposalId>| {
        let decide = |name, intent: fn(Vec<ProposalId>) -> GroupIntent| {
            let ids = ids.clone();
            button(name, "quiet small", move || {
                keep_focus(frame.get_untracked());
                dispatch(intent(ids.clone()));
            })
        };
        view! {
            <div class="row decide-all">
                {decide("accept-all", GroupIntent::Accept)}
                {decide("reject-all", GroupIntent::Reject)}
            </div>
        }
    };
    view! {
        {opening.beginning.take().map(branch_beginning)}
        <article class="turn" id=id.to_string() tabindex="-1" node_ref=frame>
            {message(id, opening)}
            <For
                each=move || texts.get().into_iter().enumerate()
                key=|(index, _)| *index
                children=move |(index, text)| {
                    view! {
                        <Reply text=text.clone() place=(id, index) />
                        {translation(text, Beneath::Reply)}
                    }
                }
            />
            <For
                each=move || offers.get()
                key=Clone::clone
                children=move |part| offer_part(id, part)
            />
            {move || decidable.get().map(decide_all)}
            {move || notes.get().into_iter().map(note).collect_view()}
            {move || refusals.get().into_iter().map(refusal).collect_view()}
            {move || end.get().map(|end| ending(id, end))}
            {move || offered_actions.get().map(|offered| actions(id, offered))}
        </article>
    }
    .into_any()
}

fn offer_part(turn: TurnId, part: OfferPart) -> AnyView {
    match part {
        OfferPart::Group(ids) => group(turn, ids),
        OfferPart::Mirror(claims) => view! {
            <div class="mirror" role="group" aria-label=t!("kind-mirror")>
                <p class="hint">{t!("mirror-intro")}</p>
                {claims.into_iter().map(|claim| group(turn, vec![claim])).collect_view()}
            </div>
        }
        .into_any(),
    }
}

fn note(text: Text) -> AnyView {
    view! {
        <p class="note-line">
            <b>{t!("kind-note")}</b>
            " "
            <bdi>{text.to_string()}</bdi>
        </p>
    }
    .into_any()
}

fn refusal(RefusalLine { kind, reason, by_hand }: RefusalLine) -> AnyView {
    view! {
        <details class="refusal">
            <summary>
                {t!("refused", kind = kind)}" "<span class="why">{t!("refused-why")}</span>
            </summary>
            <p dir="auto">{reason}</p>
            {by_hand.map(|way| view! { <p>{intent_button(way.name(), "link", move || way)}</p> })}
        </details>
    }
    .into_any()
}

/// The reply as it streams, or why there is none.
fn ending(id: TurnId, end: TurnEnd) -> AnyView {
    match end {
        TurnEnd::Answered => ().into_any(),
        TurnEnd::Arriving => view! {
            <ArrivingReply text=move |app| app.streamed_reply(id) />
            <div class="thinking" aria-hidden="true"></div>
        }
        .into_any(),
        TurnEnd::InAnotherTab => view! { <p class="hint">{t!("turn-elsewhere")}</p> }.into_any(),
        TurnEnd::Unanswered { unfinished, reason, is_failure, retry } => {
            let reason = if is_failure {
                error_message(reason)
            } else {
                view! { <span>{reason.reason}</span> }.into_any()
            };
            let retry = retry.map(|can_retry| {
                view! {
                    <button
                        class="small"
                        disabled=!can_retry
                        on:click=move |_| dispatch(TurnIntent::Retry(id))
                    >
                        {t!("retry")}
                    </button>
                }
            });
            view! {
                {unfinished.map(|text| view! { <Reply text /> })}
                <div class="ending">{reason}{retry}</div>
            }
            .into_any()
        }
    }
}

fn actions(id: TurnId, TurnActions { has_message, has_reply }: TurnActions) -> AnyView {
    view! {
        <div class="turn-actions">
            {has_message.then(|| select_button("clip-message", ".message"))}
            {has_reply.then(|| select_button("clip-reply", "[data-reply]"))}
            {intent_button("branch-here", "link", move || TurnIntent::BranchFrom(id))}
        </div>
    }
    .into_any()
}
