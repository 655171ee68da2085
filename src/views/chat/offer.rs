//! The pieces that offers are drawn from.

use crate::widgets::{Badge, arrow, target_link};
use leptos::prelude::*;
use mindmap_app::chat::{Difference, DifferenceRow, Mark, OfferLine, SourceSentence};
use web_sys::{FocusOptions, HtmlElement};

/// Deciding removes the pressed button, so the focus moves to what held it.
pub fn keep_focus(holder: Option<impl AsRef<HtmlElement>>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = holder.map(|holder| holder.as_ref().focus_with_options(&options));
}

pub fn offer_line(line: OfferLine) -> AnyView {
    // The first card alone sets the direction of the line.
    let joined = |first: &str, joint: AnyView, second: &str| {
        view! {
            {first.to_owned()}
            " "
            <span class="joint">{joint}</span>
            " "
            <bdi>{second.to_owned()}</bdi>
        }
        .into_any()
    };
    match line {
        OfferLine::Card(text) | OfferLine::Regroup(text) | OfferLine::Arrangement(text) => {
            text.to_string().into_any()
        }
        OfferLine::Link { from, label, to } => joined(&from, arrow(&label), &to),
        OfferLine::Nest { child, parent } => {
            joined(&child, view! { <bdi>{t!("joint-inside")}</bdi> }.into_any(), &parent)
        }
    }
}

pub fn source_sentences(sources: Vec<SourceSentence>) -> AnyView {
    let stretch = |(words, mark): (String, Option<Mark>)| match mark {
        None => words.into_any(),
        Some(mark) => view! {
            <mark class:parent=mark == Mark::Parent class:link-label=mark == Mark::LinkLabel>
                {words}
            </mark>
        }
        .into_any(),
    };
    let source = |SourceSentence { stretches, place }| {
        view! {
            <blockquote class="source" dir="auto">
                {stretches.into_iter().map(stretch).collect_view()}
                " "
                {place.map(|(name, target)| target_link(name, target))}
            </blockquote>
        }
    };
    sources.into_iter().map(source).collect_view().into_any()
}

pub fn difference(Difference { before, after }: Difference) -> AnyView {
    let row = |DifferenceRow { text, change, depth, is_removed, origin, sources }| {
        let is_ai = origin.is_ai();
        view! {
            <li class:removed=is_removed style:--depth=depth.to_string()>
                <span class="writers" class:ai=is_ai dir="auto">{text.to_string()}</span>" "
                <span class="hint">{change}</span>" "<Badge origin />
                {source_sentences(sources)}
            </li>
        }
    };
    let column = |heading: &str, rows: Vec<DifferenceRow>| {
        view! {
            <div>
                <h3>{t!(heading)}</h3>
                <ul>{rows.into_iter().map(row).collect_view()}</ul>
            </div>
        }
    };
    view! {
        <div class="difference">
            {column("regroup-before", before)}{column("regroup-after", after)}
        </div>
    }
    .into_any()
}
