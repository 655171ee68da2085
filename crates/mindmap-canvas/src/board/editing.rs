//! Typing in a card or a link's label. A new card joins the project only once it has words, so one
//! that is left empty leaves nothing behind.
//!
//! Typed words are never discarded. Words that cannot go where they were typed become a new card,
//! and words that the project refuses stay in the editor.

use super::viewing::CameraGoal;
use super::{Board, Effect, Outcome};
use crate::place::GAP;
use crate::scene::{NEW_CARD, Typing};
use crate::{Rect, Vec2};
use mindmap_core::{CardId, EditError, LinkId, Map, Point, Project, Spot, limits};
use serde::{Deserialize, Serialize};

/// About the size of a card with a few words in it.
const BLANK: Vec2 = Vec2::new(200.0, 41.0);

/// An open editor. There is at most one, which the map and the Outline share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Editing {
    pub subject: Subject,
    pub text: String,
    /// What the card or label said before this typing, to tell who has changed it since.
    #[serde(default)]
    pub original: Option<String>,
    #[serde(default)]
    pub host: Host,
}

/// The view that draws the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Host {
    #[default]
    Map,
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Card(CardId),
    Label(LinkId),
    New {
        parent: Option<CardId>,
        before: Option<CardId>,
        position: Option<Point>,
        linked_from: Option<CardId>,
    },
}

/// How the writer ends the typing. All three keep the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Enter. If the words are refused, the typing goes on.
    Confirm,
    /// Tab: as [`Self::Confirm`], and then a child is started.
    AddChild,
    /// Escape, or going elsewhere. This always gives up the keyboard.
    Leave,
}

impl Editing {
    pub fn new(subject: Subject, text: String, host: Host) -> Self {
        Self { subject, text, original: None, host }
    }

    pub fn is_untouched(&self) -> bool {
        self.original.as_ref() == Some(&self.text)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn save(&self, project: &mut Project, exit: Exit) -> Result<Outcome, EditError> {
        let Self { subject, text, original, .. } = self;
        if subject.saved_text(project.map()) != original.as_deref() {
            return Ok(Outcome::Outdated(self.clone(), exit));
        }
        let id = match *subject {
            Subject::Label(id) => return project.relabel_link(id, text).map(|()| Outcome::Nothing),
            Subject::Card(id) => project.reword_card(id, text).map(|()| id),
            Subject::New { linked_from: None, .. } => project.add_card(text, subject.spot()),
            Subject::New { linked_from: Some(from), .. } => {
                project.add_linked_card(from, text, subject.spot())
            }
        }?;
        Ok(match (exit, subject) {
            (Exit::AddChild, _) => Outcome::Parent(id),
            (_, Subject::New { .. }) => Outcome::Cards(vec![id]),
            _ => Outcome::Nothing,
        })
    }
}

impl Subject {
    pub fn new(spot: Spot, linked_from: Option<CardId>) -> Self {
        Self::New { parent: spot.parent, before: spot.before, position: spot.position, linked_from }
    }

    /// A new top-level card with its middle at `point`.
    pub(super) fn around(point: Vec2, linked_from: Option<CardId>) -> Self {
        Self::new(Spot::at((point - BLANK / 2.0).into()), linked_from)
    }

    pub(super) fn card(self) -> Option<CardId> {
        match self {
            Self::Card(id) => Some(id),
            Self::New { .. } => Some(NEW_CARD),
            Self::Label(_) => None,
        }
    }

    fn spot(self) -> Spot {
        match self {
            Self::New { parent, before, position, .. } => Spot { parent, before, position },
            _ => Spot::default(),
        }
    }

    /// Its words on the map, which are none for a new card. Absent if it has lost its place.
    fn saved_text(self, map: &Map) -> Option<&str> {
        match self {
            Self::Card(id) => Some(&map.card(id)?.text),
            Self::Label(id) => Some(&map.link(id)?.label),
            Self::New { parent, position, linked_from, .. } => {
                let exists = |id| map.card(id).is_some();
                let has_place = parent.is_some() != position.is_some()
                    && [parent, linked_from].into_iter().flatten().all(exists);
                has_place.then_some("")
            }
        }
    }
}

impl Board {
    pub fn editing(&self) -> Option<&Editing> {
        self.editing.as_ref()
    }

    /// Whether an editor is open and has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.editing.is_some() && !self.is_editor_parked
    }

    /// Opens the editor with words already in it: pasted, or saved before a reload.
    pub fn resume(&mut self, map: &Map, editing: Editing) {
        self.commit(map, Exit::Leave);
        self.editing = Some(editing);
        self.is_editor_parked = false;
        self.reconcile_editor(map);
        let Some(subject) = self.editing.as_ref().map(|editing| editing.subject) else { return };
        self.pick = None;
        match (subject, subject.card()) {
            (Subject::Label(id), _) if !self.is_near() => self.show_link(map, id),
            (_, Some(id)) => self.show_words(map, vec![id]),
            _ => {}
        }
    }

    pub fn type_text(&mut self, map: &Map, text: String) {
        if let Some(editing) = &mut self.editing {
            editing.text = text;
            let card = editing.subject.card();
            self.is_editor_parked = false;
            self.show_typing(map);
            // A card taller than the pane must not shrink the view with every line.
            let fits = |&id: &CardId| self.scene.size(id).y < self.view().height();
            self.camera_goal = card.filter(fits).map(|id| CameraGoal::Words(vec![id]));
        }
    }

