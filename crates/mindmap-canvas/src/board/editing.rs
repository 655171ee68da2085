//! Typing in a card or a link's label. A new card joins the project only once it has words, so one
//! that is left empty leaves nothing behind.

use super::viewing::Look;
use super::{Board, Made};
use crate::place::GAP;
use crate::scene::{NEW_CARD, Typing};
use crate::{Rect, Vec2};
use mindmap_core::{CardId, EditError, LinkId, Map, Point, Spot, limits};
use serde::{Deserialize, Serialize};

/// About the size of a card with a few words in it.
const BLANK: Vec2 = Vec2::new(200.0, 41.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Editing {
    pub subject: Subject,
    pub text: String,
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

impl Subject {
    pub(super) fn new(spot: Spot, linked_from: Option<CardId>) -> Self {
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

    fn exists(self, map: &Map) -> bool {
        match self {
            Self::Card(id) => map.card(id).is_some(),
            Self::Label(id) => map.link(id).is_some(),
            Self::New { parent, position, linked_from, .. } => {
                parent.is_some() != position.is_some()
                    && [parent, linked_from].into_iter().flatten().all(|id| map.card(id).is_some())
            }
        }
    }
}

impl Board {
    pub fn editing(&self) -> Option<&Editing> {
        self.editing.as_ref()
    }

    /// Opens the editor with words already in it: pasted, or saved before a reload.
    pub fn resume(&mut self, map: &Map, editing: Editing) {
        self.commit(map, false);
        // Words that were too many to keep stay in the editor until the writer has cut them.
        if self.editing.is_none() {
            self.editing = Some(editing);
        }
        self.keep_editing(map);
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
            self.show_typing(map);
            // A card taller than the pane must not shrink the view with every line.
            let fits = |&id: &CardId| self.scene.size(id).y < self.view().height();
            self.look = card.filter(fits).map(|id| Look::Words(vec![id]));
        }
    }

    /// Keeps what was typed and closes the editor, unless there is too much to keep.
    pub fn commit(&mut self, map: &Map, then_add_child: bool) {
        let Some(Editing { subject, text }) = self.editing.clone() else { return };
        let is_label = matches!(subject, Subject::Label(_));
        let limit = if is_label { limits::LABEL_LENGTH } else { limits::CARD_LENGTH };
        if limits::exceeds(&text, limit) {
            return self.change(move |_| Err(EditError::TooLong { limit }));
        }
        self.editing = None;
        self.show_typing(map);
        let made = move |id| if then_add_child { Made::Parent(id) } else { Made::Nothing };
        match subject {
            Subject::Label(id) => self.change(move |project| project.relabel_link(id, &text)),
            // Emptying a card is no way to delete it: it keeps the words it had.
            _ if text.trim().is_empty() => {}
            Subject::Card(id) => {
                self.make(move |project| project.reword_card(id, &text).map(|()| made(id)));
            }
            Subject::New { linked_from, .. } => self.make(move |project| {
                let id = match linked_from {
                    Some(from) => project.add_linked_card(from, &text, subject.spot()),
                    None => project.add_card(&text, subject.spot()),
                }?;
                Ok(if then_add_child { Made::Parent(id) } else { Made::Cards(vec![id]) })
            }),
        }
    }

    pub(super) fn start_editing(&mut self, map: &Map, subject: Subject) {
        let text = match subject {
            Subject::Card(id) => map.card(id).map(|card| card.text.to_string()),
            Subject::Label(id) => map.link(id).map(|link| link.label.to_string()),
            Subject::New { .. } => None,
        };
        self.resume(map, Editing { subject, text: text.unwrap_or_default() });
    }

    /// A new top-level card in a free part of the view.
    pub(super) fn in_view(&self) -> Subject {
        let view = self.view();
        let centre = Vec2::new(view.centre().x, view.min.y + view.height() * 0.35);
        Subject::new(Spot::at(self.room_near(Rect::centred(centre, BLANK))), None)
    }

    pub(super) fn after(&self, map: &Map, id: CardId) -> Option<Subject> {
        let (mut spot, rect) = (map.spot_after(id)?, self.scene.tile(id)?.rect);
        let beneath = Rect::new(Vec2::new(rect.min.x, rect.max.y + GAP.y), BLANK);
        spot.position = spot.parent.is_none().then(|| self.room_near(beneath));
        Some(Subject::new(spot, None))
    }

    /// Words whose card has gone from under them carry on as a new card.
    pub(super) fn keep_editing(&mut self, map: &Map) {
        if let Some(lost) = self.editing.take_if(|editing| !editing.subject.exists(map)) {
            let is_worth_keeping = lost.subject.card().is_some() && !lost.text.trim().is_empty();
            self.editing = is_worth_keeping.then(|| Editing { subject: self.in_view(), ..lost });
        }
        self.show_typing(map);
    }

    fn room_near(&self, wish: Rect) -> Point {
        self.scene.free_place(wish, GAP, None).unwrap_or(wish.min).into()
    }

    fn show_typing(&mut self, map: &Map) {
        let typing = self.editing.as_ref().and_then(|Editing { subject, text }| {
            Some(Typing { card: subject.card()?, text: text.as_str().into(), spot: subject.spot() })
        });
        if let Some(Typing { card, spot, .. }) = typing {
            let holder = spot.parent.or_else(|| map.card(card)?.parent);
            self.scene.open(map, holder.into_iter().flat_map(|id| map.ancestors(id).chain([id])));
        }
        self.scene.set_typing(map, typing);
        self.is_stale = true;
    }
}
