//! JSON Canvas 1.0. It has no nesting of its own: a group holds what lies within its frame.
//! Our own files also mark the edges that lead to branches.

use super::builder::{Builder, Heads};
use super::{Import, ImportError, Loss};
use crate::{markdown, marks};
use mindmap_core::{Layout, Point, limits};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Further out than this, a position is a mistake, and arithmetic on it could overflow.
const FURTHEST: f64 = 1e8;
const WIDTHS: (f64, f64) = (120.0, 640.0);

#[derive(Deserialize)]
struct Canvas {
    nodes: Option<Vec<Node>>,
    edges: Option<Vec<Edge>>,
    /// Only a project file has this.
    mindmap: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    id: String,
    #[serde(rename = "type")]
    kind: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    text: Option<String>,
    label: Option<String>,
    file: Option<String>,
    url: Option<String>,
    color: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Edge {
    from_node: String,
    to_node: String,
    from_end: Option<String>,
    to_end: Option<String>,
    nesting: bool,
    label: Option<String>,
}

pub fn json_canvas(text: &str) -> Result<Import, ImportError> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    match text.trim_start().chars().next() {
        None => return Err(ImportError::Empty),
        Some('{') => {}
        Some(_) => return Err(ImportError::Misnamed),
    }
    // Parsing millions of empty objects would use up the page's memory.
    if text.matches('{').count() > 4 * (limits::CARDS + limits::LINKS) {
        return Err(ImportError::TooMany);
    }
    let Canvas { nodes, edges, mindmap } =
        serde_json::from_str(text).map_err(|error| ImportError::Damaged { line: error.line() })?;
    let nodes = match (nodes, mindmap) {
        (Some(nodes), _) => nodes,
        (None, Some(_)) => return Err(ImportError::Project),
        (None, None) => return Err(ImportError::Empty),
    };
    if nodes.len() > limits::CARDS {
        return Err(ImportError::TooMany);
    }
    let mut edges = edges.unwrap_or_default();
    let (mut tops, mut children) = nest(&nodes)?;
    let layouts = hang_branches(&nodes, &mut edges, &mut tops, &mut children);

    let mut builder = Builder::default();
    let mut cards = FxHashMap::default();
    let mut waiting: Vec<_> = tops.into_iter().rev().map(|index| (index, None)).collect();
    while let Some((index, parent)) = waiting.pop() {
        let node = &nodes[index];
        let card = builder.card(node.unescaped().as_deref().unwrap_or(node.words()), parent)?;
        builder[card].layout = layouts[index];
        if parent.is_none() {
            let width = (node.width > 0.0).then(|| node.width.clamp(WIDTHS.0, WIDTHS.1) as u16);
            (builder[card].position, builder[card].width) = (Some(node.corner()), width);
        }
        let is_our_colour = marks::split_card(node.words()).1.is_some();
        builder.losses.add(Loss::Style, usize::from(node.color.is_some() && !is_our_colour));
        builder.losses.add(Loss::Attachment, usize::from(node.file.is_some()));
        cards.insert(node.id.as_str(), card);
        waiting.extend(children[index].iter().rev().map(|&child| (child, Some(card))));
    }
    for edge in edges {
        let [from, to] = [&edge.from_node, &edge.to_node].map(|id| cards.get(&**id).copied());
        let heads = Heads {
            at_start: edge.from_end.as_deref() == Some("arrow"),
            at_end: edge.to_end.as_deref() != Some("none"),
        };
        builder.line(from, to, heads, edge.label.as_deref().unwrap_or_default());
    }
    builder.finish()
}

/// The top-level nodes in the file's order, and each node's children from the top down.
fn nest(nodes: &[Node]) -> Result<(Vec<usize>, Vec<Vec<usize>>), ImportError> {
    let mut largest_first: Vec<usize> = (0..nodes.len()).collect();
    sort(&mut largest_first, &|index| (-nodes[index].area(), i32::from(!nodes[index].is_group())));

    let (mut tops, mut children) = (Vec::new(), vec![Vec::new(); nodes.len()]);
    let mut depths = vec![0; nodes.len()];
    let mut groups = Groups::default();
    for (rank, &index) in largest_first.iter().enumerate() {
        let node = &nodes[index];
        let around =
            groups.near(node.corner()).filter(|&group| nodes[largest_first[group]].holds(node));
        match around.max().map(|smallest| largest_first[smallest]) {
            Some(parent) if depths[parent] + 1 >= limits::DEPTH => {
                return Err(ImportError::TooDeep);
            }
            Some(parent) => {
                depths[index] = depths[parent] + 1;
                children[parent].push(index);
            }
            None => tops.push(index),
        }
        if node.is_group() {
            groups.insert(node, rank);
        }
    }
    sort(&mut tops, &|_| (0, 0));
    for siblings in &mut children {
        sort(siblings, &|index| (nodes[index].corner().1.into(), nodes[index].corner().0));
    }
    Ok((tops, children))
}

