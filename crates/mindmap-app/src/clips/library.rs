//! The Clips tab: searching, ticking and ordering.

use super::filter::Filter;
use crate::chat::Quotation;
use crate::{App, Intent, Topic};
use mindmap_core::text::abridge;
use mindmap_core::{ClipId, ConversationId};
use rustc_hash::FxHashSet;

/// Rows drawn at first, and added by each "Show more", so that a large library stays quick.
const PAGE: usize = 20;
/// Enough of a clip to name it by.
const NAME_LENGTH: usize = 60;

/// The search and the length of the list. A key in the search leaves the tags as they are.
const LIST: Topic = Topic::Area("clip list");
const TAGS: Topic = Topic::Area("clip tags");
const TICKS: Topic = Topic::Area("clip ticks");

#[derive(Default)]
pub(super) struct ClipLibrary {
    filter: Filter,
    extra_pages: usize,
    /// A tick outlasts a search that hides its clip, but counts only while the clip is listed.
    ticked: FxHashSet<ClipId>,
    /// "Select all" also takes in the matches behind "Show more".
    ticks_reach_past_page: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClipList {
    pub shown: Vec<ClipId>,
    pub has_more: bool,
    /// Why nothing is listed.
    pub emptiness: Option<String>,
    pub is_trash: bool,
    pub can_empty_trash: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TagChoice {
    pub tag: String,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClipModel {
    pub name: String,
    pub quotation: Quotation,
    /// Such as "Pinned".
    pub states: Vec<String>,
    pub tags: Vec<String>,
    /// The branches that started with it, each with the words of a link to it.
    pub used_in: Vec<(ConversationId, String)>,
}

/// Two or more ticked clips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    pub count: usize,
}

pub enum LibraryIntent {
    Search(String),
    ToggleTag(String),
    ToggleTrash,
    ShowMore,
    Tick(ClipId, bool),
    TickAll,
    ClearTicks,
    /// One place down the list, or up with -1.
    Shift(ClipId, isize),
    Move {
        clip: ClipId,
        to: ClipId,
    },
}

impl Intent for LibraryIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Search(query) => app.narrow_clips().query = query,
            Self::ToggleTag(tag) => {
                let tags = &mut app.narrow_clips().tags;
                if !tags.remove(&tag) {
                    tags.insert(tag);
                }
                app.touch(TAGS);
            }
            Self::ToggleTrash => {
                let filter = app.narrow_clips();
                filter.is_trash ^= true;
                filter.tags.clear();
                app.touch(TAGS);
                Self::ClearTicks.apply(app);
            }
            Self::ShowMore => {
                app.clips.library.extra_pages += 1;
                app.touch(LIST);
            }
            Self::Tick(id, is_ticked) => {
                let ticked = &mut app.clips.library.ticked;
                _ = if is_ticked { ticked.insert(id) } else { ticked.remove(&id) };
                app.touch(TICKS);
            }
            Self::TickAll => app.set_ticks(app.matching_clips().collect()),
            Self::ClearTicks => app.set_ticks(FxHashSet::default()),
            Self::Shift(clip, by) => {
                let shown = app.clip_list().shown;
                let place = shown.iter().position(|&other| other == clip);
                if let Some(&to) = place.and_then(|place| shown.get(place.checked_add_signed(by)?))
                {
                    Self::Move { clip, to }.apply(app);
                }
            }
            Self::Move { clip, to } if app.can_move_clip(clip, to) => {
                app.edit(|project| project.move_clip(clip, to));
            }
            Self::Move { .. } => {}
        }
    }
}

impl App {
    pub fn clip_query(&self) -> String {
        self.watch(LIST);
        self.clips.library.filter.query.clone()
    }

