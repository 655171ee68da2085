use crate::support::{check, word_file};
use mindmap_formats::import::{self, Loss};

fn run(text: &str) -> String {
    format!("<w:r><w:t>{text}</w:t></w:r>")
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run(text))
}

#[track_caller]
fn check_draft(body: &str, others: &[(&str, &str)], text: &str, losses: &[(Loss, usize)]) {
    let draft = import::draft("a.DOCX", &word_file(body, others)).unwrap();
    assert_eq!((&*draft.text, &*draft.losses.0), (text, losses));
}

#[test]
fn paragraphs_and_cells_come_in_reading_order() {
    let [above, left, right] =
        ["Above", "Left", "Right &amp; true"].map(|text| paragraph("", text));
    let table = format!("<w:tbl><w:tr><w:tc>{left}</w:tc><w:tc>{right}</w:tc></w:tr></w:tbl>");
    check_draft(&format!("{above}<w:p/>{table}"), &[], "Above\n\nLeft\n\nRight & true", &[]);
}

#[test]
fn runs_join_and_only_real_tabs_and_breaks_show() {
    let body = "<w:p><w:pPr><w:tabs><w:tab w:pos='1'/></w:tabs></w:pPr><w:r><w:t>a </w:t></w:r>
        <w:r><w:t>b</w:t><w:tab/><w:t>c</w:t><w:br/><w:instrText>PAGE</w:instrText><w:t>d</w:t></w:r></w:p>";
    check_draft(body, &[], "a b\tc\nd", &[]);
}

#[test]
fn tracked_changes_read_as_accepted() {
    let [kept, old, new] = ["We ", "never ", "agree."].map(run);
    let body = format!(
        "<w:p>{kept}<w:moveFrom>{old}</w:moveFrom><w:del>{old}</w:del><w:ins>{new}</w:ins></w:p>"
    );
    check_draft(&body, &[], "We agree.", &[(Loss::Revision, 3)]);
}

#[test]
fn notes_follow_the_body_and_comments_stay_out() {
    let body = format!(
        "<w:p>{}<w:r><w:commentReference/><w:footnoteReference/></w:r></w:p>",
        run("Mine.")
    );
    let [note, comment] = [" A note.", "A tutor's words."].map(|text| paragraph("", text));
    let others = [("footnotes.xml", &*note), ("comments.xml", &comment)];
    check_draft(&body, &others, "Mine.\n\nA note.", &[(Loss::Comment, 1)]);
}

#[test]
fn a_text_box_is_read_once() {
    let boxed = paragraph("", "Boxed");
    let body = format!(
        "<w:p><mc:Choice><a:blip/>{boxed}</mc:Choice><mc:Fallback>{boxed}</mc:Fallback></w:p>"
    );
    check_draft(&body, &[], "Boxed", &[(Loss::Attachment, 1)]);
}

#[test]
fn headings_and_list_levels_make_a_map_in_any_language() {
    let styles = r#"<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="Liste2"><w:name w:val="List Bullet 2"/></w:style>"#;
    let style = |id| format!(r#"<w:pStyle w:val="{id}"/>"#);
    let level = |level| format!(r#"<w:numPr><w:ilvl w:val="{level}"/></w:numPr>"#);
    let body = [
        paragraph(&(style("Titre1") + &level(0)), "a"),
        paragraph(&level(0), "b"),
        paragraph(&(level(1) + &style("Compact")), "c"),
        paragraph(&style("Liste2"), "d"),
        paragraph("", "e"),
        paragraph(&style("Titre1"), "f"),
    ];
    check("a.docx", word_file(&body.concat(), &[("styles.xml", styles)]), "a(b(c, d), e), f");
}

#[test]
fn a_heading_may_be_known_only_by_its_outline_level() {
    let outlined = |level| format!(r#"<w:outlineLvl w:val="{level}"/>"#);
    let styles = format!(
        r#"<w:style w:styleId="Part"><w:name w:val="Thesis part"/><w:pPr>{}</w:pPr></w:style>"#,
        outlined(0)
    );
    let body = [
        paragraph(r#"<w:pStyle w:val="Part"/>"#, "a"),
        paragraph(&outlined(1), "b"),
        paragraph(&outlined(9), "c"),
        paragraph("", "d"),
    ];
    check("a.docx", word_file(&body.concat(), &[("styles.xml", &styles)]), "a(b(c, d))");
}
