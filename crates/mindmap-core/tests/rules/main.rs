//! The core's rules, tested through its public interface. `script` explains the notation.

mod arrangement;
mod branches;
mod cards;
mod clips;
mod deciding;
mod editing;
mod hostile;
mod labels;
mod laws;
mod matching;
mod mirror;
mod notes;
mod regroup;
mod roles;
mod script;
mod sources;
mod structure;
mod turns;

/// Property tests are seeded, so a failure always repeats.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
