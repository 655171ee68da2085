//! Reads the paragraphs and tables of a document or of its notes.

use super::styles::{RunFormat, Styles};
use super::{math, number};
use crate::import::html::unescape;
use crate::import::rich_text::{Block, Look, Paragraph, Role, Table};
use crate::import::xml::{Element, Xml};
use crate::import::{ImportError, Loss, Losses};
use rustc_hash::FxHashMap;

pub struct Reader<'a> {
    styles: &'a Styles,
    /// What the part that is being read refers to, by id.
    pub targets: FxHashMap<String, String>,
    pub addresses: Vec<String>,
    pub losses: Losses,
    /// The index of each note that has a mark, by its kind and id.
    marked_notes: FxHashMap<(String, String), usize>,
}

/// Where what is read goes. A text box puts blocks inside a paragraph, so both are open at once.
#[derive(Default)]
struct Output {
    blocks: Vec<Block>,
    paragraph: Paragraph,
    format: RunFormat,
    address: Option<usize>,
    /// How many columns the present cell spans.
    span: usize,
}

impl<'a> Reader<'a> {
    pub fn new(styles: &'a Styles) -> Self {
        let (targets, addresses, losses, marked_notes) = Default::default();
        Self { styles, targets, addresses, losses, marked_notes }
    }

    pub fn note_count(&self) -> usize {
        self.marked_notes.len()
    }

    pub fn blocks(&mut self, xml: &mut Xml) -> Result<Vec<Block>, ImportError> {
        Ok(self.container(xml)?.blocks)
    }

    /// Puts each note of this kind at the index of its mark. One with no mark would not print.
    pub fn notes(
        &mut self,
        xml: &mut Xml,
        kind: &str,
        notes: &mut Vec<Vec<Block>>,
    ) -> Result<(), ImportError> {
        while let Some(note) = xml.child()? {
            let key = (kind.to_owned(), note.attribute("id").unwrap_or_default());
            match self.marked_notes.get(&key).copied() {
                Some(index) => {
                    notes.resize_with(self.note_count(), Vec::new);
                    notes[index] = self.blocks(xml)?;
                }
                None => _ = xml.rest()?,
            }
        }
        Ok(())
    }

    fn container(&mut self, xml: &mut Xml) -> Result<Output, ImportError> {
        let mut output = Output::default();
        self.children(xml, &mut output)?;
        Ok(output)
    }

    fn children(&mut self, xml: &mut Xml, output: &mut Output) -> Result<(), ImportError> {
        while let Some(element) = xml.child()? {
            self.note_loss(&element);
            match element.name() {
                "p" => {
                    let Output { blocks, paragraph, .. } = self.container(xml)?;
                    output.blocks.extend(blocks);
                    output.push(paragraph);
                }
                "tbl" => output.blocks.extend(self.table(xml)?),
                "pPr" => self.styles.read_role(xml, &mut output.paragraph.role)?,
                "rPr" => self.styles.read_format(xml, &mut output.format)?,
                "r" => {
                    output.format = RunFormat::default();
                    self.children(xml, output)?;
                }
                "hyperlink" => {
                    output.address = self.address(&element);
                    self.children(xml, output)?;
                    output.address = None;
                }
                "t" => output.write(&unescape(xml.rest()?)),
                "oMath" => {
                    output.format = RunFormat::default();
                    output.write(&math::read(xml)?);
                }
                // Deleted text, a second copy of a text box, and the readings above kanji.
                "del" | "moveFrom" | "Fallback" | "rt" => _ = xml.rest()?,
                _ => {
                    self.sign(&element, output);
                    self.children(xml, output)?;
                }
            }
        }
        Ok(())
    }

    /// Reads an element that means something by itself.
    fn sign(&mut self, element: &Element, output: &mut Output) {
        match element.name() {
            "tab" => output.write("\t"),
            "br" | "cr" => output.write("\n"),
            "noBreakHyphen" => output.write("\u{2011}"),
            "gridSpan" => output.span = number(element, "val").unwrap_or(1),
            name @ ("footnoteReference" | "endnoteReference") => {
                let kind = name.trim_end_matches("Reference").to_owned();
                let id = element.attribute("id").unwrap_or_default();
                let next = self.note_count();
                output
                    .paragraph
                    .content
                    .push_note(*self.marked_notes.entry((kind, id)).or_insert(next));
            }
            _ => {}
        }
    }

    fn note_loss(&mut self, element: &Element) {
        match element.name() {
            "ins" | "del" | "moveFrom" => self.losses.add(Loss::Revision, 1),
            "commentReference" => self.losses.add(Loss::Comment, 1),
            "blip" | "imagedata" | "chart" | "altChunk" => self.losses.add(Loss::Attachment, 1),
            _ => {}
        }
    }

    /// The index of a hyperlink's address. A link within the document has none.
    fn address(&mut self, hyperlink: &Element) -> Option<usize> {
        let target = self.targets.get(&hyperlink.attribute("id")?)?;
        let anchor = hyperlink.attribute("anchor").map(|anchor| format!("#{anchor}"));
        self.addresses.push(target.clone() + &anchor.unwrap_or_default());
        Some(self.addresses.len() - 1)
    }

    fn table(&mut self, xml: &mut Xml) -> Result<Vec<Block>, ImportError> {
        let mut table = Table::default();
        self.cells(xml, &mut table)?;
        Ok(table.into_blocks())
    }

    fn cells(&mut self, xml: &mut Xml, table: &mut Table) -> Result<(), ImportError> {
        while let Some(element) = xml.child()? {
            if element.name() == "tc" {
                let cell = self.container(xml)?;
                table.add_cell(cell.blocks, cell.span);
                continue;
            }
            if element.name() == "tr" {
                table.start_row();
            }
            self.cells(xml, table)?;
        }
        Ok(())
    }
}

impl Output {
    fn write(&mut self, text: &str) {
        let look = Look { emphasis: self.format.emphasis, address: self.address };
        self.paragraph.content.push(text, look, self.format.script);
    }

    fn push(&mut self, mut paragraph: Paragraph) {
        if paragraph.content.is_blank() {
            return;
        }
        let is_drop_cap = |block: &mut Block| matches!(block, Block::Paragraph(last) if last.role == Role::DropCap);
        if let Some(Block::Paragraph(drop_cap)) = self.blocks.pop_if(is_drop_cap) {
            paragraph.content.prepend(drop_cap.content);
        }
        self.blocks.push(Block::Paragraph(paragraph));
    }
}
