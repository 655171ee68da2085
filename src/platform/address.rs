//! The page's address.
