//! What an import could not do, worded for the writer.

use crate::wording::number;
use mindmap_core::limits;
use mindmap_formats::import::{FILE_BYTES, ImportError, Loss, Losses};

pub fn import_error(file: &str, error: &ImportError) -> String {
    let cause = match *error {
        ImportError::TooLarge => t!("file-too-large", megabytes = FILE_BYTES >> 20),
        ImportError::TooDeep => t!("file-too-deep", limit = limits::DEPTH),
        ImportError::TooMany => {
            t!("edit-map-full", cards = number(limits::CARDS), links = number(limits::LINKS))
        }
        ImportError::Empty => t!("file-empty"),
        ImportError::Unknown => t!("file-unknown"),
        ImportError::Damaged { line } => t!("file-damaged-at", line = line),
    };
    t!("file-refused", file = file, cause = cause)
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
            Loss::Comment => "loss-comment",
        };
        news + " " + &t!(key, count = count)
    })
}
