//! Storage, other tabs and the folder of copies.

use crate::platform::leaving::Warning;
use crate::platform::{database, folder, storage, tabs};
use crate::runtime::{dispatch, recovery};
use mindmap_app::projects::{
    FolderEffect, FolderIntent, FolderState, ProjectsEffect, Space, StorageEvent,
};
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    static WARNING: RefCell<Option<Warning>> = RefCell::default();
}

pub fn perform(effect: ProjectsEffect) {
    match effect {
        ProjectsEffect::Announce(id) => {
            tabs::announce(&id.map(|id| id.to_string()).unwrap_or_default())
        }
        ProjectsEffect::Watch(tab) => spawn_local(async move {
            mindmap_storage::wait_until_closed(&tabs::Tabs, tab).await;
            dispatch(StorageEvent::Closed(tab));
        }),
        ProjectsEffect::Request(request, reply) => {
            spawn_local(async move { dispatch(reply.with(database::perform(request).await)) });
        }
        ProjectsEffect::GuardUnstored(records) => {
            WARNING.set(records.is_some().then(Warning::raise));
            recovery::keep_unstored(records.unwrap_or_default());
        }
        ProjectsEffect::MeasureSpace(reply) => spawn_local(async move {
            let percent_used = storage::percent_used().await;
            dispatch(reply.with(Space { percent_used, is_persistent: storage::persist().await }));
        }),
        ProjectsEffect::Folder(_) if !folder::is_supported() => {}
        ProjectsEffect::Folder(effect) => spawn_local(use_folder(effect)),
    }
}

async fn use_folder(effect: FolderEffect) {
    match effect {
        FolderEffect::Check => {}
        FolderEffect::Choose => {
            if folder::choose().await.is_some() {
                dispatch(FolderIntent::Chosen);
            }
        }
        FolderEffect::AskPermission => {
            if let Some(folder) = folder::chosen().await {
                folder.ask_permission().await;
            }
        }
        FolderEffect::Forget => folder::forget().await,
        FolderEffect::Write { stem, ending, text, reply } => {
            let is_written = async { folder::chosen().await?.replace(&stem, &ending, &text).await }
                .await
                .is_some();
            return dispatch(reply.with(match folder_state().await {
                FolderState::Active(name) if !is_written => FolderState::Failed(name),
                state => state,
            }));
        }
    }
    dispatch(folder_state().await);
}

async fn folder_state() -> FolderState {
    match folder::chosen().await {
        None => FolderState::NotChosen,
        Some(folder) if folder.is_permitted().await => FolderState::Active(folder.name()),
        Some(folder) => FolderState::Paused(folder.name()),
    }
}
