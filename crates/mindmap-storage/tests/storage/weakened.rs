//! Shows that the simulation has teeth: a copy of this crate with any one safeguard taken out must
//! fail it. The product itself has no switch.

#[path = "../../../mindmap-core/tests/weakening/mod.rs"]
mod weakening;

use weakening::Weakening;

const WEAKENINGS: &[Weakening] = &[
    [
        "Saved as soon as localStorage has it",
        "project_store.rs",
        "!can_write && since + LOCAL_FLUSH <= now",
        "since <= now",
    ],
    [
        "Saved though it fits nowhere",
        "project_store.rs",
        "_ => Status::NoRoom,",
        "_ => Status::Saved,",
    ],
    [
        "a record goes before its replacement is stored",
        "records.rs",
        "if replaced >= Replaced::Locally {",
        "if replaced >= Replaced::InMemory {",
    ],
    [
        "recovery stops at the first damage",
        "recovery.rs",
        "has_gap = true;",
        "return Self::new(records, parts, project);",
    ],
    [
        "one store does not mend the other",
        "records.rs",
        "Some(true) if !found.is_intact => return None,",
        "",
    ],
    ["a new tab takes an open tab's text", "project_store.rs", "if tab.is_absent()", "if true"],
    [
        "one tab's unsent text replaces another's",
        "records.rs",
        "tab == other_tab && other > name",
        "other > name",
    ],
    [
        "sent text returns",
        "unsent.rs",
        "other.adopted.iter().copied().chain(",
        "other.adopted.iter().copied().take(0).chain(",
    ],
    [
        "a tab taken for closed does not save again",
        "project_store.rs",
        "if self.unsent_version > 0",
        "if false",
    ],
    [
        "a branch that cannot be merged is dropped",
        "journal_store.rs",
        "followed.copies.push(copy);",
        "",
    ],
    [
        "a branch is merged without checking its base",
        "journal_store.rs",
        "if has_base {",
        "if true {",
    ],
    [
        "a save brings a deleted project back",
        "listing.rs",
        "if self.about() != Some(about) {",
        "if self.about() != Some(about) { self.set_deleted(false, now);",
    ],
];

#[test]
fn each_weakening_still_names_a_safeguard() {
    weakening::check_names(WEAKENINGS);
}

#[test]
#[ignore = "compiles the crate once for each; docs/storage.md has the command"]
fn each_weakening_is_caught() -> std::io::Result<()> {
    let arguments = "--profile fast --test storage -- --exact simulation::no_saved_word_is_lost";
    weakening::check_caught(WEAKENINGS, arguments, "schedules failed")
}
