//! The views that are fetched on first use, all in one chunk.

use crate::views::{
    archive, authorship, branches, brief, chat, clips, dictation, import_export, map,
};
use crate::views::{coach, outline, projects, reading, settings, side_chats, sources, wordings};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::navigation::Dialog;

#[derive(Clone, Copy)]
pub enum Panel {
    Dialog(Dialog),
    ProjectMenu,
    ExportMenu,
    Outline,
    Sources,
    BesidePage,
    Clips,
    Branches,
    BranchBanner,
    SideChats,
    /// For text selected in this log.
    SelectionMenu(NodeRef<Div>),
    Dictation,
}

pub fn panel(panel: Panel) -> AnyView {
    lazy_view!(panels, (panel: Panel) => draw(panel))
}

fn draw(panel: Panel) -> AnyView {
    match panel {
        Panel::Dialog(dialog) => dialog_content(dialog),
        Panel::ProjectMenu => projects::menu(super::project::demo_button),
        Panel::ExportMenu => import_export::export_menu(),
        Panel::Outline => outline::outline(),
        Panel::Sources => sources::sources(),
        Panel::BesidePage => super::beside_page::beside_page(),
        Panel::Clips => clips::library(),
        Panel::Branches => branches::tree(),
        Panel::BranchBanner => branches::banner(),
        Panel::SideChats => side_chats::side_chats(selection_menu),
        Panel::SelectionMenu(log) => clips::selection_menu(log),
        Panel::Dictation => dictation::listening(),
    }
}

/// Offers the selection menu while text in `log` is selected.
pub fn selection_menu(log: NodeRef<Div>) -> AnyView {
    let is_selecting = clips::is_selecting_in(log);
    (move || is_selecting.get().then(|| panel(Panel::SelectionMenu(log)))).into_any()
}

fn dialog_content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Settings => settings::settings(),
        Dialog::Levels => settings::level_explanations(),
        Dialog::Projects => projects::manager(),
        Dialog::RenameProject => projects::rename_form(),
        Dialog::Archive => archive::archive(),
        Dialog::Waiting => chat::waiting(),
        Dialog::Brief => brief::brief(),
        Dialog::Authorship => authorship::authorship(),
        Dialog::OpenedFiles => import_export::opened_files(),
        Dialog::OpenDraft => import_export::draft_question(),
        Dialog::LaunchDocument => coach::document_question(),
        Dialog::ConnectCoach => coach::connect_dialog(),
        Dialog::NewBranch => branches::form(),
        Dialog::BranchOverview => branches::overview(),
        Dialog::MapKeys => map::keys(),
        Dialog::Reading => reading::reading(),
        Dialog::Wordings => wordings::wordings(),
        Dialog::DictationConsent => dictation::consent(),
        // It is in the first load, so that it takes the keys typed just after its shortcut.
        Dialog::Find => ().into_any(),
    }
}
