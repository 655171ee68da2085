//! The project's menu, the list of all projects, and whether the work is saved.

mod banners;
mod manager;
mod menu;

pub use banners::{banners, saved_indicator};
pub use manager::manager;
pub use menu::{menu, rename_form, title};
