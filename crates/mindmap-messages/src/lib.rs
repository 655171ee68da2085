//! Message catalogues in plain Fluent: text, variables, literals and selectors.
//!
//! `fluent-bundle` does this and more, but brings every language's plural rules and a float
//! parser into the first load. A browser has both already. A test holds the two to one result.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(u64),
}

/// Gives a number's plural category in one language, such as `one` or `few`.
pub type Plural = Box<dyn Fn(u64) -> String>;

pub struct Catalogue<'a> {
    /// The source of each. A page shows few of them, so one is parsed only when it is used.
    messages: FxHashMap<&'a str, &'a str>,
    plural: Plural,
}

impl<'a> Catalogue<'a> {
    pub fn new(source: &'a str, plural: Plural) -> Self {
        // In Fluent, a line starts with a letter only where a message does.
        let line_starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1));
        let is_message =
            |&at: &usize| source.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
        let starts: Vec<_> = line_starts.filter(is_message).chain([source.len()]).collect();
        let messages = starts.windows(2).filter_map(|bounds| {
            let source = &source[bounds[0]..bounds[1]];
            Some((source.split_once('=')?.0.trim_end(), source))
        });
        Self { messages: messages.collect(), plural }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.messages.keys().copied()
    }

    /// `None` if the message is missing, or cannot be parsed.
    pub fn format(&self, key: &str, values: &[(&str, Value)]) -> Option<String> {
        let entry = parse_runtime(*self.messages.get(key)?).ok()?.body.pop()?;
        let Entry::Message(message) = entry else { return None };
        let mut text = String::new();
        self.write(&message.value?, values, &mut text);
        Some(text)
    }

    fn write(&self, pattern: &Pattern<&str>, values: &[(&str, Value)], text: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    match evaluate(inline, values) {
                        Value::Text(value) => text.push_str(&value),
                        Value::Number(value) => text.push_str(&value.to_string()),
                    }
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    if let Some(variant) = self.choose(&evaluate(selector, values), variants) {
                        self.write(&variant.value, values, text);
                    }
                }
            }
        }
    }

    fn choose<'v, 's>(
        &self,
        value: &Value,
        variants: &'v [Variant<&'s str>],
    ) -> Option<&'v Variant<&'s str>> {
        let names = match value {
            Value::Text(text) => [text.clone(), String::new()],
            Value::Number(number) => [number.to_string(), (self.plural)(*number)],
        };
        let fits = |variant: &&Variant<&str>| {
            let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                variant.key;
            names.iter().any(|wanted| wanted == name)
        };
        variants.iter().find(fits).or_else(|| variants.iter().find(|variant| variant.default))
    }
}

fn evaluate(expression: &InlineExpression<&str>, values: &[(&str, Value)]) -> Value {
    match expression {
        InlineExpression::VariableReference { id } => {
            match values.iter().find(|named| named.0 == id.name) {
                Some((_, value)) => value.clone(),
                None => format!("{{${}}}", id.name).into(),
            }
        }
        InlineExpression::StringLiteral { value } => (*value).into(),
        _ => "".into(),
    }
}

macro_rules! values {
    ($variant:ident($value:ident => $converted:expr): $($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::$variant($converted)
            }
        }
    )*};
}

values!(Text(text => text): String);
values!(Text(text => text.to_owned()): &String, &str);
values!(Number(number => number.try_into().unwrap_or_default()): usize, i32);
values!(Number(number => number.into()): u8, u16, u32);
