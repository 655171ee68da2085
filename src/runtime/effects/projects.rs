//! Storage and other tabs.

use mindmap_app::projects::ProjectsEffect;

pub fn perform(effect: ProjectsEffect) {
    match effect {}
}
