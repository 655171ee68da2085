//! `propose_reflection`: the mirror. A claim may leave the writer's words out, but never add,
//! change or reorder one. Each claim becomes a card proposal cut from the record.

mod grounding;
mod negation;

use super::{Context, Refusal, card, check_length, cite, idea, novelty};
use crate::text::{Word, has_words};
use crate::{Label, Offer, Text, limits};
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
    /// What the check stumbled on: unsupported words, a piece of evidence or a negation.
    pub words: Vec<String>,
    /// The evidence cited for the weakest claim, or without any the claim itself.
    pub span: String,
    /// The repair is spent, so the coach must ask about `span` instead.
    pub is_final: bool,
}

/// A check that one claim failed, and the words that it stumbled on.
struct Flaw(MirrorCheck, Vec<String>);

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Vec<Offer>, Refusal> {
    let claims = &arguments.claims;
    let is_fit = |it: &Claim| has_words(&it.text) && it.evidence.len() <= limits::PIECES;
    if !(1..=limits::CLAIMS).contains(&claims.len()) || !claims.iter().all(is_fit) {
        return Err(Refusal::ClaimCount);
    }
    let (mut offers, mut flaws) = (Vec::new(), Vec::new());
    for claim in claims {
        check_length(&claim.text, limits::CARD_LENGTH)?;
        match check_overlap(context, &claim.text).and_then(|()| grounding::quote(context, claim)) {
            Ok(quotes) => offers.push(card::of_quotes(context, quotes, Label::Condensed)?),
            Err(flaw) if context.turn.level.checks_wording() => flaws.push((claim, flaw)),
            Err(_) => offers.push(idea::of_text(context, &claim.text, None)?),
        }
    }
    let strength = |(_, Flaw(check, words)): &(_, Flaw)| (*check, usize::MAX - words.len());
    if let Some((claim, Flaw(check, words))) = flaws.into_iter().min_by_key(strength) {
        let span = Some(claim.evidence.join(" … ")).filter(|cited| has_words(cited));
        return Err(Refusal::Mirror(Box::new(MirrorFault {
            check,
            claim: cite(&claim.text),
            words,
            span: cite(span.as_deref().unwrap_or(&claim.text)),
            is_final: context.failed_mirrors >= limits::MIRROR_REPAIRS,
        })));
    }
    for (index, offer) in offers.iter().enumerate() {
        let is_repeated = offers[..index].iter().any(|earlier| offer.says_the_same(earlier));
        let checked =
            if is_repeated { Err(Refusal::Repeated) } else { novelty::check(context, offer) };
        checked.map_err(|refusal| Refusal::Claim(index + 1, Box::new(refusal)))?;
    }
    Ok(offers)
}

fn check_overlap(context: &Context, claim: &Text) -> Result<(), Flaw> {
    let mut unseen: FxHashSet<u64> = claim.words().iter().map(Word::key).collect();
    for writing in context.record.writings() {
        if !unseen.is_empty() {
            writing.words().iter().for_each(|word| _ = unseen.remove(&word.key()));
        }
    }
    let foreign: Vec<&Word> =
        claim.words().iter().filter(|it| unseen.contains(&it.key())).collect();
    let (known, all) = (claim.words().len() - foreign.len(), claim.words().len());
    if known * 100 >= all * limits::OVERLAP_PERCENT {
        Ok(())
    } else {
        Err(Flaw::of_words(MirrorCheck::Overlap, claim, &foreign))
    }
}

impl Flaw {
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
