use mindmap_core::{Fragment, FragmentCard, FragmentLink, Label, Origin, Project};
use mindmap_formats::import::{self, Import, ImportError, Loss};
use std::io::{Cursor, Write};

/// `a(b, c), d` is a holding b and c, then d. Links follow as `; a -label-> d`.
pub fn shape(fragment: &Fragment) -> String {
    let mark = |origin: &Origin| match origin.label {
        None | Some(Label::Imported) => String::new(),
        Some(label) => format!(" {{{label}}}"),
    };
    fn level(
        fragment: &Fragment,
        parent: Option<usize>,
        mark: &dyn Fn(&Origin) -> String,
    ) -> String {
        let cards = fragment.cards.iter().zip(0..).filter(|(card, _)| card.parent == parent);
        let card = |(card, index): (&FragmentCard, usize)| {
            let inside = level(fragment, Some(index), mark);
            let inside = if inside.is_empty() { inside } else { format!("({inside})") };
            format!("{}{}{}{inside}", card.text, mark(&card.origin), mark(&card.nesting))
        };
        cards.map(card).collect::<Vec<_>>().join(", ")
    }
    let mut links = fragment.links.clone();
    links.sort_by_key(|link| (link.from, link.to));
    let link = |link: &FragmentLink| {
        let [from, to] = [link.from, link.to].map(|index| &fragment.cards[index].text);
        format!("; {from} -{}-> {to}{}", link.label, mark(&link.origin))
    };
    level(fragment, None, &mark) + &links.iter().map(link).collect::<String>()
}

pub fn import_map(name: &str, file: &[u8]) -> Result<Import, ImportError> {
    import::map(name, file, |encoding, bytes| {
        let (text, _, is_bad) =
            encoding_rs::Encoding::for_label(encoding.as_bytes())?.decode(bytes);
        (!is_bad).then(|| text.into())
    })
}

/// Reads a map, and checks the laws: a project takes it as one step, and credits none of it to the writer.
#[track_caller]
pub fn read(name: &str, file: impl AsRef<[u8]>) -> Import {
    let import = import_map(name, file.as_ref()).unwrap();
    check_laws(&import);
    import
}

#[track_caller]
pub fn check_laws(Import { fragment, .. }: &Import) {
    let mut project = Project::default();
    project.insert(fragment).unwrap();
    assert!(project.map().cards().all(|(_, card)| !card.origin.is_writers()));
    assert!(project.undo() && project.is_blank());
}

#[track_caller]
pub fn check(name: &str, file: impl AsRef<[u8]>, expected: &str) {
    check_lossy(name, file, expected, &[]);
}

#[track_caller]
pub fn check_lossy(name: &str, file: impl AsRef<[u8]>, expected: &str, losses: &[(Loss, usize)]) {
    let import = read(name, file);
    assert_eq!((&*shape(&import.fragment), &*import.losses.0), (expected, losses));
}

pub fn card(text: &str, parent: Option<usize>) -> FragmentCard {
    FragmentCard { text: text.into(), parent, ..FragmentCard::default() }
}

pub fn link(from: usize, label: &str, to: usize) -> FragmentLink {
    FragmentLink { from, to, label: label.into(), ..FragmentLink::default() }
}

pub fn flat(texts: &[&str]) -> Fragment {
    Fragment { cards: texts.iter().map(|text| card(text, None)).collect(), links: Vec::new() }
}

/// A small map with every kind of mark.
pub fn marked() -> Fragment {
    let by = Origin::labelled;
    let cards = vec![
        card("ferries", None),
        FragmentCard { origin: by(Label::AiSuggestion), ..card("a night service", Some(0)) },
        FragmentCard { nesting: by(Label::AiSuggested), ..card("nurses finish late", Some(1)) },
        FragmentCard {
            origin: by(Label::EchoesCoach),
            nesting: by(Label::GroupedByCoach),
            ..card("the river is a road", Some(0))
        },
        card("fares", None),
    ];
    let guessed = |link| FragmentLink { origin: by(Label::AiSuggested), ..link };
    let links =
        vec![link(0, "depend on", 4), guessed(link(4, "pay for", 1)), guessed(link(4, "", 2))];
    Fragment { cards, links }
}

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A Word file with this body, and further parts by their names within `word/`.
pub fn word_file(body: &str, others: &[(&str, &str)]) -> Vec<u8> {
    let relationships = r#"<Relationships><Relationship Type="a/thumbnail" Target="t.png"/><Relationship Type="a/officeDocument" Target="/word/main.xml"/></Relationships>"#;
    let main = ("main.xml", &*format!("<w:body>{body}</w:body>"));
    let wrap =
        |&(name, xml): &(&str, &str)| (format!("word/{name}"), format!("<w:root>{xml}</w:root>"));
    let parts: Vec<_> = others.iter().chain([&main]).map(wrap).collect();
    let parts = parts.iter().map(|(name, xml)| (&**name, xml.as_bytes()));
    zip(&parts.chain([("_rels/.rels", relationships.as_bytes())]).collect::<Vec<_>>())
}
