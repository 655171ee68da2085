//! The launcher's document becomes a draft, and never overwrites one.

use crate::library::Library;
use crate::notice::notify;
use crate::platform::storage;
use crate::widgets::Dialog;
use crate::wording::edit_error;
use leptos::prelude::*;
use mindmap_coach::access::LaunchDocument;
use mindmap_core::Project;
use mindmap_storage::Shelf;

/// A grant works once, so the document waits here in case the page reloads before the choice.
const WAITING: &str = "mindmap.handover";

#[derive(Clone, Copy)]
pub struct Inbox {
    library: Library,
    waiting: RwSignal<Option<LaunchDocument>>,
}

impl Inbox {
    pub fn restore(library: Library) -> Self {
        Self { library, waiting: RwSignal::new(storage::session().read(WAITING)) }
    }

    pub fn receive(self, document: LaunchDocument) {
        let store = untrack(|| self.library.current());
        if !self.library.has_work() {
            self.continue_saved(document);
        } else if store.read(|project| **project.draft() != document.text) {
            _ = storage::session().write(WAITING, &document);
            self.waiting.set(Some(document));
        }
    }

    fn take(self) -> Option<LaunchDocument> {
        storage::session().remove(WAITING);
        self.waiting.write().take()
    }

    fn continue_saved(self, document: LaunchDocument) {
        untrack(|| self.library.current()).act(move |project| {
            if project.draft().is_empty() { project.set_draft(&document.text) } else { Ok(()) }
        });
    }

    fn start_new(self, document: LaunchDocument) {
        let mut project = Project::default();
        // A name that is too long leaves the project named after its opening words.
        _ = project.rename(&document.name);
        match project.set_draft(&document.text) {
            Ok(()) => _ = self.library.open_new(project),
            Err(error) => notify(edit_error(error)),
        }
    }
}

#[component]
pub fn HandoverDialog(inbox: Inbox) -> impl IntoView {
    let open = RwSignal::new(inbox.waiting.read_untracked().is_some());
    // Closing it in any way but by starting a new project is a choice to continue.
    Effect::new(move || {
        if !open.get() {
            untrack(|| inbox.take()).into_iter().for_each(|it| inbox.continue_saved(it));
        }
    });
    let start_new = move |_| {
        inbox.take().into_iter().for_each(|document| inbox.start_new(document));
        open.set(false);
    };

    view! {
        <Dialog open title=t!("handover-title")>
            <p class="handover" dir="auto">{t!("handover-body")}</p>
            <div class="row">
                <button class="primary" autofocus on:click=start_new>{t!("handover-new")}</button>
                <button on:click=move |_| open.set(false)>{t!("handover-continue")}</button>
            </div>
        </Dialog>
    }
}
