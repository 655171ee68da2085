//! Joins two edits of one text without asking anyone to choose.

use super::diff::{self, Hunk};
use unicode_segmentation::UnicodeSegmentation;

/// A three-way merge. What either side deleted from `base` is gone, and what either side wrote is
/// there once. Where both wrote in one place, `theirs` comes first.
pub fn merge(base: &str, ours: &str, theirs: &str) -> String {
    if base == theirs || ours == theirs {
        return ours.to_owned();
    }
    let mut sides = [theirs, ours].map(|side| diff::by_words(base, side).into_iter().peekable());
    let mut merged = String::new();
    let mut passed = 0;
    let start_of = |hunk: &Hunk| hunk.replaced.start;
    while let Some(start) = sides.iter_mut().filter_map(|side| side.peek().map(start_of)).min() {
        push_apart(&mut merged, &base[passed..start]);
        passed = start;

        // Hunks that overlap or touch are settled together.
        let mut written = [String::new(), String::new()];
        while let Some((side, hunk)) = (0..2)
            .find_map(|side| Some((side, sides[side].next_if(|hunk| start_of(hunk) <= passed)?)))
        {
            passed = passed.max(hunk.replaced.end);
            push_apart(&mut written[side], hunk.inserted);
        }
        match &written {
            [both, part] | [part, both] if holds(both, part) => push_apart(&mut merged, both),
            [first, second] => {
                push_apart(&mut merged, first);
                if first.ends_with(['.', '?', '!']) && second.starts_with(char::is_alphanumeric) {
                    merged.push(' ');
                }
                push_apart(&mut merged, second);
            }
        }
    }
    push_apart(&mut merged, &base[passed..]);
    merged
}

/// As [`merge`], for a short text that mixing would spoil. If both sides changed it, it becomes
/// both, with `separator` between them.
pub fn merge_whole(base: &str, ours: &str, theirs: &str, separator: &str) -> String {
    let is_ours_new = ours != base && ours != theirs;
    match (is_ours_new, theirs != base) {
        (false, _) => theirs.to_owned(),
        (true, false) => ours.to_owned(),
        _ if ours.is_empty() || theirs.is_empty() => [theirs, ours].concat(),
        _ => [theirs, ours].join(separator),
    }
}

/// As [`merge_whole`], for the name of a project or a branch.
pub fn merge_names(base: &str, ours: &str, theirs: &str) -> String {
    merge_whole(base, ours, theirs, " / ")
}

/// Whether `text` starts or ends with `part`, in whole words.
fn holds(text: &str, part: &str) -> bool {
    text.strip_prefix(part).is_some_and(|rest| !run_together(part, rest))
        || text.strip_suffix(part).is_some_and(|rest| !run_together(rest, part))
}

fn push_apart(merged: &mut String, text: &str) {
    if run_together(merged, text) {
        merged.push(' ');
    }
    merged.push_str(text);
}

/// Whether the last letter of `left` and the first of `right` would become one word.
fn run_together(left: &str, right: &str) -> bool {
    let ends = [left.chars().next_back(), right.chars().next()];
    let letters: String = ends.into_iter().flatten().filter(|end| end.is_alphanumeric()).collect();
    letters.chars().count() == 2 && letters.split_word_bounds().count() == 1
}
