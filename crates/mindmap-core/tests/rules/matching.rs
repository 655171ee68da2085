//! Normalizing, punctuation, word boundaries and sentences.

use crate::script::{check, sources};
use mindmap_core::text::{Phrase, count_words, sentences};
use mindmap_core::*;
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// `marked` is a message with the expected quote between guillemets, or with none for a miss.
#[track_caller]
fn check_quote(marked: &str, piece: &str) {
    let mut project = Project::default();
    let mut message = marked.replace(['«', '»'], "");
    let turn = project.say(ConversationId::MAIN, &message, Attachments::default()).unwrap();
    if let Ok(quote) = WriterRecord::new(&project, turn).quote(piece) {
        message.insert(quote.span().end as usize, '»');
        message.insert(quote.span().start as usize, '«');
    }
    assert_eq!(message, marked, "quoting {piece:?}");
}

#[test]
fn normalizing_ignores_what_a_reader_would() {
    check_quote("Honestly «the bus is always late»", "the bus is always late");
    check_quote("«School starts too early»", "school starts too early");
    check_quote("they «never asked us»", "never asked US");
    check_quote("«I don’t agree»", "I don't agree");
    check_quote("«I don´t agree»", "I don't agree");
    check_quote("he said «“no”»", "\"no\"");
    check_quote("about «ten\u{a0}miles» away", "ten miles");
    check_quote("first «thought\r\nsecond» thought", "thought second");
    check_quote("One\r\n\r\n«Two»", " Two ");
    check_quote("«we co\u{ad}operate» daily", "we cooperate");
    check_quote("\u{feff}«a\u{200e} b»\u{200b} c", "a b");
    check_quote("«the cafe\u{301}» closed", "the café");
    check_quote("«the café» closed", "the cafe\u{301}");
    check_quote("«well\u{2011}being»", "well-being");
    check_quote("«ΟΔΟΣ» μου", "οδος");
    check_quote("«天黑了，我们回家»", "天黑了,我们回家");
    check_quote("«ＡＢＣ»", "abc");
}

#[test]
fn offsets_are_those_of_the_typed_text() {
    check_quote("😀 café «plan»", "plan");
    check_quote("İstanbul «is Home» now", "is home");
}

#[test]
fn nothing_else_is_forgiven() {
    check_quote("the bus is late", "the bus is very late");
    check_quote("we need «a beter plan»", "a beter plan");
    check_quote("we need a beter plan", "a better plan");
    check_quote("the café closed", "the cafe");
    check_quote("well, yes", ",");
    check_quote("a ' b", "ʼ");
}

#[test]
fn the_models_punctuation_need_not_match() {
    check_quote("«well, yes»", "well yes");
    check_quote("so «the bus is late i walk» then", "“The bus is late; I walk.”");
    check_quote("«i dont agree»", "I don't agree!");
    check_quote("«I don’t agree»", "I dont agree");
    check_quote("«my well being»", "my well-being");
    check_quote("«天黑了我们回家»", "天黑了，我们回家。");
    check_quote("«should I quit?» Maybe", "should I quit.");
    check_quote("it is «up 50%»", "up 50%.");
    check_quote("«he said (twice)» so", "he said twice");
}

#[test]
fn punctuation_that_carries_meaning_must_match() {
    check_quote("I can't agree", "I can.");
    check_quote("it is 2.5 miles", "25 miles");
    check_quote("it is 25 miles", "2.5 miles");
    check_quote("it is 2.5 miles", "2 5 miles");
    check_quote("it was -5 outside", "was 5 outside.");
    check_quote("it was 5 outside", "was -5 outside");
    check_quote("we'll see", "well.");
    check_quote("it is up 50", "up 50%");
}

#[test]
fn an_exact_match_wins_over_a_later_loose_one() {
    check_quote("«no, money helps» or no money helps", "no, money helps");
    check("say no money helps \n say No, money helps \n card no money helps => no money helps");
}

#[test]
fn cards_that_differ_only_in_punctuation_are_duplicates() {
    check(
        "type Well, I dont know \n say well I don't know \n card well I don't know => no CardOnMap c1",
    );
    check("type 2.5 miles \n say 25 miles \n card 25 miles => 25 miles");
}

