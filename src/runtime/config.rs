//! The settings that this build was made with. `build.rs` has checked them.

use crate::platform::address;
use mindmap_app::Config;
use mindmap_coach::{Model, Transport};

pub fn config() -> Config {
    let backend = option_env!("MINDMAP_BACKEND_URL");
    let transport = option_env!("MINDMAP_TRANSPORT").and_then(Transport::from_name);
    let name = option_env!("MINDMAP_MODEL").unwrap_or(Model::DEFAULT_NAME);
    let mut model = Model::new(name, transport.unwrap_or_default());
    model.effort = option_env!("MINDMAP_REASONING_EFFORT").map(Into::into).or(model.effort);
    Config {
        is_gated: cfg!(gated),
        prefers_backend: backend.is_some() || !cfg!(feature = "ungated"),
        backend: backend.unwrap_or("http://localhost:8000/api").to_owned(),
        oauth_client: option_env!("MINDMAP_OAUTH_CLIENT_ID")
            .unwrap_or("writing-tools-mindmap")
            .to_owned(),
        model,
        home: address::home(),
    }
}
