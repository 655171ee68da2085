//! The map pane's whole state: the scene, the camera, the selection and whatever is under way.
//! It never changes a project itself: it asks for that with an [`Effect`].

mod arranging;
mod commands;
mod editing;
mod frame;
mod gesture;
mod minimap;
mod overlay;
mod picture;
mod viewing;
mod walking;

pub use commands::{Command, Pick};
pub use editing::{Editing, Subject};
pub use frame::{CardFace, EditorFace, Frame, LinkFace, Stage};
pub use gesture::{End, Grip, Pointer, Press};
pub use minimap::Minimap;
pub use overlay::Overlay;
pub use picture::{Block, Layer, Picture, Stroke, Tone};
pub use walking::Direction;

use crate::{Camera, Measure, Scene, Sheet, Vec2};
use gesture::Gesture;
use mindmap_core::{CardId, EditError, LinkId, Map, Project, Quote};
use rustc_hash::FxHashMap;
use viewing::Look;

/// One undo step. What it made goes back to [`Board::finish`].
pub type Edit = Box<dyn FnOnce(&mut Project) -> Result<Made, EditError>>;

pub enum Effect {
    Edit(Edit),
    ShowSource(Vec<Quote>),
    RedoLowerLevel(CardId),
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Made {
    Nothing,
    /// To be selected and brought into view.
    Cards(Vec<CardId>),
    /// To be given a label.
    Link(LinkId),
    /// To be given a child.
    Parent(CardId),
}

pub struct Board {
    scene: Scene,
    camera: Camera,
    /// The pane's size when it last showed.
    pane: Vec2,
    is_shown: bool,
    /// What the camera turns to as soon as the pane shows.
    look: Option<Look>,
    sheet: Option<Sheet>,
    chart: minimap::Chart,
    /// Something other than the camera has changed since the last frame.
    is_stale: bool,
    is_hurried: bool,

    /// The last is the current card, which has the keyboard. Empty while a link is selected.
    selection: Vec<CardId>,
    reported: Vec<CardId>,
    link: Option<LinkId>,
    /// Where the arrow keys start from when nothing is selected, and where they are in a [`Pick`].
    cursor: Option<CardId>,
    gesture: Gesture,
    pick: Option<Pick>,
    editing: Option<Editing>,

    /// Where cards stand that came with no position while there was no undo step to give them one.
    provisional: FxHashMap<CardId, Vec2>,
    /// The place of each top-level card in the outline, by id.
    ranks: Vec<u32>,
    /// The cards that the last change added.
    fresh: Vec<CardId>,
    effects: Vec<Effect>,
}

impl Board {
    /// Shows the project through `camera`, or without one shows all of it.
    pub fn new(measure: Box<dyn Measure>, project: &Project, camera: Option<Camera>) -> Self {
        let camera = camera.filter(|camera| camera.is_usable());
        let mut board = Self {
            scene: Scene::new(measure),
            camera: camera.unwrap_or_default(),
            pane: Vec2::new(720.0, 840.0),
            is_shown: false,
            look: None,
            sheet: None,
            chart: minimap::Chart::default(),
            is_stale: true,
            is_hurried: false,
            selection: Vec::new(),
            reported: Vec::new(),
            link: None,
            cursor: None,
            gesture: Gesture::Idle,
            pick: None,
            editing: None,
            provisional: FxHashMap::default(),
            ranks: Vec::new(),
            fresh: Vec::new(),
            effects: Vec::new(),
        };
        board.open(project);
        board.look = Some(if camera.is_some() { Look::Something } else { Look::Everything });
        board
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn selection(&self) -> &[CardId] {
        &self.selection
    }

    /// The selection, if it has changed since the last call.
    pub fn take_new_selection(&mut self) -> Option<Vec<CardId>> {
        (self.reported != self.selection).then(|| {
            self.reported.clone_from(&self.selection);
            self.selection.clone()
        })
    }

    pub fn selected_link(&self) -> Option<LinkId> {
        self.link
    }

    pub fn select(&mut self, map: &Map, mut cards: Vec<CardId>) {
        cards.retain(|&id| map.card(id).is_some());
        if cards != self.selection {
            self.cursor = cards.last().copied().or(self.cursor);
            self.link = self.link.filter(|_| cards.is_empty());
            self.pick = self.pick.filter(|&pick| pick == Pick::More && !cards.is_empty());
            self.selection = cards;
            self.is_stale = true;
        }
    }

    pub fn select_link(&mut self, id: LinkId) {
        self.selection.clear();
        (self.link, self.pick, self.is_stale) = (Some(id), None, true);
    }

    /// Follows the keyboard's focus to a card or link, unless the board put it there itself.
    pub fn attend(&mut self, map: &Map, card: Option<CardId>, link: Option<LinkId>) {
        match (card, link) {
            _ if self.pick.is_some() || self.editing.is_some() => {}
            (Some(id), _) if self.current().map(|it| self.stand_in(it)) != card => {
                self.show_card(map, id);
            }
            (_, Some(id)) if self.link != link => self.show_link(map, id),
            _ => {}
        }
    }

    /// Carries on from an [`Edit`].
    pub fn finish(&mut self, map: &Map, made: Made) {
        match made {
            Made::Nothing => {}
            Made::Cards(cards) => {
                self.look_at(cards.clone());
                self.select(map, cards);
            }
            Made::Link(id) => {
                self.select_link(id);
                self.start_editing(map, Subject::Label(id));
            }
            Made::Parent(id) => {
                self.select(map, vec![id]);
                self.run(map, Command::AddChild);
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn current(&self) -> Option<CardId> {
        self.selection.last().copied()
    }

    fn deselect(&mut self) {
        self.selection.clear();
        (self.link, self.pick, self.is_stale) = (None, None, true);
    }

    fn make(&mut self, edit: impl FnOnce(&mut Project) -> Result<Made, EditError> + 'static) {
        self.effects.push(Effect::Edit(Box::new(edit)));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Project) -> Result<(), EditError> + 'static) {
        self.make(|project| edit(project).map(|()| Made::Nothing));
    }
}