    pub fn clip_list(&self) -> ClipList {
        let filter = &self.clips.library.filter;
        let mut matches = self.matching_clips();
        let shown: Vec<ClipId> = matches.by_ref().take(self.clips_drawn()).collect();
        let emptiness = match (filter.is_narrowed(), filter.is_trash) {
            (true, _) => "clips-no-match",
            (false, true) => "clips-trash-empty",
            (false, false) => "clips-empty",
        };
        ClipList {
            has_more: matches.next().is_some(),
            emptiness: shown.is_empty().then(|| t!(emptiness)),
            is_trash: filter.is_trash,
            can_empty_trash: filter.is_trash && !filter.is_narrowed() && !shown.is_empty(),
            shown,
        }
    }

    pub fn clip_tags(&self) -> Vec<TagChoice> {
        self.watch(TAGS);
        let filter = &self.clips.library.filter;
        let tags = filter.tag_choices(self.watch_project(Topic::Clips), self.conversation());
        let choice =
            |tag: &String| TagChoice { tag: tag.clone(), is_chosen: filter.tags.contains(tag) };
        tags.into_iter().map(choice).collect()
    }

    pub fn clip(&self, id: ClipId) -> Option<ClipModel> {
        self.watch(Topic::Branches);
        let project = self.watch_project(Topic::Clips);
        let clip = project.clip(id)?;
        let states = [
            (clip.is_pinned, "clip-pinned"),
            (clip.home.is_none(), "clip-in-project"),
            (clip.shares_note && !clip.clipping.note.is_empty(), "clip-note-shared"),
        ];
        let link = |branch| (branch, t!("clip-used-in", name = self.conversation_title(branch)));
        Some(ClipModel {
            name: abridge(clip.clipping.text(), NAME_LENGTH),
            quotation: self.quotation(&clip.clipping),
            states: states
                .into_iter()
                .filter(|&(holds, _)| holds)
                .map(|(_, key)| t!(key))
                .collect(),
            tags: clip.tags.clone(),
            used_in: project.branches_using(id).map(link).collect(),
        })
    }

    pub fn is_clip_ticked(&self, id: ClipId) -> bool {
        self.watch(TICKS);
        self.clips.library.ticked.contains(&id)
    }

    pub fn clip_batch(&self) -> Option<Batch> {
        let count = self.ticked_clips().len();
        (count > 1).then_some(Batch { count })
    }

    /// Pinned clips stay above the others.
    pub fn can_move_clip(&self, clip: ClipId, to: ClipId) -> bool {
        let is_pinned = |id| self.watch_project(Topic::Clips).clip(id).map(|clip| clip.is_pinned);
        clip != to && is_pinned(clip) == is_pinned(to)
    }

    /// The ticked clips that are listed, in the list's order.
    pub(super) fn ticked_clips(&self) -> Vec<ClipId> {
        self.watch(TICKS);
        let ClipLibrary { ticked, ticks_reach_past_page, .. } = &self.clips.library;
        if ticked.is_empty() {
            return Vec::new();
        }
        let reach = if *ticks_reach_past_page { usize::MAX } else { self.clips_drawn() };
        self.matching_clips().take(reach).filter(|id| ticked.contains(id)).collect()
    }

    pub(super) fn matching_clips(&self) -> impl Iterator<Item = ClipId> {
        self.watch(LIST);
        self.clips.library.filter.matches(self.watch_project(Topic::Clips), self.conversation())
    }

    fn clips_drawn(&self) -> usize {
        PAGE * (1 + self.clips.library.extra_pages)
    }

    /// Starts the list again from its first page, and returns its filter to be changed.
    fn narrow_clips(&mut self) -> &mut Filter {
        self.touch(LIST);
        let library = &mut self.clips.library;
        library.extra_pages = 0;
        library.ticks_reach_past_page = false;
        &mut library.filter
    }

    fn set_ticks(&mut self, ticked: FxHashSet<ClipId>) {
        self.clips.library.ticks_reach_past_page = !ticked.is_empty();
        self.clips.library.ticked = ticked;
        self.touch(TICKS);
    }
}
