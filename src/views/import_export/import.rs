use super::{reading, wording};
use crate::desk::{Desk, Pane, use_desk};
use crate::notice::notify;
use crate::store::{Store, use_store};
use crate::widgets::FileButton;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_formats::import::Import;
use web_sys::File;

const KINDS: &str = ".md,.markdown,.txt,.docx,.opml,.xml,.canvas,.json,.mm";

#[component]
pub fn ImportMap() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    view! { <FileButton name=t!("import-map") accept=KINDS on_file=move |file| import_map(store, desk, file) /> }
}

pub fn import_map(store: Store, desk: Desk, file: File) {
    spawn_local(
        lazy_task!(extras, (store: Store, desk: Desk, file: File) => import(store, desk, file).await),
    );
}

async fn import(store: Store, desk: Desk, file: File) {
    let Import { fragment, losses } = match reading::map(&file).await {
        Ok(import) => import,
        Err(failure) => return notify(wording::failure(&file.name(), &failure)),
    };
    let news = t!("imported", cards = fragment.cards.len(), links = fragment.links.len());
    desk.front.try_set(Pane::Map);
    store.act_then(
        move |project| project.insert(&fragment),
        move |_| notify(wording::with_losses(news, &losses)),
    );
}
