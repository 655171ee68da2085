//! What a proposal offers, and the writer's sentences that it came from.

use crate::branches;
use crate::desk::{Target, use_desk};
use crate::store::use_store;
use crate::widgets::{Badge, arrow, marked};
use leptos::prelude::*;
use mindmap_core::{Child, Excerpt, Offer, OldCard, Quote, Regroup, Source};

pub fn kind(offer: &Offer) -> String {
    t!(match offer {
        Offer::Card { .. } => "kind-card",
        Offer::Idea { .. } => "kind-idea",
        Offer::Link { .. } => "kind-link",
        Offer::Nest { .. } => "kind-nest",
        Offer::Regroup(_) => "kind-regroup",
    })
}

/// The offer on one line.
pub fn summary(offer: &Offer) -> AnyView {
    // The first card alone sets the direction of the line.
    let joined = |first: &str, joint: AnyView, second: &str| {
        view! { {first.to_owned()}" "<span class="joint">{joint}</span>" "<bdi>{second.to_owned()}</bdi> }.into_any()
    };
    match offer {
        Offer::Card { text, .. } => text.to_string().into_any(),
        Offer::Idea { idea, .. } => idea.text.to_string().into_any(),
        Offer::Link { from, to, label, .. } => joined(&from.text, arrow(label), &to.text),
        Offer::Nest { child, parent, .. } => {
            joined(&child.text, view! { <bdi>{t!("joint-inside")}</bdi> }.into_any(), &parent.text)
        }
        Offer::Regroup(regroup) => regroup.parent.text.to_string().into_any(),
    }
}

/// Each source sentence, whole, with the used words marked. It leads to its place.
#[component]
pub fn Sources(quotes: Vec<Quote>) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let source = |Excerpt { quote, sentence, marks }| {
        let place = match *quote.source() {
            Source::Message(id) => {
                untrack(|| branches::place(store, desk, "source-message", Some(id)))
            }
            _ => t!("source-draft"),
        };
        let same_place: Vec<Quote> =
            quotes.iter().filter(|it| it.source() == quote.source()).cloned().collect();
        view! {
            <blockquote class="source" dir="auto">
                {marked(&sentence, &marks)}" "
                <button class="link" on:click=move |_| desk.show(Target::Words(same_place.clone()))>{place}</button>
            </blockquote>
        }
    };
    let excerpts = store.read(|project| Excerpt::of(&quotes, project));
    excerpts.into_iter().map(source).collect_view()
}

/// The real difference that applying a regroup makes.
#[component]
pub fn Difference(regroup: Regroup) -> impl IntoView {
    let replaced = regroup.replaced();
    let old = |card: &OldCard| {
        let is_replaced = replaced.iter().any(|it| it.id == card.id);
        view! {
            <li class:replaced=is_replaced style:--depth=card.depth.to_string()>
                <span class="writers" dir="auto">{card.text.to_string()}</span>" "
                <span class="hint">{t!(if is_replaced { "regroup-replaced" } else { "regroup-kept" })}</span>
            </li>
        }
    };
    let new = |child: &Child| {
        let origin = match child {
            Child::Added(offer) => Some(offer.origin()),
            Child::Kept(..) => None,
        };
        let change = t!(if origin.is_some() { "regroup-added" } else { "regroup-kept" });
        let origin = origin.unwrap_or_default();
        view! {
            <li>
                <span class="writers" class:ai=origin.is_ai() dir="auto">{child.text().to_string()}</span>" "
                <span class="hint">{change}</span>" "<Badge origin=origin.clone() />
                <Sources quotes=origin.quotes />
            </li>
        }
    };
    view! {
        <div class="difference">
            <div><h3>{t!("regroup-before")}</h3><ul>{regroup.before.iter().map(old).collect_view()}</ul></div>
            <div><h3>{t!("regroup-after")}</h3><ul>{regroup.children.iter().map(new).collect_view()}</ul></div>
        </div>
    }
}
