//! An equation on one line, as a person would type it: `x²+y₁`, `(a+b)/2`, `√x`.

use super::value;
use crate::import::ImportError;
use crate::import::html::unescape;
use crate::import::rich_text::Script;
use crate::import::xml::Xml;

/// An element's children in order, each with its name and its text. A property's text is its value.
#[derive(Default)]
struct Parts {
    contents: Vec<(String, String)>,
    properties: Vec<(String, String)>,
}

/// Reads the rest of an `oMath` element.
pub fn read(xml: &mut Xml) -> Result<String, ImportError> {
    Ok(Parts::read(xml)?.joined(""))
}

impl Parts {
    fn read(xml: &mut Xml) -> Result<Self, ImportError> {
        let mut parts = Self::default();
        while let Some(element) = xml.child()? {
            let name = element.name();
            match name {
                "t" => parts.contents.push((name.to_owned(), unescape(xml.rest()?))),
                "del" | "moveFrom" => _ = xml.rest()?,
                _ if name.ends_with("Pr") => {
                    while let Some(property) = xml.child()? {
                        parts.properties.extend(
                            value(&property).map(|value| (property.name().to_owned(), value)),
                        );
                        xml.rest()?;
                    }
                }
                _ => parts.contents.push((name.to_owned(), Self::read(xml)?.write(name))),
            }
        }
        Ok(parts)
    }

    fn write(&self, element: &str) -> String {
        let base = self.part("e");
        let scripts =
            || Script::Sub.write(self.part("sub")) + &Script::Super.write(self.part("sup"));
        match element {
            "sSup" | "sSub" | "sSubSup" => grouped(base) + &scripts(),
            "sPre" => scripts() + &grouped(base),
            "f" if self.property("type", "") == "noBar" => self.joined("¦"),
            "f" => format!("{}/{}", grouped(self.part("num")), grouped(self.part("den"))),
            "rad" => format!("{}√{}", Script::Super.write(self.part("deg")), grouped(base)),
            "d" => {
                let inside = self.joined(self.property("sepChr", "|"));
                [self.property("begChr", "("), &inside, self.property("endChr", ")")].concat()
            }
            "nary" => format!("{}{} {base}", self.property("chr", "∫"), scripts()),
            "func" if base.starts_with('(') => self.joined(""),
            "func" => self.joined(" "),
            "limLow" => base.to_owned() + &Script::Sub.write(self.part("lim")),
            "limUpp" => base.to_owned() + &Script::Super.write(self.part("lim")),
            "acc" => grouped(base) + self.property("chr", "\u{302}"),
            "bar" => grouped(base) + "\u{305}",
            "m" | "eqArr" => self.joined("; "),
            "mr" => self.joined(", "),
            _ => self.joined(""),
        }
    }

    /// A fraction is bracketed where it touches a factor, so that one half of x is not 1/2x.
    fn joined(&self, separator: &str) -> String {
        let text = |index: usize| self.contents.get(index).map_or("", |(_, text)| text);
        let part = |(index, (name, own)): (usize, &(String, String))| {
            let touches = text(index.wrapping_sub(1))
                .ends_with(|last: char| last.is_alphanumeric() || last == ')')
                || text(index + 1)
                    .starts_with(|first: char| first.is_alphanumeric() || "(√".contains(first));
            if name == "f" && touches { format!("({own})") } else { own.clone() }
        };
        self.contents.iter().enumerate().map(part).collect::<Vec<_>>().join(separator)
    }

    fn part(&self, name: &str) -> &str {
        find(&self.contents, name).unwrap_or_default()
    }

    fn property<'a>(&'a self, name: &str, default: &'a str) -> &'a str {
        find(&self.properties, name).unwrap_or(default)
    }
}

fn find<'a>(parts: &'a [(String, String)], name: &str) -> Option<&'a str> {
    parts.iter().find(|(own, _)| own == name).map(|(_, text)| &**text)
}

/// In brackets, unless it is one number, one name or bracketed already.
fn grouped(term: &str) -> String {
    let is_number = term.chars().all(|digit| digit.is_ascii_digit() || digit == '.');
    let is_name = term.chars().all(char::is_alphabetic);
    let inside = term.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let is_bracketed = inside.is_some_and(|inside| !inside.contains(')'));
    if is_number || is_name || is_bracketed { term.to_owned() } else { format!("({term})") }
}
