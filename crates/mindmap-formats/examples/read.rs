//! Shows how a file is read: `cargo run -p mindmap-formats --example read -- map|draft FILE`.
//! With `word`, it writes the draft in FILE as a Word file to standard output.

use mindmap_formats::{export, import};
use std::error::Error;
use std::io::Write;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (text, losses) = match &arguments[..] {
        [kind, name] if kind == "map" => {
            let map = import::map(name, &std::fs::read(name)?, transcode)?;
            let counts = (map.fragment.cards.len(), map.fragment.links.len());
            (format!("{}\n(cards, links): {counts:?}", export::markdown(&map.fragment)), map.losses)
        }
        [kind, name] if kind == "draft" => {
            let draft = import::draft(name, &std::fs::read(name)?)?;
            (draft.text, draft.losses)
        }
        [kind, name] if kind == "word" => {
            let file = export::DraftFormat::Word.write(&std::fs::read_to_string(name)?);
            return Ok(std::io::stdout().write_all(&file)?);
        }
        _ => return Err("give `map`, `draft` or `word`, then a file".into()),
    };
    println!("{text}\n{losses:?}");
    Ok(())
}

fn transcode(encoding: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}
