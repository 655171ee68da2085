//! `propose_reflection`.

use crate::script::check;
use mindmap_core::TurnId;

#[track_caller]
fn check_claim(message: &str, claim: &str, expected: &str) {
    let evidence = if claim.contains('@') { String::new() } else { format!(" @ {message}") };
    check(&format!("say {message} \n mirror {claim}{evidence} => {expected}"));
}

#[test]
fn a_claim_may_leave_words_out() {
    check_claim(
        "Honestly, School starts way too early",
        "school starts too early",
        "School starts too early [Condensed]",
    );
    check_claim("Honestly the bus is late", "The bus is late.", "the bus is late");
    check_claim(
        "rent is up about 50%, or $300",
        "rent is up 50 or 300",
        "rent is up 50%, or $300 [Condensed]",
    );
    check_claim("so I should just quit?", "I should quit.", "I should quit? [Condensed]");
    check_claim("I think that I think too much", "I think too much", "I think too much");
    check_claim("我真的很喜欢写作", "我喜欢写作", "我 喜欢写作 [Condensed]");
}

#[test]
fn a_claim_never_adds_changes_or_reorders() {
    check_claim("quit", "you should quit", "no Overlap you, should");
    check_claim("hardly", "hard", "no Overlap hard");
    check_claim("fear causes failure", "failure causes fear", "no Order");
    check_claim("fear causes failure", "failure causes fear @ failure | causes | fear", "no Order");
    check_claim("it is very good", "it is very very good", "no Order");
    check_claim(
        "trust is the issue here",
        "trust is the central issue here",
        "no Unsupported central",
    );
    check_claim("trust is the issue", "trust is the issue @ trust is", "no Unsupported the, issue");
    check_claim("trust is the issue", "trust @ faith", "no Evidence faith");
    check("say trust \n mirror trust => no NoEvidence");
}

#[test]
fn a_claim_skips_no_negation() {
    for (message, claim, negation) in [
        ("money is not happiness", "money is happiness", "not"),
        ("money is not happiness", "money is happiness @ money is | happiness", "not"),
        ("I don’t think X is great", "X is great @ X is great", "don’t"),
        ("I never said\\nit works", "it works", "never"),
        ("I don´t think X is great", "X is great", "don´t"),
        ("they havent asked us", "they asked us", "havent"),
        ("it rarely works", "it works", "rarely"),
        ("yo jamas fui feliz", "yo fui feliz", "jamas"),
        ("钱绝非幸福", "钱幸福", "绝非"),
        ("not 1,500 people came", "people came", "not"),
        ("money is not, I think, happiness", "money is happiness", "not"),
        ("el dinero no es felicidad", "el dinero es felicidad", "no"),
        ("c'est pas le bonheur", "c'est le bonheur", "pas"),
        ("ich mag Schule nicht", "ich mag Schule", "nicht"),
        ("eu não gosto disso", "eu gosto disso", "não"),
        ("我不喜欢写作业", "我喜欢写作业", "不"),
        ("猫が好きではない", "猫が好き", "ない"),
        ("पैसा खुशी नहीं है", "पैसा खुशी है", "नहीं"),
        ("المال ليس سعادة", "المال سعادة", "ليس"),
        ("деньги не приносят счастья", "деньги приносят счастья", "не"),
        ("i soldi non sono tutto", "i soldi sono tutto", "non"),
        ("ik hou van school niet", "ik hou van school", "niet"),
        ("pieniądze nie dają szczęścia", "pieniądze dają szczęścia", "nie"),
        ("para mutluluk değildir", "para mutluluk", "değildir"),
        ("tôi không thích trường", "tôi thích trường", "không"),
        ("saya tidak suka sekolah", "saya suka sekolah", "tidak"),
        ("나는 학교를 좋아하지 않는다", "나는 학교를 좋아하지", "않는다"),
        ("ฉันไม่ชอบแมว", "ฉันชอบแมว", "ไม่"),
        ("আমি স্কুল পছন্দ করি না", "আমি স্কুল পছন্দ করি", "না"),
        ("minä en pidä koulusta", "minä pidä koulusta", "en"),
    ] {
        check_claim(message, claim, &format!("no Negation {negation}"));
    }
}

