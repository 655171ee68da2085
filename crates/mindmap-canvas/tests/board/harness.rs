//! A board and its project, with helpers that act as the writer does.

use mindmap_canvas::{
    Board, Command, Effect, Exit, Font, Frame, Grip, Key, Measure, Pointer, Press, Rect, Vec2,
};
use mindmap_core::{CardId, EditError, Map, Origin, Point, Project, Spot};
use std::cell::Cell;
use std::rc::Rc;

pub const PANE: Vec2 = Vec2::new(720.0, 840.0);

/// Every character is 8 wide. Counts how often it is asked.
#[derive(Clone, Default)]
pub struct Ruler(pub Rc<Cell<usize>>);

impl Measure for Ruler {
    fn advance(&mut self, _: Font, _: char) -> f64 {
        self.0.set(self.0.get() + 1);
        8.0
    }

    fn badge(&mut self, _: &Origin) -> f64 {
        90.0
    }
}

pub struct Harness {
    pub project: Project,
    pub board: Board,
    pub ruler: Ruler,
    pub refusals: Vec<EditError>,
}

impl Harness {
    pub fn open(mut project: Project) -> Self {
        project.take_changes();
        let ruler = Ruler::default();
        let mut board = Board::new(Box::new(ruler.clone()), &project, None);
        board.resize(PANE);
        board.frame(project.map());
        Self { project, board, ruler, refusals: Vec::new() }
    }

    /// Top-level cards at the given corners.
    pub fn with<const N: usize>(cards: [(&str, i32, i32); N]) -> (Self, [CardId; N]) {
        let mut project = Project::default();
        let ids = cards.map(|(text, x, y)| project.add_card(text, Spot::at(Point(x, y))).unwrap());
        (Self::open(project), ids)
    }

    /// Changes the project as the app does.
    pub fn act<T>(&mut self, edit: impl FnOnce(&mut Project) -> Result<T, EditError>) -> Option<T> {
        let result = edit(&mut self.project);
        let changes = self.project.take_changes();
        let positions = self.board.arrange(&self.project, &changes);
        self.project.settle(&positions).unwrap();
        let changes = self.project.take_changes();
        assert_eq!(self.board.arrange(&self.project, &changes), []);
        result.map_err(|error| self.refusals.push(error)).ok()
    }

    pub fn undo(&mut self) {
        self.act(|project| Ok(project.undo()));
    }

    /// Does something to the board, performs its edits, and draws it.
    pub fn update(&mut self, action: impl FnOnce(&mut Board, &Map)) -> Frame {
        action(&mut self.board, self.project.map());
        while let effects = self.board.take_effects()
            && !effects.is_empty()
        {
            effects.into_iter().for_each(|effect| self.perform(effect));
        }
        self.board.frame(self.project.map()).unwrap()
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Edit(edit) => {
                let outcome = self.act(|project| Ok(edit(project))).unwrap();
                self.board.finish(self.project.map(), outcome);
            }
            Effect::Refused(error) => self.refusals.push(error),
            _ => {}
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.update(|board, map| board.type_text(map, text.into()));
    }

    pub fn commit(&mut self, exit: Exit) {
        self.update(|board, map| board.commit(map, exit));
    }

    pub fn run(&mut self, command: Command) -> Frame {
        self.update(|board, map| board.run(map, command))
    }

    /// Keys such as `Alt+ArrowUp`, separated by spaces.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let [shift, alt, modifier] = ["Shift+", "Alt+", "Mod+"].map(|it| chord.contains(it));
            let name = chord.rsplit('+').next().unwrap();
            self.run(Key { name, code: name, shift, alt, modifier }.command().unwrap());
        }
    }

    pub fn write(&mut self, text: &str) {
        self.type_text(text);
        self.commit(Exit::Confirm);
    }

    pub fn rect(&self, id: CardId) -> Rect {
        self.board.scene().rect(id).unwrap()
    }

    /// A pointer at a point of the map.
    pub fn pointer(&self, id: i32, at: Vec2) -> Pointer {
        Pointer { id, at: self.board.camera().to_screen(at) }
    }

    /// A point on a card's first line.
    pub fn on(&self, id: CardId) -> Vec2 {
        self.rect(id).min + Vec2::splat(20.0)
    }

    pub fn hold(&mut self, from: Vec2, to: Vec2, press: Press) -> Pointer {
        let (from, to) = (self.pointer(1, from), self.pointer(1, to));
        self.update(|board, map| board.press(map, from, press));
        self.update(|board, map| board.drag(map, to));
        to
    }

    pub fn drag_by(&mut self, grip: Option<Grip>, from: Vec2, to: Vec2) {
        let pointer = self.hold(from, to, Press { grip, ..Press::default() });
        self.update(|board, map| board.lift_pointer(map, pointer));
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.drag_by(None, from, to);
    }

    pub fn click(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    /// The cards in order, each after one dot for each level of its depth.
    pub fn outline(&self) -> String {
        let lines = self.project.map().outline();
        lines.map(|(_, card, depth)| ".".repeat(depth) + &card.text).collect::<Vec<_>>().join(" ")
    }

    pub fn rects(&self) -> Vec<(CardId, Option<Rect>)> {
        self.project.map().cards().map(|(id, _)| (id, self.board.scene().rect(id))).collect()
    }

    /// A parent that encloses its children holds them in order, and no other cards overlap.
    pub fn assert_neat(&self) {
        let (map, scene) = (self.project.map(), self.board.scene());
        let shown: Vec<_> =
            self.rects().into_iter().filter_map(|(id, rect)| Some((id, rect?))).collect();
        let encloses =
            |outer, inner| !scene.has_branches(outer) && map.ancestors(inner).any(|id| id == outer);
        for (index, &(id, rect)) in shown.iter().enumerate() {
            for &(other, _) in shown[..index].iter().filter(|(_, other)| other.overlaps(rect)) {
                assert!(encloses(id, other) || encloses(other, id), "{id} overlaps {other}");
            }
            if !scene.has_branches(id) {
                let inside: Vec<_> =
                    map.children(Some(id)).iter().filter_map(|&id| scene.footprint(id)).collect();
                assert!(inside.iter().all(|&child| rect.holds(child)));
                assert!(inside.is_sorted_by(|above, below| above.max.y < below.min.y));
            }
        }
        assert!(map.children(None).iter().all(|&id| scene.rect(id).is_some()));
    }
}

/// Cards in rows of `columns`, each linked to the one before it in its row.
pub fn lattice(count: i32, columns: i32) -> Project {
    let mut project = Project::default();
    for index in 0..count {
        let at = Point(index % columns * 240, index / columns * 120);
        let id = project.add_card(&format!("card {index}"), Spot::at(at)).unwrap();
        if index % columns > 0 {
            project.add_link(CardId(id.0 - 1), id).unwrap();
        }
    }
    project
}
