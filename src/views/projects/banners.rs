//! Lasting notices about work that is not saved, or could not be read.

use super::{Trouble, use_library};
use crate::exchange::download_project;
use crate::store::{Saving, use_store};
use leptos::prelude::*;
use mindmap_storage::ReadError;

#[component]
pub fn Banners() -> impl IntoView {
    let (library, store) = (use_library(), use_store());
    // These are in the first load, unlike other rare views: they must work when all else fails.
    let unsaved = move || {
        let saving = store.saving();
        let reason = t!(match saving {
            Saving::Saved | Saving::Erased => return None,
            Saving::Waiting => "unsaved-waiting",
            Saving::Failed => "unsaved-full",
            Saving::Stranded(ReadError::Newer) => "unsaved-newer",
            Saving::Stranded(ReadError::Damaged) => "unsaved-damaged",
        });
        Some(view! {
            <div class="banner" role="alert">
                <span><strong>{t!("unsaved")}</strong>" "{reason}</span>
                <button on:click=move |_| download_project(store)>{t!("download")}</button>
                <button hidden=saving != Saving::Failed on:click=move |_| library.managing.set(true)>{t!("free-space")}</button>
            </div>
        })
    };
    let unreadable = move || {
        let (original, explanation) = match library.trouble.get()? {
            Trouble::Damaged { original, lost_saves } => {
                (original, t!("opened-damaged", count = lost_saves))
            }
            Trouble::Newer { original } => (original, t!("opened-newer")),
        };
        Some(view! {
            <div class="banner" role="alert">
                <span>{explanation}</span>
                <button on:click=move |_| library.download_original(original)>{t!("download-original")}</button>
                <button on:click=move |_| library.trouble.set(None)>{t!("close")}</button>
            </div>
        })
    };
    view! { {unsaved} {unreadable} }
}
