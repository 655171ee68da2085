//! The figures of one run.

use super::writer::Structure;
use mindmap_coach::{Failure, Model, Usage};
use mindmap_core::tools::Refusal;
use mindmap_core::{Ending, RoundPart, Turn};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;
use whatlang::{Detector, Lang};

/// A reply is too short to tell among all languages, so it is told from these, into which a model
/// most often slips.
const LIKELY_LANGUAGES: [Lang; 4] = [Lang::Eng, Lang::Spa, Lang::Fra, Lang::Cmn];

#[derive(Default)]
pub struct Report {
    title: String,
    turns: u64,
    answered: u64,
    with_proposals: u64,
    with_one_question: u64,
    /// Tool calls in the first reply of a turn, before any refusal could help.
    first_calls: u64,
    first_calls_passed: u64,
    expected: u64,
    expected_made: u64,
    in_language: u64,
    time: Duration,
    model_calls: u64,
    usage: Usage,
    proposals: BTreeMap<String, usize>,
    refusals: BTreeMap<String, usize>,
    failures: BTreeMap<String, usize>,
    pub violations: Vec<String>,
}

impl Report {
    pub fn new(model: &Model, writers: usize) -> Self {
        let title = format!("{} over {}, {writers} writers", model.name, model.transport.name());
        Self { title, ..Self::default() }
    }

    pub fn add_call(&mut self, usage: Usage) {
        self.model_calls += 1;
        self.usage.input += usage.input;
        self.usage.cached += usage.cached;
        self.usage.output += usage.output;
    }

    pub fn add_expectations(&mut self, turn: &Turn, structures: &[Structure], language: Lang) {
        for structure in structures {
            let mut passed = turn.calls().filter(|call| !call.is_refused());
            self.expected += 1;
            self.expected_made +=
                u64::from(passed.any(|call| call.tool == structure.tool().name()));
        }
        let detector = Detector::with_allowlist([&LIKELY_LANGUAGES[..], &[language]].concat());
        let found = turn.texts().last().and_then(|reply| detector.detect_lang(&reply.text));
        self.in_language += u64::from(found == Some(language));
    }

    pub fn add_turn(&mut self, turn: &Turn, failure: Option<&Failure>, time: Duration) {
        self.time += time;
        let questions =
            turn.texts().last().map(|said| str::matches(&said.text, ['?', '？', '؟']).count());
        self.turns += 1;
        self.answered += u64::from(turn.ending == Some(Ending::Answered));
        self.with_proposals += u64::from(turn.proposals().next().is_some());
        self.with_one_question += u64::from(questions == Some(1));
        for part in turn.rounds.first().into_iter().flatten() {
            if let RoundPart::Call(call) = part {
                self.first_calls += 1;
                self.first_calls_passed += u64::from(!call.is_refused());
            }
        }
        let passed = turn.calls().filter(|call| !call.is_refused());
        tally(&mut self.proposals, passed.map(|call| call.tool.clone()));
        tally(&mut self.refusals, turn.refusals().map(reason));
        tally(&mut self.failures, failure.map(|failure| failure.cause.to_string()));
    }
}

fn tally(counts: &mut BTreeMap<String, usize>, names: impl IntoIterator<Item = String>) {
    names.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
}

/// A refusal's kind, under the name that project files know it by.
pub fn reason(refusal: &Refusal) -> String {
    let kind = |value: serde_json::Result<Value>| match value {
        Ok(Value::String(name)) => name,
        Ok(Value::Object(variant)) => variant.into_iter().map(|(name, _)| name).collect(),
        _ => String::new(),
    };
    match refusal {
        Refusal::NotQuoted { miss, .. } => {
            format!("not_quoted/{}", kind(serde_json::to_value(miss)))
        }
        Refusal::Mirror(fault) => format!("mirror/{}", kind(serde_json::to_value(fault.check))),
        _ => kind(serde_json::to_value(refusal)),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let share = |part: u64, whole: u64| match (100 * part + whole / 2).checked_div(whole) {
            Some(percent) => format!("{part} of {whole} ({percent}%)"),
            None => "none tried".to_owned(),
        };
        let per_turn = |total: u64| total as f64 / self.turns as f64;
        let [input, cached, output] =
            [self.usage.input, self.usage.cached, self.usage.output].map(per_turn);
        let rows = [
            ("Turns answered", share(self.answered, self.turns)),
            ("Turns with a proposal", share(self.with_proposals, self.turns)),
            ("Replies with one question", share(self.with_one_question, self.turns)),
            ("Proposals passing first time", share(self.first_calls_passed, self.first_calls)),
            ("Expected structure offered", share(self.expected_made, self.expected)),
            ("Replies in the right language", share(self.in_language, self.turns)),
            ("Seconds per turn", format!("{:.1}", self.time.as_secs_f64() / self.turns as f64)),
            ("Model calls per turn", format!("{:.2}", per_turn(self.model_calls))),
            ("Tokens per turn", format!("{input:.0} in ({cached:.0} cached), {output:.0} out")),
            ("Guarantee violations", self.violations.len().to_string()),
        ];
        writeln!(out, "{}\n", self.title)?;
        rows.iter().try_for_each(|(name, value)| writeln!(out, "{name:<30}{value}"))?;
        self.violations.iter().try_for_each(|violation| writeln!(out, "  {violation}"))?;
        let tallies = [
            ("Passing calls by tool", &self.proposals),
            ("Refusals by reason", &self.refusals),
            ("Failed turns by cause", &self.failures),
        ];
        for (title, counts) in tallies.into_iter().filter(|(_, counts)| !counts.is_empty()) {
            writeln!(out, "\n{title}")?;
            counts.iter().try_for_each(|(name, count)| writeln!(out, "{count:>6}  {name}"))?;
        }
        Ok(())
    }
}
