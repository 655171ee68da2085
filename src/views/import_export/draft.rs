//! Opening a file as the draft. Undo does not cover the draft, so one that has text is never
//! changed without asking.

use super::{reading, wording};
use crate::desk::{Desk, Target, use_desk};
use crate::library::use_library;
use crate::notice::{notify, offer};
use crate::store::{Store, use_store};
use crate::widgets::{Dialog, FileButton};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_core::{Project, Span, Text};
use mindmap_formats::import::Draft;
use web_sys::File;

#[component]
pub fn OpenDraft() -> impl IntoView {
    let opener = DraftOpener::new();
    view! {
        <FileButton name=t!("open-draft") text=t!("open-draft-short") class="quiet" accept=".docx,.md,.markdown,.txt" on_file=move |file| opener.open(file) />
        {opener.question()}
    }
}

#[derive(Clone, Default)]
struct Opened {
    name: String,
    text: String,
    news: String,
}

#[derive(Clone, Copy)]
pub struct DraftOpener {
    store: Store,
    desk: Desk,
    opened: StoredValue<Opened>,
    is_asking: RwSignal<bool>,
}

impl DraftOpener {
    pub fn new() -> Self {
        let (opened, is_asking) = Default::default();
        Self { store: use_store(), desk: use_desk(), opened, is_asking }
    }

    pub fn open(self, file: File) {
        let opener = self;
        spawn_local(
            lazy_task!(extras, (opener: DraftOpener, file: File) => opener.read(file).await),
        );
    }

    /// The dialog that asks what should become of the present draft.
    pub fn question(self) -> impl IntoView {
        let opener = self;
        view! {
            <Dialog open=self.is_asking title=t!("draft-question")>
                {lazy_view!(extras, (opener: DraftOpener) => opener.choices())}
            </Dialog>
        }
    }

    async fn read(self, file: File) {
        let name = file.name();
        let Draft { text, losses } = match reading::draft(&file).await {
            Ok(draft) => draft,
            Err(failure) => return notify(wording::failure(&name, &failure)),
        };
        let news = wording::with_losses(t!("draft-opened", file = &name), &losses);
        // The writer may have moved to another project meanwhile.
        if self.opened.try_set_value(Opened { name, text, news }).is_some() {
            return;
        }
        self.store.finish_typing();
        if self.store.read(|project| project.draft().trim().is_empty()) {
            self.append();
        } else {
            self.is_asking.set(true);
        }
    }

    fn choices(self) -> impl IntoView {
        let library = use_library();
        let open_apart = move |_| {
            let Opened { text, news, .. } = self.take();
            let store = library.open_new(Project::default());
            store.act_then(move |project| project.set_draft(&text), |()| notify(news));
        };
        view! {
            <p class="question">{t!("draft-question-detail", file = &self.opened.read_value().name)}</p>
            <div class="row">
                <button class="primary" on:click=move |_| self.append()>{t!("draft-append")}</button>
                <button on:click=move |_| self.replace()>{t!("draft-replace")}</button>
                <button on:click=open_apart>{t!("draft-apart")}</button>
            </div>
        }
    }

    fn take(self) -> Opened {
        self.is_asking.set(false);
        self.opened.get_value()
    }

    fn append(self) {
        let Opened { text, news, .. } = self.take();
        let append = move |project: &mut Project| {
            let mut draft = project.draft().trim_end().to_owned();
            draft += if draft.is_empty() { "" } else { "\n\n" };
            let start = draft.len();
            project.set_draft(&(draft + &text)).map(|()| start)
        };
        self.store.act_then(append, move |start| {
            self.show(start);
            notify(news);
        });
    }

    fn replace(self) {
        let (Opened { text, news, .. }, store) = (self.take(), self.store);
        let replace = move |project: &mut Project| {
            let old = project.draft().clone();
            project.set_draft(&text).map(|()| old)
        };
        store.act_then(replace, move |old: Text| {
            self.show(0);
            offer(news, t!("draft-restore"), move || {
                let old = old.clone();
                store.act(move |project| project.set_draft(&old));
            });
        });
    }

    fn show(self, offset: usize) {
        self.desk.show(Target::Passage(Span::from(offset..offset)));
    }
}
