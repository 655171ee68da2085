//! Cards' roles, and the brief.

use crate::laws::check_reload;
use crate::script::{check, outline};
use mindmap_core::*;

#[test]
fn a_claim_or_reason_lacks_evidence_until_some_is_beneath_it_or_linked() {
    check(
        "type start later \n type teens are tired \n type a sleep study \n type buses cost more
         role c1 claim \n role c2 reason \n role c4 objection \n move c2 c1 \n move c4 c1
         role c3 evidence
         unsupported => c1 c2
         move c3 c4
         unsupported => c1 c2
         move c3 c2
         unsupported =>
         move c3 \n connect c3 c2
         unsupported =>
         role c3
         unsupported => c1 c2
         role c3 evidence \n delete c3
         unsupported => c1 c2",
    );
}

#[test]
fn a_role_comes_with_an_offer_and_travels_with_its_card() {
    let project = check(
        r#"say start later
         call propose_card {"pieces":["start later"],"role":"boss"} => no Malformed
         call propose_card {"pieces":["start later"],"role":"claim"}
         accept p1
         reword c1 start at nine
         delete c1
         undo
         map => claim: start at nine"#,
    );
    let mut other = Project::default();
    other.insert(&project.copy(&[CardId(1)])).unwrap();
    assert_eq!(outline(other.map(), None), "claim: start at nine");
}

#[test]
fn the_brief_is_kept_and_cannot_be_quoted() {
    let mut project = check("say hello");
    let brief = Brief { assignment: "Argue for a policy".into(), ..Brief::default() };
    project.set_brief(brief.clone()).unwrap();
    check_reload(&mut project);
    assert_eq!(WriterRecord::new(&project, TurnId(1)).quote("a policy"), Err(Miss::Absent));

    let long = Brief { reader: "x".repeat(limits::BRIEF_LENGTH + 1).into(), ..Brief::default() };
    assert_eq!(project.set_brief(long), Err(EditError::TooLong { limit: limits::BRIEF_LENGTH }));
    assert_eq!(project.brief(), &brief);
}
