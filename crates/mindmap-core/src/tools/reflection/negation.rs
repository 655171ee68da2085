//! The only word list in the product: negations, for all interface languages together. A word
//! that negates in one language and not in another only makes the mirror keep that word.

use crate::text::{Phrase, clause_around};
use crate::{Span, Text};

/// English, Spanish, French, German, Portuguese, Chinese, Japanese, Hindi and Arabic.
const BEFORE: &str = "\
    no not never none nothing nobody nowhere neither nor without hardly barely scarcely cannot \
    rarely seldom dont doesnt didnt isnt arent wasnt werent aint hasnt havent hadnt cant wont \
    couldnt shouldnt wouldnt mustnt \
    nunca jamás jamas nada nadie ni tampoco sin ningún ningun ninguno ninguna \
    ne non aucun aucune sans guère \
    kein keine keinen keinem keiner keines keinerlei niemand nirgends ohne weder kaum \
    não nao nem ninguém ninguem nenhum nenhuma sem \
    不 没 沒 无 無 未 别 別 勿 并非 並非 而非 绝非 \
    न ना बिना \
    لا لم لن ليس ليست لست لسنا ليسوا عدم ما غير بدون بلا ولا ولم ولن وليس فلا مش";

/// These follow what they negate, so they count even after the claim's last word.
const AFTER: &str = "pas jamais rien nicht nichts nie niemals ない なかった なく ません नहीं नही मत";

/// A negation that the `used` words of `text` pass over, in a clause that they draw on.
/// `continues` says that the claim's last word is in a later text.
pub(super) fn skipped(text: &Text, used: &[Span], continues: bool) -> Option<Span> {
    let claim_end = if continues { u32::MAX } else { used.last()?.start };
    let (mut clause, contraction) = (Span::default(), Phrase::new("n't"));
    for &word in used {
        if clause.overlaps(word) {
            continue;
        }
        clause = clause_around(text, word);
        let words = Text::from(clause.of(text));
        let is_skipped = |negation: &Span| {
            let mut parts = text.words_within(*negation).map(|index| text.words()[index].span);
            parts.any(|part| used.binary_search(&part).is_err())
        };
        let before =
            occurrences(&words, BEFORE).into_iter().chain(words.loose_matches(&contraction));
        let before = before.map(|it| it.shifted(clause.start)).filter(|it| it.start < claim_end);
        let after = occurrences(&words, AFTER).into_iter().map(|it| it.shifted(clause.start));
        if let Some(negation) = before.chain(after).find(is_skipped) {
            return Some(negation);
        }
    }
    None
}

fn occurrences(clause: &Text, list: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    for negation in list.split(' ') {
        spans.extend(clause.matches(&Phrase::new(negation)));
    }
    spans
}
