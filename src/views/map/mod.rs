//! The map. It sends events to the app, and draws the frames that come back: elements while cards
//! are large enough to read, and one canvas for the far view.

mod bars;
mod cards;
mod css;
mod editor;
mod help;
mod input;
mod keyed;
mod overlay;
mod paint;
mod pane;
mod render;
mod titles;

pub use help::keys;

use crate::runtime::{dispatch, model, read};
use crate::widgets::copy_and_paste_cards;
use bars::{Actions, Toolbar, Zoom};
use cards::{Cards, Links};
use editor::Editor;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::map::MapIntent;
use mindmap_app::target::Target;
use mindmap_canvas::{Host, Rect, Vec2};
use overlay::{Ink, Minimap, Overlay};
use pane::{MapPane, NextFocus};
use titles::Titles;

/// The bars are left out while `are_cards_alone`.
pub fn map(
    are_cards_alone: ReadSignal<bool>,
    demo_button: fn() -> AnyView,
    share: fn() -> AnyView,
) -> AnyView {
    let pane = MapPane::default();
    let shown = pane.shown;
    dispatch(MapIntent::Mounted);
    Effect::new(move || {
        if read(|app| matches!(app.target(), Some(Target::Card(_) | Target::Link(_)))) {
            pane.focus(NextFocus::Take);
            dispatch(MapIntent::Invalidate);
        }
    });
    input::listen(pane);
    copy_and_paste_cards(pane.surface, Host::Map);
    bars::report_size(pane);
    render::start(pane);

    let has_cards = model(App::has_cards);
    let is_blank = Memo::new(move |_| !has_cards.get() && shown.editor.read().is_none());
    let invitation = move || {
        view! {
            <div class="map-empty">
                <h2>{t!("map-empty-title")}</h2>
                <p>{t!("map-empty-text")}</p>
                <div class="row">{demo_button()}</div>
            </div>
        }
    };
    let has_bars = move || !are_cards_alone.get();
    let sheet = shown.sheet;
    let paper = move || {
        let sheet = sheet.get();
        format!("{};{}", css::placed(Rect::new(Vec2::ZERO, sheet.size)), css::dots(sheet.camera))
    };
    view! {
        <section class="map" aria-label=t!("map") node_ref=pane.section>
            <Show when=has_bars>
                <Toolbar pane />
            </Show>
            <div
                class="map-surface"
                node_ref=pane.surface
                role="application"
                tabindex="0"
                aria-label=t!("map-surface")
                aria-description=t!("map-surface-hint")
                class:far=move || !sheet.get().is_near
                class:picking=move || shown.pick.get().is_some()
                class:grabbing=move || shown.is_space_down.get()
            >
                <div class="map-sheet" style:transform=move || css::transform(shown.drift.get())>
                    <div class="map-paper" prop:style=paper>
                        <canvas node_ref=pane.canvas aria-hidden="true"></canvas>
                        <Ink pane />
                        <div
                            class="map-world"
                            style:transform=move || css::transform(sheet.get().camera)
                        >
                            <Cards pane />
                            <Links pane />
                            <Editor pane />
                        </div>
                        <Titles pane />
                        <Overlay pane />
                    </div>
                </div>
                <div class="map-glass" hidden=move || !shown.is_wheeling.get()></div>
            </div>
            {move || is_blank.get().then(&invitation)}
            <Minimap pane />
            <Show when=has_bars>
                <div class="map-foot" node_ref=pane.foot>
                    <Actions pane />
                    {share()}
                    <Zoom pane />
                </div>
            </Show>
        </section>
    }
    .into_any()
}
