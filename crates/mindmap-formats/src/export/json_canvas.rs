use super::layout::Layout;
use crate::marks;
use mindmap_canvas::Vec2;
use mindmap_core::{Fragment, Origin};
use serde_json::{Value, json};

/// The format's preset purple.
const AI_COLOUR: &str = "6";

/// JSON Canvas 1.0. A card that holds others is a group, with its text as the label.
pub fn json_canvas(fragment: &Fragment) -> String {
    let layout = Layout::of(fragment);
    let nodes = fragment.cards.iter().enumerate().map(|(index, card)| {
        let is_parent = fragment.cards.get(index + 1).is_some_and(|it| it.parent == Some(index));
        let (kind, field) = if is_parent { ("group", "label") } else { ("text", "text") };
        let rect = layout.rect(index);
        let [x, y, width, height] =
            [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|it| it.round() as i64);
        let node = json!({
            "id": id(index), "type": kind, field: card.text.to_string() + &marks::of_card(card),
            "x": x, "y": y, "width": width, "height": height,
        });
        labelled(node, &card.origin)
    });
    let edges = fragment.links.iter().enumerate().map(|(index, link)| {
        let mut edge =
            json!({ "id": format!("l{}", index + 1), "fromNode": id(link.from), "toNode": id(link.to) });
        if let Some(route) = layout.route(link) {
            let [start, first, second, end] = route.curve.0;
            (edge["fromSide"], edge["toSide"]) = (side(first - start), side(second - end));
        }
        let label = [&link.label, marks::of_link(&link.origin)].concat();
        if !label.is_empty() {
            edge["label"] = label.trim_start().into();
        }
        labelled(edge, &link.origin)
    });
    let (nodes, edges): (Vec<_>, Vec<_>) = (nodes.collect(), edges.collect());
    format!(
        "{{\n\"nodes\":[\n{}\n],\n\"edges\":[\n{}\n]\n}}\n",
        nodes.join(",\n"),
        edges.join(",\n")
    )
}

fn id(card: usize) -> String {
    format!("c{}", card + 1)
}

fn side(outwards: Vec2) -> Value {
    match outwards {
        Vec2 { x, y } if x.abs() < y.abs() => {
            if y < 0.0 {
                "top"
            } else {
                "bottom"
            }
        }
        Vec2 { x, .. } => {
            if x < 0.0 {
                "left"
            } else {
                "right"
            }
        }
    }
    .into()
}

fn labelled(mut item: Value, origin: &Origin) -> String {
    if let Some(label) = origin.label {
        item["provenance"] = label.to_string().into();
    }
    if origin.is_ai() {
        item["color"] = AI_COLOUR.into();
    }
    item.to_string()
}
