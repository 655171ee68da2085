//! Up to four tabs write numbered words while everything that can go wrong does. A seed decides
//! it all, so `SEED=7 cargo test -p mindmap-storage simulation` repeats one schedule, step by step.

mod damage;
mod oracle;
mod unsent;
mod writing;

use crate::browser::{Browser, ID, Observation};
use crate::stores::{Contents, Health, size};
use fastrand::Rng;
use mindmap_core::Project;
use mindmap_storage::{Event, ProjectId, Status, TabId};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::panic::catch_unwind;
use uuid::Uuid;

/// The project that is sometimes deleted or erased.
const SECOND: ProjectId = ProjectId(Uuid::from_u128(0x8000_0000_0000_0000_0000_0008));
const STEPS: Range<usize> = 20..200;

#[test]
fn no_saved_word_is_lost() {
    let number = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    let first = number("FIRST_SEED").unwrap_or(0);
    let seeds = match number("SEED") {
        Some(seed) => seed..seed + 1,
        None => first..first + number("SCHEDULES").unwrap_or(200),
    };
    let is_traced = number("SEED").is_some();
    let mut tally = BTreeMap::<_, usize>::new();
    let mut failed = Vec::new();
    for seed in seeds.clone() {
        if seed > first && seed % 5_000 == 0 {
            println!("at seed {seed}");
        }
        match catch_unwind(|| Schedule::new(seed, is_traced).run()) {
            Ok(counts) => counts
                .into_iter()
                .for_each(|(event, count)| *tally.entry(event).or_default() += count),
            Err(_) => {
                println!("SEED={seed} failed");
                failed.push(seed);
            }
        }
    }
    println!("{} schedules: {tally:#?}", seeds.count());
    assert!(
        failed.is_empty(),
        "{} schedules failed, the first with seeds {:?}",
        failed.len(),
        &failed[..failed.len().min(10)]
    );
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Word(String),
    /// The word went into a message, where nothing can remove it.
    Sending(String),
    Removal {
        word: String,
        is_in_draft: bool,
    },
    Deletion,
    Erasure,
}

struct Schedule {
    browser: Browser,
    random: Rng,
    is_traced: bool,
    /// Which kinds of fault this schedule has. Leaving some out lets the others go deeper.
    faults: u8,
    words_written: usize,
    /// What each tab has done that it has yet to call saved.
    pending: Vec<(TabId, ProjectId, Work)>,
    /// What a store has taken, which only killing the browser may lose.
    stored: BTreeSet<(ProjectId, Work)>,
    saved: BTreeSet<(ProjectId, Work)>,
    /// The words that some tab has cleared or deleted.
    removed: BTreeSet<String>,
    /// How often the writer has sent each word.
    sent: BTreeMap<String, usize>,
    unsent: unsent::Ledger,
    damage: Vec<damage::Damage>,
    may_be_erased: bool,
    tally: BTreeMap<&'static str, usize>,
}

