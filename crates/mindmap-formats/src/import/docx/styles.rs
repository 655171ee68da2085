//! What a paragraph's or a run's properties mean, given the document's styles and lists.

use super::{number, value};
use crate::export::{LAST_WORD_LEVEL, WORD_INDENT};
use crate::import::ImportError;
use crate::import::rich_text::{Emphasis, Role, Script};
use crate::import::xml::Xml;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Default)]
pub struct RunFormat {
    pub emphasis: Emphasis,
    pub script: Option<Script>,
}

#[derive(Default)]
pub struct Styles {
    roles: FxHashMap<String, Role>,
    formats: FxHashMap<String, RunFormat>,
    /// Each list's definition.
    definitions: FxHashMap<usize, usize>,
    /// By definition and level. A level with bullets has none.
    first_numbers: FxHashMap<(usize, usize), usize>,
}

impl Role {
    /// Word translates a built-in style's id, but never its name.
    fn of_built_in_style(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let kind = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
        let level = name[kind.len()..].parse().unwrap_or(1_usize);
        match kind.trim_end() {
            "title" => Some(Self::Heading(0)),
            "heading" => Some(Self::Heading(level)),
            "list" | "list bullet" | "list number" => {
                Some(Self::Item { list: 0, level: level.saturating_sub(1) })
            }
            "quote" | "intense quote" | "block text" | "quotations" => Some(Self::Quote),
            _ => None,
        }
    }
}

impl Styles {
    /// What each list counts from, at each level that has no bullets.
    pub fn first_numbers(&self) -> FxHashMap<(usize, usize), usize> {
        let levels = |(&list, &definition)| {
            let first =
                move |level| Some(((list, level), *self.first_numbers.get(&(definition, level))?));
            (0..=LAST_WORD_LEVEL).filter_map(first)
        };
        self.definitions.iter().flat_map(levels).collect()
    }

    pub fn read_styles(&mut self, xml: &mut Xml) -> Result<(), ImportError> {
        while let Some(style) = xml.child()? {
            let mut role = Role::default();
            let mut format = RunFormat::default();
            while let Some(property) = xml.child()? {
                match property.name() {
                    "pPr" => self.read_role(xml, &mut role)?,
                    "rPr" => self.read_format(xml, &mut format)?,
                    name => {
                        let style_name = value(&property).filter(|_| name == "name");
                        role =
                            style_name.as_deref().and_then(Role::of_built_in_style).unwrap_or(role);
                        xml.rest()?;
                    }
                }
            }
            let id = style.attribute("styleId").unwrap_or_default();
            self.roles.insert(id.clone(), role);
            self.formats.insert(id, format);
        }
        Ok(())
    }

    pub fn read_numbering(&mut self, xml: &mut Xml) -> Result<(), ImportError> {
        while let Some(list) = xml.child()? {
            while let Some(part) = xml.child()? {
                if part.name() == "lvl" {
                    let key = number(&list, "abstractNumId").zip(number(&part, "ilvl"));
                    self.first_numbers.extend(key.zip(read_first_number(xml)?));
                    continue;
                }
                if part.name() == "abstractNumId" {
                    self.definitions.extend(number(&list, "numId").zip(number(&part, "val")));
                }
                xml.rest()?;
            }
        }
        Ok(())
    }

    /// Applies a paragraph's properties to `role`.
    pub fn read_role(&self, xml: &mut Xml, role: &mut Role) -> Result<(), ImportError> {
        while let Some(property) = xml.child()? {
            *role = match (property.name(), *role) {
                ("numPr", Role::Body | Role::Quote | Role::Item { .. }) => {
                    *role = read_item(xml, *role)?;
                    continue;
                }
                ("pStyle", _) => {
                    let styled = value(&property).and_then(|id| self.roles.get(&id).copied());
                    styled.filter(|&styled| styled != Role::Body).unwrap_or(*role)
                }
                ("outlineLvl", Role::Body | Role::Quote | Role::Item { .. }) => {
                    match number(&property, "val") {
                        Some(level @ ..=LAST_WORD_LEVEL) => Role::Heading(level + 1),
                        _ => *role,
                    }
                }
                ("framePr", _)
                    if property.attribute("dropCap").is_some_and(|kind| kind != "none") =>
                {
                    Role::DropCap
                }
                // Word has nine levels. Below those, only the indent tells the depth.
                ("ind", Role::Item { list, level: LAST_WORD_LEVEL }) => {
                    let level =
                        (number(&property, "left").unwrap_or(0) / WORD_INDENT).saturating_sub(1);
                    Role::Item { list, level: level.max(LAST_WORD_LEVEL) }
                }
                _ => *role,
            };
            xml.rest()?;
        }
        Ok(())
    }

    /// Applies a run's properties to `format`.
    pub fn read_format(&self, xml: &mut Xml, format: &mut RunFormat) -> Result<(), ImportError> {
        while let Some(property) = xml.child()? {
            let value = value(&property).unwrap_or_default();
            let is_on = !matches!(&*value, "0" | "false" | "off");
            match property.name() {
                "rStyle" => *format = self.formats.get(&value).copied().unwrap_or_default(),
                "b" => format.emphasis.bold = is_on,
                "i" => format.emphasis.italic = is_on,
                "strike" => format.emphasis.struck = is_on,
                "vertAlign" => {
                    format.script = match &*value {
                        "superscript" => Some(Script::Super),
                        "subscript" => Some(Script::Sub),
                        _ => None,
                    };
                }
                _ => {}
            }
            xml.rest()?;
        }
        Ok(())
    }
}

fn read_item(xml: &mut Xml, role: Role) -> Result<Role, ImportError> {
    let (mut list, mut level) =
        if let Role::Item { list, level } = role { (list, level) } else { (0, 0) };
    let mut is_unlisted = false;
    while let Some(property) = xml.child()? {
        match (property.name(), number(&property, "val")) {
            // This is how a paragraph leaves its style's list.
            ("numId", Some(0)) => is_unlisted = true,
            ("numId", Some(id)) => list = id,
            ("ilvl", Some(depth)) => level = depth,
            _ => {}
        }
        xml.rest()?;
    }
    Ok(if is_unlisted { Role::Body } else { Role::Item { list, level } })
}

fn read_first_number(xml: &mut Xml) -> Result<Option<usize>, ImportError> {
    let mut first = 1;
    let mut is_numbered = true;
    while let Some(property) = xml.child()? {
        match property.name() {
            "start" => first = number(&property, "val").unwrap_or(first),
            "numFmt" => {
                is_numbered = !matches!(value(&property).as_deref(), Some("bullet" | "none"))
            }
            _ => {}
        }
        xml.rest()?;
    }
    Ok(is_numbered.then_some(first))
}
