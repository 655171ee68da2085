use super::wording;
use crate::notice::notify;
use crate::platform::files;
use crate::store::{Store, use_store};
use crate::widgets::FileButton;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_formats::import::{self, FILE_BYTES, Import, ImportError};
use web_sys::File;

#[component]
pub fn ImportMap() -> impl IntoView {
    let store = use_store();
    view! { <FileButton name=t!("import-map") accept=".canvas" on_file=move |file| import_map(store, file) /> }
}

pub fn import_map(store: Store, file: File) {
    spawn_local(async move {
        match read(&file).await {
            Ok(import) => add(store, import),
            Err(error) => notify(wording::import_error(&file.name(), &error)),
        }
    });
}

async fn read(file: &File) -> Result<Import, ImportError> {
    if file.size() > FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    import::json_canvas(&files::read_text(file).await.ok_or(ImportError::Unknown)?)
}

fn add(store: Store, mut import: Import) {
    let (cards, links) = (import.fragment.cards.len(), import.fragment.links.len());
    let news = wording::with_losses(t!("imported", cards = cards, links = links), &import.losses);
    let insert = move |project: &mut mindmap_core::Project| {
        import.clear_of(project.map());
        project.insert(&import.fragment)
    };
    store.act_then(insert, |_| notify(news));
}