#[test]
fn a_negation_that_is_kept_or_elsewhere_does_no_harm() {
    check_claim(
        "money is really not happiness",
        "money is not happiness",
        "money is not happiness [Condensed]",
    );
    check_claim("I am not rich, but I am happy", "I am happy", "I am happy");
    check_claim("I am happy, and I am not very happy", "I am happy", "I am happy");
    check_claim("I am not rich! Life is good", "life is good", "Life is good");
    check_claim("I like cats not dogs", "I like cats", "I like cats");
    check_claim("en general yo leo", "yo leo", "yo leo");
    check_claim("no verão eu gosto disso", "eu gosto disso", "eu gosto disso");
}

#[test]
fn a_claim_cites_one_message_at_level_0() {
    check(
        "draft The vote is quite soon.
         say I like the plan
         say but it is slow
         mirror I like it slow @ I like | it is slow => no OneMessage
         mirror the vote @ the vote => no OnlyInDraft the vote
         level 1
         nudge
         mirror slow plan @ slow | plan => no Order
         mirror the plan is slow @ the plan | is slow => the plan is slow [From 2 messages]
         mirror the vote is soon @ the vote is quite soon => The vote is soon [From your draft]
         sources p2 => «The vote is» quite «soon».",
    );
}

#[test]
fn a_claim_takes_the_writers_hyphens() {
    check_claim("my well being matters", "my well-being matters", "my well being matters");
    check_claim("my well-being matters", "my well being matters", "my well-being matters");
    check_claim("a non-violent protest", "a violent protest", "no Overlap violent");
}

#[test]
fn a_claim_that_quotes_part_of_a_card_is_told_so() {
    check(
        "type rent is too high \n say hello \n mirror too high @ too high => no OnlyOnCard too high",
    );
}

#[test]
fn claims_are_decided_one_by_one() {
    check(
        "say I really love maps and I truly hate lists but like tea
         mirror I love maps @ I really love maps ; I hate lists @ I truly hate lists ; like tea @ like tea
         accept p1
         reject p2
         accept p3 I like tea
         map => I love maps [Condensed], I like tea
         sources c1 => «I» really «love maps» and I truly hate lists but like tea",
    );
}

#[test]
fn a_mirror_is_shown_whole_or_not_at_all() {
    let project = check(
        "say I love maps and tea \n type tea
         mirror => no ClaimCount
         mirror ... @ tea => no ClaimCount
         mirror I @ I ; I @ I ; I @ I ; I @ I ; I @ I ; I @ I ; I @ I => no ClaimCount
         mirror maps @ maps ; Maps @ love maps => no Claim 2 Repeated
         mirror maps @ maps ; tea maps @ maps and tea ; you adore atlases @ maps => no Overlap you, adore, atlases",
    );
    assert_eq!(project.proposals().count(), 0);
}

#[test]
fn a_mirror_may_say_back_what_is_on_the_map_or_pending() {
    check(
        "level 2 \n idea Keep a diary \n accept p1 \n type rent is high
         level 0 \n say I love maps and tea \n card tea
         mirror keep a diary ; Rent is high. ; tea @ tea ; I love maps @ I love maps => Keep a diary [AI suggestion] ; rent is high ; tea ; I love maps
         status p4 => Dropped AlreadyOnMap
         status p5 => Dropped AlreadyOffered
         undelivered => p1 Accepted
         accept-all
         map => Keep a diary [AI suggestion], rent is high, tea, I love maps",
    );
}

#[test]
fn one_repair_and_then_a_question() {
    let failure = "mirror money is happiness @ money is not happiness => no Negation not";
    let opening = r#"The mirror failed the span grounding check. "money is happiness" leaves out the writer's negation: "not"."#;
    let project = check(&format!(
        r#"say money is not happiness
         {failure}
         reason => {opening} You may repair it once: leave words out, but change none.
         {failure}
         reason => {opening} No repair is left. Ask one clarifying question about "money is not happiness"."#
    ));
    assert!(project.turn(TurnId(1)).unwrap().is_text_only());
    let repaired = check(&format!(
        "say money is not happiness \n {failure} \n mirror not happiness @ not happiness"
    ));
    assert_eq!(repaired.turn(TurnId(1)).unwrap().proposals().count(), 1);
}
