//! A slider through the map's history, with what had happened by each step.

use crate::exchange::project_file;
use crate::messages::catalogue;
use crate::platform::{self, bitmap, converter};
use crate::store::use_store;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_authorship::{Line, Moment};
use mindmap_converter::Request;
use std::sync::Arc;

const LINES_AT_ONCE: usize = 100;

#[component]
pub fn Timeline() -> impl IntoView {
    let project: Arc<str> = project_file(use_store()).into();
    let history = RwSignal::new(None);
    let file = project.clone();
    spawn_local(async move {
        let reply = converter::ask(&Request::Activity(catalogue()), file.as_bytes()).await;
        history.try_set(Some(reply.and_then(|it| converter::parse::<Arc<[Moment]>>(&it)).ok()));
    });
    let hint = |key| view! { <p class="hint" role="status">{t!(key)}</p> }.into_any();
    let content = move || match history.get() {
        None => hint("authorship-reading"),
        Some(None) => hint("converter-unavailable"),
        Some(Some(moments)) if moments.is_empty() => hint("authorship-nothing"),
        Some(Some(moments)) => view! { <Replay moments project=project.clone() /> }.into_any(),
    };
    view! { <section class="timeline">{content}</section> }
}

#[component]
fn Replay(moments: Arc<[Moment]>, project: Arc<str>) -> impl IntoView {
    let (count, moments) = (moments.len(), StoredValue::new(moments));
    let (step, limit) = (RwSignal::new(count), RwSignal::new(LINES_AT_ONCE));
    let picture = RwSignal::new(None);
    let entries = move || moments.read_value()[step.get() - 1].entries;
    super::follow(entries, move |entries| paint(project.clone(), entries, picture));

    let lines = move || {
        let moments = moments.read_value();
        let newest_first = moments[..step.get()].iter().rev().flat_map(|it| it.lines.iter().rev());
        let mut lines = newest_first.map(line);
        let shown = lines.by_ref().take(limit.get()).collect_view();
        (shown, lines.next().map(|_| {
            view! { <li><button class="small" on:click=move |_| *limit.write() += LINES_AT_ONCE>{t!("authorship-earlier")}</button></li> }
        }))
    };
    let position = move || t!("authorship-step", step = step.get(), count = count);
    let slide =
        move |event| step.set(event_target_value(&event).parse().unwrap_or(1).clamp(1, count));
    view! {
        <div class="replay">
            <h3>{t!("authorship-history")}</h3>
            <img src=picture alt=t!("authorship-picture") />
            <div class="row">
                <input type="range" min="1" max=count prop:value=count aria-label=t!("authorship-timeline") aria-valuetext=position on:input=slide />
                <span class="hint">{position}</span>
            </div>
        </div>
        <div class="activity">
            <h3>{t!("authorship-activity")}</h3>
            <ol aria-label=t!("authorship-activity") tabindex="0">{lines}</ol>
        </div>
    }
}

fn line(line: &Line) -> impl IntoView + use<> {
    view! {
        <li class:ai=line.is_ai>
            <p class="hint">{line.what.clone()}<time>{platform::date_and_time(line.at)}</time></p>
            <p dir="auto">{line.words.clone()}</p>
        </li>
    }
}

async fn paint(project: Arc<str>, entries: usize, picture: RwSignal<Option<String>>) {
    let svg = converter::ask(&Request::MapAfter(entries), project.as_bytes()).await;
    picture.try_set(svg.ok().map(|svg| bitmap::svg_address(&svg)));
}
