//! The figures of the participants' table.

use super::summary::Work;
use crate::chronicle::Item;
use crate::draft::DraftSources;
use crate::terms::VERDICTS;
use crate::{Actor, CardSource, Cause, Chronicle, DraftSource, verdict_name};
use mindmap_core::text::count_words;
use mindmap_core::{Level, Origin, Project, Turn};

type Counts = Vec<(String, usize)>;

/// In the order of the columns.
pub(super) fn names() -> impl Iterator<Item = String> {
    let (project, chronicle) = (Project::default(), Chronicle::default());
    let nothing = Work { project: &project, chronicle: &chronicle, actor: Actor::Writer };
    of(&nothing).into_iter().map(|(name, _)| name)
}

pub(super) fn of(work: &Work) -> Counts {
    [conversation(work), map(work), draft(work)].concat()
}

fn conversation(work: &Work) -> Counts {
    let levels: Vec<_> = work.turns().map(|turn| turn.level).collect();
    let verdicts: Vec<_> =
        work.proposals().map(|(_, proposal)| proposal.status.verdict()).collect();
    let causes: Vec<_> = work.turns().flat_map(|turn| turn.refusals()).map(Cause::of).collect();
    let pasted_words = |turn: &Turn| -> usize {
        turn.attachments.pasted.iter().map(|span| count_words(span.of(&turn.message))).sum()
    };
    let messages = named([
        ("messages", work.turns().filter(|turn| turn.nudge.is_none()).count()),
        ("message_words", work.turns().map(|turn| count_words(&turn.message)).sum()),
        ("message_words_pasted", work.turns().map(pasted_words).sum()),
    ]);
    [
        messages,
        by_kind("turns", &levels, Level::ALL.map(|level| (level, format!("l{}", level.number())))),
        by_kind("proposals", &verdicts, VERDICTS.map(|verdict| (verdict, verdict_name(verdict)))),
        by_kind("refusals", &causes, Cause::ALL.map(|cause| (cause, cause.name()))),
    ]
    .concat()
}

fn map(work: &Work) -> Counts {
    let map = work.project.map();
    let cards = map.cards().filter(|&(id, _)| work.made(Item::Card(id)));
    let sources: Vec<_> =
        cards.map(|(_, card)| CardSource::of(&card.origin, work.project)).collect();
    let links = map.links().filter(|&(id, _)| work.made(Item::Link(id)));
    let links: Vec<_> = links.map(|(_, link)| &link.origin).collect();
    let nested =
        map.cards().filter(|&(id, card)| card.parent.is_some() && work.made(Item::Nesting(id)));
    let nestings: Vec<_> = nested.map(|(_, card)| &card.nesting).collect();
    let by_ai = |origins: &[&Origin]| origins.iter().filter(|origin| origin.is_ai()).count();
    let structure = named([
        ("links", links.len()),
        ("links_ai", by_ai(&links)),
        ("nestings", nestings.len()),
        ("nestings_ai", by_ai(&nestings)),
    ]);
    [by_kind("cards", &sources, CardSource::ALL.map(|source| (source, source.name()))), structure]
        .concat()
}

/// No word of a draft has a code, so it counts whole, for whoever edited it last.
fn draft(work: &Work) -> Counts {
    let project = work.project;
    let (copied, own) = project.journal().split_at(project.copied_entries());
    let edits = || own.iter().filter(|entry| entry.edits_draft());
    let is_theirs = edits().next_back().is_some_and(|entry| work.made_entry(entry));
    let is_shared = copied.iter().any(|entry| entry.edits_draft())
        || edits().any(|entry| !work.made_entry(entry));
    let words = if is_theirs { DraftSources::of(project).words } else { Vec::new() };
    let sources = DraftSource::ALL.map(|source| (source, source.name()));
    [
        by_kind("draft_words", &words, sources),
        named([("drafts_mixed", usize::from(is_theirs && is_shared))]),
    ]
    .concat()
}

fn named<const N: usize>(counts: [(&str, usize); N]) -> Counts {
    counts.map(|(name, count)| (name.to_owned(), count)).into()
}

/// The total as `group`, then each kind's part of it as `group_kind`.
fn by_kind<K: PartialEq>(
    group: &str,
    items: &[K],
    kinds: impl IntoIterator<Item = (K, impl AsRef<str>)>,
) -> Counts {
    let parts = kinds.into_iter().map(|(kind, name)| {
        (format!("{group}_{}", name.as_ref()), items.iter().filter(|&item| *item == kind).count())
    });
    [(group.to_owned(), items.len())].into_iter().chain(parts).collect()
}
