//! Copying and downloading the map, the draft and the project.

use super::{FileEffect, file_name};
use crate::{App, Continuation, Effect, Intent};
use mindmap_converter::Request;
use mindmap_core::{Fragment, Text};
use mindmap_formats::export::{self, DraftFormat, Format, whole_map};
use std::rc::Rc;

/// A type of its own, so that copying need not wait for the code of the exports.
pub struct CopyMap;

impl Intent for CopyMap {
    fn apply(self, app: &mut App) {
        if let Some(map) = app.map_to_export(false) {
            app.copy(export::markdown(&map), export::html(&map), t!("map-copied"));
        }
    }
}

#[derive(Clone, Copy)]
pub enum ExportIntent {
    Map { format: Format, is_selection: bool },
    Draft(DraftFormat),
    Project,
}

impl Intent for ExportIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Map { format, is_selection } => app.export_map(format, is_selection),
            Self::Draft(format) => app.export_draft(format),
            Self::Project => {
                let file = app.project_file();
                app.download(file_name(&app.project().title(), ".mindmap.json"), file.to_vec());
                app.notify(t!("export-project-holds"));
            }
        }
    }
}

impl App {
    /// The project as it is in memory, with any typing, whatever became of its stored form.
    pub(crate) fn project_file(&mut self) -> Rc<[u8]> {
        self.finish_typing();
        self.leave_card_editor();
        mindmap_storage::write_file([self.project()]).into_bytes().into()
    }

    /// As Markdown, and formatted for the programs that take that.
    pub(crate) fn copy_draft(&mut self) {
        if let Some(draft) = self.draft_to_export() {
            self.copy(draft.to_string(), export::draft_html(&draft), t!("draft-copied"));
        }
    }

    fn export_draft(&mut self, format: DraftFormat) {
        if let Some(draft) = self.draft_to_export() {
            let name =
                file_name(&self.project().shared_title(), &format!(".{}", format.extension()));
            self.convert_and_download(Request::ExportDraft(format), draft.as_bytes().into(), name);
        }
    }

    fn draft_to_export(&mut self) -> Option<Text> {
        if !self.has_draft() {
            self.notify(t!("export-no-draft"));
            return None;
        }
        Some(self.project().draft().clone())
    }

    fn map_to_export(&mut self, is_selection: bool) -> Option<Fragment> {
        self.leave_card_editor();
        let project = self.project();
        let map = if is_selection { project.copy(self.selection()) } else { whole_map(project) };
        if map.cards.is_empty() {
            self.notify(t!("export-nothing"));
            return None;
        }
        Some(map)
    }

    fn export_map(&mut self, format: Format, is_selection: bool) {
        let Some(map) = self.map_to_export(is_selection) else { return };
        let title = self.project().shared_title();
        let name = file_name(&title, &format!(".{}", format.extension()));
        let map = serde_json::to_string(&map).unwrap_or_default().into_bytes().into();
        let request = Request::Export(format, title);
        if format != Format::Png {
            return self.convert_and_download(request, map, name);
        }
        let download = Continuation::then(|app, png| match png {
            Some(png) => app.download(name, png),
            None => app.notify(t!("export-not-painted")),
        });
        self.convert(request, map, |app, svg| match svg {
            Ok(svg) => app.perform(Effect::Files(FileEffect::Paint(svg, download))),
            Err(_) => app.notify(t!("converter-unavailable")),
        });
    }
}