#[test]
fn a_quote_never_ends_inside_a_word() {
    check_quote("I lik ethe quiet", "the quiet");
    check_quote("I can't agree", "I can");
    check_quote("I can't agree", "t agree");
    check_quote("I can´t agree", "I can");
    check_quote("I can`t agree", "I can");
    check_quote("السعر ٣٫٥ مليون", "٥ مليون");
    check_quote("a non-violent protest", "violent protest");
    check_quote("a non-violent protest", "-violent");
    check_quote("it costs 1,500 a year", "500 a year");
    check_quote("it costs 1.5 million", "it costs 1");
    check_quote("it was -5 outside", "5 outside");
    check_quote("it was −5 outside", "5 outside");
    check_quote("we co\u{ad}operate daily", "operate daily");
    check_quote("यह किताब अच्छी है", "ताब");
    check_quote("'«quoted»' - so", "quoted");
    check_quote("«it costs 5». 6 is more", "it costs 5");
}

#[test]
fn unspaced_scripts_break_between_graphemes() {
    check_quote("我«不喜欢写作业»", "不喜欢写作业");
    check_quote("私は«猫が好き»です", "猫が好き");
    check_quote("我用«Rust»写作", "rust");
    check_quote("ฉัน«ชอบ»แมว", "ชอบ");
    check_quote("ฉันชอบแมว", "ฉ");
}

#[test]
fn the_latest_whole_match_wins() {
    check_quote("tea or «tea», not teapots", "tea");
    check_quote("ha «ha ha» hat", "ha ha");
    check_quote("«ha ha ha ha» hat", "ha ha ha ha");
}

#[test]
fn the_latest_message_wins_over_the_draft() {
    check(
        "level 1 \n draft Green tea! \n say tea and tea \n say no tea \n card tea \n sources p1 => no «tea»",
    );
}

#[test]
fn sentences_run_on_when_in_doubt() {
    for marked in [
        "It rains.|We stay in!|Do you?|Yes",
        "I don't think Dr. Lee is right.|She differs",
        "I don't like e.g. kale vs. chard",
        "It costs 1.5 million.|Too much",
        "I don't think\nit works",
        "A heading|A paragraph",
        "She said \"stop!\"|We did",
        "天黑了。|我们回家！？|好",
        "यह अच्छी है।|हाँ",
    ] {
        let gap = if marked.starts_with("A heading") { "\n\n" } else { " " };
        let text = marked.replace('|', gap);
        let found: Vec<_> = sentences(&text).map(|span| span.of(&text)).collect();
        assert_eq!(found.join("|"), marked);
    }
    assert_eq!(sentences("Needs\n- milk\n- eggs").count(), 3);
    assert_eq!(sentences(" \n ").count(), 0);
}

#[test]
fn words_are_counted_as_a_word_processor_does() {
    assert_eq!(count_words("I can't — really, 我不"), 5);
}

#[test]
fn a_closing_stop_makes_no_new_card_in_any_script() {
    for (card, stop) in [("it is good", "."), ("很好", "。"), ("यह अच्छी है", "।"), ("هذا جيد", "،")]
    {
        assert!(Text::from(card).is_duplicate_of(&[card, stop].concat().into()), "{card}");
    }
}

#[test]
fn abridging_cuts_between_words_where_it_can() {
    assert_eq!(text::abridge("my mum takes his phone", 12), "my mum…");
    assert_eq!(text::abridge("my mum takes his phone", 13), "my mum takes…");
    assert_eq!(text::abridge("my mum takes", 12), "my mum takes");
    assert_eq!(text::abridge("我 不喜欢写作业和考试", 8), "我 不喜欢写作…");
}

#[test]
fn a_project_is_called_by_its_drafts_heading_or_else_its_first_words() {
    let title = |draft| check(&format!("say ok so it is about sleep \n draft {draft}")).title();
    assert_eq!(title("Let Them Sleep\\nSchool starts early."), "Let Them Sleep");
    assert_eq!(title("# Why so early?\\n\\nSchool starts early."), "Why so early?");
    for draft in ["School starts early.\\nToo early.", "Dear board,\\nIt is early.", "School sta"] {
        assert_eq!(title(draft), "ok so it is about sleep");
    }
}