/// Moves each branch under its parent, takes its edge out of `edges`, and returns each node's layout.
/// A file that another program has put out of outline order could nest in a circle, so there the
/// edges stay lines.
fn hang_branches(
    nodes: &[Node],
    edges: &mut Vec<Edge>,
    tops: &mut Vec<usize>,
    children: &mut [Vec<usize>],
) -> Vec<Option<Layout>> {
    let indices: FxHashMap<&str, usize> = nodes.iter().map(|node| &*node.id).zip(0..).collect();
    let is_in_order =
        children.iter().zip(0..).all(|(held, group)| held.iter().all(|&child| child > group));
    let mut parents = vec![None; nodes.len()];
    edges.retain(|edge| match (indices.get(&*edge.from_node), indices.get(&*edge.to_node)) {
        (Some(&from), Some(&to))
            if edge.nesting && is_in_order && from < to && parents[to].is_none() =>
        {
            parents[to] = Some(from);
            false
        }
        _ => true,
    });
    for siblings in children.iter_mut().chain([tops]) {
        siblings.retain(|&index| parents[index].is_none());
    }
    let mut layouts = vec![None; nodes.len()];
    for (index, parent) in
        parents.iter().enumerate().filter_map(|(index, &parent)| Some((index, parent?)))
    {
        children[parent].push(index);
        layouts[index] = nodes[index].is_group().then_some(Layout::Inside);
        if parents[parent].is_none() {
            let is_on_left =
                nodes[index].x < nodes[parent].x || layouts[parent] == Some(Layout::BothSides);
            layouts[parent] = Some(if is_on_left { Layout::BothSides } else { Layout::OneSide });
        }
    }
    layouts
}

/// Ties keep the file's order. The key is `dyn`, so that the wasm holds this sort only once.
fn sort(indices: &mut [usize], key: &dyn Fn(usize) -> (i64, i32)) {
    indices.sort_unstable_by_key(|&index| (key(index), index));
}

impl Node {
    fn words(&self) -> &str {
        [&self.text, &self.label, &self.file, &self.url]
            .into_iter()
            .flatten()
            .next()
            .map_or("", |text| text)
    }

    /// The words of a text node that we escaped. Any other Markdown stays as it was typed.
    fn unescaped(&self) -> Option<String> {
        let text = self.text.as_deref().filter(|text| text.contains(['\\', '&']))?;
        let (words, ..) = marks::split_card(text);
        Some(markdown::unescape(words)? + &text[words.len()..])
    }

    fn is_group(&self) -> bool {
        self.kind == "group"
    }

    fn corner(&self) -> Point {
        Point(whole(self.x), whole(self.y))
    }

    fn far_corner(&self) -> Point {
        Point(whole(self.x + self.width.max(0.0)), whole(self.y + self.height.max(0.0)))
    }

    fn area(&self) -> i64 {
        let (near, far) = (self.corner(), self.far_corner());
        i64::from(far.0 - near.0) * i64::from(far.1 - near.1)
    }

    fn holds(&self, other: &Self) -> bool {
        let is_before = |a: Point, b: Point| a.0 <= b.0 && a.1 <= b.1;
        is_before(self.corner(), other.corner()) && is_before(other.far_corner(), self.far_corner())
    }
}

fn whole(coordinate: f64) -> i32 {
    coordinate.clamp(-FURTHEST, FURTHEST).round() as i32
}

/// Finds the groups near a point without reading them all. Each group is filed in a grid whose
/// cells are just larger than it is, so it touches at most four.
#[derive(Default)]
struct Groups {
    /// Each grid's cell width and height, as powers of two.
    grids: Vec<(u32, u32)>,
    cells: FxHashMap<((u32, u32), i32, i32), Vec<usize>>,
}

impl Groups {
    fn insert(&mut self, group: &Node, value: usize) {
        let (near, far) = (group.corner(), group.far_corner());
        let power = |length: i32| (length + 1).ilog2() + 1;
        let grid = (power(far.0 - near.0), power(far.1 - near.1));
        if !self.grids.contains(&grid) {
            self.grids.push(grid);
        }
        for column in near.0 >> grid.0..=far.0 >> grid.0 {
            for row in near.1 >> grid.1..=far.1 >> grid.1 {
                self.cells.entry((grid, column, row)).or_default().push(value);
            }
        }
    }

    fn near(&self, Point(x, y): Point) -> impl Iterator<Item = usize> {
        let cell = move |&grid: &(u32, u32)| self.cells.get(&(grid, x >> grid.0, y >> grid.1));
        self.grids.iter().filter_map(cell).flatten().copied()
    }
}
