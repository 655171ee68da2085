//! How the core's work grows with a project, as ratios taken in one run.
//! `cargo bench -p mindmap-core --profile fast --bench growth` fails
//! if one is past its limit.

use fastrand::Rng;
use mindmap_core::*;
use serde_json::json;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

const MAIN: ConversationId = ConversationId::MAIN;

type Action = fn(&mut Project);

fn main() -> ExitCode {
    let mut is_within_limits = true;
    let mut report = |name: &str, [small, large]: [f64; 2], limit: Option<f64>| {
        let (ratio, note) = (large / small, limit.map(|it| format!(" (limit {it}×)")));
        println!(
            "{name:<26}{small:>10.2} µs{large:>10.2} µs{ratio:>7.2}×{}",
            note.unwrap_or_default()
        );
        is_within_limits &= limit.is_none_or(|limit| ratio <= limit);
    };

    println!("100 cards and 10 turns, then 5,000 and 500. Each action includes its undo.");
    let single: [(&str, Action); 4] = [
        ("accept a card", |it| it.accept(last_card_offer(it), None).unwrap()),
        ("type a card", |it| _ = it.add_card("a new thought", Spot::default()).unwrap()),
        ("drop on the canvas", |it| move_all(it, &[middle(it)], Spot::at(Point(1, 1)))),
        ("drop on a card", |it| move_all(it, &[middle(it)], Spot::inside(CardId(1)))),
    ];
    let mut projects = [project(100, 10), project(5_000, 500)];
    for (name, action) in single {
        report(name, compare(&mut projects, 200, |it| undone(it, action)), Some(2.0));
    }

    // Moving a card shifts the ids of its siblings, so moving all of them grows faster than the map.
    println!("500 cards, then 5,000, all at once.");
    let bulk: [(&str, Action, Option<f64>); 3] = [
        ("delete, shuffled", |it| it.delete(&shuffled(all(it)), &[]).unwrap(), Some(20.0)),
        ("nest", |it| move_all(it, &all(it)[1..], Spot::inside(CardId(1))), None),
        ("reorder, shuffled", |it| move_all(it, &shuffled(all(it)), Spot::default()), None),
    ];
    let mut projects = [project(500, 1), project(5_000, 1)];
    for (name, action, limit) in bulk {
        report(name, compare(&mut projects, 1, |it| undone(it, action)), limit);
    }

    println!("A record of 100,000 words, then 1,000,000.");
    let mut projects = [record(500), record(5_000)];
    report(
        "quote the first message",
        compare(&mut projects, 1, |it| quote(it, "point 0 is")),
        Some(20.0),
    );
    report("refuse a quote", compare(&mut projects, 1, |it| quote(it, "w1 w1 w1 w2")), Some(20.0));
    if is_within_limits { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn words(rng: &mut Rng, count: usize) -> String {
    (0..count).map(|_| format!(" w{}", rng.u32(..3_000))).collect()
}

fn record(messages: u32) -> Project {
    let (mut project, rng) = (Project::default(), &mut Rng::with_seed(1));
    for number in 0..messages {
        project
            .say(MAIN, &format!("point {number} is{}", words(rng, 197)), Focus::default())
            .unwrap();
    }
    project
}

/// Each turn has a 200-word message, and leaves an idea, a link and a card undecided.
fn project(cards: u32, turns: u32) -> Project {
    let (mut project, rng) = (Project::default(), &mut Rng::with_seed(1));
    project.set_level(Level::L2).unwrap();
    for _ in 0..cards {
        project.add_card(&words(rng, 6), Spot::default()).unwrap();
    }
    for number in 0..turns {
        let point = format!("point {number} is{}", words(rng, 4));
        let turn =
            project.say(MAIN, &format!("{point}{}", words(rng, 193)), Focus::default()).unwrap();
        let (from, to) = (CardId(1 + number % 50), CardId(51 + number / 50));
        let calls = [
            ("suggest_idea", json!({ "text": words(rng, 8) })),
            (
                "propose_link",
                json!({ "from_card": from.to_string(), "to_card": to.to_string(), "label": "" }),
            ),
            ("propose_card", json!({ "pieces": [point] })),
        ];
        let calls = calls
            .map(|(tool, it)| ReplyPart::Call { tool: tool.into(), arguments: it.to_string() });
        TurnLoop::start(&mut project, turn)
            .unwrap()
            .step(&mut project, Reply(calls.into()))
            .unwrap();
    }
    assert_eq!(project.pending(MAIN).count(), 3 * turns as usize);
    project.commit(0);
    project.take_changes();
    project
}

fn last_card_offer(project: &Project) -> ProposalId {
    project.proposals().next_back().unwrap().0
}

fn middle(project: &Project) -> CardId {
    CardId(project.map().card_count() as u32 / 2)
}

fn all(project: &Project) -> Vec<CardId> {
    project.map().children(None).to_vec()
}

fn shuffled(mut cards: Vec<CardId>) -> Vec<CardId> {
    Rng::with_seed(1).shuffle(&mut cards);
    cards
}

fn move_all(project: &mut Project, cards: &[CardId], spot: Spot) {
    project.move_cards(&cards.iter().map(|&id| (id, spot)).collect::<Vec<_>>()).unwrap();
}

fn undone(project: &mut Project, action: Action) {
    action(project);
    assert!(project.undo());
    project.commit(0);
    project.take_changes();
}

fn quote(project: &Project, piece: &str) {
    _ = black_box(WriterRecord::new(project, project.last_turn(MAIN).unwrap()).quote(piece));
}

/// Microseconds for one run on each project, in its quickest batch. They take turns, so that both
/// meet the same load and the same allocator.
fn compare(projects: &mut [Project; 2], repeats: u32, run: impl Fn(&mut Project)) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for side in (0..2).cycle().take(50) {
        let start = Instant::now();
        (0..repeats).for_each(|_| run(&mut projects[side]));
        best[side] = best[side].min(start.elapsed().as_secs_f64() * 1e6 / f64::from(repeats));
    }
    best
}
