//! What the practice coach can say, and what it has said already.

use super::answers::Slot;
use super::interview::Genre;
use super::outline::Outline;
use mindmap_core::text::abridge;
use mindmap_core::{Project, Role, Turn, limits};
use rustc_hash::FxHashSet;

/// The strings are the writer's words, abridged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The writer has said too little to work with.
    Opening,
    /// The writer said more than it offered.
    WhichMatters,
    About(String),
    Beneath(String),
    /// About two thoughts that the writer has joined.
    Between(String, String),
    /// About two cards that nothing joins yet.
    Apart(String, String),
    MissingFrom(String),
    /// For the margin of the draft.
    Note,

    /// What a paper sets out to answer.
    ResearchQuestion,
    /// The claim that answers it.
    Finding(String),
    Claim(Genre),
    Reason(Genre, String),
    SecondReason(String),
    ThirdReason(String),
    Evidence(Genre, String),
    Objection(Genre, String),
    /// The answer to an objection.
    Rebuttal(String),
    /// The interview has nothing more to ask for.
    Review,
}

/// What it says before its question. These may recur.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// How the interview works.
    Introduction,
    /// The writer asked for something that this coach cannot do.
    NoAi,
    Mirrored,
    NothingToMirror,
    /// It was asked to regroup this card, and found nothing to split.
    ListTheParts(String),
    LeftNotes,
    OutOfQuestions,
}

/// Puts the coach's lines in the writer's language.
pub trait Wording {
    /// `variant` is below [`Question::variants`].
    fn question(&self, question: &Question, variant: u32) -> String;
    fn remark(&self, remark: &Remark) -> String;
    /// The words with which the button for regrouping starts a message.
    fn regroup_opening(&self) -> String;
}

impl Question {
    /// In how many ways it can be put. An interview's second way is the simpler one.
    pub fn variants(&self) -> u32 {
        match self {
            Self::About(_) | Self::Beneath(_) | Self::Between(..) => 6,
            Self::Opening => 4,
            Self::Note => 3,
            Self::ResearchQuestion
            | Self::Claim(_)
            | Self::Reason(..)
            | Self::Evidence(..)
            | Self::Objection(..) => 2,
            _ => 1,
        }
    }

    /// The role that its answer has.
    fn asks_for(&self) -> Option<Role> {
        match self {
            Self::ResearchQuestion => Some(Role::Question),
            Self::Claim(_) | Self::Finding(_) => Some(Role::Claim),
            Self::Reason(..) | Self::SecondReason(_) | Self::ThirdReason(_) | Self::Rebuttal(_) => {
                Some(Role::Reason)
            }
            Self::Evidence(..) => Some(Role::Evidence),
            Self::Objection(..) => Some(Role::Objection),
            _ => None,
        }
    }

    /// The interview's questions that quote a card.
    fn about_card(genre: Genre, words: &str) -> impl Iterator<Item = Self> {
        let in_any_genre = [Self::Finding, Self::SecondReason, Self::ThirdReason, Self::Rebuttal];
        let by_genre =
            [Self::Reason, Self::Evidence, Self::Objection].map(|ask| ask(genre, words.into()));
        in_any_genre.map(|ask| ask(words.into())).into_iter().chain(by_genre)
    }
}

pub(super) fn quoted(words: &str) -> String {
    abridge(words, limits::QUOTED_IN_QUESTION)
}

/// What the conversation has been asked. It is read from the words that the writer saw, so it holds
/// in every branch and after a reload, with nothing else stored.
pub(super) struct Asked<'a> {
    wording: &'a dyn Wording,
    all: FxHashSet<&'a str>,
    /// What the turn before this one ended with.
    last: &'a str,
}

impl<'a> Asked<'a> {
    pub fn new(project: &'a Project, turn: &Turn, wording: &'a dyn Wording) -> Self {
        let texts = |turn: &'a Turn| turn.texts().map(|said| &*said.text);
        let mut earlier = project.lineage(turn.previous).map(|(_, turn)| turn).peekable();
        let last = earlier.peek().and_then(|turn| texts(turn).last()).unwrap_or_default();
        Self { wording, all: earlier.flat_map(texts).collect(), last }
    }

    /// In how many ways `question` has been put.
    pub fn times(&self, question: &Question) -> usize {
        self.wordings(question, 0).filter(|text| self.all.contains(&**text)).count()
    }

    /// A way of putting `question` that has not been used, trying variant `first` first.
    pub fn unused_wording(&self, question: &Question, first: u32) -> Option<String> {
        self.wordings(question, first).find(|text| !self.all.contains(&**text))
    }

    /// The interview question that this turn answers, if the card that it quoted is still there.
    pub fn awaited(&self, genre: Genre, outline: &Outline) -> Option<(Question, Slot)> {
        let unquoted =
            [Question::ResearchQuestion, Question::Claim(genre)].map(|question| (question, None));
        let cards = outline.cards().filter(|card| self.last.contains(&quoted(&card.text)));
        let quoting = cards.flat_map(|card| {
            Question::about_card(genre, &quoted(&card.text))
                .map(|question| (question, Some(card.text.clone())))
                .collect::<Vec<_>>()
        });
        let mut all = unquoted.into_iter().chain(quoting);
        let (question, parent) =
            all.find(|(question, _)| self.wordings(question, 0).any(|text| text == self.last))?;
        let role = question.asks_for()?;
        Some((question, Slot { role, parent }))
    }

    fn wordings(&self, question: &Question, first: u32) -> impl Iterator<Item = String> {
        let count = question.variants();
        (0..count).map(move |step| self.wording.question(question, (first % count + step) % count))
    }
}
