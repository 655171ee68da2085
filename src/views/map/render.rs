//! Turns the board's frames into signals and paint.

use super::keyed::{Rows, put, sync};
use super::paint::paint;
use super::pane::{MapPane, NextFocus};
use crate::platform::canvas::Easel;
use crate::runtime::{dispatch, peek, read};
use crate::widgets::{holds_focus, on, on_resize};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::map::MapIntent;
use mindmap_canvas::{
    Camera, CardFace, EditorFace, Frame, LinkFace, Offers, Overlay, Pick, Rect, Sheet, Stage,
    Stroke, Title, Vec2,
};
use mindmap_core::{CardId, LinkId, Text};
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// How long the camera must be still before the map is drawn sharp and its place remembered.
const REST: Duration = Duration::from_millis(100);

/// What the views show. Whatever changes on every move has a signal of its own.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub sheet: RwSignal<Sheet>,
    pub drift: RwSignal<Camera>,
    pub percent: RwSignal<u32>,
    pub carried: RwSignal<Vec2>,
    pub cards: Rows<CardId, CardFace>,
    pub links: Rows<LinkId, LinkFace>,
    pub strokes: RwSignal<Vec<Stroke>>,
    pub branches: RwSignal<Vec<Stroke>>,
    pub carried_branches: RwSignal<Vec<Stroke>>,
    pub titles: Rows<CardId, Title>,
    pub editor: RwSignal<Option<EditorFace>>,
    pub overlay: RwSignal<Overlay>,
    pub outlined: RwSignal<Vec<Rect>>,
    pub pick: RwSignal<Option<Pick>>,
    pub offers: RwSignal<Offers>,
    pub isolated: RwSignal<Option<String>>,
    pub has_levels: RwSignal<bool>,
    /// The part of the minimap that the pane shows, if there is a minimap.
    pub seen: RwSignal<Option<Rect>>,
    /// The words of a far card under the pointer, and where in the pane they go.
    pub preview: RwSignal<Option<(Vec2, Text)>>,
    /// A pane of glass covers the cards meanwhile, so the browser need not find the one hovered.
    pub is_wheeling: RwSignal<bool>,
    pub is_space_down: RwSignal<bool>,
}

pub fn start(pane: MapPane) {
    let easels = <[Easel; 2]>::default();
    let is_waiting = StoredValue::new(false);
    Effect::new(move |before: Option<Camera>| {
        read(App::watch_map);
        untrack(|| draw(pane, &easels));
        let camera = camera();
        let is_moving = before != Some(camera) || pane.shown.is_wheeling.get_untracked();
        if is_moving && !is_waiting.get_value() {
            await_rest(pane, is_waiting, camera);
        }
        camera
    });

    pane.surface.on_load(move |surface| {
        let observed = surface.clone();
        let resize = move || {
            let size = Vec2::new(surface.client_width().into(), surface.client_height().into());
            dispatch(MapIntent::Resized(size));
        };
        resize();
        on_resize(&observed, resize);
    });

    if let Ok(Some(scheme)) = window().match_media("(prefers-color-scheme: dark)") {
        on(&scheme, "change", |_: web_sys::Event| dispatch(MapIntent::ColoursChanged));
    }
}

fn camera() -> Camera {
    peek(|app| app.board().camera())
}

fn await_rest(pane: MapPane, is_waiting: StoredValue<bool>, before: Camera) {
    is_waiting.set_value(true);
    let check = move || match camera() {
        _ if is_waiting.is_disposed() => {}
        camera if camera != before => await_rest(pane, is_waiting, camera),
        _ => {
            is_waiting.set_value(false);
            put(&pane.shown.is_wheeling, false);
            dispatch(MapIntent::CameraStopped);
        }
    };
    set_timeout(check, REST);
}

fn draw(pane: MapPane, [easel, small_easel]: &[Easel; 2]) {
    dispatch(MapIntent::Draw);
    let Some(frame) = peek(App::take_frame) else { return };
    let Frame { sheet, drift, carried, overlay, picture, stage, minimap } = frame;
    let shown = pane.shown;
    put(&shown.sheet, sheet);
    put(&shown.drift, drift);
    // In the midst of a zoom the figure moves in steps, which spares most frames a layout.
    let percent = (sheet.camera.zoom * drift.zoom * 100.0).round().max(1.0) as u32;
    if stage.is_some() || percent.abs_diff(shown.percent.get_untracked()) * 8 > percent {
        put(&shown.percent, percent);
    }
    put(&shown.carried, carried);
    put(&shown.overlay, overlay);
    put(&shown.seen, minimap.as_ref().map(|minimap| minimap.seen));
    let small = minimap.map(|minimap| (pane.minimap, small_easel, minimap.sheet, minimap.picture));
    for (canvas, easel, sheet, picture) in
        small.into_iter().chain([(pane.canvas, easel, sheet, picture)])
    {
        if let Some((canvas, picture)) = canvas.get_untracked().zip(picture) {
            paint(easel.canvas(), &sheet, &picture);
            easel.show_on(&canvas);
        }
    }

    if let Some(stage) = stage {
        show_stage(pane, stage);
    }
}

fn show_stage(pane: MapPane, stage: Stage) {
    let shown = pane.shown;
    let link = stage.links.iter().find(|(_, face)| face.is_selected).map(|(id, _)| id.to_string());
    let holder = match &stage.editor {
        Some(editor) if editor.is_active => Some("textarea".to_owned()),
        _ => stage.current.map(|id| id.to_string()).or(link).map(|id| format!("[data-id={id}]")),
    };
    let was_focused = holds_focus(pane.section.get_untracked());
    if holds_focus(pane.surface.get_untracked().map(HtmlElement::from)) {
        pane.focus(NextFocus::Keep);
    }
    sync(shown.cards, stage.cards);
    sync(shown.links, stage.links);
    sync(shown.titles, stage.titles);
    put(&shown.strokes, stage.strokes);
    put(&shown.branches, stage.branches);
    put(&shown.carried_branches, stage.carried_branches);
    put(&shown.editor, stage.editor);
    put(&shown.outlined, stage.outlined);
    put(&shown.pick, stage.pick);
    put(&shown.offers, stage.offers);
    put(&shown.isolated, stage.isolated);
    put(&shown.has_levels, stage.has_levels);
    // This runs after the effects that the signals above have woken, and before the next paint.
    spawn_local(async move {
        measure_cards(pane);
        pane.move_focus(holder, was_focused);
    });
}

/// Tells the board how tall the words of the drawn cards really are.
fn measure_cards(pane: MapPane) -> Option<()> {
    let heads = pane.surface.try_get_untracked()??.query_selector_all(".map-head").ok()?;
    let rows = pane.shown.cards.get_untracked();
    if heads.length() as usize != rows.len() {
        return None;
    }
    let height = |index| Some(heads.get(index)?.unchecked_into::<HtmlElement>().offset_height());
    let heights = rows.iter().zip(0..).filter_map(|((id, _), index)| {
        Some((*id, f64::from(height(index).filter(|&height| height > 0)?)))
    });
    dispatch(MapIntent::Measured(heights.collect()));
    Some(())
}
