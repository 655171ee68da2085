//! Hands the surface's pointer, wheel and key events to the app.

use super::keyed::put;
use super::pane::{MapPane, focus};
use crate::runtime::{dispatch, peek};
use crate::widgets::{holds_focus, is_composing, is_typing, is_within, on};
use leptos::prelude::*;
use mindmap_app::map::MapIntent;
use mindmap_canvas::{Command, End, Grip, Key, Pointer, Press, Vec2};
use mindmap_core::{CardId, LinkId};
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

const MIDDLE_BUTTON: i16 = 1;

pub fn listen(pane: MapPane) {
    pane.surface.on_load(move |surface| {
        listen_to_pointer(pane, &surface);
        listen_to_keys(pane, &surface);
    });
    pane.section.on_load(move |section| {
        // Over the toolbars too, or a pinch there would zoom the page.
        on(&section, "wheel", move |event| wheel(pane, &event));
        listen_to_double_click(pane, &section);
        // A clicked button gives the keys back, or Enter and Space would press it again.
        on(&section, "mouseup", move |event: Event| {
            if is_within(&event, ".map-bar")
                && let Some(surface) = pane.surface.get_untracked()
            {
                focus(&surface);
                dispatch(MapIntent::Invalidate);
            }
        });
    });
}

pub fn point_in(element: &Element, event: &MouseEvent) -> Vec2 {
    let corner = element.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Vec2::new(x - corner.left(), y - corner.top())
}

fn point(pane: MapPane, event: &MouseEvent) -> Vec2 {
    let surface = pane.surface.try_get_untracked().flatten();
    surface.map_or(Vec2::ZERO, |surface| point_in(&surface, event))
}

fn pointer(pane: MapPane, event: &PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), at: point(pane, event) }
}

fn listen_to_pointer(pane: MapPane, surface: &HtmlElement) {
    let is_pulling = StoredValue::new(false);
    let element = surface.clone();
    on(surface, "pointerdown", move |event: PointerEvent| {
        if is_typing(&event) || event.button() > MIDDLE_BUTTON {
            return;
        }
        _ = element.set_pointer_capture(event.pointer_id());
        if !holds_focus(Some(element.clone())) {
            // Text left selected in another pane would be copied in place of the cards.
            _ = window().get_selection().ok().flatten().map(|text| text.remove_all_ranges());
            focus(&element);
        }
        let press = Press {
            is_touch: event.pointer_type() == "touch",
            extends: event.shift_key() || event.ctrl_key() || event.meta_key(),
            pans: event.button() == MIDDLE_BUTTON || pane.shown.is_space_down.get_untracked(),
            grip: grip(&event_target(&event)),
        };
        put(&pane.shown.preview, None);
        dispatch(MapIntent::Press(pointer(pane, &event), press));
    });
    on(surface, "pointermove", move |event: PointerEvent| {
        if peek(|app| app.board().is_idle()) {
            return preview(pane, &event);
        }
        dispatch(MapIntent::Drag(pointer(pane, &event)));
        if !is_pulling.get_value() {
            pull(is_pulling);
        }
    });
    on(surface, "pointerup", move |event: PointerEvent| {
        dispatch(MapIntent::Lift(pointer(pane, &event)));
    });
    on(surface, "pointercancel", move |_: Event| dispatch(MapIntent::Abort));
    // On a Mac, Ctrl+click opens a menu, and the page never hears that the button came up.
    on(surface, "contextmenu", move |event: MouseEvent| {
        if event.ctrl_key() {
            dispatch(MapIntent::Abort);
        }
    });
    on(surface, "pointerleave", move |_: Event| put(&pane.shown.preview, None));
    // The board decides where the focus goes.
    on(surface, "mousedown", |event: Event| {
        if !is_typing(&event) {
            event.prevent_default();
        }
    });
    // An element that changes places with another would play its animation again.
    on(surface, "animationend", |event: Event| {
        _ = event_target::<Element>(&event).remove_attribute("data-fresh");
    });
    // A screen reader presses a button with no pointer at all.
    on(surface, "click", move |event: MouseEvent| {
        if let (0, Some(Grip::Collapse(id))) = (event.detail(), grip(&event_target(&event))) {
            dispatch(MapIntent::Collapse(id));
        }
    });
}

