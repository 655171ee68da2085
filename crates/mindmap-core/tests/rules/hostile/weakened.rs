//! Shows that the hostile model has teeth: a copy of this crate with any one check weakened must
//! fail it. The product itself has no switch.

#[path = "../../weakening/mod.rs"]
mod weakening;

use weakening::Weakening;

const WEAKENINGS: &[Weakening] = &[
    ["whole words", "text/search.rs", "&& words::is_boundary(&normalized.text, range.end)", ""],
    ["hyphenated words", "text/words.rs", r"'\'' | '-' =>", r"'\'' =>"],
    ["no draft at L0", "level.rs", "self >= Self::L1", "true"],
    ["no ideas at L1", "level.rs", "self >= Self::L2", "self >= Self::L1"],
    ["wording checks at L2", "level.rs", "self < Self::L3", "self < Self::L2"],
    [
        "own conversation only",
        "record/mod.rs",
        "project.lineage(Some(turn)).filter(",
        "project.turns().rev().filter(",
    ],
    [
        "only the clipped span",
        "record/mod.rs",
        "self.open.contains(span)",
        "self.open.start <= span.start",
    ],
    [
        "only attached clips",
        "record/mod.rs",
        "project.lineage(Some(turn)).flat_map(",
        "project.turns().flat_map(",
    ],
    ["only a fork inherits", "project/branches.rs", ".filter(|_| branch.mode == Mode::Fork)", ""],
    ["the coach's clips", "project/clips.rs", "Origin::of_suggestion(&text)", "Origin::default()"],
    ["side chats echo", "project/talking.rs", "self.record_repeated_answers(&message)?;", ""],
    ["erased notes", "project/compaction.rs", "blank_erased_clips(&mut entries);", ""],
    [
        "whole sentence shown",
        "record/quote.rs",
        "sentence_around(&quote.context(project), quote.span)",
        "quote.span",
    ],
    ["Stitched cards", "provenance.rs", "(1, _) => Some(Self::Stitched)", "(1, _) => None"],
    ["echoes", "provenance.rs", "if !has_stronger_label &&", "if false &&"],
    ["no false echoes", "coach_text.rs", "is_fresh.then_some(run));", "Some(run));"],
    ["no false adoptions", "provenance.rs", "percent >= limits::BORROWED_PERCENT", "percent > 0"],
    ["refused words echo", "tools/refusal.rs", "=> vec![words],", "=> vec![&words[..0]],"],
    ["the writer's ideas", "tools/idea.rs", "try_quote(text)", "try_quote(\"\")"],
    [
        "labels outlast edits",
        "provenance.rs",
        "filter(|label| label.is_borrowed())",
        "filter(|_| false)",
    ],
    ["link direction", "tools/link.rs", "middle.unwrap_or(start).precedes(end)", "end != start"],
    ["Stitched links", "tools/link.rs", "if is_stitched {", "if false {"],
    ["adjacent evidence", "tools/evidence.rs", "messages().get(index + 1)?", "messages().last()?"],
    [
        "negations",
        "tools/reflection/negation/mod.rs",
        ".find(is_skipped)",
        ".find(|it| false && is_skipped(it))",
    ],
    ["a claim's order", "tools/reflection/grounding.rs", "sorted_unique(cited, place)", "cited"],
    ["a recent request", "limits.rs", "REQUEST_MESSAGES: usize = 2", "REQUEST_MESSAGES: usize = 9"],
    ["rejections last", "tools/novelty.rs", "turn >= since", "turn.0 + 99 >= since.0"],
    ["three attempts", "limits.rs", "ATTEMPTS: usize = 3", "ATTEMPTS: usize = 4"],
    ["one repair", "limits.rs", "MIRROR_REPAIRS: usize = 1", "MIRROR_REPAIRS: usize = 2"],
    ["a move's place", "arrangement.rs", "1 + siblings", "siblings"],
    [
        "removals as shown",
        "tools/arrangement.rs",
        "all_from(&trial.map,",
        "all_from(project.map(),",
    ],
    ["no wording in notes", "tools/note.rs", "if offers_wording(context, &note) ||", "if"],
    ["notes echo", "project/talking.rs", "chain(notes)", "chain(notes.take(0))"],
    ["archived links", "project/archive.rs", "links.extend(self.map.link(link).cloned());", ""],
    ["truthful refusals", "record/mod.rs", "return Miss::OnlyInDraft", "return Miss::Absent"],
];

#[test]
fn each_weakening_still_names_a_check() {
    weakening::check_names(WEAKENINGS);
}

#[test]
#[ignore = "compiles the crate once for each; docs/guarantees.md has the command"]
fn each_weakening_is_caught() -> std::io::Result<()> {
    let arguments = "--test rules -- --exact hostile::guarantees_hold";
    weakening::check_caught(WEAKENINGS, arguments, "a guarantee failed")
}
