//! The lines on the map: its links, what follows the pointer, and the minimap.

use super::css::{self, arrowhead, branch, line, outline};
use super::input::point_in;
use super::pane::MapPane;
use crate::runtime::dispatch;
use leptos::prelude::*;
use mindmap_app::map::MapIntent;
use mindmap_canvas::{Curve, Overlay as Shapes, Rect, Stroke, Vec2};
use web_sys::{Element, PointerEvent};

type Trace = fn(&Curve, f64) -> String;

/// The links and branches of the near view. As paths they are drawn off the main thread, which a canvas is not.
#[component]
pub fn Ink(pane: MapPane) -> impl IntoView {
    let shown = pane.shown;
    let paths = vec![
        strokes(pane, "branch", shown.branches, false, branch),
        strokes(pane, "ai", shown.branches, true, branch),
        strokes(pane, "", shown.strokes, false, line),
        strokes(pane, "head", shown.strokes, false, arrowhead),
        strokes(pane, "ai", shown.strokes, true, line),
        strokes(pane, "ai head", shown.strokes, true, arrowhead),
        curves(pane, "active", |shapes| shapes.selected.as_slice(), line),
        curves(pane, "active head", |shapes| shapes.selected.as_slice(), arrowhead),
    ];
    layer(pane, "map-ink", paths)
}

#[component]
pub fn Overlay(pane: MapPane) -> impl IntoView {
    let shown = pane.shown;
    let zoom = move || shown.sheet.get().camera.zoom;
    let rect = move |class, pick: fn(&Shapes) -> Option<Rect>, margin| {
        path(class, move || {
            pick(&shown.overlay.read()).map(|rect| outline(rect, margin)).unwrap_or_default()
        })
    };
    let outlined = move || shown.outlined.read().iter().map(|&rect| outline(rect, 1.0)).collect();
    let carried = move || {
        let is_empty = shown.outlined.read().is_empty() && shown.carried_branches.read().is_empty();
        (!is_empty).then(|| css::moved(shown.carried.get() * zoom()))
    };
    let branches = [("branch", false), ("ai", true)]
        .map(|(class, is_ai)| strokes(pane, class, shown.carried_branches, is_ai, branch));
    let paths = vec![
        view! { <g style:transform=carried>{path("area", outlined)}{branches}</g> }.into_any(),
        curves(
            pane,
            "stretched",
            |shapes| &shapes.stretched,
            |curve, zoom| line(curve, zoom) + &arrowhead(curve, zoom),
        ),
        curves(pane, "active", |shapes| shapes.active.as_slice(), line),
        curves(pane, "head", |shapes| shapes.active.as_slice(), arrowhead),
        rect("active area", |shapes| shapes.target, 3.0),
        rect("line", |shapes| shapes.line, 0.0),
        rect("area", |shapes| shapes.marquee, 0.0),
    ];
    let end = move |grip: &'static str, index: usize| {
        let at = move || shown.overlay.with(|shapes| Some(shapes.ends?[index]));
        view! {
            <span
                class="map-end"
                data-grip=grip
                hidden=move || at().is_none()
                style:transform=move || at().map(css::moved)
            ></span>
        }
    };
    (layer(pane, "map-overlay", paths), end("from", 0), end("to", 1))
}

fn layer(pane: MapPane, class: &'static str, paths: Vec<AnyView>) -> AnyView {
    let unit = move || css::pixels(pane.shown.sheet.get().camera.zoom.max(0.6));
    view! {
        <svg class=class aria-hidden="true" style=("--unit", unit)>
            {paths}
        </svg>
    }
    .into_any()
}

fn strokes(
    pane: MapPane,
    class: &'static str,
    strokes: RwSignal<Vec<Stroke>>,
    is_ai: bool,
    trace: Trace,
) -> AnyView {
    path(class, move || {
        let strokes = strokes.read();
        let wanted = strokes.iter().filter(|stroke| stroke.is_ai == is_ai);
        wanted.map(|stroke| trace(&stroke.curve, pane.shown.sheet.get().camera.zoom)).collect()
    })
}

fn curves(
    pane: MapPane,
    class: &'static str,
    pick: fn(&Shapes) -> &[Curve],
    trace: Trace,
) -> AnyView {
    let (overlay, sheet) = (pane.shown.overlay, pane.shown.sheet);
    path(class, move || {
        pick(&overlay.read()).iter().map(|curve| trace(curve, sheet.get().camera.zoom)).collect()
    })
}

fn path(class: &'static str, trace: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let trace: Box<dyn Fn() -> String + Send + Sync> = Box::new(trace);
    view! { <path class=class d=trace /> }.into_any()
}

#[component]
pub fn Minimap(pane: MapPane) -> impl IntoView {
    let shown = pane.shown;
    let steer = move |event: PointerEvent| {
        let canvas = event_target::<Element>(&event);
        if event.type_() == "pointerdown" {
            _ = canvas.set_pointer_capture(event.pointer_id());
        } else if !canvas.has_pointer_capture(event.pointer_id()) {
            return;
        }
        let (at, size) = (point_in(&canvas, &event), canvas.get_bounding_client_rect());
        dispatch(MapIntent::CentreOnMinimap(Vec2::new(at.x / size.width(), at.y / size.height())));
    };
    let preview = move || {
        shown.preview.get().map(|(at, text)| {
            view! {
                <p class="map-preview" dir="auto" style:transform=css::moved(at)>
                    {text.to_string()}
                </p>
            }
        })
    };
    view! {
        <div
            class="map-minimap"
            role="img"
            aria-label=t!("map-minimap")
            hidden=move || shown.seen.read().is_none()
        >
            <canvas node_ref=pane.minimap on:pointerdown=steer on:pointermove=steer></canvas>
            <div prop:style=move || shown.seen.get().map(css::placed).unwrap_or_default()></div>
        </div>
        {preview}
    }
}
