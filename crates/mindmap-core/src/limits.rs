//! Every number in the rules. Lengths are in characters.

/// Pieces in one proposed card.
pub const PIECES: usize = 6;
/// Length of one piece of evidence.
pub const EVIDENCE_LENGTH: usize = 500;
/// Characters of a card that one of the practice coach's questions repeats.
pub const QUOTED_IN_QUESTION: usize = 80;
/// Proposals in one turn.
pub const PROPOSALS_PER_TURN: usize = 12;
/// Refusals that a turn may have before the coach is held to text.
pub const ATTEMPTS: usize = 3;
/// Model calls in one turn.
pub const MODEL_CALLS: usize = 8;
/// Texts and tool calls that are kept from one reply. The rest of a flood is ignored.
pub const REPLY_PARTS: usize = 32;
/// Length of a tool call's arguments.
pub const ARGUMENTS_LENGTH: usize = 12_000;
/// Length of a reply's text.
pub const REPLY_LENGTH: usize = 20_000;

/// Claims in one mirror.
pub const CLAIMS: usize = 6;
/// The share of a claim's words, in percent, that must be in the writer record.
pub const OVERLAP_PERCENT: usize = 80;
/// Times that a refused mirror may be tried again in one turn.
pub const MIRROR_REPAIRS: usize = 1;
/// Ways of finding a claim in its evidence that are weighed against each other.
pub const CLAIM_READINGS: usize = 8;
/// Children in one regroup.
pub const REGROUP_CHILDREN: usize = 12;
/// Moves and removals in one arrangement.
pub const ARRANGEMENT_CHANGES: usize = 50;
/// Notes on the draft in one turn.
pub const NOTES_PER_TURN: usize = 5;
/// Length of a note on the draft.
pub const MARGIN_NOTE_LENGTH: usize = 280;
/// A regroup or an arrangement must be asked for in one of this many latest messages.
pub const REQUEST_MESSAGES: usize = 2;
/// How much of an endless sentence a quote keeps on either side of its words.
pub const SENTENCE_REACH: usize = 1_000;

/// Turns that the coach always sees, size budget permitting.
pub const HISTORY_TURNS: usize = 40;
/// The start of history moves this many turns at a time, so that requests share a prefix.
pub const HISTORY_STRIDE: usize = 10;

/// Words in a row that make a quote an echo of the coach.
pub const ECHO_RUN: usize = 4;
/// Words in a row that mark a stretch of the draft as the coach's. Fewer are often a stock phrase.
pub const DRAFT_ECHO_WORDS: usize = 5;
/// Words in a row that count towards adopting a suggestion.
pub const ADOPTION_RUN: usize = 3;
/// The share of a card's words, in percent, at which it counts as an echo or an adoption.
pub const BORROWED_PERCENT: u8 = 50;
/// Earlier wordings that a card keeps.
pub const EARLIER_WORDINGS: usize = 4;

/// Words in a row that are a source's, wherever they turn up.
pub const SOURCE_RUN: usize = 7;
pub const SOURCES: usize = 200;
/// Bytes of text in all of a project's sources together.
pub const SOURCES_BYTES: usize = 8 << 20;
/// A source with no pages is read in parts of about this many bytes.
pub const SOURCE_PART_BYTES: usize = 4_000;
pub const SOURCE_NAME_LENGTH: usize = 60;

pub const MESSAGE_LENGTH: usize = 50_000;
pub const DRAFT_LENGTH: usize = 1_500_000;
pub const CARD_LENGTH: usize = 5_000;
pub const LABEL_LENGTH: usize = 200;
pub const NAME_LENGTH: usize = 200;
/// Each field of the brief.
pub const BRIEF_LENGTH: usize = 2_000;
pub const DOCUMENT_NAME_LENGTH: usize = 2_000;
pub const NOTE_LENGTH: usize = 5_000;
pub const TAG_LENGTH: usize = 32;
/// Tags on one clip.
pub const TAGS: usize = 32;
/// Clips that one message, branch or side chat starts with.
pub const ATTACHED_CLIPS: usize = 50;
pub const CARDS: usize = 50_000;
pub const LINKS: usize = 100_000;

// Stored journals rely on the limits below, so they may rise but never fall.

/// Levels of nesting, the top one included.
pub const DEPTH: usize = 32;
pub const UNDO_STEPS: usize = 200;
/// Bounds the memory that a damaged id can claim.
pub const HIGHEST_ID: u32 = 1 << 22;
/// Bytes that one stored part or project file may unpack to.
pub const JOURNAL_BYTES: usize = 64 << 20;

/// Whether `text` has more than `limit` characters, found without reading far past the limit.
pub fn exceeds(text: &str, limit: usize) -> bool {
    text.len() > limit && text.chars().nth(limit).is_some()
}
