//! The page's text selection.

use super::scroll_to;
use crate::platform;
use leptos::prelude::*;
use std::ops;
use std::sync::LazyLock;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, Node, Range, ScrollLogicalPosition, Selection};

/// The browser's event comes late, so the app's own changes do not wait for it.
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(|| {
    platform::listen(&document(), "selectionchange", |_: Event| CHANGED.notify());
    ArcTrigger::new()
});

/// For those with no pointer: selects all of the turn's last element that matches `selector`.
pub fn select_button(message: &str, selector: &'static str) -> AnyView {
    let select = move |event: MouseEvent| {
        let turn = event_target::<Element>(&event).closest(".turn").ok()??;
        let element = descendants(&turn, selector).pop()?;
        scroll_to(&element, ScrollLogicalPosition::Nearest);
        selection()?.select_all_children(&element).ok()?;
        CHANGED.notify();
        Some(())
    };
    view! {
        <button class="link" on:click=move |event| _ = select(event)>
            {t!(message)}
        </button>
    }
    .into_any()
}

/// The selection, if it starts in `container`. A reactive caller runs again when it changes.
pub fn range_in(container: &Element) -> Option<Range> {
    CHANGED.track();
    let selection = selection()?;
    let is_here = container.contains(selection.anchor_node().as_ref());
    selection.get_range_at(0).ok().filter(|range| is_here && !range.collapsed())
}

/// Each element matching `selector` that the selection reaches into, with the UTF-16 units of its
/// text that are selected.
pub fn parts(container: &Element, selector: &str) -> Vec<(Element, ops::Range<u32>)> {
    let Some(range) = range_in(container) else { return Vec::new() };
    let part = |element: Element| {
        range.intersects_node(&element).ok().filter(|&is_reached| is_reached)?;
        let start =
            offset_in(&element, &range.start_container().ok()?, range.start_offset().ok()?)?;
        let end = offset_in(&element, &range.end_container().ok()?, range.end_offset().ok()?)?;
        Some((element, start..end))
    };
    descendants(container, selector).into_iter().filter_map(part).collect()
}

pub fn clear() {
    _ = selection().map(|selection| selection.remove_all_ranges());
    CHANGED.notify();
}

/// Moves one end of the selection a word to the "left" or "right".
pub fn adjust(is_end: bool, direction: &str) -> Option<()> {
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

fn selection() -> Option<Selection> {
    window().get_selection().ok()?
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

fn descendants(element: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = element.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}
