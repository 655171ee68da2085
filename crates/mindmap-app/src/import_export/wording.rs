//! What an import could not do, worded for the writer.

use super::ConvertError;
use crate::locale::number;
use mindmap_core::limits;
use mindmap_formats::import::{ImportError, Loss, Losses, PDF_PAGES, UNPACKED_BYTES, extension};

/// `limit` is the most bytes that the file could have had.
pub fn unopened(file: &str, error: &ConvertError, limit: usize) -> String {
    let cause = match error {
        ConvertError::Refused(error) => cause(file, error, limit),
        ConvertError::Unavailable => t!("converter-unavailable"),
    };
    t!("unopened", file = file, cause = cause)
}

fn cause(file: &str, error: &ImportError, limit: usize) -> String {
    match *error {
        ImportError::TooLarge => t!("unopened-too-large", megabytes = limit >> 20),
        ImportError::TooDeep => t!("unopened-too-deep", limit = limits::DEPTH),
        ImportError::TooMany => {
            t!("edit-map-full", cards = number(limits::CARDS), links = number(limits::LINKS))
        }
        ImportError::Empty => t!("unopened-empty"),
        ImportError::UnpacksTooLarge => {
            t!("unopened-unpacks-too-large", megabytes = UNPACKED_BYTES >> 20)
        }
        ImportError::TooLong => t!("unopened-too-long", limit = number(limits::DRAFT_LENGTH)),
        ImportError::NotAMap => t!("unopened-not-a-map"),
        ImportError::NotADraft => t!("unopened-not-a-draft"),
        ImportError::NotASource => t!("unopened-not-a-source"),
        ImportError::Scanned => t!("unopened-scanned"),
        ImportError::DamagedPdf => t!("unopened-damaged-pdf"),
        ImportError::TooManyPages => t!("unopened-too-many-pages", limit = number(PDF_PAGES)),
        ImportError::Project => t!("unopened-is-project"),
        ImportError::Misnamed => t!("unopened-misnamed", extension = extension(file)),
        ImportError::LockedWord => t!("unopened-locked-word"),
        ImportError::Encrypted => t!("unopened-encrypted"),
        ImportError::NotText => t!("unopened-not-text"),
        ImportError::DamagedArchive => t!("unopened-damaged-archive"),
        ImportError::Unreadable => t!("unopened-unreadable"),
        ImportError::Damaged { line } => t!("unopened-damaged-at", line = line),
    }
}

/// `notice`, then a sentence for each kind of loss.
pub fn with_losses(notice: String, losses: &Losses) -> String {
    losses.0.iter().fold(notice, |notice, &(loss, count)| {
        let key = match loss {
            Loss::EmptyCard => "loss-empty-card",
            Loss::SplitText => "loss-split-text",
            Loss::Link => "loss-link",
            Loss::Undirected => "loss-undirected",
            Loss::SheetName => "loss-sheet-name",
            Loss::ShortenedLabel => "loss-shortened-label",
            Loss::Style => "loss-style",
            Loss::Attachment => "loss-attachment",
            Loss::Address => "loss-address",
            Loss::Comment => "loss-comment",
            Loss::Revision => "loss-revision",
        };
        notice + " " + &t!(key, count = count)
    })
}
