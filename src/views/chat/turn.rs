//! One turn: the writer's message, then a line for each thing that the coach did or said.

use super::message::{branch_beginning, message};
use super::proposal::proposal;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{Reply, error_message, intent_button, select_button};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::{ProposalIntent, ReplyPart, Thread, TurnActions, TurnEnd, TurnIntent};
use mindmap_core::{Text, TurnId};
use web_sys::FocusOptions;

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
    let parts = model(move |app| app.reply_parts(id));
    let acceptable = model(move |app| app.acceptable_together(id));
    let end = model(move |app| app.turn_end(id));
    let offered_actions = model(move |app| app.turn_actions(id));
    let frame = NodeRef::<html::Article>::new();
    // The button goes away, so the focus stays with the turn.
    let accept_all = move |_| {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = frame.get_untracked().map(|frame| frame.focus_with_options(&options));
        dispatch(ProposalIntent::AcceptAll(id));
    };
    let accept_all_button = move |count: usize| {
        view! { <button class="small take-all" on:click=accept_all>{t!("accept-all", count = count)}</button> }
    };
    view! {
        {opening.beginning.take().map(branch_beginning)}
        <article class="turn" id=id.to_string() tabindex="-1" node_ref=frame>
            {message(id, opening)}
            <For
                each=move || parts.get().into_iter().enumerate()
                key=|(index, _)| *index
                children=move |(_, part)| reply_part(id, part)
            />
            {move || acceptable.get().map(accept_all_button)}
            {move || end.get().map(|end| ending(id, end))}
            {move || offered_actions.get().map(|offered| actions(id, offered))}
        </article>
    }
    .into_any()
}

fn reply_part(turn: TurnId, part: ReplyPart) -> AnyView {
    match part {
        ReplyPart::Text(text, index) => view! { <Reply text place=(turn, index) /> }.into_any(),
        ReplyPart::Proposal(id) => proposal(id),
        ReplyPart::Mirror(claims) => view! {
            <div class="mirror" role="group" aria-label=t!("kind-mirror")>
                <p class="hint">{t!("mirror-intro")}</p>
                {claims.into_iter().map(proposal).collect_view()}
            </div>
        }
        .into_any(),
        ReplyPart::Note(text) => {
            view! { <p class="hint">{t!("kind-note")}": "<bdi>{text.to_string()}</bdi></p> }.into_any()
        }
        ReplyPart::Refusal { kind, reason } => view! {
            <details class="refusal">
                <summary>{t!("refused", kind = kind)}" "<span class="why">{t!("refused-why")}</span></summary>
                <p dir="auto">{reason}</p>
            </details>
        }
        .into_any(),
    }
}

/// The reply as it streams, or why there is none.
fn ending(id: TurnId, end: TurnEnd) -> AnyView {
    match end {
        TurnEnd::Answered => ().into_any(),
        TurnEnd::Arriving => {
            let text = model(move |app| Text::from(app.streamed_reply(id)));
            view! { <Reply text /><div class="thinking" aria-hidden="true"></div> }.into_any()
        }
        TurnEnd::InAnotherTab => view! { <p class="hint">{t!("turn-elsewhere")}</p> }.into_any(),
        TurnEnd::Unanswered { unfinished, reason, is_failure, retry } => {
            let reason = if is_failure {
                error_message(reason)
            } else {
                view! { <span>{reason.reason}</span> }.into_any()
            };
            let retry = retry.map(|can_retry| {
                view! { <button class="small" disabled=!can_retry on:click=move |_| dispatch(TurnIntent::Retry(id))>{t!("retry")}</button> }
            });
            view! { {unfinished.map(|text| view! { <Reply text /> })}<div class="ending">{reason}{retry}</div> }.into_any()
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
