//! The map. `mindmap_canvas::Board` decides everything; this folder feeds it events and draws its
//! frames: elements for the cards that can be read, and one canvas for links and the far view.

mod bars;
mod cards;
mod clipboard;
mod editor;
mod help;
mod input;
mod keyed;
mod listening;
mod measure;
mod overlay;
mod paint;
mod pane;
mod render;

use crate::authorship::Share;
use crate::desk::Target;
use crate::store::Topic;
use bars::{Actions, Toolbar, Zoom};
use cards::{Cards, Links};
use editor::Editor;
use help::Help;
use leptos::prelude::*;
use overlay::{Minimap, Overlay};
use pane::Pane;
use render::{Focus, pixels, transform};

/// `children` are offered while the map is empty.
#[component]
pub fn MapPane(children: ChildrenFn) -> impl IntoView {
    let pane = Pane::new();
    let Pane { desk, store, shown, .. } = pane;
    Effect::new(move || {
        let selection = desk.selection.get();
        pane.update(|board, map| board.select(map, selection));
    });
    Effect::new(move || {
        match desk.target.get() {
            Some(Target::Card(id)) => pane.update(|board, map| board.show_card(map, id)),
            Some(Target::Link(id)) => pane.update(|board, map| board.show_link(map, id)),
            _ => return,
        }
        pane.focus(Focus::Take);
    });
    input::listen(pane);
    clipboard::listen(pane);
    render::start(pane);

    let is_blank = Memo::new(move |_| {
        store.watch(Topic::Outline, |project| project.map().card_count() == 0)
            && shown.editor.read().is_none()
    });
    let invitation = move || {
        view! {
            <div class="map-empty">
                <h2>{t!("map-empty-title")}</h2>
                <p>{t!("map-empty-text")}</p>
                <div class="row">{children()}</div>
            </div>
        }
    };
    let sheet = shown.sheet;
    view! {
        <section class="map" aria-label=t!("map") node_ref=pane.section>
            <Toolbar pane />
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
                <div
                    class="map-sheet"
                    style:inline-size=move || pixels(sheet.get().size.x)
                    style:block-size=move || pixels(sheet.get().size.y)
                    style:transform=move || transform(shown.drift.get())
                    style:background-size=move || dots(sheet.get().camera.zoom)
                    style:background-position=move || render::pair(sheet.get().camera.offset)
                >
                    <canvas node_ref=pane.canvas aria-hidden="true"></canvas>
                    <div class="map-world" style:transform=move || transform(sheet.get().camera)>
                        <Cards pane />
                        <Links pane />
                        <Editor pane />
                    </div>
                    <Overlay pane />
                </div>
            </div>
            {move || is_blank.get().then(&invitation)}
            <Minimap pane />
            <div class="map-foot">
                <Actions pane />
                <Share />
                <Zoom pane />
            </div>
            <Help open=shown.is_helping />
        </section>
    }
}

/// The spacing of the desk's dots, which thin out as the map recedes.
fn dots(zoom: f64) -> String {
    let spacing = pixels(24.0 * zoom * (0.7 / zoom).log2().ceil().max(0.0).exp2());
    format!("{spacing} {spacing}")
}
