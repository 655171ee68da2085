//! Sign-in tokens.
