//! What the app asks of the converter: bytes go in, and bytes come out.

use crate::Catalogue;
use crate::authorship::{self, LogFilter, ReportOptions};
use crate::export::Format;
use crate::import::{self, ImportError};
use mindmap_core::{Project, storage};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// From the file of this name to an [`import::Import`], as JSON.
    ReadMap(String),
    /// From the file of this name to an [`import::Draft`], as JSON.
    ReadDraft(String),
    /// From a fragment, as JSON, to a file with this title.
    Export(Format, String),

    // The rest are given a project file.
    Report(ReportOptions, Catalogue),
    /// To a list of [`authorship::Moment`]s, as JSON.
    Activity(Catalogue),
    /// To an SVG of the map after this many journal entries.
    MapAfter(usize),
    /// To JSON Lines.
    Log(LogFilter),
}

impl Request {
    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>, ImportError> {
        Ok(match self {
            Self::ReadMap(name) => json(&import::map(name, input)?),
            Self::ReadDraft(name) => json(&import::draft(name, input)?),
            Self::Export(format, title) => {
                let fragment = serde_json::from_slice(input).map_err(|_| ImportError::Misnamed)?;
                format.write(&fragment, title)
            }
            Self::Report(options, catalogue) => {
                authorship::report(&project(input)?, options, catalogue).into()
            }
            Self::Activity(catalogue) => json(&authorship::activity(&project(input)?, catalogue)),
            Self::MapAfter(entries) => authorship::map_after(&project(input)?, *entries).into(),
            Self::Log(filter) => authorship::log(&project(input)?, filter).into(),
        })
    }
}

fn project(file: &[u8]) -> Result<Project, ImportError> {
    let text = str::from_utf8(file).map_err(|_| ImportError::NotText)?;
    let mut file = storage::read_file(text).map_err(|_| ImportError::Misnamed)?;
    Ok(file.projects.pop().unwrap_or_default())
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data serialises")
}
