//! What is selected in the chat. Text can be clipped where it lies inside an element with
//! `data-turn` (and `data-reply`, for the coach's) or `data-aside`.

use crate::platform;
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::selection::{in_reply, in_text};
use mindmap_core::{Clipping, Project, TurnId};
use std::sync::LazyLock;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, Node, Range, Selection};

/// The event does not reach the window, so the page listens once for every log that it will have.
/// It also comes late, so the app's own changes do not wait for it.
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(|| {
    platform::listen(&document(), "selectionchange", |_: Event| CHANGED.notify());
    ArcTrigger::new()
});

/// Offers the selection menu while text in `log` is selected.
#[component]
pub fn Clippable(log: NodeRef<Div>) -> impl IntoView {
    let is_selecting = Memo::new(move |_| range_in(log).is_some());
    move || {
        is_selecting
            .get()
            .then(|| lazy_view!(extras, (log: NodeRef<Div>) => super::menu::menu(log)))
    }
}

/// For those with no pointer: selects all of the turn's last element that matches `selector`.
pub fn select_button(message: &str, selector: &'static str) -> AnyView {
    let select = move |event: MouseEvent| {
        let turn = event_target::<Element>(&event).closest(".turn").ok()??;
        selection()?.select_all_children(&*within(&turn, selector).pop()?).ok()?;
        CHANGED.notify();
        Some(())
    };
    view! { <button class="link" on:click=move |event| _ = select(event)>{t!(message)}</button> }
        .into_any()
}

pub(super) fn clear() {
    _ = selection().map(|selection| selection.remove_all_ranges());
    CHANGED.notify();
}

fn selection() -> Option<Selection> {
    window().get_selection().ok()?
}

/// The selection, if it starts in `log`. The caller runs again when it changes.
pub(super) fn range_in(log: NodeRef<Div>) -> Option<Range> {
    CHANGED.track();
    let (selection, log) = (selection()?, log.try_get_untracked()??);
    let is_here = log.contains(selection.anchor_node().as_ref());
    selection.get_range_at(0).ok().filter(|range| is_here && !range.collapsed())
}

/// One clipping for each message that the range reaches into.
pub(super) fn clippings(project: &Project, log: &Element, range: &Range) -> Vec<Clipping> {
    let clipping = |element: &Element| {
        let start = offset_in(element, &range.start_container().ok()?, range.start_offset().ok()?)?;
        let units =
            start..offset_in(element, &range.end_container().ok()?, range.end_offset().ok()?)?;
        if let Some(answer) = element.get_attribute("data-aside") {
            return Clipping::of_aside(project, &in_reply(&answer, units)?.1);
        }
        let id = TurnId::parse(&element.get_attribute("data-turn")?)?;
        let turn = project.turn(id)?;
        let Some(index) = element.get_attribute("data-reply").and_then(|it| it.parse().ok()) else {
            return Clipping::of_message(project, id, in_text(&turn.message, &units));
        };
        let (span, words) = in_reply(&turn.texts().nth(index)?.text, units)?;
        Clipping::of_reply(id, index, span, &words)
    };
    let is_reached = |element: &&Element| range.intersects_node(element).unwrap_or(false);
    within(log, "[data-turn], [data-aside]")
        .iter()
        .filter(is_reached)
        .filter_map(clipping)
        .collect()
}

/// Moves one end of the selection by a word.
pub(super) fn adjust(is_end: bool, direction: &str) -> Option<()> {
    let selection = selection()?;
    let range = selection.get_range_at(0).ok()?;
    let start = (range.start_container().ok()?, range.start_offset().ok()?);
    let end = (range.end_container().ok()?, range.end_offset().ok()?);
    let (fixed, moved) = if is_end { (start, end) } else { (end, start) };
    let reset = || selection.set_base_and_extent(&fixed.0, fixed.1, &moved.0, moved.1).ok();
    reset()?;
    selection.modify("extend", direction, "word").ok()?;
    if selection.is_collapsed() { reset() } else { Some(()) }
}

/// How much of the element's text comes before a point.
fn offset_in(element: &Element, node: &Node, offset: u32) -> Option<u32> {
    let before = Range::new().ok()?;
    before.select_node_contents(element).ok()?;
    match before.compare_point(node, offset).ok()? {
        ..0 => return Some(0),
        0 => before.set_end(node, offset).ok()?,
        _ => {}
    }
    Some(before.to_string().length())
}

fn within(element: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = element.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}
