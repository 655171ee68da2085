//! An editor is open in one tab while another changes the same thing.

use crate::model::card;
use crate::world::{Tab, World};
use mindmap_app::branches::{BranchFormIntent, BranchIntent};
use mindmap_app::brief::{BriefField, BriefIntent};
use mindmap_app::chat::ProposalIntent;
use mindmap_app::clips::DescriptionIntent;
use mindmap_app::projects::ProjectsIntent;
use mindmap_core::{ClipId, ProposalId};

/// The note and the tags, after `typing` in an editor while another tab changed both.
fn described_after(typing: impl FnOnce(Tab, ClipId) -> Tab) -> (String, String) {
    let world = World::new();
    let mut ours = world.tab();
    let id = ours.save_clips(&["late buses"])[0];
    ours.describe(id, "Old.", "old");
    ours.act(DescriptionIntent::Open(id));
    let mut ours = typing(ours, id);
    world.tab().describe(id, "Theirs. Old.", "theirs");
    ours.sync();
    ours.act(DescriptionIntent::Save(id));
    ours.act(DescriptionIntent::Open(id));
    let description = ours.clip_description(id).unwrap();
    (description.note, description.tags)
}

#[test]
fn a_clips_untouched_fields_save_nothing() {
    assert_eq!(described_after(|tab, _| tab), ("Theirs. Old.".into(), "theirs".into()));
    let retagged = described_after(|mut tab, id| {
        tab.act(DescriptionIntent::TypeTags(id, "ours".into()));
        tab
    });
    assert_eq!(retagged, ("Theirs. Old.".into(), "theirs, ours".into()));
}

#[test]
fn a_note_keeps_both_tabs_words_even_through_a_reload() {
    let described = described_after(|mut tab, id| {
        tab.act(DescriptionIntent::TypeNote(id, "Old. Ours.".into()));
        tab.reload()
    });
    assert_eq!(described, ("Theirs. Old. Ours.".into(), "theirs".into()));
}

#[test]
fn the_brief_keeps_both_tabs_words() {
    let world = World::new();
    let mut ours = world.tab();
    ours.paste("- one\n- two");
    let mut theirs = world.tab();
    ours.act(BriefIntent::Type(BriefField::Reader, "Parents.".into()));
    theirs.act(BriefIntent::Type(BriefField::Reader, "Teachers.".into()));
    theirs.act(BriefIntent::Record);
    ours.act(BriefIntent::Record);
    assert_eq!(ours.brief_text(BriefField::Reader), "Teachers. Parents.");
}

#[test]
fn a_branchs_name_keeps_another_tabs() {
    for (typed, expected) in [(None, "Theirs"), (Some("Ours"), "Theirs / Ours")] {
        let world = World::new();
        let mut ours = world.tab();
        ours.act(BranchIntent::New);
        ours.act(BranchFormIntent::TypeName("Old".into()));
        ours.act(BranchFormIntent::CreateAndOpen);
        let id = ours.conversation();
        ours.act(BranchIntent::StartRenaming);
        if let Some(name) = typed {
            ours.act(BranchIntent::TypeName(id, name.into()));
        }
        let mut theirs = world.tab();
        theirs.act(BranchIntent::TypeName(id, "Theirs".into()));
        theirs.act(BranchIntent::FinishRenaming(id));
        ours.sync();
        ours.act(BranchIntent::FinishRenaming(id));
        assert_eq!(ours.tree_entry(id).title, expected);
    }
}

#[test]
fn a_projects_name_keeps_another_tabs() {
    for (typed, expected) in [("one", "Theirs"), ("Ours", "Theirs / Ours")] {
        let world = World::new();
        let mut ours = world.tab();
        ours.paste("- one\n- two");
        let rename =
            |name: &str| ProjectsIntent::Rename { original: "one".into(), typed: name.into() };
        world.tab().act(rename("Theirs"));
        ours.act(rename(typed));
        ours.sync();
        assert_eq!(ours.project_title(), expected);
    }
}

#[test]
fn words_typed_in_a_proposal_stay_in_view_when_another_tab_decides_it() {
    let decisions: [fn(ProposalId) -> ProposalIntent; 2] =
        [ProposalIntent::Accept, ProposalIntent::Reject];
    for (decide, typed) in
        decisions.into_iter().flat_map(|it| [(it, Some("Fares soar")), (it, None)])
    {
        let world = World::with_model();
        let mut ours = world.tab();
        let turn = ours.converse("Fares are high", &[card("Fares are high")]);
        let id = ours.proposals(turn)[0];
        ours.act(ProposalIntent::OpenEditor(id));
        if let Some(text) = typed {
            ours.act(ProposalIntent::Type(id, text.into()));
        }
        assert_eq!(ours.unused_proposal_edit(id), None);
        world.tab().act(decide(id));
        ours.sync();
        let mut ours = ours.reload();
        assert_eq!(ours.unused_proposal_edit(id).as_deref(), typed);
        ours.act(ProposalIntent::CancelEdit(id));
        assert_eq!(ours.unused_proposal_edit(id), None);
    }
}
