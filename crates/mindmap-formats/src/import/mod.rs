//! Reads other programs' files as a piece of a map, or as a draft.

mod archive;
mod builder;
mod docx;
mod file;
mod freemind;
mod html;
mod json_canvas;
mod lines;
mod lists;
mod markdown;
mod opml;
mod pasted_html;
mod pdf;
mod plain;
mod rich_text;
mod source;
mod word_text;
mod xmind;
mod xml;

pub use file::{DRAFT_EXTENSIONS, MAP_EXTENSIONS, Transcode, draft, extension, map};
pub use json_canvas::json_canvas;
pub use pasted_html::pasted_html;
pub use pdf::{PDF_PAGES, pdf_source};
pub use plain::pasted_list;
pub use rich_text::with_free_note_numbers;
pub use source::{SOURCE_EXTENSIONS, source};
pub use word_text::clean_word_text;

use mindmap_core::Fragment;
use serde::{Deserialize, Serialize};

/// The largest file that is read.
pub const FILE_BYTES: usize = 32 << 20;
/// The most that one part of a Word or XMind file may unpack to.
pub const UNPACKED_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub fragment: Fragment,
    pub losses: Losses,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    pub losses: Losses,
}

/// What a file held that could not be carried as it was, each kind with its count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses(pub Vec<(Loss, usize)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    EmptyCard,
    /// Text too long for one card, which continues in cards beneath it.
    SplitText,
    /// A link to nothing or to itself, or a second one between the same cards.
    Link,
    /// A line with no arrowhead, which became an arrow.
    Undirected,
    ShortenedLabel,
    /// A colour, icon or other decoration.
    Style,
    /// A picture or attached file.
    Attachment,
    /// Where a hyperlink led.
    Address,
    Comment,
    /// A tracked change, which is read as accepted.
    Revision,
    /// The name of one of several sheets.
    SheetName,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than {} MB", FILE_BYTES >> 20)]
    TooLarge,
    #[error("it unpacks to more than {} MB", UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("it has more text than a draft holds")]
    TooLong,
    #[error("it nests too deeply")]
    TooDeep,
    #[error("it has more cards or links than a map holds")]
    TooMany,
    #[error("it holds no text")]
    Empty,
    #[error("it is not a kind of file that a map is read from")]
    NotAMap,
    #[error("it is not a kind of file that a draft is read from")]
    NotADraft,
    #[error("it is not a kind of file that a source is read from")]
    NotASource,
    #[error("its pages are pictures, with no text")]
    Scanned,
    #[error("it is a damaged PDF")]
    DamagedPdf,
    #[error("it has more than {PDF_PAGES} pages")]
    TooManyPages,
    #[error("it is a Mindmap project")]
    Project,
    #[error("it does not hold what its name says")]
    Misnamed,
    #[error("it is an old or password-protected Word file")]
    LockedWord,
    #[error("it has a password")]
    Encrypted,
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it could not be read from the disk")]
    Unreadable,
    #[error("its archive is damaged")]
    DamagedArchive,
    #[error("it is damaged at line {line}")]
    Damaged { line: usize },
}

impl Losses {
    fn add(&mut self, loss: Loss, count: usize) {
        match self.0.iter_mut().find(|(kind, _)| *kind == loss) {
            Some((_, total)) => *total += count,
            None if count > 0 => self.0.push((loss, count)),
            None => {}
        }
    }
}
