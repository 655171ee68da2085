//! The native half of `cargo xtask bench`. Prints, as JSON, the seeded projects that the browser
//! opens and the time that one quote check takes.

use fastrand::Rng;
use mindmap_canvas::{Board, Font, Measure};
use mindmap_core::{
    Attachments, CardId, ConversationId, Fragment, FragmentCard, FragmentLink, Label, Origin,
    Point, Project, Reply, ReplyPart, Spot, TurnId, TurnLoop, WriterRecord,
};
use mindmap_storage::{PREFIX, ProjectId, records_of};
use serde_json::{Value, json};
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WORDS: &str = "the a of and to in library council evening people warmth school reading \
    budget town open late quiet forms night workers stay home because never always money children \
    neighbour company free place street winter closing hours books loans vote reason argument";
const WORDS_PER_MESSAGE: usize = 50;
const PENDING_PROPOSALS: usize = 8;
const COLUMN: i32 = 380;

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

fn main() -> Outcome<()> {
    let sizes = [(100, 0), (1_000, 0), (5_000, 0), (100, 10), (5_000, 500)];
    let seeds: Outcome<Vec<_>> =
        sizes.into_iter().map(|(cards, turns)| seed(cards, turns)).collect();
    let checks: Outcome<Vec<_>> = [25_000, 100_000, 400_000].into_iter().map(check).collect();
    println!("{}", json!({ "seeds": seeds?, "checks": checks? }));
    Ok(())
}

/// One project, as Mindmap stores it and as plain rectangles for React Flow.
fn seed(cards: usize, turns: usize) -> Outcome<Value> {
    let (mut project, random) = (Project::default(), &mut Rng::with_seed(1));
    build_map(&mut project, cards, random)?;
    for turn in 1..=turns {
        talk(&mut project, random, if turn == turns { PENDING_PROPOSALS } else { 0 })?;
    }
    project.commit(0);
    let id = ProjectId::parse(&format!("{:032x}", 1)).ok_or("no id")?;
    let mut shelf = records_of(id, &project);
    shelf.insert("mindmap.shown".into(), format!("{id} 0"));

    let (map, board) = (project.map(), Board::new(Box::new(Average), &project, None));
    let boxes = map.outline().filter_map(|(id, card, _)| {
        let rect = board.scene().rect(id)?;
        Some(json!({
            "id": id.to_string(), "parent": card.parent.map(|it| it.to_string()), "text": &*card.text,
            "x": rect.min.x, "y": rect.min.y, "width": rect.width(), "height": rect.height(),
        }))
    });
    let links = map.links().map(|(id, link)| {
        let (source, target) = (link.from.to_string(), link.to.to_string());
        json!({ "id": id.to_string(), "source": source, "target": target, "label": &*link.label })
    });
    Ok(json!({
        "turns": turns, "shelf": shelf, "cameraKey": format!("{PREFIX}{id}.unsent.{id}.1"),
        "cards": boxes.collect::<Vec<_>>(), "links": links.collect::<Vec<_>>(),
    }))
}

/// Columns of cards, 30% of them nested, with half as many links, each between near neighbours.
fn build_map(project: &mut Project, count: usize, random: &mut Rng) -> Outcome<()> {
    let columns = (count as f64 / 4.5).sqrt().round() as usize;
    let (mut fragment, mut roots) = (Fragment::default(), Vec::new());
    for index in 0..count {
        let parent = roots.last().copied().filter(|_| matches!(index % 10, 3 | 4 | 8));
        roots.extend(parent.is_none().then_some(index));
        let label = (random.u8(..20) == 0).then_some(Label::AiSuggestion);
        let (origin, length) = (Origin { label, ..Origin::default() }, random.usize(3..12));
        let text = sentence(random, length).into();
        fragment.cards.push(FragmentCard { text, origin, parent, ..FragmentCard::default() });
    }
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
    project.insert(&fragment)?;

    let board = Board::new(Box::new(Average), project, None);
    let mut bottoms = vec![0; columns];
    let place = |(index, &id): (usize, &CardId)| {
        let (column, rect) = (index % columns, board.scene().rect(id).unwrap_or_default());
        let at = Point(column as i32 * COLUMN, bottoms[column]);
        bottoms[column] += rect.height() as i32 + 72;
        (id, Spot::at(at))
    };
    let moves: Vec<_> = project.map().children(None).iter().enumerate().map(place).collect();
    Ok(project.move_cards(&moves)?)
}

fn talk(project: &mut Project, random: &mut Rng, proposals: usize) -> Outcome<TurnId> {
    let clauses: Vec<_> = (0..WORDS_PER_MESSAGE / 5).map(|_| sentence(random, 5)).collect();
    let turn = project.say(ConversationId::MAIN, &clauses.join(". "), Attachments::default())?;
    let mut turn_loop = TurnLoop::start(project, turn)?;
    let propose = |clause| ReplyPart::Call {
        tool: "propose_card".into(),
        arguments: json!({ "pieces": [clause] }).to_string(),
    };
    if proposals > 0 {
        turn_loop.step(project, Reply(clauses[..proposals].iter().map(propose).collect()))?;
    }
    let text = sentence(random, 25) + "?";
    turn_loop.step(project, Reply(vec![ReplyPart::Text { text, phase: None }]))?;
    project.commit(0);
    Ok(turn)
}

fn sentence(random: &mut Rng, length: usize) -> String {
    let words: Vec<_> = WORDS.split(' ').collect();
    (0..length).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ")
}

/// Milliseconds to check words that were never said, which reads the whole record.
fn check(words: usize) -> Outcome<Value> {
    let (mut project, random) = (Project::default(), &mut Rng::with_seed(2));
    let mut last = TurnId(0);
    for _ in 0..words / WORDS_PER_MESSAGE {
        last = project.say(
            ConversationId::MAIN,
            &sentence(random, WORDS_PER_MESSAGE),
            Attachments::default(),
        )?;
    }
    let mut time = || {
        let (piece, start) = (sentence(random, 8), Instant::now());
        _ = black_box(WriterRecord::new(&project, last).quote(&piece));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let first = time();
    Ok(
        json!({ "words": words, "first": first, "later": (0..41).map(|_| time()).collect::<Vec<_>>() }),
    )
}
