use mindmap_core::Typing;

#[test]
fn typing_is_restored_only_onto_the_draft_that_it_started_from() {
    let typing = Typing::between("café 😀 plan", "cafè 😃 plan");
    assert_eq!(typing.restore("café 😀 plan").as_deref(), Some("cafè 😃 plan"));
    assert_eq!(typing.restore("cafè 😃 plan"), None);
}

#[test]
fn two_tabs_typing_at_once_both_keep_their_words() {
    let merge = |ours, theirs| Typing::merge("one two three", ours, theirs);
    assert_eq!(merge("one two three four", "one two three"), "one two three four");
    assert_eq!(merge("zero, one two three", "one two three four"), "zero, one two three four");
    assert_eq!(merge("one two three four", "one three"), "one three four");
    assert_eq!(merge("one two three B", "one two three A"), "one two three A B");
    assert_eq!(merge("one B three", "one A three"), "one AB three");
    assert_eq!(merge("one two three!", "one two three!"), "one two three!");
}
