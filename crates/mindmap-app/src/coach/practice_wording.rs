//! The practice coach's lines, from the message catalogue.

use mindmap_coach::practice::{Genre, Question, Remark, Wording};

pub(crate) struct PracticeWording;

impl Wording for PracticeWording {
    fn question(&self, question: &Question, variant: u32) -> String {
        let way = |genre: &Genre| match genre {
            _ if variant > 0 => "simple",
            Genre::Argument | Genre::Talk => "argument",
            Genre::ResearchPaper => "research",
            Genre::PersonalEssay => "personal",
        };
        match question {
            Question::Opening => t!("practice-opening", variant = variant),
            Question::WhichMatters => t!("practice-which-matters"),
            Question::About(words) => t!("practice-about", words = words, variant = variant),
            Question::Beneath(words) => t!("practice-beneath", words = words, variant = variant),
            Question::Between(words, other) => {
                t!("practice-between", words = words, other = other, variant = variant)
            }
            Question::Apart(words, other) => t!("practice-apart", words = words, other = other),
            Question::MissingFrom(words) => t!("practice-missing-from", words = words),
            Question::Note => t!("practice-note", variant = variant),
            Question::ResearchQuestion => {
                t!("practice-research-question", way = way(&Genre::ResearchPaper))
            }
            Question::Finding(words) => t!("practice-finding", words = words),
            Question::Claim(genre) => t!("practice-claim", way = way(genre)),
            Question::Reason(genre, words) => {
                t!("practice-reason", words = words, way = way(genre))
            }
            Question::SecondReason(words) => t!("practice-second-reason", words = words),
            Question::ThirdReason(words) => t!("practice-third-reason", words = words),
            Question::Evidence(genre, words) => {
                t!("practice-evidence", words = words, way = way(genre))
            }
            Question::Objection(genre, words) => {
                t!("practice-objection", words = words, way = way(genre))
            }
            Question::Rebuttal(words) => t!("practice-rebuttal", words = words),
            Question::Review => t!("practice-review"),
        }
    }

    fn remark(&self, remark: &Remark) -> String {
        match remark {
            Remark::Introduction => t!("practice-introduction"),
            Remark::NoAi => t!("practice-no-ai"),
            Remark::Mirrored => t!("practice-mirrored"),
            Remark::NothingToMirror => t!("practice-nothing-to-mirror"),
            Remark::ListTheParts(words) => t!("practice-list-the-parts", words = words),
            Remark::LeftNotes => t!("practice-left-notes"),
            Remark::OutOfQuestions => t!("practice-out-of-questions"),
        }
    }

    fn regroup_opening(&self) -> String {
        t!("regroup-opening")
    }
}
