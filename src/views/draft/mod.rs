//! The draft: one editor, which is a tab of the side panel in Plan and the page in Write.

mod bridge;
mod foot;
mod plan;

pub use plan::plan;

use crate::platform;
use crate::runtime::on_demand::{Unavailable, retry};
use crate::runtime::{peek, read};
use crate::widgets::after_effects;
use bridge::Editor;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::draft::EditorModel;

type Mounted = RwSignal<Option<Editor>, LocalStorage>;

pub fn draft(open_button: fn() -> AnyView) -> AnyView {
    let host = NodeRef::<html::Div>::new();
    let editor = Mounted::new_local(None);
    let has_failed = RwSignal::new(false);
    // What the editor has caught up with. A request for the caret may be waiting for it.
    let shown = StoredValue::new(EditorModel::default());
    host.on_load(move |host| {
        spawn_local(async move {
            let load = async || platform::editor::load().await.then_some(()).ok_or(Unavailable);
            retry(load, || has_failed.try_set(true).is_none()).await;
            if has_failed.try_set(false).is_none() {
                let text = peek(|app| app.draft_text().to_owned());
                shown.write_value().version = peek(App::editor_model).version;
                editor.set(Some(Editor::mount(&host, &text)));
            }
        });
    });
    Effect::new(move || catch_up(editor, shown));
    let run = move |command| editor.read_untracked().iter().for_each(|editor| editor.run(command));
    view! {
        <p class="hint selection-actions" role="alert" hidden=move || !has_failed.get()>
            {t!("chunk-unavailable")}
        </p>
        <div class="draft" node_ref=host></div>
        {foot::selection_actions()}
        {foot::foot(open_button, run)}
    }
    .into_any()
}

/// The text goes first, since the marks and the caret have its offsets.
fn catch_up(mounted: Mounted, shown: StoredValue<EditorModel>) {
    let Some(editor) = &*mounted.read() else { return };
    let model = read(App::editor_model);
    let before = std::mem::replace(&mut *shown.write_value(), model.clone());
    match model.version.wrapping_sub(before.version) {
        0 => {}
        1 => editor.change(&model.changes, model.is_undoable),
        _ => editor.replace_all(peek(|app| app.draft_text().to_owned()), model.is_undoable),
    }
    if let Some(marks) = read(App::draft_marks) {
        editor.mark(&marks);
    }
    if model.caret != before.caret {
        // Its pane may only now be coming into view.
        after_effects(move || {
            if let Some(Some(editor)) = mounted.try_read_untracked().as_deref() {
                editor.move_caret(model.caret.offset, model.caret.takes_focus);
            }
        });
    }
}
