//! The bar across the top.

use super::panels::{Panel, panel};
use crate::runtime::{dispatch, model};
use crate::views::coach::CoachBadge;
use crate::views::settings::{LevelPicker, StudyChip};
use crate::views::{import_export, projects};
use crate::widgets::{Menu, dialog_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::layout::{LayoutIntent, View};
use mindmap_app::navigation::Dialog;

#[component]
pub fn Header() -> impl IntoView {
    let is_expanded = RwSignal::new(false);
    let shown = model(App::shown_view);
    let choice = move |(view, name): (View, &str)| {
        view! {
            <button
                role="tab"
                aria-selected=move || (shown.get() == view).to_string()
                on:click=move |_| dispatch(LayoutIntent::ChooseView(view))
            >
                {t!(name)}
            </button>
        }
    };
    view! {
        <header class="header" class:expanded=is_expanded>
            <h1>"Mindmap"</h1>
            <Menu label=projects::title() class="title">
                {panel(Panel::ProjectMenu)}
            </Menu>
            {projects::saved_indicator()}
            <div class="view-switch" role="tablist">
                {[(View::Plan, "view-plan"), (View::Write, "view-write")].map(choice)}
            </div>
            <CoachBadge />
            <button
                class="quiet more"
                aria-expanded=move || is_expanded.get().to_string()
                on:click=move |_| is_expanded.set(!is_expanded.get())
            >
                {t!("more")}
            </button>
            <div class="tools">
                <LevelPicker />
                {import_export::copy_map_button()}
                {import_export::import_map_button()}
                <Menu label=t!("export") class="end export">
                    {panel(Panel::ExportMenu)}
                </Menu>
                <StudyChip />
                {dialog_button("settings", "quiet", Dialog::Settings)}
            </div>
        </header>
    }
}
