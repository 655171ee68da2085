//! Turns participants' project files into tidy tables. docs/study.md describes the columns.

mod tables;

use anyhow::{Context, Result, ensure};
use mindmap_authorship::{Event, events};
use mindmap_core::{Project, limits};
use mindmap_storage::{FileError, read_file};
use std::fs;
use std::path::{Path, PathBuf};
use tables::Row;

#[derive(clap::Args)]
pub struct Options {
    /// Project files or backups
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The folder to write the tables in
    #[arg(long, default_value = ".")]
    out: PathBuf,
}

/// One project, and where it was found.
struct Work {
    file: String,
    /// Its code, or else its file's name, so that unnamed people are never merged.
    participant: String,
    project: Project,
    events: Vec<Event>,
}

/// A file that cannot be read is named and left out, and the command then fails.
pub fn run(options: &Options) -> Result<()> {
    let (mut works, mut faulty) = (Vec::new(), 0);
    for path in &options.files {
        if let Err(error) = read(path, &mut works) {
            eprintln!("{}: {error:#}", path.display());
            faulty += 1;
        }
    }
    ensure!(!works.is_empty(), "no file held a project, so no table was written");
    works.sort_by(|left, right| left.participant.cmp(&right.participant));

    fs::create_dir_all(&options.out)
        .with_context(|| format!("could not make {}", options.out.display()))?;
    let people = works.chunk_by(|left, right| left.participant == right.participant);
    write(
        &options.out.join("participants.csv"),
        &tables::participant_columns(),
        people.clone().map(tables::participant),
    )?;
    let numbered = people.flat_map(|works| works.iter().zip(1..));
    let proposals = numbered.flat_map(|(work, number)| tables::proposals(work, number));
    write(&options.out.join("proposals.csv"), &tables::PROPOSAL_COLUMNS, proposals)?;
    ensure!(faulty == 0, "{faulty} of {} files could not be read whole", options.files.len());
    Ok(())
}

fn read(path: &Path, works: &mut Vec<Work>) -> Result<()> {
    ensure!(fs::metadata(path)?.len() <= limits::JOURNAL_BYTES as u64, FileError::TooLarge);
    let contents = read_file(&String::from_utf8(fs::read(path)?).or(Err(FileError::Foreign))?)?;
    let file = path.display().to_string();
    if contents.unmatched > 0 {
        eprintln!("{file}: cards that do not match their sources: {}", contents.unmatched);
    }
    for project in contents.projects {
        let participant = project.participant().unwrap_or(&file).to_owned();
        add(Work { file: file.clone(), participant, events: events(&project), project }, works);
    }
    ensure!(contents.damaged == 0, "it is damaged, and only what could be read is counted");
    Ok(())
}

/// Participants often send a project twice. Only the later copy is counted.
fn add(work: Work, works: &mut Vec<Work>) {
    let is_copy =
        |other: &&mut Work| other.participant == work.participant && other.is_copy_of(&work);
    let Some(other) = works.iter_mut().find(is_copy) else { return works.push(work) };
    let last = |work: &Work| work.project.journal().last().map(|entry| entry.at);
    let left_out = if last(&work) > last(other) { std::mem::replace(other, work) } else { work };
    eprintln!("{}: a project is left out, because {} has it too", left_out.file, other.file);
}

impl Work {
    /// Whether all that happened in one happened in the other too, at the same times.
    fn is_copy_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.events, &other.events);
        let is_same =
            |(a, b): (&Event, &Event)| (a.at, a.kind, &a.words) == (b.at, b.kind, &b.words);
        ours.len().min(theirs.len()) > 1 && ours.iter().zip(theirs).all(is_same)
    }
}

fn write(path: &Path, columns: &[impl AsRef<[u8]>], rows: impl Iterator<Item = Row>) -> Result<()> {
    // Without the mark, Excel reads the file in a local encoding.
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    table.write_record(columns)?;
    let mut count = 0;
    for row in rows {
        table.write_record(row.into_iter().map(inert))?;
        count += 1;
    }
    fs::write(path, table.into_inner()?)
        .with_context(|| format!("could not write {}", path.display()))?;
    println!("Wrote {}, rows: {count}", path.display());
    Ok(())
}

/// An apostrophe makes a spreadsheet take for text what it might otherwise run.
fn inert(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || cell.starts_with(char::is_control) { format!("'{cell}") } else { cell }
}
