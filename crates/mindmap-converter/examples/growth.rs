//! Prints, as JSON, how long the converter takes over a project and over one ten times as large.

use mindmap_authorship::{Catalogue, Intl, ReportOptions};
use mindmap_converter::{Host, Request};
use mindmap_core::{
    Attachments, ChangeSet, ConversationId, DraftOrigin, Project, Reply, ReplyPart, TurnLoop,
};
use mindmap_formats::export::DraftFormat;
use std::error::Error;
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;

const TURNS: [u64; 2] = [100, 1_000];
const ROUNDS: usize = 3;
const HOST: Host = Host {
    transcode: |_, _| None,
    intl: Intl { plural: |_, _| "other".into(), date: |_, at| (at / 86_400).to_string() },
};

fn main() -> Outcome<()> {
    let messages = include_str!("../../../locales/en/authorship.ftl").to_owned();
    let catalogue = Catalogue { language: "en".into(), messages };
    let projects = [project(TURNS[0])?, project(TURNS[1])?];
    let files = projects.each_ref().map(|project| mindmap_storage::write_file([project]));
    let drafts = projects.each_ref().map(|project| project.draft().to_string());
    let jobs = [
        (
            "The report",
            Request::Report(ReportOptions { with_conversation: true }, catalogue),
            &files,
        ),
        ("A file to review", Request::Review(String::new()), &files),
        ("Draft (Word)", Request::ExportDraft(DraftFormat::Word), &drafts),
    ];
    let mut rows = Vec::new();
    for (name, request, [small, large]) in jobs {
        rows.push((
            name,
            least_milliseconds(&request, small)?,
            least_milliseconds(&request, large)?,
        ));
    }
    println!("{}", serde_json::to_string(&rows)?);
    Ok(())
}

fn least_milliseconds(request: &Request, input: &str) -> Outcome<f64> {
    let mut least = f64::MAX;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        request.answer(input.as_bytes(), HOST)?;
        least = least.min(start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(least)
}

/// Each turn gives an accepted card and a hundred words of the draft, half of them pasted.
fn project(turns: u64) -> Outcome<Project> {
    let mut project = Project::default();
    for number in 0..turns {
        let words = format!("ferry {number} is late");
        let id = project.say(
            ConversationId::MAIN,
            &format!("I think {words}."),
            Attachments::default(),
        )?;
        let arguments = serde_json::json!({ "pieces": [words] }).to_string();
        let mut turn = TurnLoop::start(&mut project, id)?;
        turn.step(
            &mut project,
            Reply(vec![ReplyPart::Call { tool: "propose_card".into(), arguments }]),
        )?;
        turn.step(
            &mut project,
            Reply(vec![ReplyPart::Text { text: "Why so?".into(), phase: None }]),
        )?;
        project.commit(60 * number);
        project.accept_all(id)?;
        project.commit(60 * number + 10);
    }
    for number in 0..turns {
        for origin in [DraftOrigin::Typed, DraftOrigin::Outside] {
            let paragraph = format!("So ferry {number} is late. ").repeat(10) + "\n\n";
            project.edit_draft(ChangeSet::appending(project.draft().len(), &paragraph), origin)?;
        }
        project.commit(60 * (turns + number));
    }
    Ok(project)
}
