//! How provenance follows edits, echoes and adopted suggestions.

use crate::laws::check_edit;
use crate::script::{check, outline, sources};
use mindmap_core::*;

#[test]
fn editing_the_words_of_a_quote_makes_it_the_writers() {
    check(
        "say dogs bite men
         card men | bite
         accept p1
         reword c1 Men bite!
         map => Men bite! [Stitched]
         reword c1 men bark
         map => men bark
         sources c1 =>
         undo
         map => Men bite! [Stitched]
         sources c1 => dogs «bite» «men»",
    );
}

#[test]
fn pasting_the_coach_is_an_echo() {
    check(
        "say I am stuck
         coach Could it be that freedom matters more than money?
         say Yes, freedom matters more than money to me
         card freedom matters more than money => freedom matters more than money [Echoes the coach]
         card freedom | matters more | than money to me => freedom matters more than money to me [Echoes the coach]
         card I am stuck | yes | to me | matters more than money => I am stuck Yes to me matters more than money [Echoes the coach]
         card more than money => more than money
         accept p1
         reword c1 quite other words
         map => quite other words [Echoes the coach]",
    );
}

#[test]
fn what_the_writer_said_first_is_no_echo() {
    check(
        "say I want to leave my job at the bank soon
         coach You said: I want to leave my job at the bank soon enough. Why?
         say I want to leave my job at the bank soon enough
         card I want to leave my job => I want to leave my job
         card I want to leave my job at the bank soon enough => I want to leave my job at the bank soon enough [Echoes the coach]",
    );
}

#[test]
fn the_draft_and_link_labels_do_not_launder_the_coach() {
    let mut project = check(
        "level 2 \n type rent \n type debt
         link c1 > is the hidden engine of > c2
         coach Think of a ladder with missing rungs.
         draft a ladder with missing rungs
         say the hidden engine of it all
         card the hidden engine of => the hidden engine of [Echoes the coach]
         card ladder with missing rungs => ladder with missing rungs [Echoes the coach]",
    );
    let card = check_edit(&mut project, |it| it.add_card_from_draft((0..27).into())).unwrap();
    assert_eq!(project.map().card(card).unwrap().origin.label, Some(Label::EchoesCoach));
}

#[test]
fn a_suggestion_keeps_its_label_and_tracks_its_overlap() {
    check(
        "level 2
         idea Keep a diary of small wins
         accept p1
         overlap c1 =>
         reword c1 Keep a diary every single night
         overlap c1 => 50% of 100%
         reword c1 Nothing alike
         overlap c1 => 0% of 100%
         map => Nothing alike [AI suggestion]",
    );
}

#[test]
fn a_card_adopts_the_suggestion_that_it_was_taken_from() {
    check(
        "level 2
         say small wins matter
         idea Keep a diary of small wins
         reject p1
         type keep a diary each day
         overlap c1 => 60% of 60%
         reword c1 keep a diary
         reword c1 keep a diary or not
         overlap c1 => 60% of 100%
         type keep a diary but only on Sundays
         type a diary
         type small wins
         map => keep a diary or not [AI suggestion], keep a diary but only on Sundays, a diary, small wins
         say a diary of small things
         card a diary of small things => a diary of small things [AI suggestion]",
    );
}

#[test]
fn a_card_of_a_word_or_two_adopts_only_a_whole_suggestion() {
    check(
        "level 2
         idea Compare the costs with the benefits \n idea Hidden fees \n reject p1 \n reject p2
         type Costs \n type hidden fees
         map => Costs, hidden fees [AI suggestion]",
    );
}

#[test]
fn an_idea_in_the_writers_words_is_their_quote() {
    check("level 2 \n say Well, rent is too high \n idea Rent is too high. => rent is too high");
}

#[test]
fn the_coachs_words_are_an_echo_by_every_way_in() {
    let mut project = check(
        "say tea and toast
         card tea \n card toast
         coach Could it be that freedom matters more than money?
         type freedom matters more than money
         type mine
         reword c2 it be that freedom matters
         accept p1 Could it be that
         map => freedom matters more than money [Echoes the coach], it be that freedom matters [Echoes the coach], Could it be that [Echoes the coach]
         connect c1 c2
         relabel l1 matters more than money
         links => c1 > matters more than money > c2 [Echoes the coach]",
    );
    for origin in [Origin::default(), Origin::labelled(Label::Imported)] {
        let card =
            FragmentCard { text: "that freedom matters more".into(), origin, ..Default::default() };
        let ids = project.insert(&Fragment { cards: vec![card], links: vec![] }).unwrap();
        assert_eq!(project.map().card(ids[0]).unwrap().origin.label, Some(Label::EchoesCoach));
    }
}