/// The first press of a double click can bring up a bar, which then gets the second.
fn listen_to_double_click(pane: MapPane, section: &HtmlElement) {
    let were_on_surface = StoredValue::new([false; 2]);
    on(section, "pointerdown", move |event: Event| {
        let is_on_surface = is_within(&event, ".map-surface") && !is_typing(&event);
        were_on_surface.update_value(|were| *were = [were[1], is_on_surface]);
    });
    on(section, "dblclick", move |event: MouseEvent| {
        if let ([true, second], false) = (were_on_surface.get_value(), event.shift_key()) {
            dispatch(MapIntent::DoubleClick(point(pane, &event), 1 + usize::from(second)));
        }
    });
}

/// Pans, frame after frame, for as long as a drag is held at the edge of the pane.
fn pull(is_pulling: StoredValue<bool>) {
    let pan = peek(|app| app.board().edge_pan());
    is_pulling.try_set_value(pan.is_some());
    if let Some(by) = pan {
        dispatch(MapIntent::Pan(by));
        request_animation_frame(move || pull(is_pulling));
    }
}

/// Shows the words of a card that is too far away to read.
fn preview(pane: MapPane, event: &MouseEvent) {
    if pane.shown.sheet.try_get_untracked().is_some_and(|sheet| !sheet.is_near) {
        put(&pane.shown.preview, peek(|app| app.card_preview(point(pane, event))));
    }
}

fn wheel(pane: MapPane, event: &WheelEvent) {
    event.prevent_default();
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => 1.0,
        WheelEvent::DOM_DELTA_LINE => 32.0,
        _ => 600.0,
    };
    let by = Vec2::new(event.delta_x(), event.delta_y()) * -unit;
    put(&pane.shown.preview, None);
    put(&pane.shown.is_wheeling, true);
    if event.ctrl_key() || event.meta_key() {
        // A pinch sends many small steps, and a mouse wheel a few large ones.
        dispatch(MapIntent::Zoom((by.y.clamp(-22.0, 22.0) / 100.0).exp(), point(pane, event)));
    } else {
        let is_sideways = event.shift_key() && by.x == 0.0;
        dispatch(MapIntent::Pan(if is_sideways { Vec2::new(by.y, 0.0) } else { by }));
    }
}

fn listen_to_keys(pane: MapPane, surface: &HtmlElement) {
    on(surface, "keydown", move |event: KeyboardEvent| {
        if is_typing(&event) || is_composing(&event) {
            return;
        }
        let (name, code) = (event.key(), event.code());
        let (shift, alt) = (event.shift_key(), event.alt_key());
        let modifier = event.ctrl_key() || event.meta_key();
        let command = Key { name: &name, code: &code, shift, alt, modifier }.command();
        let is_on_card =
            owner(&event_target(&event)).is_some_and(|id| CardId::parse(&id).is_some());
        match command {
            Some(Command::AddChild) if !is_on_card => return,
            Some(command) if event.repeat() => dispatch(MapIntent::Repeat(command)),
            Some(command) => dispatch(MapIntent::Run(command)),
            None if name == " " => put(&pane.shown.is_space_down, true),
            None => return,
        }
        event.prevent_default();
    });
    // Whatever puts the focus on a card, such as a screen reader, selects it.
    on(surface, "focusin", move |event: Event| {
        if let Some(id) = owner(&event_target(&event)) {
            dispatch(MapIntent::Focused(CardId::parse(&id), LinkId::parse(&id)));
        }
    });

    // Space also works while only the pointer is on the map, unless a control has a use for it.
    let space = move |event: KeyboardEvent, is_down: bool| {
        let is_free = || event.target() == document().body().map(Into::into);
        if event.key() == " " && (!is_down || is_free()) {
            put(&pane.shown.is_space_down, is_down);
        }
    };
    on(&window(), "keydown", move |event| space(event, true));
    on(&window(), "keyup", move |event| space(event, false));
    on(&window(), "blur", move |_: Event| put(&pane.shown.is_space_down, false));
}

/// The id of the card or link that an element is part of.
fn owner(element: &Element) -> Option<String> {
    element.closest("[data-id]").ok()??.get_attribute("data-id")
}

fn grip(target: &Element) -> Option<Grip> {
    let card = || CardId::parse(&owner(target)?);
    match target.closest("[data-grip]").ok()??.get_attribute("data-grip")?.as_str() {
        "card" => card().map(Grip::Card),
        "port" => card().map(Grip::Port),
        "resizer" => card().map(Grip::Resizer),
        "nesting" => card().map(Grip::Nesting),
        "collapse" => card().map(Grip::Collapse),
        "link" => LinkId::parse(&owner(target)?).map(Grip::Link),
        "from" => Some(Grip::End(End::From)),
        _ => Some(Grip::End(End::To)),
    }
}
