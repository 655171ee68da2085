//! Turns participants' project files into the study tables.

use anyhow::{Context, Result, ensure};
use mindmap_authorship::{Summary, Table, later_copies, summaries};
use mindmap_core::limits;
use mindmap_storage::{FileError, open_file};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Project files or backups
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The folder to write the tables in
    #[arg(long, default_value = ".")]
    out: PathBuf,
}

/// A file that cannot be read is named and left out, and the command then fails.
pub fn run(options: &Options) -> Result<()> {
    let mut all = Vec::new();
    let mut faulty = 0;
    for path in &options.files {
        if let Err(error) = read(path, &mut all) {
            eprintln!("{}: {error:#}", path.display());
            faulty += 1;
        }
    }
    ensure!(!all.is_empty(), "no file held anyone's work, so no table was written");
    for (summary, later) in all.iter().zip(later_copies(&all)) {
        if let Some(later) = later {
            eprintln!(
                "{}: a project is left out, because {} has it too",
                summary.file, all[later].file
            );
        }
    }

    fs::create_dir_all(&options.out)
        .with_context(|| format!("could not make {}", options.out.display()))?;
    for table in Table::ALL {
        let path = options.out.join(table.file_name());
        fs::write(&path, table.csv(&all))
            .with_context(|| format!("could not write {}", path.display()))?;
        println!("Wrote {}", path.display());
    }
    ensure!(faulty == 0, "{faulty} of {} files could not be read whole", options.files.len());
    Ok(())
}

fn read(path: &Path, all: &mut Vec<Summary>) -> Result<()> {
    ensure!(fs::metadata(path)?.len() <= limits::JOURNAL_BYTES as u64, FileError::TooLarge);
    let contents =
        open_file(&String::from_utf8(fs::read(path)?).or(Err(FileError::Foreign))?, str::to_owned)?;
    let file = path.display().to_string();
    if contents.unmatched > 0 {
        eprintln!("{file}: cards that do not match their sources: {}", contents.unmatched);
    }
    let before = all.len();
    all.extend(contents.projects.iter().flat_map(|project| summaries(&file, project)));
    if all.len() == before {
        eprintln!("{file}: it holds no work, besides any that came with the demo or a copy");
    }
    ensure!(contents.damaged == 0, "it is damaged, and only what could be read is counted");
    Ok(())
}