    /// Closes the editor, and asks for what was typed to be saved.
    pub fn commit(&mut self, map: &Map, exit: Exit) {
        let Some(mut editing) = self.editing.take() else { return };
        self.show_typing(map);
        let is_label = matches!(editing.subject, Subject::Label(_));
        if editing.is_untouched() {
            if let (Subject::Card(id), Exit::AddChild) = (editing.subject, exit) {
                self.finish(map, Outcome::Parent(id));
            }
            return;
        }
        // Emptying a card is no way to delete it: it keeps the words it had.
        if editing.is_blank() && !is_label {
            return;
        }
        if is_label && exit == Exit::Leave && limits::exceeds(&editing.text, limits::LABEL_LENGTH) {
            editing = self.move_to_new_card(map, editing);
        }
        self.effects.push(Effect::Edit(Box::new(move |project| {
            editing
                .save(project, exit)
                .unwrap_or_else(|error| Outcome::Unsaved(editing, exit, error))
        })));
    }

    /// Opens the editor again on words that the project refused. If the writer was leaving, it is
    /// parked: the map works as usual around it, so that they can make room.
    pub(super) fn reopen(&mut self, map: &Map, editing: Editing, exit: Exit, error: EditError) {
        let displaces_another = self.editing.replace(editing).is_some();
        let parks = exit == Exit::Leave && !displaces_another;
        if !(parks && self.is_editor_parked) {
            self.effects.push(Effect::Refused(error));
        }
        self.is_editor_parked = parks;
        self.show_typing(map);
    }

    pub(super) fn start_editing(&mut self, map: &Map, subject: Subject) {
        let text = subject.saved_text(map).unwrap_or_default().to_owned();
        self.resume(map, Editing::new(subject, text, self.host));
    }

    /// A new top-level card in a free part of the view, or one inside the card that is isolated.
    pub(super) fn in_view(&self) -> Subject {
        if let Some(top) = self.scene.isolated().filter(|&top| self.scene.rect(top).is_some()) {
            return Subject::new(Spot::inside(top), None);
        }
        let view = self.view();
        let centre = Vec2::new(view.centre().x, view.min.y + view.height() * 0.35);
        Subject::new(Spot::at(self.room_near(Rect::centred(centre, BLANK))), None)
    }

    /// A new card that follows `id` among its siblings.
    pub(super) fn after(&self, map: &Map, id: CardId) -> Option<Subject> {
        let mut spot = map.spot_after(id)?;
        let rect = self.scene.footprint(id).or_else(|| self.area_of(&[id]))?;
        let beneath = Rect::new(Vec2::new(rect.min.x, rect.max.y + GAP.y), BLANK);
        spot.position = spot.parent.is_none().then(|| self.room_near(beneath));
        Some(Subject::new(spot, None))
    }

    /// Follows a change to what is being edited, such as another tab's. An untouched editor takes
    /// the new words or closes; typed words carry on as a new card, so that both texts are kept.
    pub(super) fn reconcile_editor(&mut self, map: &Map) {
        self.editing = self.editing.take().and_then(|editing| {
            let has_words = !editing.is_untouched() && !editing.is_blank();
            let is_compatible = |saved: &str| {
                saved == editing.text || editing.original.as_ref().is_none_or(|old| old == saved)
            };
            match editing.subject.saved_text(map) {
                Some(saved) if is_compatible(saved) => {
                    Some(Editing { original: Some(saved.into()), ..editing })
                }
                _ if has_words => Some(self.move_to_new_card(map, editing)),
                Some(saved) => {
                    Some(Editing { text: saved.into(), original: Some(saved.into()), ..editing })
                }
                None => None,
            }
        });
        self.show_typing(map);
    }

    fn move_to_new_card(&mut self, map: &Map, editing: Editing) -> Editing {
        let neighbour = match editing.subject {
            Subject::Card(id) => Some(id),
            Subject::Label(id) => map.link(id).map(|link| self.scene.root_of(map, link.from)),
            Subject::New { .. } => None,
        };
        if !matches!(editing.subject, Subject::New { .. }) {
            self.effects.push(Effect::KeptAsNewCard);
        }
        let subject = neighbour.and_then(|id| self.after(map, id));
        let subject = subject.unwrap_or_else(|| self.in_view());
        Editing { subject, original: Some(String::new()), ..editing }
    }

    fn room_near(&self, wish: Rect) -> Point {
        self.scene.free_place(wish, GAP, None).unwrap_or(wish.min).into()
    }

    fn show_typing(&mut self, map: &Map) {
        let typing = self.editing.as_ref().and_then(|Editing { subject, text, .. }| {
            Some(Typing { card: subject.card()?, text: text.as_str().into(), spot: subject.spot() })
        });
        if let Some(Typing { card, spot, .. }) = typing {
            let parent = spot.parent.or_else(|| map.card(card)?.parent);
            let ancestors = parent.into_iter().flat_map(|id| map.ancestors(id).chain([id]));
            self.scene.reveal(map, ancestors);
        }
        self.scene.set_typing(map, typing);
        self.is_stale = true;
    }
}
