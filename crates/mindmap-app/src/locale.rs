//! The interface's language. It is set once, before the app starts.

pub use mindmap_messages::Value;
use std::cell::OnceCell;

pub trait Locale {
    /// The language's tag, such as `en` or `zh-Hans`.
    fn language(&self) -> &str;
    /// The catalogue's message `key`, filled in.
    fn message(&self, key: &str, values: &[(&str, Value)]) -> String;
    /// Every message, in Fluent's syntax.
    fn catalogue(&self) -> String;
    /// With the language's digit grouping.
    fn number(&self, value: usize) -> String;
    /// Nothing, if `time` names no moment.
    fn time(&self, time: Time, style: TimeStyle) -> Option<String>;
}

#[derive(Clone, Copy, Debug)]
pub enum Time<'a> {
    UnixSeconds(u64),
    Iso8601(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub enum TimeStyle {
    Date,
    DateAndTime,
    WeekdayAndTime,
}

thread_local! {
    static LOCALE: OnceCell<&'static dyn Locale> = const { OnceCell::new() };
}

/// Only the first call has any effect.
pub fn install(locale: Box<dyn Locale>) {
    LOCALE.with(|installed| _ = installed.get_or_init(|| Box::leak(locale)));
}

pub fn current() -> &'static dyn Locale {
    LOCALE.with(|installed| *installed.get().expect("a locale is installed before the app starts"))
}

pub fn number(value: usize) -> String {
    current().number(value)
}

pub fn date(seconds: u64) -> String {
    current().time(Time::UnixSeconds(seconds), TimeStyle::Date).unwrap_or_default()
}

pub fn date_and_time(seconds: u64) -> String {
    current().time(Time::UnixSeconds(seconds), TimeStyle::DateAndTime).unwrap_or_default()
}

/// Not generic, so that each use of [`t!`] is one small call.
#[doc(hidden)]
pub fn message(key: &str, values: &[(&str, Value)]) -> String {
    current().message(key, values)
}

/// `t!("cards", count = 3)` is the catalogue's message `cards`, filled in.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::message($key, &[$((stringify!($name), $value.into())),*])
    };
}
