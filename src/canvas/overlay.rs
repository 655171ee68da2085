//! What follows the pointer, and the minimap.

use super::input::point_in;
use super::pane::Pane;
use super::render::{pair, pixels};
use leptos::prelude::*;
use mindmap_canvas::{Curve, Overlay as Shapes, Rect, Vec2};
use web_sys::{Element, PointerEvent};

#[component]
pub fn Overlay(pane: Pane) -> impl IntoView {
    let shown = pane.shown;
    let zoom = move || shown.sheet.get().camera.zoom;
    let path = move |class: &'static str, trace: fn(&Shapes, f64) -> String| {
        view! { <path class=class d=move || trace(&shown.overlay.read(), zoom()) /> }
    };
    let ends = Memo::new(move |_| shown.overlay.with(|it| it.active.filter(|_| it.has_ends)));
    let end = move |grip: &'static str, at: Vec2| {
        view! { <span class="map-end" data-grip=grip style:translate=pair(at)></span> }
    };
    let outlined =
        move || shown.outlined.read().iter().map(|&it| outline(it, 1.0)).collect::<String>();
    let carried = move || {
        let has_outlines = !shown.outlined.read().is_empty();
        has_outlines.then(|| pair(shown.carried.get() * zoom()))
    };
    view! {
        <svg class="map-overlay" aria-hidden="true" style:stroke-width=move || pixels((1.5 * zoom()).max(1.0))>
            <path
                class="outlined"
                d=outlined
                style:translate=carried
            />
            {path("stretched", |shapes, zoom| shapes.stretched.iter().map(|it| arrow(it, zoom)).collect())}
            {path("active", |shapes, zoom| shapes.active.iter().map(|it| arrow(it, zoom)).collect())}
            {path("target", |shapes, _| shapes.target.iter().map(|&it| outline(it, 3.0)).collect())}
            {path("line", |shapes, _| shapes.line.iter().map(|&it| outline(it, 0.0)).collect())}
            {path("marquee", |shapes, _| shapes.marquee.iter().map(|&it| outline(it, 0.0)).collect())}
        </svg>
        {move || ends.get().map(|Curve([start, .., tip])| [end("from", start), end("to", tip)])}
    }
}

#[component]
pub fn Minimap(pane: Pane) -> impl IntoView {
    let shown = pane.shown;
    let steer = move |event: PointerEvent| {
        let canvas = event_target::<Element>(&event);
        if event.type_() == "pointerdown" {
            _ = canvas.set_pointer_capture(event.pointer_id());
        } else if !canvas.has_pointer_capture(event.pointer_id()) {
            return;
        }
        let (at, size) = (point_in(&canvas, &event), canvas.get_bounding_client_rect());
        pane.update(|board, _| board.steer(Vec2::new(at.x / size.width(), at.y / size.height())));
    };
    let is_hidden = Memo::new(move |_| shown.seen.read().is_none());
    let seen = move || shown.seen.get().unwrap_or_default();
    let size = Memo::new(move |_| seen().size().round());
    let peek = move || {
        shown.peek.get().map(|(at, text)| {
            view! { <p class="map-peek" dir="auto" style:translate=pair(at)>{text.to_string()}</p> }
        })
    };
    view! {
        <div class="map-minimap" role="img" aria-label=t!("map-minimap") hidden=is_hidden>
            <canvas node_ref=pane.minimap on:pointerdown=steer on:pointermove=steer></canvas>
            <div
                style:translate=move || pair(seen().min)
                style:width=move || pixels(size.get().x)
                style:height=move || pixels(size.get().y)
            ></div>
        </div>
        {peek}
    }
}

fn point(at: Vec2) -> String {
    // Whole numbers are much quicker to write, and a tenth of a pixel is fine enough.
    format!("{}e-1 {}e-1", (at.x * 10.0) as i32, (at.y * 10.0) as i32)
}

fn arrow(curve: &Curve, zoom: f64) -> String {
    let [start, first, second, _] = curve.0.map(point);
    let [tip, left, right] = curve.arrowhead((9.0 * zoom).max(4.0)).map(point);
    format!("M{start}C{first} {second} {tip}M{left}L{tip} {right}")
}

/// A rectangle grown by `margin`, with its corners rounded to match a card's.
fn outline(rect: Rect, margin: f64) -> String {
    let rect = rect.inflated(margin);
    let radius = if margin < 2.0 { 0.0 } else { (rect.height() / 4.0).min(12.0) };
    let (across, down) = (rect.width() - 2.0 * radius, rect.height() - 2.0 * radius);
    let start = point(rect.min + Vec2::new(radius, 0.0));
    let [r, across, down] = [radius, across, down].map(|length| length.round() as i32);
    if r == 0 {
        return format!("M{start}h{across}v{down}h-{across}z");
    }
    format!(
        "M{start}h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}z"
    )
}
