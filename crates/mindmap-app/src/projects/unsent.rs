//! What this tab keeps of the shown project beside its journal.

use crate::{App, Topic};
use mindmap_storage::Unsent;

impl App {
    /// The words in a field of the shown project that are not yet sent or confirmed. They belong
    /// to this tab, return after it closes, and are in backups. [`Unsent`] says how a field's name
    /// settles a conflict.
    pub(crate) fn unsent(&self, field: &str) -> Option<String> {
        self.watch(Topic::Unsent);
        self.own_fields()?.get(field).map(str::to_owned)
    }

    /// Empty text clears the field.
    pub(crate) fn keep_unsent(&mut self, field: &str, text: &str) {
        let Some(id) = self.projects.shown else { return };
        if self.projects.library.set_unsent(id, field, text) {
            super::after_edit(self, id);
        }
        self.touch(Topic::Unsent);
    }

    /// The saved text that the typing in `field` began from. It tells who has changed what since.
    pub(crate) fn original_of(&self, field: &str) -> Option<String> {
        serde_json::from_str(self.own_fields()?.get(&original_field(field))?).ok()
    }

    pub(crate) fn keep_original(&mut self, field: &str, original: Option<&str>) {
        // As JSON, since empty text would clear it.
        let json = original.and_then(|text| serde_json::to_string(text).ok());
        if let Some(id) = self.projects.shown {
            self.projects.library.set_unsent(id, &original_field(field), &json.unwrap_or_default());
        }
    }

    /// Where the writer was in the shown project, such as the camera: in this tab, or else in any.
    /// Losing it loses no work.
    pub(crate) fn view_state(&self, name: &str) -> Option<String> {
        let field = format!("view.{name}");
        let id = self.projects.shown?;
        let elsewhere = || self.projects.library.unsent_elsewhere(id, &field).pop();
        self.own_fields()?.get(&field).or_else(elsewhere).map(str::to_owned)
    }

    pub(crate) fn keep_view_state(&mut self, name: &str, value: &str) {
        if let Some(id) = self.projects.shown {
            self.projects.library.set_unsent(id, &format!("view.{name}"), value);
        }
    }

    /// Whether the shown project has anything of the writer's, unsent text included.
    pub(crate) fn holds_work(&self) -> bool {
        let unsent = self.projects.shown.map(|id| self.projects.library.all_unsent(id));
        !self.project().is_blank()
            || self.own_fields().is_some_and(Unsent::has_work)
            || unsent.is_some_and(|unsent| unsent.has_work())
    }

    fn own_fields(&self) -> Option<&Unsent> {
        self.projects.library.unsent(self.projects.shown?)
    }
}

fn original_field(field: &str) -> String {
    format!("view.original.{field}")
}
