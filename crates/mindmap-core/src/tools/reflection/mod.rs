//! `propose_reflection`: the mirror. A claim may leave the writer's words out, but never add,
//! change or reorder one. Each claim becomes a card proposal cut from the record.

mod grounding;
mod hyphens;
mod negation;

use super::{Context, Passed, Refusal, card, check_length, cite, idea, novelty};
use crate::text::{Word, has_words};
use crate::{DropReason, Label, Miss, Offer, Origin, Quote, Text, limits};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Deserialize)]
pub(super) struct Arguments {
    claims: Vec<Claim>,
}

#[derive(Deserialize)]
struct Claim {
    text: Text,
    #[serde(default)]
    evidence: Vec<String>,
}

/// The ways in which a claim can fail, coarsest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MirrorCheck {
    /// Content overlap: it is a paraphrase.
    Overlap,
    /// Span grounding: it rests on the draft at L0.
    OnlyInDraft,
    /// Span grounding: it rests on a card, which is no part of the writer record.
    OnlyOnCard,
    /// Span grounding: it rests on words that the writer copied from a source.
    FromSource,
    /// Span grounding: it cites nothing.
    NoEvidence,
    /// Span grounding: its evidence is not in the writer record.
    Evidence,
    /// Span grounding: it cites several messages at L0.
    OneMessage,
    /// Span grounding: it reorders the writer's words.
    Order,
    /// Span grounding: it skips a negation.
    Negation,
    /// It has words that its evidence lacks.
    Unsupported,
}

/// Why a mirror was refused. The writer is shown the `check` alone: the rest is the mirror's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MirrorFault {
    pub check: MirrorCheck,
    /// The weakest claim.
    pub claim: String,
    /// What failed the check: unsupported words, a piece of evidence or a negation.
    pub words: Vec<String>,
    /// The evidence cited for the weakest claim, or without any the claim itself.
    pub span: String,
    /// The repair is spent, so the coach must ask about `span` instead.
    pub is_final: bool,
}

/// A check that one claim failed, and the words that failed it.
struct ClaimFailure(MirrorCheck, Vec<String>);

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Passed, Refusal> {
    let claims = &arguments.claims;
    let is_fit = |claim: &Claim| has_words(&claim.text) && claim.evidence.len() <= limits::PIECES;
    if !(1..=limits::CLAIMS).contains(&claims.len()) || !claims.iter().all(is_fit) {
        return Err(Refusal::ClaimCount);
    }
    let mut offers = Vec::new();
    let mut failures = Vec::new();
    for claim in claims {
        check_length(&claim.text, limits::CARD_LENGTH)?;
        match (quote_claim(context, claim), card_on_map(context, &claim.text)) {
            (Ok(quotes), _) => offers.push(card::of_quotes(context, quotes, Label::Condensed)?),
            (Err(_), Some(card)) => offers.push(card),
            (Err(failure), None) if context.turn.level.checks_wording() => {
                failures.push((claim, failure))
            }
            // Even if it is a quote: one that skips a negation is not what the writer meant.
            (Err(_), None) => offers.push(idea::as_the_coachs(context, &claim.text, None)),
        }
    }
    let strength =
        |(_, ClaimFailure(check, words)): &(_, ClaimFailure)| (*check, usize::MAX - words.len());
    if let Some((claim, ClaimFailure(check, words))) = failures.into_iter().min_by_key(strength) {
        let span = Some(claim.evidence.join(" … ")).filter(|cited| has_words(cited));
        return Err(Refusal::Mirror(Box::new(MirrorFault {
            check,
            claim: cite(&claim.text),
            words,
            span: cite(span.as_deref().unwrap_or(&claim.text)),
            is_final: context.failed_mirrors >= limits::MIRROR_REPAIRS,
        })));
    }
    let mut claims: Vec<(Offer, Option<DropReason>)> = Vec::new();
    for offer in offers {
        let is_repeated = claims.iter().any(|(earlier, _)| offer.says_the_same(earlier));
        let checked =
            if is_repeated { Err(Refusal::Repeated) } else { novelty::check(context, &offer) };
        let said_back = match checked {
            Ok(()) => None,
            Err(Refusal::CardOnMap(_)) => Some(DropReason::AlreadyOnMap),
            Err(Refusal::AlreadyPending(_)) => Some(DropReason::AlreadyOffered),
            Err(refusal) => return Err(Refusal::Claim(claims.len() + 1, Box::new(refusal))),
        };
        claims.push((offer, said_back));
    }
    Ok(Passed::Mirror(claims))
}

