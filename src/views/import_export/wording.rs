//! What an import could not do, worded for the writer.

use crate::platform::converter::Failure;
use crate::wording::number;
use mindmap_core::limits;
use mindmap_formats::import::{FILE_BYTES, ImportError, Loss, Losses, UNPACKED_BYTES, extension};

pub fn failure(file: &str, failure: &Failure) -> String {
    let Failure::Refused(error) = failure else { return t!("converter-unavailable") };
    let cause = match *error {
        ImportError::TooLarge => t!("unopened-too-large", megabytes = FILE_BYTES >> 20),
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
        ImportError::Project => t!("unopened-is-project"),
        ImportError::Misnamed => t!("unopened-misnamed", extension = extension(file)),
        ImportError::LockedWord => t!("unopened-locked-word"),
        ImportError::NotText => t!("unopened-not-text"),
        ImportError::DamagedArchive => t!("unopened-damaged-archive"),
        ImportError::Unreadable => t!("unopened-unreadable"),
        ImportError::Damaged { line } => t!("unopened-damaged-at", line = line),
    };
    t!("unopened", file = file, cause = cause)
}

/// `news`, then a sentence for each kind of loss.
pub fn with_losses(news: String, losses: &Losses) -> String {
    losses.0.iter().fold(news, |news, &(loss, count)| {
        let key = match loss {
            Loss::EmptyCard => "loss-empty-card",
            Loss::SplitText => "loss-split-text",
            Loss::Link => "loss-link",
            Loss::ShortenedLabel => "loss-shortened-label",
            Loss::Style => "loss-style",
            Loss::Attachment => "loss-attachment",
            Loss::Address => "loss-address",
            Loss::Comment => "loss-comment",
            Loss::Revision => "loss-revision",
        };
        news + " " + &t!(key, count = count)
    })
}
