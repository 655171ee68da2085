//! Declares a stored type together with its conversion to and from the core's type.
//!
//! Each line reads `"stored name" => core_name: StoredType`. A field that ends in `= default` is
//! left out while it holds its default, and may be missing when read, as in an older file.

use mindmap_core::{CardId, ClipId, ConversationId, LinkId, NoteId, ProposalId, SourceId, TurnId};
use mindmap_core::{Point, Span, Text};

pub(super) trait Stored {
    /// The core's type.
    type Value;

    fn store(value: &Self::Value) -> Self;
    fn load(self) -> Self::Value;
}

macro_rules! stored_struct {
    ($(#[$meta:meta])* $name:ident for $value:ty {
        $($key:literal => $field:ident: $type:ty $(= $default:ident)?,)*
    }) => {
        $(#[$meta])*
        #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
        pub(super) struct $name {
            $(
                #[serde(rename = $key $(, $default, skip_serializing_if = "is_default")?)]
                $field: $type,
            )*
        }

        impl Stored for $name {
            type Value = $value;

            fn store(value: &$value) -> Self {
                Self { $($field: Stored::store(&value.$field),)* }
            }

            fn load(self) -> $value {
                Self::Value { $($field: self.$field.load(),)* }
            }
        }
    };
}

macro_rules! stored_enum {
    ($(#[$meta:meta])* $name:ident for $value:ty {
        $(
            $(#[$variant_meta:meta])* $tag:literal => $variant:ident
            $(($($item:ident: $item_type:ty),*))?
            $({ $($key:literal => $field:ident: $type:ty $(= $default:ident)?,)* })?,
        )*
    }) => {
        $(#[$meta])*
        #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
        pub(super) enum $name {
            $(
                $(#[$variant_meta])*
                #[serde(rename = $tag)]
                $variant $(($($item_type),*))? $({
                    $(
                        #[serde(rename = $key $(, $default, skip_serializing_if = "is_default")?)]
                        $field: $type,
                    )*
                })?,
            )*
        }

        impl Stored for $name {
            type Value = $value;

            fn store(value: &$value) -> Self {
                type Value = $value;
                match value {
                    $(Value::$variant $(($($item),*))? $({ $($field),* })? => Self::$variant
                        $(($(Stored::store($item)),*))?
                        $({ $($field: Stored::store($field)),* })?,)*
                }
            }

            fn load(self) -> $value {
                type Value = $value;
                match self {
                    $(Self::$variant $(($($item),*))? $({ $($field),* })? => Value::$variant
                        $(($($item.load()),*))?
                        $({ $($field: $field.load()),* })?,)*
                }
            }
        }
    };
}

/// For numbers, strings and pairs of numbers, which have no names to store.
macro_rules! stored_as_is {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            type Value = Self;

            fn store(value: &Self) -> Self {
                value.clone()
            }

            fn load(self) -> Self {
                self
            }
        }
    )*};
}

stored_as_is!(bool, u8, u16, u32, u64, usize, String, Text, Span, Point);
stored_as_is!(CardId, ClipId, ConversationId, LinkId, NoteId, ProposalId, SourceId, TurnId);

impl<S: Stored> Stored for Option<S> {
    type Value = Option<S::Value>;

    fn store(value: &Self::Value) -> Self {
        value.as_ref().map(S::store)
    }

    fn load(self) -> Self::Value {
        self.map(S::load)
    }
}

impl<S: Stored> Stored for Vec<S> {
    type Value = Vec<S::Value>;

    fn store(value: &Self::Value) -> Self {
        value.iter().map(S::store).collect()
    }

    fn load(self) -> Self::Value {
        self.into_iter().map(S::load).collect()
    }
}

impl<S: Stored> Stored for Box<S> {
    type Value = Box<S::Value>;

    fn store(value: &Self::Value) -> Self {
        Box::new(S::store(value))
    }

    fn load(self) -> Self::Value {
        Box::new(S::load(*self))
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Value = (A::Value, B::Value);

    fn store((first, second): &Self::Value) -> Self {
        (A::store(first), B::store(second))
    }

    fn load(self) -> Self::Value {
        (self.0.load(), self.1.load())
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
