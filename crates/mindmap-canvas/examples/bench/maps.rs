//! Seeded maps.

use crate::Outcome;
use crate::writing::sentence;
use fastrand::Rng;
use mindmap_canvas::{Board, Font, Measure};
use mindmap_core::{
    CardId, Fragment, FragmentCard, FragmentLink, Label, Layout, Origin, Point, Project, Spot,
};
use serde_json::{Value, json};

/// The children of each parent in a tree.
const FAN_OUT: usize = 8;

/// About the widths of the map's serif.
struct Average;

impl Measure for Average {
    fn advance(&mut self, _: Font, character: char) -> f64 {
        if character == ' ' { 4.0 } else { 8.2 }
    }

    fn badge(&mut self, _: &Origin) -> f64 {
        90.0
    }
}

pub fn build(project: &mut Project, shape: &str, count: usize, random: &mut Rng) -> Outcome<()> {
    let columns = (count as f64 / 4.5).sqrt().round() as usize;
    let mut fragment = match shape {
        "nested" | "branches" => linked_cards(count, columns, random),
        "flat" => cards(count, |_| None, random),
        "tree" => cards(count, |index| Some(index.checked_sub(1)? / FAN_OUT), random),
        _ => return Err(format!("{shape} is not a shape").into()),
    };
    let layout = match shape {
        "branches" => Some(Layout::OneSide),
        "tree" => Some(Layout::BothSides),
        _ => None,
    };
    let roots = fragment.cards.iter_mut().filter(|card| card.parent.is_none());
    roots.for_each(|card| card.layout = layout);
    project.insert(&fragment)?;
    place_in_columns(project, columns, if layout.is_some() { 760 } else { 380 })
}

/// The rectangles of the cards, and the links.
pub fn geometry(project: &Project) -> (Vec<Value>, Vec<Value>) {
    let (map, board) = (project.map(), Board::new(Box::new(Average), project, None));
    let boxes = map.outline().filter_map(|(id, card, _)| {
        let rect = board.scene().rect(id)?;
        Some(json!({
            "id": id.to_string(), "parent": card.parent.map(|parent| parent.to_string()), "text": &*card.text,
            "x": rect.min.x, "y": rect.min.y, "width": rect.width(), "height": rect.height(),
        }))
    });
    let links = map.links().map(|(id, link)| {
        let (source, target) = (link.from.to_string(), link.to.to_string());
        json!({ "id": id.to_string(), "source": source, "target": target, "label": &*link.label })
    });
    (boxes.collect(), links.collect())
}

fn cards(count: usize, parent: fn(usize) -> Option<usize>, random: &mut Rng) -> Fragment {
    let card = |index| {
        let label = (random.u8(..20) == 0).then_some(Label::AiSuggestion);
        let (origin, length) = (Origin { label, ..Origin::default() }, random.usize(3..12));
        let text = sentence(random, length).into();
        FragmentCard { text, origin, parent: parent(index), ..FragmentCard::default() }
    };
    Fragment { cards: (0..count).map(card).collect(), ..Fragment::default() }
}

/// 30% of the cards are nested, and there are half as many links, each between near neighbours.
fn linked_cards(count: usize, columns: usize, random: &mut Rng) -> Fragment {
    let parent = |index: usize| match index % 10 {
        3 | 8 => Some(index - 1),
        4 => Some(index - 2),
        _ => None,
    };
    let mut fragment = cards(count, parent, random);
    let roots: Vec<_> = (0..count).filter(|&index| parent(index).is_none()).collect();
    while fragment.links.len() < count / 2 {
        let from = random.usize(..roots.len());
        let step = if random.bool() && from % columns < columns - 1 { 1 } else { columns };
        let Some(&to) = roots.get(from + step) else { continue };
        let from = roots[from] + usize::from(matches!(roots[from] % 10, 2 | 7) && random.bool());
        if !fragment.links.iter().any(|link| (link.from, link.to) == (from, to)) {
            let label = if random.u8(..3) == 0 { "because" } else { "" }.into();
            fragment.links.push(FragmentLink { from, to, label, ..FragmentLink::default() });
        }
    }
    fragment
}

fn place_in_columns(project: &mut Project, columns: usize, width: i32) -> Outcome<()> {
    let board = Board::new(Box::new(Average), project, None);
    let mut bottoms = vec![0; columns];
    let place = |(index, &id): (usize, &CardId)| {
        let (column, rect) = (index % columns, board.scene().rect(id).unwrap_or_default());
        let at = Point(column as i32 * width, bottoms[column]);
        bottoms[column] += rect.height() as i32 + 72;
        (id, Spot::at(at))
    };
    let moves: Vec<_> = project.map().children(None).iter().enumerate().map(place).collect();
    Ok(project.move_cards(&moves)?)
}
