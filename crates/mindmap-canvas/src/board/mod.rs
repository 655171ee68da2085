//! The map pane's whole state: the scene, the camera, the selection and whatever is under way.
//! It never changes a project itself: it asks for that with an [`Effect`].

mod arranging;
mod commands;
mod editing;
mod frame;
mod gesture;
mod minimap;
mod narrowing;
mod offers;
mod overlay;
mod picture;
mod reordering;
mod titles;
mod viewing;
mod walking;

pub use commands::{Command, Pick};
pub use editing::{Editing, Exit, Host, Subject};
pub use frame::{CardFace, EditorFace, Frame, LinkFace, Stage};
pub use gesture::{End, Grip, Pointer, Press};
pub use minimap::Minimap;
pub use offers::Offers;
pub use overlay::Overlay;
pub use picture::{Block, Layer, Picture, Stroke, Tone};
pub use titles::Title;
pub use viewing::Bars;
pub use walking::Direction;

use crate::{Camera, Measure, Scene, Sheet, Vec2};
use gesture::Gesture;
use mindmap_core::{CardId, EditError, LinkId, Map, Project, Quote, Spot};
use rustc_hash::FxHashMap;
use viewing::CameraGoal;

/// One undo step. Its outcome goes back to [`Board::finish`].
pub type Edit = Box<dyn FnOnce(&mut Project) -> Outcome>;

pub enum Effect {
    Edit(Edit),
    ShowSource(Vec<Quote>),
    /// Show what the current card said before it was reworded.
    ShowWordings,
    Regroup(CardId),
    Help,
    /// The writer is to be told why an edit failed.
    Refused(EditError),
    /// The writer is to be told that their typing could not go where it was typed.
    KeptAsNewCard,
}

/// What an [`Edit`] did.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Nothing,
    /// To be selected and brought into view.
    Cards(Vec<CardId>),
    /// To be given a label.
    Link(LinkId),
    /// To be given a child.
    Parent(CardId),
    /// Tidy has given tall trees branches, and is to go on.
    Branched,
    Refused(EditError),
    /// Typed words were refused, and go back in the editor.
    Unsaved(Editing, Exit, EditError),
    /// Another tab's change to what was being edited arrived just as the words were to be saved.
    Outdated(Editing, Exit),
}

pub struct Board {
    scene: Scene,
    camera: Camera,
    /// The pane's size when it last showed.
    size: Vec2,
    bars: Bars,
    is_shown: bool,
    /// Where the camera moves as soon as the pane shows.
    camera_goal: Option<CameraGoal>,
    camera_before_isolation: Option<Camera>,
    sheet: Option<Sheet>,
    titles: Vec<(CardId, Title)>,
    minimap_cache: minimap::MinimapCache,
    /// Something other than the camera has changed since the last frame.
    is_stale: bool,
    /// See [`Self::begin_first_paint`].
    is_first_paint: bool,

    /// The last is the current card, which has the keyboard. Empty while a link is selected.
    selection: Vec<CardId>,
    link: Option<LinkId>,
    /// Where the arrow keys start from when nothing is selected, and where they are in a [`Pick`].
    cursor: Option<CardId>,
    gesture: Gesture,
    /// What the last two presses hit, the later one last.
    last_hits: [Option<Grip>; 2],
    pick: Option<Pick>,
    editing: Option<Editing>,
    /// The editor holds refused words, and the writer has left it.
    is_editor_parked: bool,
    host: Host,
    /// Where a nested card was just deleted, which is where Enter adds the next.
    vacancy: Option<Spot>,

    /// Where cards stand that came with no position while there was no undo step to give them one.
    provisional: FxHashMap<CardId, Vec2>,
    /// The place of each top-level card in the outline, by id.
    ranks: Vec<u32>,
    /// The cards that the last change added.
    just_added: Vec<CardId>,
    effects: Vec<Effect>,
}

