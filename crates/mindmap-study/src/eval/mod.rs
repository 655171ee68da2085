//! `eval`: scripted writers, played through the app's own turn loop against a real server.

mod audit;
mod client;
mod report;
mod writer;

use anyhow::{Context, Result, bail, ensure};
use audit::Audit;
use client::Client;
use mindmap_coach::{Cause, Failure, Model, Run, RunStep, Server, Transport};
use mindmap_core::{Outcome, Project, RoundPart, Turn, TurnId};
use report::Report;
use std::path::PathBuf;
use std::time::Instant;
use writer::Writer;

#[derive(clap::Args)]
pub struct Options {
    /// An OpenAI-compatible server, such as http://localhost:8080/v1
    #[arg(long)]
    address: String,
    #[arg(long)]
    model: String,
    /// responses_tools or chat_json
    #[arg(long, default_value = "responses_tools", value_parser = transport)]
    transport: Transport,
    /// The tokens that a request and its reply may fill
    #[arg(long, default_value_t = Model::DEFAULT_CONTEXT)]
    context: usize,
    /// Reasoning effort [default: low for gpt-5 and later, else none is sent]
    #[arg(long)]
    effort: Option<String>,
    /// A JSON file of writers to play in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    writers: Option<PathBuf>,
    /// Play the second set of built-in writers, on which nothing is tuned
    #[arg(long, conflicts_with = "writers")]
    held_out: bool,
    /// Play only the writers with these names
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,
    /// Show each turn's message, calls and reply along with the progress
    #[arg(long)]
    transcript: bool,
}

fn transport(name: &str) -> Result<Transport> {
    Transport::from_name(name).context("use responses_tools or chat_json")
}

pub fn run(options: &Options) -> Result<()> {
    let server = Server {
        address: options.address.clone(),
        model: options.model.clone(),
        transport: options.transport,
        context: Some(options.context),
        effort: options.effort.clone(),
        refused: Vec::new(),
    };
    let model = server.model()?;
    let client = Client::new(server.base()?, model, std::env::var("MINDMAP_API_KEY").ok());
    let writers = writer::load(options.writers.as_deref(), options.held_out, &options.only)?;

    let mut report = Report::new(&client.model, writers.len());
    for (index, writer) in writers.iter().enumerate() {
        eprintln!("[{}/{}] {}", index + 1, writers.len(), writer.name);
        play(writer, &client, options, &mut report).with_context(|| writer.name.clone())?;
    }
    print!("{report}");
    ensure!(report.violations.is_empty(), "a guarantee was violated");
    Ok(())
}

fn play(writer: &Writer, client: &Client, options: &Options, report: &mut Report) -> Result<()> {
    let mut project = writer.project()?;
    let language = writer.language()?;
    let mut audit = Audit::new(&project);
    for step in &writer.steps {
        let (id, started) = (step.open(&mut project)?, Instant::now());
        audit.before_turn(&project, step.message());
        let failure = answer(&mut project, id, client, &writer.name, report)?;
        let violations = audit.after_turn(&project, id).into_iter();
        report
            .violations
            .extend(violations.map(|violation| format!("{}: {violation}", writer.name)));

        let turn = project.turn(id).context("the turn is gone")?;
        report.add_turn(turn, failure.as_ref(), started.elapsed());
        report.add_expectations(turn, &step.expect, language);
        let (proposals, refusals) = (turn.proposals().count(), turn.refusals().count());
        let seconds = started.elapsed().as_secs();
        eprintln!("  {proposals} proposed, {refusals} refused, {seconds} s");
        if options.transcript {
            print_turn(turn);
        }
        match failure {
            // No later turn could do better, and figures from none would only mislead.
            Some(failure) if is_misconfigured(&failure) => bail!("{}: {failure}", client.address),
            Some(failure) => eprintln!("  failed: {failure}"),
            None => {}
        }
        step.decide(&mut project, id)?;
    }
    Ok(())
}

/// Runs a turn to its end, and returns why it failed if it did.
fn answer(
    project: &mut Project,
    turn: TurnId,
    client: &Client,
    project_key: &str,
    report: &mut Report,
) -> Result<Option<Failure>> {
    let mut run = Run::start(project, turn, client.model.clone(), project_key)?;
    loop {
        let outcome = client.ask(run.request());
        report.add_call(outcome.as_ref().map(|answer| answer.usage).unwrap_or_default());
        match run.advance(project, outcome, "")? {
            RunStep::Send(next, pause) => {
                std::thread::sleep(pause);
                run = *next;
            }
            RunStep::Ended(_) => return Ok(None),
            RunStep::Failed(failure) => return Ok(Some(failure)),
        }
    }
}

fn is_misconfigured(failure: &Failure) -> bool {
    use Cause::*;
    matches!(
        failure.cause,
        Unreachable
            | SignedOut
            | NotPermitted
            | KeyRefused
            | NoCredit
            | NotAllowed
            | NotFound
            | AllowanceSpent { .. }
    )
}

/// Texts are quoted, so that a model cannot send control codes to the terminal.
fn print_turn(turn: &Turn) {
    match turn.nudge {
        Some(nudge) => eprintln!("    writer presses {nudge:?}"),
        None => eprintln!("    writer {:?}", turn.message),
    }
    for part in turn.rounds.iter().flatten() {
        match part {
            RoundPart::Text(reply, _) => eprintln!("    coach {:?}", reply.text),
            RoundPart::Call(call) => {
                let verdict = match &call.outcome {
                    Outcome::Refused { refusal, .. } => report::reason(refusal),
                    _ => "passed".to_owned(),
                };
                eprintln!("    {verdict}: {:?}", format!("{} {}", call.tool, call.arguments));
            }
        }
    }
}
