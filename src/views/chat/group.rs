//! Several proposals as one decision, whose parts can still be chosen.

use super::offer::{keep_focus, offer_line, source_sentences};
use super::proposal::{Sources, proposal};
use crate::runtime::{dispatch, model};
use crate::widgets::{Badge, button};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::chat::{GroupIntent, OfferLine, WholeGroup};
use mindmap_core::{Origin, ProposalId, TurnId};

pub fn group(turn: TurnId, ids: Vec<ProposalId>) -> AnyView {
    if let [only] = ids[..] {
        return proposal(only, Sources::Shown);
    }
    let ids = StoredValue::new(ids);
    let group = model(move |app| app.group(turn, &ids.read_value()));
    let frame = NodeRef::<html::Div>::new();
    let action = move |name, class, intent: fn(Vec<ProposalId>) -> GroupIntent| {
        button(name, class, move || {
            keep_focus(frame.get_untracked());
            dispatch(intent(ids.get_value()));
        })
    };
    let whole = move |WholeGroup { lines, summary, grouping }| {
        view! {
            {lines.into_iter().map(line).collect_view()}
            <div class="row">
                {action("accept", "primary small", GroupIntent::Accept)}
                {action("reject", "small", GroupIntent::Reject)}
                {action("choose-parts", "quiet small", |ids| GroupIntent::ChooseParts(ids[0]))}
                <span class="hint push">{summary}" "<Badge origin=grouping /></span>
            </div>
        }
    };
    view! {
        <div
            class="proposal offer-group"
            class:pending=move || group.read().is_pending
            role="group"
            aria-label=move || group.read().whole.as_ref().map(|whole| whole.summary.clone())
            tabindex="-1"
            node_ref=frame
        >
            {move || source_sentences(group.get().sentences)}
            {move || group.get().whole.map(whole)}
            <For
                each=move || group.get().parts
                key=|&id| id
                children=|id| proposal(id, Sources::Above)
            />
        </div>
    }
    .into_any()
}

fn line((line, origin): (OfferLine, Origin)) -> AnyView {
    let is_ai = origin.is_ai();
    view! {
        <p class="offer" class:ai=is_ai dir="auto">
            {offer_line(line)}
            " "
            <Badge origin />
        </p>
    }
    .into_any()
}
