use crate::world::World;

#[test]
fn finds_part_of_a_word_everywhere_and_marks_the_word() {
    let mut tab = World::with_model().tab();
    tab.paste("- The Café\n- The park");
    tab.type_draft(&format!("{}a cafe and a cafetería", "word ".repeat(30)));
    tab.converse("😀 cafés close", &[]);

    let hits = tab.find("CAFE").hits;
    let marked: Vec<_> = hits.iter().map(|hit| hit.mark.of(&hit.snippet)).collect();
    assert_eq!(marked, ["Café", "cafés", "cafe", "cafetería"]);
    assert!(hits[2].snippet.starts_with("…word "));
    assert_eq!(tab.find(" ").hits, []);
}

#[test]
fn says_when_it_lists_only_some() {
    let mut tab = World::new().tab();
    tab.paste(&"- bus\n".repeat(21));
    let results = tab.find("bus");
    assert_eq!(results.hits.len(), 20);
    assert_eq!(results.summary, mindmap_app::t!("find-more"));
}
