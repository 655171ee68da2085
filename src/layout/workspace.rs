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
use futures::FutureExt;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::coach::Screen;
use mindmap_app::layout::Side;
use mindmap_app::{PageIntent, StartWorkspace};
use std::time::Duration;
use web_sys::{Event, KeyboardEvent};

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

const RETRY_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
struct HasArrived(RwSignal<bool>);

/// Returns whether the chunk is here.
pub async fn fetch() -> bool {
    lazy_task!(workspace, () => ()).await.is_ok()
}

/// Fetches the chunk, and then the offline copy. The signal turns true once the regions are drawn.
pub fn fetch_when_due() -> RwSignal<bool> {
    let is_due = is_due();
    let has_arrived = RwSignal::new(is_due.get_untracked() && fetch().now_or_never() == Some(true));
    provide_context(HasArrived(has_arrived));
    Effect::new(move || {
        if is_due.get() {
            spawn_local(async move {
                while !fetch().await {
                    dispatch(PageIntent::CodeUnavailable);
                    sleep(RETRY_EVERY).await;
                }
                has_arrived.maybe_update(|has_arrived| !std::mem::replace(has_arrived, true));
                opening::keep_for_offline();
            });
        }
    });
    has_arrived
}

/// A message that was sent before the app had started gets its answer first, and signing in
/// comes first too, unless the writer reaches for something else.
fn is_due() -> Memo<bool> {
    let is_needless =
        model(|app| app.awaits_early_answer() || matches!(app.screen(), Screen::Connect(_)));
    let has_reached = RwSignal::new(false);
    for name in ["pointerdown", "dragenter"] {
        on(&window(), name, move |_: Event| has_reached.set(true));
    }
    on(&window(), "keydown", move |event: KeyboardEvent| {
        if event.key() == "Tab" {
            has_reached.set(true);
        }
    });
    Memo::new(move |was_due: Option<&bool>| {
        was_due == Some(&true) || has_reached.get() || !is_needless.get()
    })
}

pub fn region(region: Region) -> AnyView {
    let HasArrived(has_arrived) = expect_context();
    let meanwhile: fn() -> AnyView = match region {
        Region::Header => || view! { <div class="header"><h1>"Mindmap"</h1></div> }.into_any(),
        Region::Splitter(_) => || view! { <div class="splitter"></div> }.into_any(),
        Region::PaneTabs => || view! { <div class="pane-tabs"></div> }.into_any(),
        _ => || ().into_any(),
    };
    (move || match has_arrived.get() {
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