#[test]
fn a_quote_of_an_endless_sentence_keeps_a_visibly_cut_stretch() {
    let filler = "and on ".repeat(limits::DRAFT_LENGTH / 15);
    let project = check(&format!("level 1 \n draft {filler}the point {filler} \n card the point"));
    let quote = &project.proposal(ProposalId(1)).unwrap().offer.origin().quotes[0];
    let shown = sources(std::slice::from_ref(quote), &project);
    assert!(shown.len() < 3 * limits::SENTENCE_REACH);
    assert!(shown.starts_with('…') && shown.contains("on «the point» and") && shown.ends_with('…'));
    assert_eq!(quote.find_in_draft(project.draft()).unwrap().start as usize, filler.len());
}

/// Each of these would take minutes if the work grew with the square of the text.
#[test]
fn repetitive_text_is_searched_in_one_pass() {
    let phrase = Phrase::new(&format!("a{}", " ha".repeat(3_000)));
    assert_eq!(Text::from("ha ".repeat(100_000)).matches(&phrase).count(), 0);
    assert_eq!(Text::from("a".repeat(300_000)).loose_matches(&Phrase::new("a")).count(), 1);
    assert_eq!(Text::from("🇫🇷".repeat(50_000) + " flags").words().len(), 1);
}

/// Any characters, with those that normalizing and word boundaries care about made common.
fn any_text() -> impl Strategy<Value = String> {
    let tricky: Vec<char> = "aeAİßΣςʼ'’-.,5１ \n\r\u{a0}\u{ad}\u{200b}\u{200d}\u{301}\u{323}\u{345}\u{600}\u{94d}कि我か\u{3099}ฉั\u{1100}\u{1161}🇫👩".chars().collect();
    let character = prop_oneof![4 => proptest::sample::select(tricky), 1 => any::<char>()];
    proptest::collection::vec(character, 0..16).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(crate::seeded(3_000))]

    #[test]
    fn a_match_is_whole_graphemes_that_read_as_the_piece(head in any_text(), piece in any_text(), tail in any_text()) {
        let (text, phrase) = (Text::from([&*head, &piece, &tail].concat()), Phrase::new(&piece));
        prop_assume!(text::has_words(&piece));
        for span in text.matches(&phrase) {
            prop_assert!(Text::from(span.of(&text)).is_duplicate_of(&piece.as_str().into()), "{:?}", span.of(&text));
            let sentence = text::sentence_around(&text, span);
            prop_assert!(sentence.of(&text).contains(span.of(&text).trim()));
        }
    }

    #[test]
    fn each_word_of_a_text_matches_where_it_stands(typed in any_text()) {
        let text = Text::from(typed);
        // A mark with no letter before it sits on the space, which no piece can start with.
        for word in text.words().iter().filter(|it| !it.span.of(&text).starts_with(char::is_whitespace)) {
            let phrase = Phrase::new(word.span.of(&text));
            let is_word = |span: Span| span.of(&text).trim() == word.span.of(&text).trim();
            prop_assert!(text.matches(&phrase).any(is_word), "{:?}", word.span.of(&text));
        }
    }

    #[test]
    fn composed_and_decomposed_text_are_alike(typed in any_text()) {
        let (composed, decomposed): (String, String) = (typed.nfc().collect(), typed.nfd().collect());
        prop_assume!(composed.graphemes(true).count() == decomposed.graphemes(true).count());
        prop_assert!(Text::from(composed).is_duplicate_of(&decomposed.into()));
    }

    #[test]
    fn matches_are_those_of_a_plain_search(text in "[ab ]{0,40}", piece in "[ab]( ?[ab]){0,5}") {
        let text = text::collapse_spaces(&text);
        let padded = format!(" {text} ");
        let expected = (0..text.len()).rev().filter(|&at| padded[at..].starts_with(&format!(" {piece} ")));
        let (text, phrase) = (Text::from(text.as_str()), Phrase::new(&piece));
        prop_assert!(text.matches(&phrase).map(|span| span.start as usize).eq(expected));
    }

    #[test]
    fn sentences_lose_nothing_but_space(typed in any_text()) {
        let joined: String = sentences(&typed).map(|span| span.of(&typed)).collect();
        prop_assert_eq!(joined.replace(char::is_whitespace, ""), typed.replace(char::is_whitespace, ""));
    }
}