#[test]
fn words_shown_in_a_refusal_or_an_unfinished_answer_are_the_coachs() {
    let mut project = check(
        "say hello
         card liberty outweighs any salary => no Absent
         type liberty outweighs any salary
         map => liberty outweighs any salary [Echoes the coach]",
    );
    project.hear_unfinished_answer("Think of a ladder with missing");
    let card = project.add_card("a ladder with missing", Spot::default()).unwrap();
    assert_eq!(project.map().card(card).unwrap().origin.label, Some(Label::EchoesCoach));
}

#[test]
fn a_nesting_keeps_its_label_when_the_card_above_is_deleted() {
    check(
        "level 2 \n type A \n type B \n type C \n type D
         nest c2 > c1 \n nest c3 > c2 \n accept-all \n move c4 c2
         delete c2
         map => A (C {AI suggested}, D {AI suggested})",
    );
}

#[test]
fn an_offer_shows_what_landed_or_will_land() {
    check(
        "say my beter plan saves money
         card my beter plan \n card money
         link p1 > saves > p2 @ my beter plan saves money
         accept p1 my better plan
         offer p1 => my better plan
         offer p3 => my better plan → saves → money [Stitched]
         reword c1 my best plan
         offer p1 => my better plan
         undo \n undo
         offer p1 => my beter plan",
    );
}

#[test]
fn a_later_suggestion_never_claims_an_older_card() {
    check(
        "level 2
         type walk to school daily
         idea Walk to school with friends
         reword c1 walk to school often
         map => walk to school often",
    );
}

#[test]
fn adoption_can_be_turned_off() {
    check(
        "level 2 \n adoption off \n idea Keep a diary \n type keep a diary \n map => keep a diary",
    );
}

#[test]
fn provenance_travels_with_a_copy() {
    let mut home = check(
        "level 2
         say Well now! Dogs bite men daily.
         card men | dogs
         idea Cats purr
         nest p2 > p1
         accept-all",
    );
    let fragment = home.copy(&[CardId(1)]);
    let fragment = serde_json::from_str(&serde_json::to_string(&fragment).unwrap()).unwrap();
    let mut away = check("say another project");
    check_edit(&mut away, |it| it.insert(&fragment)).unwrap();
    assert_eq!(
        outline(away.map(), None),
        "men Dogs [Stitched] (Cats purr [AI suggestion] {AI suggested})"
    );
    let origin = |project: &Project, id| project.map().card(id).unwrap().origin.clone();
    assert_eq!(sources(&origin(&away, CardId(1)).quotes, &away), "«Dogs» bite «men» daily.");

    let pasted = check_edit(&mut home, |it| it.insert(&fragment)).unwrap();
    assert_eq!(origin(&home, pasted[0]), origin(&home, CardId(1)));
}

#[test]
fn imported_survives_any_edit() {
    let card = FragmentCard {
        text: "theirs".into(),
        origin: Origin::labelled(Label::Imported),
        ..Default::default()
    };
    let mut project = Project::default();
    project.insert(&Fragment { cards: vec![card], links: vec![] }).unwrap();
    project.reword_card(CardId(1), "mine").unwrap();
    assert_eq!(outline(project.map(), None), "mine [Imported]");
}

#[test]
fn the_coach_gets_no_credit_for_repeating_an_imported_card_or_the_brief() {
    let mut project = Project::default();
    let (text, origin) = ("the cost of living".into(), Origin::labelled(Label::Imported));
    let cards = vec![FragmentCard { text, origin, ..Default::default() }];
    project.insert(&Fragment { cards, links: vec![] }).unwrap();
    project
        .set_brief(Brief { reader: "the town school board".into(), ..Brief::default() })
        .unwrap();
    project.hear_unfinished_answer("Does the town school board know the cost of living?");

    project.reword_card(CardId(1), "the cost of living rose").unwrap();
    project.add_card("the town school board", Spot::default()).unwrap();
    assert_eq!(
        outline(project.map(), None),
        "the cost of living rose [Imported], the town school board"
    );
}

#[test]
fn a_recheck_marks_cards_whose_source_was_altered() {
    let mut project = check(
        "say I love tea and hate rain
         card love tea \n card hate rain \n card I love \n accept p1 Love tea! \n accept p2 \n accept p3 \n delete c3",
    );
    let honest = project.clone();
    assert_eq!((project.recheck(), &project), (0, &honest));

    let altered = mindmap_storage::format::entries_to_json(project.journal())
        .replace("I love tea and", "I lack tea and");
    let mut opened = Project::default();
    opened.replay(mindmap_storage::format::from_json(&altered).unwrap());
    assert_eq!(opened.recheck(), 1);
    opened.undo();
    let unmatched = "[Source does not match]";
    assert_eq!(
        outline(opened.map(), None),
        format!("Love tea! {unmatched}, hate rain, I love {unmatched}")
    );
}
