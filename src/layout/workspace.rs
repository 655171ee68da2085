//! The views that stand around the chat. They are fetched after it, so that a first answer need not
//! wait for them, and the map apart from the others, so that a project's cards need not either.

use super::dialog::OpenDialog;
use super::header::Header;
use super::loading::Progress;
use super::pane_tabs::PaneTabs;
use super::project::demo_button;
use super::side_panel::SidePanel;
use super::splitter::Splitter;
use crate::views::{authorship, import_export, map};
use leptos::prelude::*;
use mindmap_app::layout::Side;

#[derive(Clone, Copy)]
pub enum Region {
    Header,
    Splitter(Side),
    SidePanel,
    PaneTabs,
    FileDrop,
    Dialog,
}

pub fn map() -> impl IntoView {
    let Progress { has_map, are_cards_alone, .. } = expect_context();
    let are_cards_alone = are_cards_alone.read_only();
    move || {
        has_map.get().then(|| {
            lazy_view!(map, (are_cards_alone: ReadSignal<bool>) => {
                map::map(are_cards_alone, demo_button, authorship::share)
            })
        })
    }
}

pub fn region(region: Region) -> AnyView {
    let Progress { has_workspace, .. } = expect_context();
    let meanwhile: fn() -> AnyView = match region {
        Region::Header => || {
            view! {
                <div class="header">
                    <h1>"Mindmap"</h1>
                </div>
            }
            .into_any()
        },
        Region::Splitter(_) => || view! { <div class="splitter"></div> }.into_any(),
        Region::PaneTabs => || view! { <div class="pane-tabs"></div> }.into_any(),
        _ => || ().into_any(),
    };
    (move || match has_workspace.get() {
        true => lazy_view!(workspace, (region: Region) => draw(region), meanwhile),
        false => meanwhile(),
    })
    .into_any()
}

fn draw(region: Region) -> AnyView {
    match region {
        Region::Header => Header().into_any(),
        Region::Splitter(side) => view! { <Splitter side /> }.into_any(),
        Region::SidePanel => SidePanel().into_any(),
        Region::PaneTabs => PaneTabs().into_any(),
        Region::FileDrop => import_export::file_drop().into_any(),
        Region::Dialog => OpenDialog().into_any(),
    }
}
