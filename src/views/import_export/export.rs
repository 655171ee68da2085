//! The Export menu.

use crate::runtime::{dispatch, peek};
use crate::widgets::{dialog_button, intent_button};
use leptos::prelude::*;
use mindmap_app::authorship::AuthorshipIntent;
use mindmap_app::import_export::ExportIntent;
use mindmap_app::navigation::Dialog;
use mindmap_authorship::ReportOptions;
use mindmap_formats::export::{DraftFormat, Format};

pub fn export_menu() -> AnyView {
    let selected = peek(|app| app.selection().len());
    let is_selection = RwSignal::new(false);
    let map = move |format: Format| {
        let export = move || ExportIntent::Map { format, is_selection: is_selection.get() };
        format_button(&format!("export-{}", format.extension()), format.extension(), export)
    };
    let draft = |format: DraftFormat| {
        format_button(
            &format!("export-draft-{}", format.extension()),
            format.extension(),
            move || ExportIntent::Draft(format),
        )
    };
    view! {
        {DraftFormat::ALL.map(draft)}
        <hr />
        <p class="holds">{t!("export-map-as")}</p>
        <label class="choice" hidden=selected == 0>
            <input
                type="checkbox"
                on:change=move |event| is_selection.set(event_target_checked(&event))
            />
            {t!("export-selection", count = selected)}
        </label>
        {Format::ALL.map(map)}
        <hr />
        {intent_button(
            "report",
            "",
            || AuthorshipIntent::DownloadReport(ReportOptions::default(), None),
        )}
        {dialog_button("export-review", "", Dialog::Authorship)}
        <hr />
        <button aria-describedby="project-file-holds" on:click=|_| dispatch(ExportIntent::Project)>
            {t!("export-project")}
        </button>
        <p class="holds" id="project-file-holds">
            {t!("export-project-holds")}
        </p>
    }
    .into_any()
}

fn format_button(
    message: &str,
    extension: &str,
    export: impl Fn() -> ExportIntent + 'static,
) -> AnyView {
    view! {
        <button on:click=move |_| dispatch(
            export(),
        )>
            {t!(message)} <span class="hint push" aria-hidden="true" dir="ltr">
                {format!(".{extension}")}
            </span>
        </button>
    }
    .into_any()
}
