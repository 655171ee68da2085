//! Puts the views on the page. No other code mounts one.

mod beside_page;
mod dialog;
mod header;
mod loading;
mod opening;
mod pane_tabs;
mod panels;
mod project;
mod side_panel;
mod splitter;
mod workspace;

use crate::runtime::{dispatch, model};
use crate::views::coach::ConnectScreen;
use crate::views::notice::Notice;
use crate::views::{authorship, import_export};
use crate::widgets::{guard_presses, is_shortcut, is_typing, on};
use leptos::prelude::*;
use loading::Progress;
use mindmap_app::coach::Screen;
use mindmap_app::navigation::NavigationIntent;
use mindmap_app::{App, PageIntent};
use project::ProjectLayout;
use web_sys::KeyboardEvent;
use workspace::{Region, region};

#[component]
pub fn Page() -> impl IntoView {
    let progress = Progress::default();
    provide_context(progress);
    loading::start(progress);
    opening::take_over_when_ready(progress);
    move || progress.has_taken_over.get().then(|| untrack(CurrentScreen))
}

#[component]
fn CurrentScreen() -> impl IntoView {
    guard_presses();
    let screen = model(App::screen);
    let is_reviewing = model(App::is_reviewing);
    let Progress { has_workspace, .. } = expect_context();
    let has_dialog = model(move |app| {
        has_workspace.get() && app.open_dialog().is_some() && app.screen() == Screen::App
    });
    view! {
        {move || match screen.get() {
            _ if is_reviewing.get() => {
                lazy_view!(panels, () => (authorship::review_page(), import_export::file_drop()))
            }
            Screen::App => Workspace().into_any(),
            screen => view! { <ConnectScreen screen /> }.into_any(),
        }}
        // A dialog makes the rest of the page inert, so it shows the notice itself.
        {move || (!has_dialog.get()).then(Notice)}
    }
}

#[component]
fn Workspace() -> impl IntoView {
    on(&window(), "keydown", on_shortcut);
    let project = model(App::project_id);
    view! {
        // Keyed, so that another project gets new elements and not the last one's, rebuilt.
        <For each=move || project.get() key=|&id| id children=|_| ProjectLayout() />
        {region(Region::Dialog)}
    }
}

fn on_shortcut(event: KeyboardEvent) {
    if is_shortcut(&event, 'k') {
        dispatch(NavigationIntent::Find);
    } else if is_typing(&event) || event.default_prevented() {
        return;
    } else if is_shortcut(&event, 'z') && !event.shift_key() {
        dispatch(PageIntent::Undo);
    } else if is_shortcut(&event, 'z') || is_shortcut(&event, 'y') {
        dispatch(PageIntent::Redo);
    } else {
        return;
    }
    event.prevent_default();
}