impl Schedule {
    fn new(seed: u64, is_traced: bool) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut browser = Browser::new(random.u64(..));
        browser.most_parts = random.u32(2..12);
        Self {
            browser,
            faults: random.u8(..),
            random,
            is_traced,
            words_written: 0,
            pending: Vec::new(),
            stored: BTreeSet::new(),
            saved: BTreeSet::new(),
            removed: BTreeSet::new(),
            sent: BTreeMap::new(),
            unsent: unsent::Ledger::default(),
            damage: Vec::new(),
            may_be_erased: false,
            tally: BTreeMap::new(),
        }
    }

    fn run(mut self) -> BTreeMap<&'static str, usize> {
        for _ in 0..self.random.usize(STEPS) {
            self.step();
            self.trace();
            self.acknowledge();
        }
        if self.random.bool() {
            self.kill();
        }
        self.heal();
        self.check_agreement();
        let on_screen = self.saved_unsent_words();
        self.kill();
        self.check_words(&on_screen);
        self.tally
    }

    fn step(&mut self) {
        let awake: Vec<_> =
            self.browser.tabs.iter().filter(|tab| !tab.is_frozen).map(|tab| tab.id).collect();
        let Some(tab) = self.random.choice(awake) else { return self.start_tab() };
        match self.random.u32(..100) {
            0..22 => self.write(tab),
            22..42 => _ = self.browser.step_request(tab),
            42..54 => _ = self.browser.step_local(tab),
            54..62 => _ = self.browser.step_inbox(tab),
            62..70 => _ = self.browser.step_timer(tab),
            70..78 => self.browser.now += self.random.u64(..700),
            78..81 => self.browser.now += self.random.u64(..4_000),
            81..85 => self.browser.wait(self.random.u64(..2_500)),
            85..88 => self.start_tab(),
            88..90 => self.switch(tab),
            _ => self.fault(tab),
        }
    }

    fn start_tab(&mut self) {
        if self.browser.tabs.len() == 4 {
            self.browser.close(self.browser.tabs[self.random.usize(..4)].id);
        }
        self.browser.start(if self.random.u8(..6) == 0 { SECOND } else { ID }, None);
        self.count("tabs");
    }

    fn switch(&mut self, tab: TabId) {
        let shown = self.browser.tab(tab).shown;
        match self.random.u8(..8) {
            0 if shown == SECOND => {
                self.pending.push((tab, SECOND, Work::Deletion));
                self.browser.act(tab, |library, _| library.set_deleted(SECOND, true));
            }
            1 if shown == SECOND => {
                self.may_be_erased = true;
                self.unsent.note_harm();
                self.pending.push((tab, SECOND, Work::Erasure));
                self.browser.act(tab, |library, _| library.erase(SECOND));
            }
            2..5 => {
                self.browser.close(tab);
                self.browser.start(shown, Some(tab));
                self.count("reloads");
            }
            _ => self.browser.show(tab, if shown == ID { SECOND } else { ID }),
        }
    }

    fn fault(&mut self, tab: TabId) {
        let kind = self.random.u8(..8);
        if self.faults & (1 << kind) == 0 {
            return;
        }
        match kind {
            0 => {
                self.browser.tab_mut(tab).fuse = Some(self.random.usize(1..6));
                self.count("crashes");
            }
            1 => {
                let index = self.random.usize(..self.browser.tabs.len());
                self.browser.tabs[index].is_frozen ^= true;
                self.count("freezes and thaws");
            }
            2 => self.kill(),
            3 => {
                let room = self.random.bool().then(|| self.random.usize(..600));
                self.browser.local.quota =
                    room.map(|room| size(&self.browser.local.contents()) + room);
                self.count("changes of localStorage's room");
            }
            4 => {
                let choices = [Health::Working, Health::Working, Health::Full, Health::Blocked];
                self.browser.durable.health = choices[self.random.usize(..choices.len())];
                self.count("changes of IndexedDB's health");
            }
            5 => self.browser.now += 70_000,
            6 => {
                // With no Web Locks, a tab that does not answer is taken for closed.
                let tab = self.browser.tab_mut(tab);
                tab.inbox.extend(tab.watched.pop().map(Event::Closed));
                self.count("tabs taken for closed");
            }
            _ if self.random.u8(..3) == 0 => self.damage(),
            _ => {}
        }
    }

    fn kill(&mut self) {
        let local = &mut self.browser.local;
        let before = local.contents();
        local.roll_back(self.random.usize(local.flushed(self.browser.now)..=local.writes.len()));
        self.browser.tabs.clear();
        self.excuse_rolled_back(&before);
        self.stored.clear();
        self.count("kills");
    }

    fn take_observations(&mut self) {
        for observation in std::mem::take(&mut self.browser.observations) {
            match observation {
                Observation::ToldClosed { tab, other, is_true } => {
                    self.unsent.tell(tab, other, is_true)
                }
                // An erasure that is cut short can leave any older record.
                Observation::Message { project: SECOND, .. } if self.may_be_erased => {}
                Observation::Message { tab, project, text, is_saved } => {
                    self.unsent.check(tab, project, &text, is_saved);
                }
                Observation::Read { tab, has_failed } => self.unsent.note_read(tab, has_failed),
                Observation::RemovedUnaware { key } => self.excuse(&key),
            }
        }
    }

    fn acknowledge(&mut self) {
        self.take_observations();
        self.withdraw_mended_excuses();
        self.check_no_false_alarm();
        self.pending.retain(|(id, project, work)| {
            let Some(tab) = self.browser.tabs.iter().find(|tab| tab.id == *id) else {
                return false;
            };
            let status = tab.library.status(*project);
            let is_failed = matches!(status, Status::Erased | Status::Unreadable(_));
            if !is_failed && !tab.library.has_work_in_memory() {
                self.stored.insert((*project, work.clone()));
            }
            if status == Status::Saved
                || *work == Work::Erasure
                    && self
                        .browser
                        .durable
                        .contents
                        .contains_key(&format!("mindmap.2.list.{SECOND}.erased"))
            {
                self.saved.insert((*project, work.clone()));
            }
            status != Status::Saved
        });
    }

    fn heal(&mut self) {
        self.browser.local.quota = None;
        self.browser.durable.health = Health::Working;
        for tab in &mut self.browser.tabs {
            tab.is_frozen = false;
            tab.fuse = None;
        }
        self.browser.settle();
        self.acknowledge();
        // A tab looks again whenever it gets the focus, and by then tries a store that refused it.
        self.browser.wait(5_000);
        for _ in 0..2 {
            for tab in self.browser.tabs.iter().map(|tab| tab.id).collect::<Vec<_>>() {
                self.browser.receive(tab, Event::Changed(None));
                self.browser.settle();
            }
        }
        self.trace();
        self.acknowledge();
    }

    fn count(&mut self, event: &'static str) {
        *self.tally.entry(event).or_default() += 1;
        if self.is_traced {
            println!("* {event}");
        }
    }

    fn trace(&self) {
        if !self.is_traced {
            return;
        }
        let names = |contents: &Contents| {
            contents.keys().map(|key| key.replace("mindmap.2.", "")).collect::<Vec<_>>()
        };
        println!("{} {:?}", self.browser.now % 1_000_000, self.browser.durable.health);
        println!(
            "  local {:?}\n  durable {:?}",
            names(&self.browser.local.contents()),
            names(&self.browser.durable.contents)
        );
        for tab in &self.browser.tabs {
            let (shown, unsent) = (tab.shown, self.browser.unsent(tab.id, "message"));
            let (status, problem) = (tab.library.status(shown), tab.library.problem(shown));
            println!(
                "  tab {} {shown} {status:?} {problem:?} {:?} {unsent:?}",
                tab.id,
                tab.library.project(shown).map(texts)
            );
        }
    }
}

/// The draft, each card, each link's label and each message.
fn texts(project: &Project) -> Vec<String> {
    let cards = project.map().cards().map(|(_, card)| &card.text);
    let labels = project.map().links().map(|(_, link)| &link.label);
    let messages = project.turns().map(|(_, turn)| &turn.message);
    let all = [project.draft()].into_iter().chain(cards).chain(labels).chain(messages);
    all.map(|text| text.to_string()).collect()
}

fn numbered(text: &str) -> impl Iterator<Item = String> {
    let is_numbered = |word: &&str| {
        let number = word.strip_prefix('w').and_then(|rest| rest.strip_suffix('w'));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    text.split(|letter: char| !letter.is_alphanumeric()).filter(is_numbered).map(str::to_owned)
}
