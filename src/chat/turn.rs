//! One turn: the writer's message, then a line for each thing that the coach did or said.

use super::ending::TurnEnding;
use super::proposal::ProposalView;
use super::reply::Reply;
use crate::branches;
use crate::clips::{quotation, select_button};
use crate::coach::use_coach;
use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::{button, marked};
use crate::wording;
use leptos::html;
use leptos::prelude::*;
use mindmap_app::proposals::pending_count;
use mindmap_core::tools::Tool;
use mindmap_core::{Branch, Call, Nudge, Outcome, Project, Quote, RoundPart, Turn, TurnId};
use web_sys::FocusOptions;

#[component]
pub fn TurnView(id: TurnId, last: Memo<Option<TurnId>>) -> impl IntoView {
    let store = use_store();
    let rounds = Memo::new(move |_| {
        store.watch(Topic::Chat, |it| it.turn(id).map_or(0, |turn| turn.rounds.len()))
    });
    let pending =
        Memo::new(move |_| store.watch(Topic::Chat, |project| pending_count(project, id)));
    let round = move |index: usize| {
        let read = |it: &Project| {
            let (round, earlier) = it.turn(id)?.rounds.get(..=index)?.split_last()?;
            let texts = earlier.iter().flatten().filter(|it| matches!(it, RoundPart::Text(..)));
            Some((round.clone(), texts.count()))
        };
        let (parts, mut texts) = store.read(read).unwrap_or_default();
        parts.into_iter().map(|it| part(it, id, &mut texts)).collect_view()
    };
    let turn = store.read(|it| {
        let turn = it.turn(id)?;
        Some((it.begun_by(turn).map(|_| turn.conversation), turn.focus.clips.clone()))
    });
    let (begun, clips) = turn.unwrap_or_default();
    let coach = use_coach();
    // Once it has finished: whether it has a message and a reply to clip.
    let said = Memo::new(move |_| {
        let said = |it: &Turn| (it.nudge.is_none(), it.texts().next().is_some());
        store.watch(Topic::Chat, |it| it.turn(id).map(said)).filter(|_| !coach.running(store, id))
    });
    let frame = NodeRef::<html::Article>::new();
    // The button goes away, so the focus stays with the turn.
    let accept_all = move |_| {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = frame.get_untracked().map(|frame| frame.focus_with_options(&options));
        store.act(move |project| project.accept_all(id));
    };
    view! {
        {begun.map(branches::beginning)}
        <article class="turn" id=id.to_string() tabindex="-1" node_ref=frame>
            {clips.iter().map(quotation).collect_view()}
            <Message id />
            <For each=move || 0..rounds.get() key=|&index| index children=round />
            <Show when=move || { pending.get() > 1 }>
                <button class="small take-all" on:click=accept_all>
                    {move || t!("accept-all", count = pending.get())}
                </button>
            </Show>
            <TurnEnding id last />
            {move || said.get().map(|said| actions(id, said))}
        </article>
    }
}

fn actions(id: TurnId, (has_message, has_reply): (bool, bool)) -> AnyView {
    let desk = use_desk();
    view! {
        <div class="turn-actions">
            {has_message.then(|| select_button("clip-message", ".message"))}
            {has_reply.then(|| select_button("clip-reply", "[data-reply]"))}
            {button("branch-here", "link", move || desk.plan_branch(Branch { from: Some(id), ..Branch::default() }))}
        </div>
    }
    .into_any()
}

#[component]
fn Message(id: TurnId) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let (message, nudge, passage) = store
        .read(|it| {
            it.turn(id).map(|turn| (turn.message.clone(), turn.nudge, turn.focus.passage.clone()))
        })
        .unwrap_or_default();
    if let Some(nudge) = nudge {
        return view! { <p class="nudge">{nudge_name(nudge)}</p> }.into_any();
    }
    let marks = Memo::new(move |_| match &*desk.target.read() {
        Some(Target::Turn(turn, span)) if *turn == id => span.iter().copied().collect(),
        Some(Target::Words(quotes)) => {
            quotes.iter().filter(|it| it.message() == Some(id)).map(Quote::span).collect()
        }
        _ => Vec::new(),
    });
    view! {
        {passage.map(|passage| view! { <p class="about" dir="auto">{t!("about-passage", words = &*passage)}</p> })}
        <span class="visually-hidden">{t!("speaker-writer")}</span>
        <p class="message" dir="auto" data-turn=id.to_string()>{move || marked(&message, &marks.read())}</p>
    }
    .into_any()
}

pub fn nudge_name(nudge: Nudge) -> String {
    t!(match nudge {
        Nudge::ReflectBack => "nudge-reflect",
        Nudge::GoDeeper => "nudge-deeper",
        Nudge::ConnectIdeas => "nudge-connect",
        Nudge::AskDifferently => "nudge-differently",
    })
}

/// `texts` counts the turn's texts so far.
fn part(part: RoundPart, turn: TurnId, texts: &mut usize) -> AnyView {
    match part {
        RoundPart::Text(said, _) => {
            *texts += 1;
            view! { <Reply text=said.text place=(turn, *texts - 1) /> }.into_any()
        }
        RoundPart::Call(Call { outcome: Outcome::Proposed(id), .. }) => view! { <ProposalView id /> }.into_any(),
        RoundPart::Call(Call { outcome: Outcome::Reflected(claims), .. }) => view! {
            <div class="mirror" role="group" aria-label=t!("kind-mirror")>
                <p class="hint">{t!("mirror-intro")}</p>
                {claims.into_iter().map(|id| view! { <ProposalView id /> }).collect_view()}
            </div>
        }
        .into_any(),
        RoundPart::Call(Call { tool, outcome: Outcome::Refused { refusal, .. }, .. }) => view! {
            <details class="refusal">
                <summary>{t!("refused", kind = tool_kind(&tool))}" "<span class="why">{t!("refused-why")}</span></summary>
                <p dir="auto">{wording::refusal(&refusal)}</p>
            </details>
        }
        .into_any(),
    }
}

fn tool_kind(name: &str) -> String {
    t!(match Tool::from_name(name) {
        Some(Tool::ProposeCard) => "kind-card",
        Some(Tool::ProposeLink) => "kind-link",
        Some(Tool::ProposeNest) => "kind-nest",
        Some(Tool::SuggestIdea) => "kind-idea",
        Some(Tool::ProposeReflection) => "kind-mirror",
        Some(Tool::ProposeRegroup) => "kind-regroup",
        None => "kind-unknown",
    })
}
