use crate::support::{check, check_lossy, word_file};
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

fn styled(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

#[track_caller]
fn check_runs(runs: &[(&str, &str)], markdown: &str) {
    let runs: String = runs.iter().map(|(properties, text)| styled(properties, text)).collect();
    check_draft(&format!("<w:p>{runs}</w:p>"), &[], markdown, &[]);
}

#[test]
fn a_table_keeps_its_rows_and_columns() {
    let cell = |text| format!("<w:tc>{}</w:tc>", paragraph("", text));
    let wide = format!(
        "<w:tc><w:tcPr><w:gridSpan w:val='2'/></w:tcPr>{}{}</w:tc>",
        paragraph("", "c"),
        paragraph("", "d")
    );
    let table = format!(
        "<w:tbl><w:tr>{}{}</w:tr><w:tr>{wide}{}</w:tr></w:tbl>",
        cell("a|"),
        cell("b &amp; c"),
        cell("e")
    );
    let body = format!("{}<w:p/>{table}", paragraph("", "Above"));
    check_draft(
        &body,
        &[],
        "Above\n\n| a\\| | b & c |  |\n| --- | --- | --- |\n| c<br>d |  | e |",
        &[],
    );
    check("a.docx", word_file(&body, &[]), "Above, a| | b & c, c d |  | e");
    check_draft(&format!("<w:tbl><w:tr>{}</w:tr></w:tbl>", cell("framed")), &[], "framed", &[]);
}

#[test]
fn emphasis_opens_and_closes_where_markdown_allows() {
    let [bold, italic, both] = ["<w:b/>", "<w:i/>", "<w:b/><w:i/>"];
    check_runs(
        &[("", "a"), (bold, " b "), (both, "c"), (bold, " d "), ("<w:b w:val='0'/>", "e")],
        "a **b *c* d** e",
    );
    check_runs(&[(italic, "sp"), (italic, "lit"), ("<w:strike/>", " old")], "*split* ~~old~~");
    check_runs(&[(bold, "注意："), ("", "这是")], "**注意**：这是");
    check_runs(&[("", "1. 2*3 [4] costs $5 or $6")], r"1\. 2\*3 [4] costs $5 or $6");
}

#[test]
fn raised_and_lowered_text_keeps_its_value() {
    let [up, down] = ["<w:vertAlign w:val='superscript'/>", "<w:vertAlign w:val='subscript'/>"];
    check_runs(&[("", "10"), (up, "3"), ("", " tonnes of CO"), (down, "2")], "10³ tonnes of CO₂");
    check_runs(
        &[("", "e"), (up, "2"), (up, "y "), ("", "on the 1"), (up, "st")],
        "e^(2y) on the 1st",
    );
}

#[test]
fn an_equation_reads_as_it_would_be_typed() {
    let part =
        |name: &str, text: &str| format!("<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>");
    let element = |name: &str, parts: &[String]| format!("<m:{name}>{}</m:{name}>", parts.concat());
    let square = element("sSup", &[part("e", "x"), part("sup", "2")]);
    let first = element("sSub", &[part("e", "y"), part("sub", "1")]);
    let half = element("f", &[part("num", "a+b"), part("den", "2")]);
    let sum = "<m:naryPr><m:chr m:val='∑'/></m:naryPr>".to_owned();
    for (parts, text) in [
        (vec![square, part("box", "+"), first], "x²+y₁"),
        (vec![half.clone()], "(a+b)/2"),
        (vec![half, part("box", "x")], "((a+b)/2)x"),
        (vec![element("rad", &[part("deg", "3"), part("e", "x+1")])], "³√(x+1)"),
        (
            vec![element(
                "nary",
                &[
                    sum,
                    part("sub", "i=1"),
                    part("sup", "n"),
                    element("e", &[element("d", &[part("e", "i")])]),
                ],
            )],
            "∑ᵢ₌₁ⁿ (i)",
        ),
    ] {
        check_draft(&format!("<w:p>{}</w:p>", element("oMath", &parts)), &[], text, &[]);
    }
}

#[test]
fn a_drop_cap_joins_its_word() {
    let body = paragraph("<w:framePr w:dropCap='drop'/>", "D") + &paragraph("", "rop cap");
    check_draft(&body, &[], "Drop cap", &[]);
    check("a.docx", word_file(&body, &[]), "Drop cap");
}

#[test]
fn headings_quotes_and_lists_take_their_markdown_forms() {
    let styles = "<w:style w:styleId='H'><w:name w:val='heading 2'/></w:style><w:style w:styleId='Q'><w:name w:val='Quote'/></w:style>";
    let numbering = "<w:abstractNum w:abstractNumId='7'><w:lvl w:ilvl='0'><w:start w:val='9'/><w:numFmt w:val='decimal'/></w:lvl>
        <w:lvl w:ilvl='1'><w:numFmt w:val='bullet'/></w:lvl></w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='7'/></w:num>";
    let item = |level, text| {
        paragraph(
            &format!("<w:numPr><w:ilvl w:val='{level}'/><w:numId w:val='1'/></w:numPr>"),
            text,
        )
    };
    let body = [
        paragraph("<w:pStyle w:val='H'/>", "a"),
        item(0, "b"),
        item(1, "c"),
        item(0, "d"),
        item(1, "e"),
        paragraph("<w:pStyle w:val='Q'/>", "f"),
        item(0, "g"),
    ];
    let others = [("styles.xml", styles), ("numbering.xml", numbering)];
    check_draft(
        &body.concat(),
        &others,
        "## a\n\n9. b\n   - c\n10. d\n    - e\n\n> f\n\n11. g",
        &[],
    );
}

#[test]
fn a_list_may_have_an_id_as_large_as_pandoc_gives_it() {
    let numbering = "<w:abstractNum w:abstractNumId='99413'><w:lvl w:ilvl='0'><w:start w:val='3'/></w:lvl></w:abstractNum>\
                     <w:num w:numId='1001'><w:abstractNumId w:val='99413'/></w:num>";
    let body =
        format!("<w:p><w:pPr><w:numPr><w:numId w:val='1001'/></w:numPr></w:pPr>{}</w:p>", run("a"));
    check_draft(&body, &[("numbering.xml", numbering)], "3. a", &[]);
}

#[test]
fn a_hyperlink_keeps_its_address_in_a_draft() {
    let body =
        format!("<w:p>{}<w:hyperlink r:id='r1'>{}</w:hyperlink></w:p>", run("Go!"), run("[here]"));
    let others =
        [("_rels/main.xml.rels", "<Relationship Id='r1' Target='https://example.org/a (b)'/>")];
    check_draft(&body, &others, r"Go\![\[here\]](https://example.org/a%20%28b%29)", &[]);
    check_lossy("a.docx", word_file(&body, &others), "Go![here]", &[(Loss::Address, 1)]);
}

#[test]
fn word_s_control_characters_become_a_break_or_nothing() {
    let text = "one\u{B}two\u{2}\u{5}.\u{C}cell\r\u{7}cell\u{7}a\u{1E}b\tc\r\nend";
    assert_eq!(import::clean_word_text(text), "one\ntwo.\ncell\ncell\na\u{2011}b\tc\nend");
}

#[test]
fn runs_join_and_only_real_tabs_and_breaks_show() {
    let body = "<w:p><w:pPr><w:tabs><w:tab w:pos='1'/></w:tabs></w:pPr><w:r><w:t>a </w:t></w:r>
        <w:r><w:t>b</w:t><w:tab/><w:t>c</w:t><w:br/><w:instrText>PAGE</w:instrText><w:t>d</w:t></w:r></w:p>";
    check_draft(body, &[], "a b\tc  \nd", &[]);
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
fn notes_are_marked_in_order_and_comments_stay_out() {
    let marks = "<w:r><w:commentReference/><w:endnoteReference w:id='2'/><w:footnoteReference w:id='2'/></w:r>";
    let body = format!("<w:p>{}{marks}</w:p>", run("Mine."));
    let [first, second, unused] = [" One.", "Two.", "Not printed."].map(|text| paragraph("", text));
    let footnotes = format!(
        "<w:footnote w:id='1'>{unused}</w:footnote><w:footnote w:id='2'>{first}{second}</w:footnote>"
    );
    let endnotes = format!("<w:endnote w:id='2'>{}</w:endnote>", paragraph("", "End."));
    let others =
        [("footnotes.xml", &*footnotes), ("endnotes.xml", &endnotes), ("comments.xml", &unused)];
    let losses = [(Loss::Comment, 1)];
    check_draft(&body, &others, "Mine.[^1][^2]\n\n[^1]: End.\n\n[^2]: One.\n\n    Two.", &losses);
    check_lossy(
        "a.docx",
        word_file(&body, &others),
        "Mine.[1][2]\n\n[1] End.\n\n[2] One.\nTwo.",
        &losses,
    );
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
