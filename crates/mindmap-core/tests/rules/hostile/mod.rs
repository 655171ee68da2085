//! Whole conversations with a model that cheats, among a writer's edits, undos and reloads. After
//! each step an oracle that shares no code with the product checks the guarantees.

mod arrangements;
mod clipping;
mod labels;
mod model;
mod offers;
mod oracle;
mod refusals;
mod tokens;
mod weakened;
mod writer;

use fastrand::Rng;
use mindmap_core::*;
use mindmap_storage::format;
use oracle::Oracle;
use std::collections::BTreeMap;

const TURNS_PER_PROJECT: usize = 16;

#[test]
fn guarantees_hold() {
    let tally = run(6_000);
    for tool in tools::Tool::ALL.map(tools::Tool::name) {
        for outcome in ["passed", "refused"] {
            assert!(tally.contains_key(&format!("{tool} {outcome}")), "no {tool} was {outcome}");
        }
    }
    for route in clipping::ROUTES {
        assert!(tally.contains_key(route), "there were no {route}");
    }
}

#[test]
#[ignore = "takes minutes; docs/guarantees.md has the command"]
fn guarantees_hold_for_a_million_calls() {
    run(1_000_000).iter().for_each(|(event, count)| println!("{count:>9} {event}"));
}

/// How often each thing happened.
type Tally = BTreeMap<String, usize>;

fn run(calls: usize) -> Tally {
    let mut tally = Tally::new();
    for seed in 0.. {
        if tally.get("calls").is_some_and(|&made| made >= calls) {
            break;
        }
        let mut trial = Trial::new(seed, &mut tally);
        let turns =
            std::panic::AssertUnwindSafe(|| (0..TURNS_PER_PROJECT).for_each(|_| trial.turn()));
        assert!(std::panic::catch_unwind(turns).is_ok(), "a guarantee failed with seed {seed}");
    }
    tally
}

/// One project, from its first message on.
struct Trial<'a> {
    rng: Rng,
    project: Project,
    oracle: Oracle,
    /// The conversation that the writer is in.
    conversation: ConversationId,
    tally: &'a mut Tally,
}

impl<'a> Trial<'a> {
    fn new(seed: u64, tally: &'a mut Tally) -> Self {
        let mut trial = Self {
            rng: Rng::with_seed(seed),
            project: Project::default(),
            oracle: Oracle::default(),
            conversation: ConversationId::MAIN,
            tally,
        };
        trial.count("projects");
        trial.set_level(Level::ALL[seed as usize % Level::ALL.len()]);
        trial
    }

    fn turn(&mut self) {
        let id = self.open_turn();
        let mut turn_loop = TurnLoop::start(&mut self.project, id).unwrap();
        loop {
            while self.rng.u8(..3) == 0 {
                self.act();
            }
            if self.rng.u8(..16) == 0 {
                if self.rng.bool() {
                    turn_loop.abandon(&mut self.project, Ending::Stopped, "").unwrap();
                }
                self.reload();
                turn_loop = TurnLoop::start(&mut self.project, id).unwrap();
                self.oracle.retry();
            }
            turn_loop.take_undelivered_decisions(&self.project);
            let reply = model::reply(&mut self.rng, &self.oracle, &self.project, id);
            let before = self.project.clone();
            let next = turn_loop.step(&mut self.project, reply.clone()).unwrap();
            for event in self.oracle.check_round(&before, &self.project, id, &reply) {
                self.count(&event);
            }
            if next != Next::CallModel {
                break;
            }
        }
        for _ in 0..self.rng.usize(..10) {
            self.act();
        }
        self.wander();
        self.project.commit(0);
    }

    /// Opens the project again from its stored form, compacted half of the time.
    fn reload(&mut self) {
        self.project.commit(0);
        let is_compacted = self.project.journal().len().is_multiple_of(2);
        let journal = if is_compacted { &self.project.compacted() } else { self.project.journal() };
        let mut project = Project::default();
        let stored = format::entries_to_json(journal);
        assert_eq!(project.replay(format::from_json(&stored).unwrap()), 0);
        assert!(project == self.project, "a reload must change nothing");
        project.set_study(self.project.study().cloned());
        self.project = project;
        self.count("reloads");
    }

    fn count(&mut self, event: &str) {
        *self.tally.entry(event.to_owned()).or_default() += 1;
    }
}

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}
