//! The views that stand around the chat. They are one chunk, so that a first answer need not wait
//! for them.

use super::dialog::OpenDialog;
use super::header::Header;
use super::pane_tabs::PaneTabs;
use super::project::demo_button;
use super::side_panel::SidePanel;
use super::splitter::Splitter;
use crate::platform::opening;
use crate::runtime::{dispatch, model};
use crate::views::{authorship, import_export, map};
use crate::widgets::on;
use leptos::prelude::*;
use mindmap_app::layout::Side;
use mindmap_app::{App, StartWorkspace};
use web_sys::Event;

#[derive(Clone, Copy)]
pub enum Region {
    Header,
    Splitter(Side),
    Map,
    SidePanel,
    PaneTabs,
    FileDrop,
    Dialog,
}

/// Whether the regions may be fetched.
#[derive(Clone, Copy)]
struct IsDue(Memo<bool>);

/// Fetches the chunk. If that fails, each region says so and tries again.
pub async fn preload() {
    _ = lazy_task!(workspace, () => ()).await;
}

/// Holds the regions and the offline copy back while a message that was sent before the app had
/// started waits for its answer, unless the writer presses anything.
pub fn wait_for_early_answer() {
    let is_awaited = model(App::awaits_early_answer);
    let has_pressed = RwSignal::new(false);
    on(&window(), "pointerdown", move |_: Event| has_pressed.set(true));
    let is_due = Memo::new(move |was_due: Option<&bool>| {
        was_due == Some(&true) || has_pressed.get() || !is_awaited.get()
    });
    provide_context(IsDue(is_due));
    Effect::new(move || {
        if is_due.get() {
            opening::keep_for_offline();
        }
    });
}

pub fn region(region: Region) -> AnyView {
    let IsDue(is_due) = expect_context();
    let meanwhile: fn() -> AnyView = match region {
        Region::Header => || view! { <div class="header"><h1>"Mindmap"</h1></div> }.into_any(),
        Region::Splitter(_) => || view! { <div class="splitter"></div> }.into_any(),
        Region::PaneTabs => || view! { <div class="pane-tabs"></div> }.into_any(),
        _ => || ().into_any(),
    };
    (move || match is_due.get() {
        true => lazy_view!(workspace, (region: Region) => draw(region), meanwhile),
        false => meanwhile(),
    })
    .into_any()
}

fn draw(region: Region) -> AnyView {
    dispatch(StartWorkspace);
    match region {
        Region::Header => Header().into_any(),
        Region::Splitter(side) => view! { <Splitter side /> }.into_any(),
        Region::Map => map::map(demo_button, authorship::share),
        Region::SidePanel => SidePanel().into_any(),
        Region::PaneTabs => PaneTabs().into_any(),
        Region::FileDrop => import_export::file_drop().into_any(),
        Region::Dialog => OpenDialog().into_any(),
    }
}
