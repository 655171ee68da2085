//! Shows that the hostile model has teeth: a copy of this crate with any one check weakened must
//! fail it. The product itself has no switch.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// What is lost, the file under `src/`, the check, and what takes its place.
const WEAKENINGS: &[[&str; 4]] = &[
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

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn each_weakening_still_names_a_check() {
    for [lost, file, check, _] in WEAKENINGS {
        let source = fs::read_to_string(Path::new(CRATE).join("src").join(file)).unwrap();
        assert_eq!(source.matches(check).count(), 1, "{lost}");
    }
}

#[test]
#[ignore = "compiles the crate once for each; docs/guarantees.md has the command"]
fn each_weakening_is_caught() -> io::Result<()> {
    let workspace = Path::new(CRATE).join("../..");
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("weakened");
    let core = copy.join("crates/mindmap-core");
    copy_tree(Path::new(CRATE), &core)?;
    // The trials save and reload.
    copy_tree(&workspace.join("crates/mindmap-storage"), &copy.join("crates/mindmap-storage"))?;
    fs::copy(workspace.join("Cargo.lock"), copy.join("Cargo.lock"))?;
    let manifest = fs::read_to_string(workspace.join("Cargo.toml"))?;
    fs::write(copy.join("Cargo.toml"), &manifest[manifest.find("[workspace]").unwrap()..])?;

    let report = || -> io::Result<String> {
        let arguments = "test --offline --test rules -- --exact hostile::guarantees_hold";
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(arguments.split(' '))
            .current_dir(&copy)
            .env("CARGO_TARGET_DIR", copy.join("target"));
        Ok(String::from_utf8_lossy(&cargo.output()?.stdout).into_owned())
    };
    assert!(report()?.contains("ok. 1 passed"), "the unchanged copy must pass");
    let mut missed = Vec::new();
    for [lost, file, check, weaker] in WEAKENINGS {
        let path = core.join("src").join(file);
        let source = fs::read_to_string(&path)?;
        fs::write(&path, source.replace(check, weaker))?;
        match report()?.lines().find(|line| line.starts_with("a guarantee failed")) {
            Some(failure) => println!("{lost}: {failure}"),
            None => missed.push(lost),
        }
        fs::write(&path, source)?;
    }
    assert!(missed.is_empty(), "not caught: {missed:?}");
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.flatten().try_for_each(|it| copy_tree(&it.path(), &to.join(it.file_name())))
}