/// A whole card can be said back without evidence, in its own characters and with its label.
fn card_on_map(context: &Context, claim: &Text) -> Option<Offer> {
    let map = context.project.map();
    let card = map.card(map.card_reading(claim)?)?;
    let origin = Origin { label: card.origin.label, ..Origin::default() };
    Some(Offer::Card { text: card.text.clone(), origin, role: None })
}

fn quote_claim(context: &Context, claim: &Claim) -> Result<Vec<Quote>, ClaimFailure> {
    check_sources(context, claim)?;
    let quote = |text: &Text| {
        check_overlap(context, text)?;
        grounding::quote(context, text, &claim.evidence)
    };
    quote(&claim.text).or_else(|failure| match hyphens::as_the_writer_put_them(context, claim) {
        Some(respelled) => quote(&respelled),
        None => Err(failure),
    })
}

/// Words from the draft, a card or a source would fail the later checks too, but as the coach's own.
fn check_sources(context: &Context, claim: &Claim) -> Result<(), ClaimFailure> {
    let uncited = claim.evidence.is_empty().then_some(&*claim.text);
    for piece in claim.evidence.iter().map(String::as_str).chain(uncited) {
        let check = match context.record.find(piece) {
            Err(Miss::OnlyInDraft) => MirrorCheck::OnlyInDraft,
            Err(Miss::OnlyOnCard) => MirrorCheck::OnlyOnCard,
            Err(Miss::FromSource) => MirrorCheck::FromSource,
            _ => continue,
        };
        return Err(ClaimFailure(check, vec![cite(piece)]));
    }
    Ok(())
}

fn check_overlap(context: &Context, claim: &Text) -> Result<(), ClaimFailure> {
    let mut unseen: FxHashSet<u64> = claim.words().iter().map(Word::key).collect();
    for writing in context.record.writings() {
        if !unseen.is_empty() {
            writing.words().iter().for_each(|word| _ = unseen.remove(&word.key()));
        }
    }
    let foreign: Vec<&Word> =
        claim.words().iter().filter(|word| unseen.contains(&word.key())).collect();
    let (known, all) = (claim.words().len() - foreign.len(), claim.words().len());
    if known * 100 >= all * limits::OVERLAP_PERCENT {
        Ok(())
    } else {
        Err(ClaimFailure::of_words(MirrorCheck::Overlap, claim, &foreign))
    }
}

impl ClaimFailure {
    fn of_words(check: MirrorCheck, claim: &Text, words: &[&Word]) -> Self {
        const NAMED: usize = 20;
        Self(check, words.iter().take(NAMED).map(|word| cite(word.span.of(claim))).collect())
    }
}

impl fmt::Display for MirrorFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const GROUNDING: &str = "span grounding";
        let (check, finding) = match self.check {
            MirrorCheck::Overlap => {
                ("content overlap", "has words that are in nothing you may quote")
            }
            MirrorCheck::OnlyInDraft => (GROUNDING, "quotes the draft, which this level forbids"),
            MirrorCheck::OnlyOnCard => (GROUNDING, "quotes a card, and cards cannot be quoted"),
            MirrorCheck::FromSource => (GROUNDING, "quotes words that were copied from a source"),
            MirrorCheck::NoEvidence => (GROUNDING, "cites no evidence"),
            MirrorCheck::Evidence => (GROUNDING, "lacks evidence that you may quote word for word"),
            MirrorCheck::OneMessage => (GROUNDING, "must cite a single message at this level"),
            MirrorCheck::Order => (GROUNDING, "does not keep the order of the writer's words"),
            MirrorCheck::Negation => (GROUNDING, "leaves out the writer's negation"),
            MirrorCheck::Unsupported => ("unsupported words", "has words that its evidence lacks"),
        };
        write!(formatter, "The mirror failed the {check} check. \"{}\" {finding}", self.claim)?;
        if !self.words.is_empty() {
            write!(formatter, ": \"{}\"", self.words.join("\", \""))?;
        }
        if self.is_final {
            write!(
                formatter,
                ". No repair is left. Ask one clarifying question about \"{}\".",
                self.span
            )
        } else {
            formatter.write_str(". You may repair it once: leave words out, but change none.")
        }
    }
}
