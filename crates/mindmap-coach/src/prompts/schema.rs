//! The part of JSON Schema that strict mode accepts. No other kind can be written with this.

use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;

pub(super) enum Schema {
    Text,
    Integer,
    Null,
    Exactly(&'static str),
    /// With the most items that it may have.
    List(Box<Self>, Option<usize>),
    /// Every property is required, and the model writes them in this order.
    Object(Properties),
    AnyOf(Vec<Self>),
}

pub(super) struct Properties(Vec<(&'static str, Schema)>);

impl Schema {
    pub fn list(item: Self) -> Self {
        Self::List(Box::new(item), None)
    }

    pub fn object(properties: impl Into<Vec<(&'static str, Self)>>) -> Self {
        Self::Object(Properties(properties.into()))
    }

    pub fn or_null(self) -> Self {
        Self::AnyOf(vec![self, Self::Null])
    }
}

/// A short form for instructions, such as `{pieces:[string]}`.
impl fmt::Display for Schema {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text => write!(formatter, "string"),
            Self::Integer => write!(formatter, "integer"),
            Self::Null => write!(formatter, "null"),
            Self::Exactly(text) => write!(formatter, "{text:?}"),
            Self::List(item, _) => write!(formatter, "[{item}]"),
            Self::Object(Properties(properties)) => {
                let fields = properties.iter().map(|(name, schema)| format!("{name}:{schema}"));
                write!(formatter, "{{{}}}", fields.collect::<Vec<_>>().join(","))
            }
            Self::AnyOf(choices) => {
                let choices: Vec<_> = choices.iter().map(Self::to_string).collect();
                write!(formatter, "{}", choices.join("|"))
            }
        }
    }
}

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Text => map.serialize_entry("type", "string")?,
            Self::Integer => map.serialize_entry("type", "integer")?,
            Self::Null => map.serialize_entry("type", "null")?,
            Self::Exactly(text) => {
                map.serialize_entry("type", "string")?;
                map.serialize_entry("enum", &[text])?;
            }
            Self::List(item, most) => {
                map.serialize_entry("type", "array")?;
                map.serialize_entry("items", item)?;
                most.iter().try_for_each(|most| map.serialize_entry("maxItems", most))?;
            }
            Self::Object(properties) => {
                let names: Vec<_> = properties.0.iter().map(|(name, _)| name).collect();
                map.serialize_entry("type", "object")?;
                map.serialize_entry("properties", properties)?;
                map.serialize_entry("required", &names)?;
                map.serialize_entry("additionalProperties", &false)?;
            }
            Self::AnyOf(choices) => map.serialize_entry("anyOf", choices)?,
        }
        map.end()
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, schema)| (name, schema)))
    }
}
