//! What the app asks of the converter: bytes go in, and bytes come out.

mod review;

pub use review::{FileFault, ReviewedFile, ReviewedWork};

use mindmap_authorship::{
    self as authorship, Catalogue, Consent, Intl, LogFilter, ReportOptions, Wording,
};
use mindmap_authorship::{Reader, Summary, Table};
use mindmap_core::Project;
use mindmap_formats::export::{DraftFormat, Format};
use mindmap_formats::import::{self, ImportError, Transcode};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// From the file of this name to an [`import::Import`], as JSON.
    ReadMap(String),
    /// From the file of this name to an [`import::Draft`], as JSON.
    ReadDraft(String),
    /// From the file of this name to a [`mindmap_core::SourceText`], as JSON.
    ReadSource(String),
    /// The same, from what the PDF worker found in the file of this name.
    ReadPdfText(String),
    /// From a fragment, as JSON, to a file with this title.
    Export(Format, String),
    /// From the draft to a file.
    ExportDraft(DraftFormat),
    /// From the project file or backup of this name to a [`ReviewedFile`], as JSON.
    Review(String),
    /// From a list of [`Summary`], as JSON, to CSV.
    Table(Table),

    // The rest are given a project file.
    Report(ReportOptions, Catalogue),
    /// To [`authorship::ReportParts`], as JSON.
    ReportParts(Catalogue),
    /// To a list of [`authorship::Moment`]s, as JSON.
    Activity(Reader, Catalogue),
    /// To an SVG of the map after this many journal entries.
    MapAfter(usize),
    /// To every event with its text, as JSON Lines, under this name for the project.
    Log(String),
}

/// What a browser has already, and whose tables would be a third of the converter's weight.
#[derive(Clone, Copy)]
pub struct Host {
    pub transcode: Transcode,
    pub intl: Intl,
}

impl Request {
    pub fn answer(&self, input: &[u8], host: Host) -> Result<Vec<u8>, ImportError> {
        Ok(match self {
            Self::ReadMap(name) => json(&import::map(name, input, host.transcode)?),
            Self::ReadDraft(name) => json(&import::draft(name, input)?),
            Self::ReadSource(name) => json(&import::source(name, input)?),
            Self::ReadPdfText(name) => json(&import::pdf_source(name, text(input)?)?),
            Self::Export(format, title) => {
                let fragment = serde_json::from_str(text(input)?);
                format.write(&fragment.map_err(|_| ImportError::Misnamed)?, title)
            }
            Self::ExportDraft(format) => format.write(text(input)?),
            Self::Review(name) => {
                json(&review::read(name, text(input).unwrap_or_default(), host.intl))
            }
            Self::Table(table) => table.csv(
                &serde_json::from_str::<Vec<Summary>>(text(input)?)
                    .map_err(|_| ImportError::Misnamed)?,
            ),
            Self::Report(options, catalogue) => {
                let wording = Wording::new(catalogue, host.intl);
                authorship::report(&project(input)?, options, &wording).into()
            }
            Self::ReportParts(catalogue) => json(&authorship::report_parts(
                &project(input)?,
                &Wording::new(catalogue, host.intl),
            )),
            Self::Activity(reader, catalogue) => json(&authorship::activity(
                &project(input)?,
                *reader,
                &Wording::new(catalogue, host.intl),
            )),
            Self::MapAfter(entries) => authorship::map_after(&project(input)?, *entries).into(),
            Self::Log(name) => log(name, &project(input)?).into(),
        })
    }
}

fn log(name: &str, project: &Project) -> String {
    let filter =
        LogFilter { project: name.to_owned(), consent: Consent::Document, since: 0, skip: 0 };
    let events = authorship::events(project);
    authorship::log(project, &events, &filter).map(|line| line + "\n").collect()
}

/// JSON is always read from a `str`, so that the wasm holds each type's reader only once.
fn text(input: &[u8]) -> Result<&str, ImportError> {
    str::from_utf8(input).map_err(|_| ImportError::NotText)
}

fn project(file: &[u8]) -> Result<Project, ImportError> {
    let mut file = mindmap_storage::open_file(text(file)?, str::to_owned)
        .map_err(|_| ImportError::Misnamed)?;
    Ok(file.projects.pop().unwrap_or_default())
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data serialises")
}
