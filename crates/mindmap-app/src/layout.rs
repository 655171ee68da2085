//! The two views and their three panes: which is in front on a phone, and how wide the side ones
//! are elsewhere.

use crate::ports::{read_json, write_json};
use crate::{App, Intent, Ports, Topic};
use mindmap_core::Changes;
use std::ops::RangeInclusive;

/// The widths, in pixels, that a side pane may have.
pub const WIDTHS: RangeInclusive<i32> = 260..=720;
/// The widths that double-clicking an edge steps through.
const STOPS: [i32; 4] = [260, 320, 400, 500];

/// Holds the project that was last left in [`View::Write`].
const WRITING_KEY: &str = "mindmap.writing";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Plan,
    /// The outline takes the map's place, and the draft fills the side panel.
    Write,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Chat,
    Map,
    SidePanel,
}

/// The panes that can be resized and collapsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Chat,
    SidePanel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SideTab {
    #[default]
    Draft,
    Outline,
    Sources,
    Clips,
    Branches,
}

impl SideTab {
    pub const ALL: [Self; 5] =
        [Self::Draft, Self::Outline, Self::Sources, Self::Clips, Self::Branches];

    /// The key of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Draft => "draft",
            Self::Outline => "outline",
            Self::Sources => "sources",
            Self::Clips => "clips",
            Self::Branches => "branches",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaneSize {
    pub width: i32,
    pub is_collapsed: bool,
}

pub(crate) struct Layout {
    sizes: [PaneSize; 2],
}

impl Side {
    fn key(self) -> &'static str {
        match self {
            Self::Chat => "mindmap.pane.chat",
            Self::SidePanel => "mindmap.pane.dock",
        }
    }
}

impl Layout {
    pub(crate) fn restore(ports: &Ports) -> Self {
        let restore = |(side, usual): (Side, i32)| {
            let (width, is_collapsed) =
                read_json(&*ports.local, side.key()).unwrap_or((usual, false));
            PaneSize { width, is_collapsed }
        };
        Self { sizes: [(Side::Chat, 400), (Side::SidePanel, 320)].map(restore) }
    }
}

pub enum LayoutIntent {
    ChooseView(View),
    BringToFront(Pane),
    ChooseTab(SideTab),
    /// The next tab of the side panel, or with `false` the one before.
    StepTab(bool),
    /// In Write, the sources or else the outline.
    ShowSourcesBesidePage(bool),
    /// An edge is being dragged.
    Resize(Side, i32),
    FinishResize(Side),
    NextWidth(Side),
    ToggleCollapsed(Side),
}

impl Intent for LayoutIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::ChooseView(view) => {
                app.set_view(view);
                app.ui.front = if view == View::Write { Pane::SidePanel } else { Pane::Map };
            }
            Self::BringToFront(pane) => app.reveal(pane),
            Self::ChooseTab(tab) => app.ui.side_tab = tab,
            Self::StepTab(is_onward) => {
                let step = if is_onward { 1 } else { SideTab::ALL.len() - 1 };
                app.ui.side_tab =
                    SideTab::ALL[(app.ui.side_tab as usize + step) % SideTab::ALL.len()];
            }
            Self::ShowSourcesBesidePage(shows) => app.ui.are_sources_beside_page = shows,
            Self::Resize(side, width) => {
                let width = width.clamp(*WIDTHS.start(), *WIDTHS.end());
                app.layout.sizes[side as usize] = PaneSize { width, is_collapsed: false };
            }
            Self::FinishResize(side) => app.remember_size(side),
            Self::NextWidth(side) => {
                let size = &mut app.layout.sizes[side as usize];
                size.width = STOPS.into_iter().find(|&stop| stop > size.width).unwrap_or(STOPS[0]);
                app.remember_size(side);
            }
            Self::ToggleCollapsed(_) if app.ui.view == View::Write => {
                app.ui.is_chat_beside_page ^= true
            }
            Self::ToggleCollapsed(side) => {
                app.layout.sizes[side as usize].is_collapsed ^= true;
                app.remember_size(side);
            }
        }
        app.touch(Topic::Layout);
    }
}

impl App {
    pub fn pane_size(&self, side: Side) -> PaneSize {
        self.watch(Topic::Layout);
        let size = self.layout.sizes[side as usize];
        match self.ui.view {
            View::Plan => size,
            View::Write => PaneSize {
                is_collapsed: side == Side::Chat && !self.ui.is_chat_beside_page,
                ..size
            },
        }
    }

    pub fn shown_view(&self) -> View {
        self.watch(Topic::Layout);
        self.ui.view
    }

    pub(crate) fn was_left_in_write(&self) -> bool {
        let writing: Option<String> = read_json(&*self.ports.local, WRITING_KEY);
        writing.is_some() && writing == self.project_id().map(|id| id.to_string())
    }

    pub(crate) fn set_view(&mut self, view: View) {
        self.ui.view = view;
        if view == View::Write {
            self.ui.side_tab = SideTab::Draft;
        }
        let writing = self.project_id().filter(|_| view == View::Write).map(|id| id.to_string());
        write_json(&mut *self.ports.local, WRITING_KEY, &writing);
        self.touch(Topic::Layout);
    }

    /// The one pane that a phone shows.
    pub fn front_pane(&self) -> Pane {
        self.watch(Topic::Layout);
        self.ui.front
    }

    pub fn side_tab(&self) -> SideTab {
        self.watch(Topic::Layout);
        self.ui.side_tab
    }

    pub fn shows_sources_beside_page(&self) -> bool {
        self.watch(Topic::Layout);
        self.ui.are_sources_beside_page
    }

    pub fn has_unseen_map_changes(&self) -> bool {
        self.watch(Topic::Layout);
        self.ui.has_unseen_map_changes
    }

    pub fn has_cards(&self) -> bool {
        self.watch_project(Topic::Outline).map().card_count() > 0
    }

    pub fn can_undo(&self) -> bool {
        self.watch_project(Topic::History).can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.watch_project(Topic::History).can_redo()
    }

    /// Makes a pane visible, on a phone and on a wide screen.
    pub(crate) fn reveal(&mut self, pane: Pane) {
        self.ui.front = pane;
        if self.ui.view == View::Write && self.ui.side_tab != SideTab::Draft {
            self.set_view(View::Plan);
        }
        match pane {
            Pane::Chat if self.ui.view == View::Write => self.ui.is_chat_beside_page = true,
            Pane::Chat => self.layout.sizes[Side::Chat as usize].is_collapsed = false,
            Pane::SidePanel => self.layout.sizes[Side::SidePanel as usize].is_collapsed = false,
            Pane::Map => self.ui.has_unseen_map_changes = false,
        }
        self.touch(Topic::Layout);
    }

    pub(crate) fn note_hidden_map_changes(&mut self, changes: &Changes) {
        let is_news = changes.outline || !changes.links.is_empty();
        if is_news && self.ui.front != Pane::Map && !self.ui.has_unseen_map_changes {
            self.ui.has_unseen_map_changes = true;
            self.touch(Topic::Layout);
        }
    }

    fn remember_size(&mut self, side: Side) {
        let PaneSize { width, is_collapsed } = self.layout.sizes[side as usize];
        write_json(&mut *self.ports.local, side.key(), &(width, is_collapsed));
    }
}
