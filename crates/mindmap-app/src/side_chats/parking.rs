//! Keeps side chats while the app itself leaves the page, as it does for a sign-in.

use super::{State, Tab};
use crate::ports::{read_json, write_json};
use crate::{App, Ports};
use mindmap_core::{Answerer, Text};
use mindmap_storage::format::{clippings_from_json, clippings_to_json};
use serde::{Deserialize, Serialize};

const KEY: &str = "mindmap.side-chats";

/// A side chat whose project has yet to be shown since the page returned.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Parked {
    project: String,
    clips: String,
    exchanges: Vec<(Text, Text, Answerer)>,
    typed: String,
}

impl State {
    pub fn restore(ports: &mut Ports) -> Self {
        let parked = read_json(&*ports.session, KEY).unwrap_or_default();
        ports.session.remove(KEY);
        Self { parked, ..Self::default() }
    }
}

impl App {
    /// Call before an effect that leaves or reloads the page.
    pub(crate) fn park_side_chats(&mut self) {
        self.stop_side_chats();
        let park = |tab: &Tab| Parked {
            project: tab.project.to_string(),
            clips: clippings_to_json(&tab.chat.clips),
            exchanges: (tab.chat.exchanges().iter().zip(tab.answerers.clone()))
                .map(|((question, answer), answerer)| {
                    (question.clone(), answer.text.clone(), answerer)
                })
                .collect(),
            typed: tab.typed.clone(),
        };
        let State { tabs, parked, .. } = &self.side_chats;
        let all: Vec<Parked> = tabs.iter().map(park).chain(parked.iter().cloned()).collect();
        if !all.is_empty() {
            write_json(&mut *self.ports.session, KEY, &all);
        }
    }

    /// Opens those of the shown project again.
    pub(super) fn unpark_side_chats(&mut self) {
        let shown = self.project_id().map(|id| id.to_string());
        let is_here = |parked: &mut Parked| Some(&parked.project) == shown.as_ref();
        for parked in self.side_chats.parked.extract_if(.., is_here).collect::<Vec<_>>() {
            let clips = clippings_from_json(&parked.clips).unwrap_or_default();
            let Some(id) = self.open_side_chat(clips) else { continue };
            for (question, answer, answerer) in parked.exchanges {
                self.add_exchange(id, question, &answer, answerer);
            }
            _ = self.side_chat_mut(id).map(|tab| tab.typed = parked.typed);
        }
    }
}
