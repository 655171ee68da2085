//! What the Writing Tools proxy says of the writer's allowance.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quota {
    #[default]
    Ample,
    /// Four fifths of it are used.
    Nearing,
    /// It is used up, and a cheaper model answers.
    Fallback,
    Blocked,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub quota: Quota,
    /// When the state ends, in ISO 8601.
    pub resets: Option<String>,
    /// The model that answered in place of the one asked for.
    pub substitute: Option<String>,
}

impl Allowance {
    pub(crate) fn from_headers(header: impl Fn(&str) -> Option<String>) -> Self {
        let quota = match header("X-Writing-Tools-Quota").as_deref() {
            Some("nearing") => Quota::Nearing,
            Some("fallback") => Quota::Fallback,
            Some("blocked") => Quota::Blocked,
            _ => Quota::Ample,
        };
        let resets = header("X-Writing-Tools-Quota-Resets");
        Self { quota, resets, substitute: header("X-Writing-Tools-Model-Substituted") }
    }
}
