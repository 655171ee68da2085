//! What happens to the page as a whole.

use crate::{App, Effect, Intent, authorship, projects};

/// The parts of the page's address that the app reads, without their `?` and `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub query: String,
    pub fragment: String,
}

pub enum PageIntent {
    /// The first intent of all.
    Opened(Address),
    /// A launch into a tab that is already open changes only the fragment.
    AddressChanged(Address),
    /// Another tab changed this key of localStorage, or with `None` cleared it.
    StorageChanged(Option<String>),
    Focused,
    /// It may be frozen or closed with no further word.
    Hidden,
    /// The writer's language could not be fetched, so the page is in English.
    LanguageUnavailable,
    /// Code that loads on demand could not be fetched.
    CodeUnavailable,
    Undo,
    Redo,
}

impl Intent for PageIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Opened(address) => {
                app.watch_session();
                app.read_address(address);
                projects::start(app);
            }
            Self::AddressChanged(address) => app.read_address(address),
            Self::StorageChanged(key) => {
                app.reload_coach_choice(key.as_deref());
                app.reload_study(key.as_deref());
                app.reload_reading(key.as_deref());
                projects::on_storage_changed(app, key.as_deref());
            }
            Self::Focused => projects::on_focused(app),
            Self::Hidden => {
                app.finish_typing();
                authorship::on_hidden(app);
            }
            Self::LanguageUnavailable => app.notify(t!("language-unavailable")),
            Self::CodeUnavailable => app.notify(t!("chunk-unavailable")),
            // The project is behind a dialog, where the writer could not see what changed.
            Self::Undo | Self::Redo if app.open_dialog().is_some() => {}
            Self::Undo => _ = app.edit(|project| Ok(project.undo())),
            Self::Redo => _ = app.edit(|project| Ok(project.redo())),
        }
    }
}

impl App {
    /// Acts on a study link, a model link, a launch or a sign-in. Each leaves the address before any
    /// request is made, so that no reload or bookmark repeats it.
    fn read_address(&mut self, address: Address) {
        let mut rest = address.clone();
        let invitation = crate::study::take_link(&mut rest);
        let arrival = crate::coach::Arrival::take(&mut rest);
        let model = crate::coach::take_model_link(&mut rest);
        self.follow_review_address(&rest);
        if rest != address {
            self.perform(Effect::ReplaceAddress(rest));
        }
        if let Some(invitation) = invitation {
            self.follow_study_link(invitation);
        }
        if let Some(server) = model {
            self.follow_model_link(server);
        }
        if let Some(arrival) = arrival {
            self.redeem(arrival);
        }
    }
}
