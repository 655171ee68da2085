//! What a build of Mindmap may contain. The build script, Trunk's hook and the verifier share it.
//!
//! The build script turns the settings into a stamp, which the app embeds. The page's policy and
//! the verifier's verdict both come from the stamp in the wasm, so neither can describe a build
//! other than the one that ships.

mod catalogues;
mod config;
mod folders;
mod npm;
mod offline;
mod page;
mod site;

pub use catalogues::read_catalogues;
pub use config::{Access, Build, Config, VARIABLES};
pub use folders::name_folders;
pub use npm::{NPM, bundle_scripts, install_packages, minify};
pub use offline::{WORKER, prepare_for_offline};
pub use page::fill;
pub use site::Site;
