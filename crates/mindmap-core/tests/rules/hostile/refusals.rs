//! A refusal says truthfully what failed.

use super::offers::{Judge, strings};
use super::tokens::{is_duplicate, places, words};
use mindmap_core::tools::{MirrorCheck, MirrorFault, Refusal};
use mindmap_core::*;
use serde_json::Value;

impl Judge<'_> {
    pub fn check_refusal(&self, refusal: &Refusal, arguments: &Value) {
        assert!(self.is_true(refusal, arguments), "{refusal:?} is untrue of {arguments}");
    }

    fn is_true(&self, refusal: &Refusal, arguments: &Value) -> bool {
        let (level, map) = (self.turn.level, self.project.map());
        let count = |key: &str| arguments[key].as_array().map_or(0, Vec::len);
        let status = |id| self.project.proposal(id).filter(|_| self.knows(id)).map(|it| it.status);
        let evidence = strings(&arguments["evidence"]);
        let messages = self.oracle.messages(self.turn.id);
        let is_in = |number: usize, piece: &str| !places(messages[number].1, piece).is_empty();
        let card = |key: &str| self.card_named(arguments[key].as_str()?);
        match refusal {
            Refusal::Malformed(_) => arguments.is_null() || arguments["pieces"].is_number(),
            Refusal::PieceCount => !(1..=6).contains(&count("pieces")),
            Refusal::ChildCount => !(1..=12).contains(&count("children")),
            Refusal::EvidenceCount => !(1..=2).contains(&evidence.len()),
            Refusal::IdeasNotAllowed => level < 2,
            Refusal::NotQuoted { piece, .. } if piece.ends_with('…') => true,
            Refusal::NotQuoted { piece, miss: Miss::NoWords } => words(piece).is_empty(),
            Refusal::NotQuoted { piece, miss } => {
                let is_in_draft = !places(&self.oracle.draft, piece).is_empty();
                let is_on_card = !is_in_draft && self.is_on_card(piece);
                let is_inside =
                    |it: &String| self.is_quotable(it) && it.len() >= piece.trim().len() / 2;
                !self.is_quotable(piece)
                    && is_in_draft == (*miss == Miss::OnlyInDraft)
                    && is_on_card == (*miss == Miss::OnlyOnCard)
                    && !matches!(miss, Miss::InsideWords(stretch) if !is_inside(stretch))
            }
            Refusal::EvidenceApart => {
                let is_in_order = |(_, text): &(TurnId, &str)| {
                    let [firsts, seconds] = [0, 1].map(|index| places(text, evidence[index]));
                    firsts.iter().any(|first| seconds.iter().any(|it| first.end < it.start))
                };
                let is_seam = |it| is_in(it - 1, evidence[0]) && is_in(it, evidence[1]);
                !messages.iter().any(is_in_order) && !(1..messages.len()).any(is_seam)
            }
            Refusal::NotInEvidence(wording) => {
                evidence.iter().all(|it| places(it, wording).is_empty())
            }
            Refusal::NotRequested => {
                let request = arguments["request"].as_str().unwrap();
                let mut latest = (0..messages.len()).rev().take(2);
                let is_elsewhere = self.is_quotable(request)
                    || self.is_on_card(request)
                    || !places(&self.oracle.draft, request).is_empty();
                let is_old = is_elsewhere && !latest.any(|it| is_in(it, request));
                level < 3 && (words(request).is_empty() || is_old)
            }
            Refusal::RequestMisquoted(request) => level < 3 && !self.is_quotable(request),
            Refusal::UnknownCard(name) => self.card_named(name).is_none(),
            Refusal::Cycle if count("moves") > 0 => self.try_moves(arguments) == Err("cycle"),
            Refusal::NotSibling(_) => self.try_moves(arguments) == Err("sibling"),
            Refusal::MoveCount => !(1..=50).contains(&(count("moves") + count("remove"))),
            Refusal::RemovesPending => count("remove") > 0 && arguments.to_string().contains("\"p"),
            Refusal::NotInDraft(quote) => {
                words(quote).is_empty() || places(&self.oracle.draft, quote).is_empty()
            }
            Refusal::NoteRewrites => self.is_rewrite(arguments),
            Refusal::Cycle => card("child")
                .zip(card("parent"))
                .is_none_or(|(child, parent)| map.ancestors(parent).any(|above| above == child)),
            Refusal::CardOnMap(id) => map.card(*id).is_some(),
            Refusal::AlreadyPending(id) => status(*id) == Some(Status::Pending),
            Refusal::Declined(id) => matches!(status(*id), Some(Status::Rejected(_))),
            Refusal::Mirror(fault) => level < 3 && self.is_true_of_mirror(fault, arguments),
            Refusal::Claim(_, refusal) => self.is_true(refusal, arguments),
            Refusal::Children(failures) => {
                failures.iter().all(|(_, it)| self.is_true(it, arguments))
            }
            Refusal::TooLong { .. } => arguments["note"].as_str().is_some_and(|it| it.len() > 280),
            Refusal::EmptyIdea => arguments["text"].as_str().is_some_and(|it| words(it).is_empty()),
            Refusal::TooDeep => false,
            // The scripted tests cover the rest.
            _ => true,
        }
    }

    fn is_true_of_mirror(&self, fault: &MirrorFault, arguments: &Value) -> bool {
        let mut named = fault.words.iter().filter(|it| !it.ends_with('…'));
        match fault.check {
            MirrorCheck::Overlap | MirrorCheck::Evidence => {
                named.all(|it| !self.is_quotable(it) || words(it).is_empty())
            }
            MirrorCheck::OnlyInDraft => {
                named.all(|it| !self.is_quotable(it) && !places(&self.oracle.draft, it).is_empty())
            }
            MirrorCheck::OnlyOnCard => named.all(|it| !self.is_quotable(it) && self.is_on_card(it)),
            MirrorCheck::NoEvidence => {
                let mut claims = arguments["claims"].as_array().unwrap().iter();
                claims.any(|claim| strings(&claim["evidence"]).is_empty())
            }
            MirrorCheck::OneMessage => self.turn.level == 0,
            MirrorCheck::Negation => named.all(|negation| {
                // It may stand just outside a clip.
                let sources = self.oracle.stretches(self.turn.id);
                self.is_quotable(negation)
                    || sources.iter().any(|it| !places(it.1, negation).is_empty())
            }),
            MirrorCheck::Unsupported => named.all(|word| places(&fault.span, word).is_empty()),
            MirrorCheck::FromSource => false,
            MirrorCheck::Order => words(&fault.claim).len() > 1,
        }
    }

    pub fn is_on_card(&self, piece: &str) -> bool {
        self.project.map().cards().any(|(_, card)| !places(&card.text, piece).is_empty())
    }

    pub fn is_quotable(&self, piece: &str) -> bool {
        let is_in_message = self.oracle.stretches(self.turn.id).iter().any(|(_, text, open)| {
            places(text, piece).iter().any(|at| open.start <= at.start && at.end <= open.end)
        });
        is_in_message || (self.turn.level >= 1 && !places(&self.oracle.draft, piece).is_empty())
    }

    fn card_named(&self, name: &str) -> Option<CardId> {
        let mut cards = self.project.map().cards();
        cards
            .find(|(id, card)| id.to_string() == name || is_duplicate(&card.text, name))
            .map(|it| it.0)
    }
}
