//! A label about the coach is there when it is true, and only then.

use super::oracle::{Oracle, Said};
use super::tokens::{is_half_shared, places, runs, words};
use mindmap_core::*;

impl Oracle {
    /// `pieces` are the quotes that `text` was made of, if any.
    pub fn check_credit(&self, text: &str, pieces: &[&str], label: Option<Label>) {
        match label {
            Some(Label::AiSuggestion) => assert!(self.is_adopted(text), "{text:?} is no idea's"),
            Some(Label::EchoesCoach) => assert!(self.may_echo(text, pieces), "{text:?} is no echo"),
            _ => assert!(!self.must_echo(text, pieces), "{text:?} hides that the coach said it"),
        }
    }

    /// Whether half of `text` is from one idea. One or two words must be the whole idea.
    pub fn is_adopted(&self, text: &str) -> bool {
        self.coach_said.iter().filter(|said| said.is_idea).any(|idea| {
            let shared = runs(&idea.text, 3);
            words(text) == words(&idea.text) || is_half_shared(text, 3, |run| shared.contains(run))
        })
    }

    fn may_echo(&self, text: &str, pieces: &[&str]) -> bool {
        let is_first = |run: &String| self.coach_said.iter().any(|said| said.unsaid.contains(run));
        let is_said =
            |run: &String| self.coach_said.iter().any(|it| runs(&it.text, 4).contains(run));
        let is_coachs = |piece: &&str| {
            let runs = runs(piece, 4);
            runs.iter().all(is_said) && runs.iter().any(is_first)
        };
        is_half_shared(text, 4, is_first) || pieces.iter().chain([&text]).any(is_coachs)
    }

    fn must_echo(&self, text: &str, pieces: &[&str]) -> bool {
        let is_fresh = |run: &String| self.coach_said.iter().any(|said| said.fresh.contains(run));
        let is_pasted = |piece: &&str| {
            let own = runs(piece, 4);
            let is_source = |said: &Said| {
                own.iter().any(|run| said.fresh.contains(run))
                    && !places(&said.text, piece).is_empty()
            };
            self.coach_said.iter().any(is_source)
        };
        is_half_shared(text, 4, is_fresh) || pieces.iter().any(is_pasted)
    }
}