impl Board {
    /// Shows the project through `camera`, or without one shows all of it.
    pub fn new(measure: Box<dyn Measure>, project: &Project, camera: Option<Camera>) -> Self {
        let camera = camera.filter(|camera| camera.is_usable());
        let mut board = Self { camera: camera.unwrap_or_default(), ..Self::blank(measure) };
        board.open(project);
        board.camera_goal =
            Some(if camera.is_some() { CameraGoal::AnyCard } else { CameraGoal::Everything });
        board
    }

    pub fn blank(measure: Box<dyn Measure>) -> Self {
        Self {
            scene: Scene::new(measure),
            camera: Camera::default(),
            size: Vec2::new(720.0, 840.0),
            bars: Bars::default(),
            is_shown: false,
            camera_goal: None,
            camera_before_isolation: None,
            sheet: None,
            titles: Vec::new(),
            minimap_cache: minimap::MinimapCache::default(),
            is_stale: true,
            is_first_paint: false,
            selection: Vec::new(),
            link: None,
            cursor: None,
            gesture: Gesture::Idle,
            last_hits: [None; 2],
            pick: None,
            editing: None,
            is_editor_parked: false,
            host: Host::Map,
            vacancy: None,
            provisional: FxHashMap::default(),
            ranks: Vec::new(),
            just_added: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn selection(&self) -> &[CardId] {
        &self.selection
    }

    /// The card that has the keyboard, or that had it last.
    pub fn cursor(&self) -> Option<CardId> {
        self.cursor.map(|id| self.visible_card(id))
    }

    /// Whether the card's children show. A collapsed card may be open to reveal one of them.
    pub fn is_expanded(&self, id: CardId) -> bool {
        self.scene.tile(id).is_some_and(|tile| tile.is_expanded)
    }

    /// Says which view the writer is working in, and so where the next editor opens.
    pub fn set_host(&mut self, host: Host) {
        self.host = host;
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
            self.vacancy = None;
            self.is_stale = true;
        }
    }

    pub fn select_link(&mut self, id: LinkId) {
        self.deselect();
        self.link = Some(id);
    }

    /// Follows the keyboard's focus to a card or link, unless the board put it there itself.
    pub fn follow_focus(&mut self, map: &Map, card: Option<CardId>, link: Option<LinkId>) {
        match (card, link) {
            _ if self.pick.is_some() || self.is_typing() => {}
            (Some(id), _) if self.current().map(|current| self.visible_card(current)) != card => {
                self.show_card(map, id);
            }
            (_, Some(id)) if self.link != link => self.show_link(map, id),
            _ => {}
        }
    }

    /// Takes the outcome of an [`Edit`], after [`Self::arrange`] has taken its changes.
    pub fn finish(&mut self, map: &Map, outcome: Outcome) {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Cards(cards) => {
                self.reveal(cards.clone());
                self.select(map, cards);
            }
            Outcome::Link(id) => {
                self.select_link(id);
                self.start_editing(map, Subject::Label(id));
            }
            Outcome::Parent(id) => {
                self.select(map, vec![id]);
                self.run(map, Command::AddChild);
            }
            Outcome::Branched => self.tidy_roots(map, true),
            Outcome::Refused(error) => self.effects.push(Effect::Refused(error)),
            Outcome::Unsaved(editing, exit, error) => self.reopen(map, editing, exit, error),
            Outcome::Outdated(editing, exit) => {
                self.resume(map, editing);
                self.commit(map, exit);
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
        self.link = None;
        self.pick = None;
        self.vacancy = None;
        self.is_stale = true;
    }

    fn make(&mut self, edit: impl FnOnce(&mut Project) -> Result<Outcome, EditError> + 'static) {
        let edit = |project: &mut Project| edit(project).unwrap_or_else(Outcome::Refused);
        self.effects.push(Effect::Edit(Box::new(edit)));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Project) -> Result<(), EditError> + 'static) {
        self.make(|project| edit(project).map(|()| Outcome::Nothing));
    }
}
