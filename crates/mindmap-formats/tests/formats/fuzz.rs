//! Seeded fuzzing of every reader. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` for a longer run.

use crate::exports::{IMPORTABLE, round_trip};
use crate::support::{card, check_laws, import_map, link, marked, shape, word_file, zip};
use mindmap_core::{Fragment, Label};
use mindmap_formats::export::Format;
use mindmap_formats::import;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const MARKDOWN: &str = "a|é|猫|🌍|ب|\u{200d}|\u{202b}|\u{2067}|1|12.|١. |・|3)| |- |+|*|_|#|>|<|<b>|<br>|</|&|&amp;|&#1|;|\\|`|```|~~~|[|]|(|!|=|:|\"|•|→|←|\t|~|$|%|^|A. |1.1 |[x] |---|\n|\n\n";
const MARKUP: &str = "<node|<outline|<richcontent|<arrowlink|<w:p|<w:t|<w:pPr|<w:numPr|<w:ilvl w:val='8'|<p|<a|<style|\
    >|/>|</node>|</outline>|</richcontent>|</w:p>|</w:t>|</w:pPr>|</p>| TEXT='é'| text='&lt;b&gt;é&lt;'| ID='1'| DESTINATION='1'|\
    <node TEXT='a'/>|<outline text='a'/>|<w:p><w:t>a</w:t></w:p>|<w:tbl><w:tr><w:tc/><w:tc><w:p><w:t>a</w:t></w:p></w:tc></w:tr></w:tbl>|\
    <w:p><w:footnoteReference/></w:p>|<w:p><m:oMath><m:f/></m:oMath></w:p>|<sheet><topic/></sheet>|<!--|-->|<![CDATA[|]]>|&nbsp;|&#0;|&#xD800;|&|'|猫|\u{feff}| ";

fn config() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    let rng_seed =
        if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    ProptestConfig { rng_seed, ..config }
}

fn soup(pieces: &'static str, length: usize) -> impl Strategy<Value = String> {
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..length).prop_map(|it| it.concat())
}

/// Markdown keeps no run of blank lines, so these have none.
fn text() -> impl Strategy<Value = String> {
    soup(MARKDOWN, 8).prop_map(|text| {
        let lines: Vec<_> = text.trim().lines().filter(|line| !line.trim().is_empty()).collect();
        if lines.is_empty() { "a\n\nb".into() } else { lines.join("\n") }
    })
}

fn fragment() -> impl Strategy<Value = Fragment> {
    let cards = vec((text(), any::<Index>(), any::<bool>()), 1..7);
    (cards, vec((any::<[Index; 2]>(), text()), 0..4)).prop_map(|(cards, links)| {
        let (mut fragment, mut path) = (Fragment::default(), Vec::new());
        for (text, depth, is_ai) in cards {
            path.truncate(depth.index(path.len() + 1));
            let mut card = card(&text, path.last().copied());
            card.origin.label = is_ai.then_some(Label::AiSuggestion);
            path.push(fragment.cards.len());
            fragment.cards.push(card);
        }
        for (ends, label) in links {
            let [from, to] = ends.map(|end| end.index(fragment.cards.len()));
            if from != to && fragment.links.iter().all(|it| (it.from, it.to) != (from, to)) {
                fragment.links.push(link(from, &mindmap_core::text::collapse_spaces(&label), to));
            }
        }
        fragment
    })
}

fn survive(name: &str, bytes: &[u8]) {
    import_map(name, bytes).iter().for_each(check_laws);
    _ = import::draft(name, bytes);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_map_comes_back_from_its_export(fragment in fragment()) {
        for format in IMPORTABLE {
            prop_assert_eq!(shape(&round_trip(format, &fragment)), shape(&fragment), "{:?}", format);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in soup(MARKDOWN, 60)) {
        survive("a.md", text.as_bytes());
        survive("a.txt", text.as_bytes());
        if let Some(fragment) = import::pasted_list(&text) {
            mindmap_core::Project::default().insert(&fragment).unwrap();
        }
    }

    #[test]
    fn any_markup_is_read_or_refused(markup in soup(MARKUP, 12)) {
        survive("a.opml", format!("<opml>{markup}</opml>").as_bytes());
        survive("a.opml", format!("<opml><outline text=\"{markup}\"/></opml>").as_bytes());
        survive("a.mm", format!("<map><node><richcontent>{markup}</richcontent>{markup}</node></map>").as_bytes());
        survive("a.docx", &word_file(&markup, &[("styles.xml", &markup), ("footnotes.xml", &markup)]));
        survive("a.xmind", &zip(&[("content.xml", format!("<a>{markup}</a>").as_bytes())]));
    }

    #[test]
    fn any_frames_on_a_canvas_are_read(frames in vec(any::<([f64; 4], bool)>(), 1..9)) {
        let node = |([x, y, width, height], is_group): ([f64; 4], bool)| serde_json::json!({
            "type": if is_group { "group" } else { "text" }, "text": "a", "x": x, "y": y, "width": width, "height": height,
        });
        let file = serde_json::json!({ "nodes": frames.into_iter().map(node).collect::<Vec<_>>() });
        let import = crate::support::read("a.canvas", file.to_string());
        prop_assert!(!Format::Png.write(&import.fragment, "").is_empty());
    }

    #[test]
    fn a_corrupted_export_is_read_or_refused(
        format in select(&IMPORTABLE[..]),
        changes in vec(any::<(Index, Option<u8>)>(), 1..5),
    ) {
        let mut bytes = format.write(&marked(), "title");
        for (place, byte) in changes {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, byte);
        }
        survive(&format!("a.{}", format.extension()), &bytes);
    }
}
