//! The map. `mindmap_canvas::Board` decides everything; this folder feeds it events and draws its
//! frames: elements while cards are large enough to read, and one canvas for the far view.

mod bars;
mod cards;
mod clipboard;
mod css;
mod editor;
mod help;
mod input;
mod keyed;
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
use mindmap_canvas::{Rect, Vec2};
use overlay::{Ink, Minimap, Overlay};
use pane::Pane;
use render::Focus;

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
    let paper = move || {
        let sheet = sheet.get();
        format!("{};{}", css::placed(Rect::new(Vec2::ZERO, sheet.size)), css::dots(sheet.camera))
    };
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
                <div class="map-sheet" style:transform=move || css::transform(shown.drift.get())>
                    <div class="map-paper" prop:style=paper>
                        <canvas node_ref=pane.canvas aria-hidden="true"></canvas>
                        <Ink pane />
                        <div class="map-world" style:transform=move || css::transform(sheet.get().camera)>
                            <Cards pane />
                            <Links pane />
                            <Editor pane />
                        </div>
                        <Overlay pane />
                    </div>
                </div>
                <div class="map-glass" hidden=move || !shown.is_wheeling.get()></div>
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
