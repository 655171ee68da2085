//! The native half of `cargo xtask bench`. Given a recipe as JSON, it prints the project that the
//! recipe describes. Given nothing, it prints how long a quote check takes.

mod maps;
mod writing;

use fastrand::Rng;
use mindmap_core::{Attachments, ConversationId, Project, TurnId, WriterRecord};
use mindmap_storage::{ProjectId, Unsent, records_of};
use serde_json::{Value, json};
use std::error::Error;
use std::hint::black_box;
use std::time::{Instant, UNIX_EPOCH};
use writing::{WORDS_PER_MESSAGE, sentence};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let output = match std::env::args().nth(1) {
        Some(recipe) => seed(&serde_json::from_str(&recipe)?)?,
        None => [25_000, 100_000, 400_000].into_iter().map(check).collect::<Outcome<_>>()?,
    };
    println!("{output}");
    Ok(())
}

/// One project, as Mindmap stores it and as plain rectangles for the other apps.
/// `tests/bench/seeds.ts` describes the recipe.
fn seed(recipe: &Value) -> Outcome<Value> {
    let size = |name: &str| recipe[name].as_u64().unwrap_or(0) as usize;
    let (mut project, mut random) = (Project::default(), Rng::with_seed(1));
    if size("cards") > 0 {
        let shape = recipe["shape"].as_str().unwrap_or("nested");
        maps::build(&mut project, shape, size("cards"), &mut random)?;
    }
    writing::talk(&mut project, size("turns"), &mut random)?;
    writing::take_steps(&mut project, size("steps"), &mut random)?;
    writing::clip(&mut project, size("clips"), &mut random)?;
    writing::branch(&mut project, size("conversations"), &mut random)?;
    project.commit(now());

    let mut unsent = Unsent::default();
    if let Some(camera) = recipe.get("camera") {
        unsent.set("view.camera", &camera.to_string());
    }
    let id = ProjectId::parse(&"1".repeat(32)).ok_or("that is no id")?;
    let (cards, links) = maps::geometry(&project);
    Ok(json!({ "records": records_of(id, &project, unsent), "cards": cards, "links": links }))
}

/// Older work would bring a reminder to back it up, which moves the map.
fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Milliseconds to check words that were never said, which reads the whole record.
fn check(words: usize) -> Outcome<Value> {
    let (mut project, random) = (Project::default(), &mut Rng::with_seed(2));
    let mut last = TurnId(0);
    for _ in 0..words / WORDS_PER_MESSAGE {
        last = project.say(
            ConversationId::MAIN,
            &sentence(random, WORDS_PER_MESSAGE),
            Attachments::default(),
        )?;
    }
    let mut time = || {
        let (piece, start) = (sentence(random, 8), Instant::now());
        _ = black_box(WriterRecord::new(&project, last).quote(&piece));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let first = time();
    Ok(
        json!({ "words": words, "first": first, "later": (0..41).map(|_| time()).collect::<Vec<_>>() }),
    )
}
