use super::layout::Layout;
use crate::{markdown, marks};
use mindmap_canvas::Vec2;
use mindmap_core::{Fragment, Origin};
use serde::Serialize;

/// The format's preset purple.
const AI_COLOUR: &str = "6";

/// JSON Canvas 1.0. A card that holds others inside it is a group, with its text as the label. A
/// branch is joined to its parent by an edge with no arrow, which is marked as a nesting.
pub fn json_canvas(fragment: &Fragment) -> String {
    let layout = Layout::of(fragment);
    let nodes = fragment.cards.iter().enumerate().map(|(index, card)| {
        let mark = marks::of_card(card);
        // A text node is Markdown, but a label is plain text.
        let (kind, label, text) = if layout.encloses(index) {
            ("group", Some(card.text.to_string() + &mark), None)
        } else {
            ("text", None, Some(markdown::escape(&card.text) + &mark))
        };
        let rect = layout.rect(index);
        let [x, y, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()]
            .map(|length| length.round() as i64);
        let labels = Labels::of(label, &card.origin);
        Node { id: id(index), kind, text, x, y, width, height, labels }
    });
    let edges = fragment.links.iter().enumerate().map(|(index, link)| {
        let [start, first, second, end] = layout.route(link).unwrap_or_default().curve.0;
        let label = [&link.label, marks::of_link(&link.origin)].concat().trim_start().to_owned();
        Edge {
            id: format!("l{}", index + 1),
            from_node: id(link.from),
            from_side: side(first - start),
            to_node: id(link.to),
            to_side: side(second - end),
            to_end: None,
            nesting: false,
            labels: Labels::of(Some(label).filter(|label| !label.is_empty()), &link.origin),
        }
    });
    let branches = fragment.cards.iter().enumerate().filter_map(|(index, card)| {
        let [start, first, second, end] = layout.branch(index)?.0;
        Some(Edge {
            id: format!("b{}", index + 1),
            from_node: id(card.parent?),
            from_side: side(first - start),
            to_node: id(index),
            to_side: side(second - end),
            to_end: Some("none"),
            nesting: true,
            labels: Labels::of(None, &card.nesting),
        })
    });
    let canvas = Canvas { nodes: nodes.collect(), edges: branches.chain(edges).collect() };
    serde_json::to_string_pretty(&canvas).expect("plain data serialises")
}

#[derive(Serialize)]
struct Canvas {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Serialize)]
struct Node {
    id: String,
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    x: i64,
    y: i64,
    width: i64,
    height: i64,
    #[serde(flatten)]
    labels: Labels,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Edge {
    id: String,
    from_node: String,
    from_side: &'static str,
    to_node: String,
    to_side: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_end: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    nesting: bool,
    #[serde(flatten)]
    labels: Labels,
}

#[derive(Serialize)]
struct Labels {
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    provenance: Option<String>,
}

impl Labels {
    fn of(label: Option<String>, origin: &Origin) -> Self {
        let provenance = origin.label.map(|label| label.to_string());
        Self { label, color: origin.is_ai().then_some(AI_COLOUR), provenance }
    }
}

fn id(card: usize) -> String {
    format!("c{}", card + 1)
}

fn side(outwards: Vec2) -> &'static str {
    match outwards {
        Vec2 { x, y } if y < -x.abs() => "top",
        Vec2 { x, y } if y > x.abs() => "bottom",
        Vec2 { x, .. } if x < 0.0 => "left",
        _ => "right",
    }
}
