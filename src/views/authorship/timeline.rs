//! A slider through the map's history, beside the activity up to each step.

use crate::platform::bitmap;
use crate::runtime::{dispatch, model, read};
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::authorship::{ActivityModel, TimelineIntent, TimelineModel};
use mindmap_app::{App, locale};
use mindmap_authorship::Line;

#[component]
pub fn Timeline() -> impl IntoView {
    let timeline = model(App::timeline);
    let hint = |key| {
        view! {
            <p class="hint" role="status">
                {t!(key)}
            </p>
        }
        .into_any()
    };
    let content = move || match timeline.get() {
        TimelineModel::Reading => hint("authorship-reading"),
        TimelineModel::Unavailable => hint("converter-unavailable"),
        TimelineModel::Empty => hint("authorship-nothing"),
        TimelineModel::Steps(count) => view! {
            <Replay count />
            <Activity />
        }
        .into_any(),
    };
    view! { <section class="timeline">{content}</section> }
}

#[component]
fn Replay(count: usize) -> impl IntoView {
    let step = model(App::timeline_step);
    let picture = || read(|app| app.timeline_picture().map(bitmap::svg_address));
    let position = move || t!("authorship-step", step = step.get(), count = count);
    let slide =
        |event| dispatch(TimelineIntent::GoToStep(event_target_value(&event).parse().unwrap_or(1)));
    view! {
        <div class="replay">
            <h3>{t!("authorship-history")}</h3>
            <img src=picture alt=t!("authorship-picture") />
            <div class="row">
                <input
                    type="range"
                    min="1"
                    max=count
                    prop:value=step
                    aria-label=t!("authorship-timeline")
                    aria-valuetext=position
                    on:input=slide
                />
                <span class="hint">{position}</span>
            </div>
        </div>
    }
}

#[component]
fn Activity() -> impl IntoView {
    let activity = model(App::activity);
    let earlier = || view! { <li>{intent_button("authorship-earlier", "small", || TimelineIntent::ShowEarlier)}</li> };
    let lines = move || {
        let ActivityModel { lines, has_earlier } = activity.get();
        (lines.into_iter().map(line).collect_view(), has_earlier.then(earlier))
    };
    view! {
        <div class="activity">
            <h3>{t!("authorship-activity")}</h3>
            <ol aria-label=t!("authorship-activity") tabindex="0">
                {lines}
            </ol>
        </div>
    }
}

fn line(Line { at, what, words, is_ai }: Line) -> impl IntoView {
    view! {
        <li class:ai=is_ai>
            <p class="hint">{what}<time>{locale::date_and_time(at)}</time></p>
            <p dir="auto">{words}</p>
        </li>
    }
}
