use mindmap_core::{Change, ChangeSet, Side, WrongText, merge};
use proptest::prelude::*;

const TEXT: &str = "(a|b|é|語|😀| |\n|ab ){0,14}";

fn numbered_words(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("w{number}")).collect()
}

/// Each choice keeps a word, deletes it, replaces it, or adds one after it.
fn edited(words: &[String], choices: &[u8], side: char) -> String {
    let edit = |(word, choice): (&String, &u8)| match choice {
        0 => None,
        1 => Some(format!("{side}{word}")),
        2 => Some(format!("{word} {side}{word}")),
        _ => Some(word.clone()),
    };
    words.iter().zip(choices).filter_map(edit).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn changes_apply_invert_and_compose(texts in [TEXT, TEXT, TEXT, TEXT]) {
        let [a, b, c] = [0, 1, 2].map(|step| ChangeSet::between(&texts[step], &texts[step + 1]));
        prop_assert_eq!(&a.apply(&texts[0])?, &texts[1]);
        prop_assert_eq!(a.len_after(), texts[1].len());
        prop_assert_eq!(&a.invert(&texts[0])?.apply(&texts[1])?, &texts[0]);
        prop_assert_eq!(&a.invert(&texts[0])?.invert(&texts[1])?, &a);
        prop_assert_eq!(&a.compose(&b)?.apply(&texts[0])?, &texts[2]);
        prop_assert_eq!(a.compose(&b)?.compose(&c)?, a.compose(&b.compose(&c)?)?);
    }

    #[test]
    fn positions_keep_their_order_and_follow_their_characters(old in TEXT, new in TEXT) {
        let changes = ChangeSet::between(&old, &new);
        for side in [Side::Before, Side::After] {
            let offsets = (0..=old.len()).filter(|&offset| old.is_char_boundary(offset));
            let mapped: Vec<_> = offsets.map(|at| changes.map_position(at as u32, side)).collect();
            prop_assert!(mapped.is_sorted());
            prop_assert!(mapped.iter().all(|&offset| new.is_char_boundary(offset as usize)));
        }
        for (offset, character) in old.char_indices() {
            if !changes.changes().iter().any(|change| change.span.range().contains(&offset)) {
                let span = changes.map_span((offset..offset + character.len_utf8()).into());
                prop_assert_eq!(span.unwrap().of(&new), character.to_string());
            }
        }
    }

    #[test]
    fn a_merge_keeps_each_sides_words_and_doubles_none(
        ours in prop::collection::vec(0..9_u8, 16),
        theirs in prop::collection::vec(0..9_u8, 16),
    ) {
        let words = numbered_words(16);
        let (base, ours, theirs) = (words.join(" "), edited(&words, &ours, 'o'), edited(&words, &theirs, 't'));
        let merged = merge(&base, &ours, &theirs);
        let count = |text: &str, word: &str| text.split(' ').filter(|&other| other == word).count();
        for word in [&ours, &theirs, &merged].iter().flat_map(|text| text.split_whitespace()) {
            let sides = count(&ours, word) + count(&theirs, word);
            let expected = sides.saturating_sub(count(&base, word));
            prop_assert_eq!(count(&merged, word), expected, "{} in {:?} of {:?} and {:?}", word, merged, ours, theirs);
        }
    }

    #[test]
    fn a_merge_with_an_untouched_side_is_the_other_side(base in TEXT, edited in TEXT) {
        prop_assert_eq!(&merge(&base, &edited, &base), &edited);
        prop_assert_eq!(&merge(&base, &base, &edited), &edited);
    }
}

#[test]
fn changes_refuse_another_text() {
    let changes = ChangeSet::between("Coffee is bad", "Coffee is not bad");
    assert_eq!(changes.apply("Coffee  is bad"), Err(WrongText));
    assert_eq!(changes.invert("Tea"), Err(WrongText));
    assert_eq!(changes.compose(&changes), Err(WrongText));
    assert_eq!(ChangeSet::new(2, [Change::new(1..2, "")]).unwrap().apply("é"), Err(WrongText));
    assert_eq!(ChangeSet::new(2, [Change::new(1..3, "")]), Err(WrongText));
    assert_eq!(ChangeSet::new(9, [Change::new(1..4, ""), Change::new(3..5, "")]), Err(WrongText));
}

#[test]
fn edits_far_apart_in_a_long_text_are_separate_changes() {
    let old = numbered_words(100_000).join(" ");
    let new = format!("First {old} last").replace(" w50000 ", " w500x00 ");
    let changes = ChangeSet::between(&old, &new);
    let inserted: Vec<_> = changes.changes().iter().map(|change| &*change.inserted).collect();
    assert_eq!(inserted, ["First ", "x", " last"]);
}

#[test]
fn merges_read_as_both_writers_meant() {
    let base = "one two three";
    for (ours, theirs, merged) in [
        ("zero one two three four", "one 2 three", "zero one 2 three four"),
        ("one two three four", "one three", "one three four"),
        ("one two three B", "one two three A", "one two three A B"),
        ("one B three", "one A three", "one A B three"),
        ("one two three four five", "one two three four", "one two three four five"),
        ("One two three!", "one two three!", "One two three!"),
        ("", "one two three, four", ", four"),
    ] {
        assert_eq!(merge(base, ours, theirs), merged);
    }
    assert_eq!(merge("今日は雨です", "私は今日は雨ですね", "今日は雪です"), "私は今日は雪ですね");
}
