use super::Work;
use mindmap_authorship::{
    Cause, Event, Kind, Source, label_name, offer_kind, offer_text, verdict_name,
};
use mindmap_core::text::count_words;
use mindmap_core::{Level, Project, Proposal, Verdict};

pub type Row = Vec<String>;

pub const PROPOSAL_COLUMNS: [&str; 16] = [
    "participant",
    "file",
    "project",
    "proposal",
    "conversation",
    "turn",
    "level",
    "kind",
    "label",
    "status",
    "proposed_at",
    "seconds_to_decide",
    "times_undone",
    "on_map",
    "edited",
    "text",
];

pub fn participant_columns() -> Vec<String> {
    let names = counts(&Project::default()).into_iter().map(|(name, _)| name);
    ["participant", "projects", "first_at", "last_at"]
        .map(String::from)
        .into_iter()
        .chain(names)
        .collect()
}

/// One person's projects, summed.
pub fn participant(works: &[Work]) -> Row {
    let times = || works.iter().flat_map(|work| work.project.journal()).map(|entry| entry.at);
    let add = |sums: Vec<_>, more: Vec<_>| {
        sums.iter().zip(more).map(|(sum, count)| sum + count).collect()
    };
    let of_work = |work: &Work| {
        counts(&work.project).into_iter().map(|(_, count)| count).collect::<Vec<usize>>()
    };
    let sums = works.iter().map(of_work).reduce(add).unwrap_or_default();
    let about = [
        works[0].participant.clone(),
        works.len().to_string(),
        cell(times().min()),
        cell(times().max()),
    ];
    about.into_iter().chain(sums.iter().map(ToString::to_string)).collect()
}

fn counts(project: &Project) -> Vec<(String, usize)> {
    let (map, turns) = (project.map(), || project.turns().map(|(_, turn)| turn));
    let refusals = || turns().flat_map(|turn| turn.refusals());
    let nestings = || map.cards().filter_map(|(_, card)| card.parent.map(|_| &card.nesting));
    let totals = [
        ("messages", turns().filter(|turn| turn.nudge.is_none()).count()),
        ("message_words", turns().map(|turn| count_words(&turn.message)).sum()),
        ("draft_words", count_words(project.draft())),
        ("turns", turns().count()),
        ("proposals", project.proposals().count()),
        ("refusals", refusals().count()),
        ("cards", map.card_count()),
        ("links", map.link_count()),
        ("links_ai", map.links().filter(|(_, link)| link.origin.is_ai()).count()),
        ("nestings", nestings().count()),
        ("nestings_ai", nestings().filter(|origin| origin.is_ai()).count()),
    ];
    let mut counts = Vec::from(totals.map(|(name, count)| (name.to_owned(), count)));
    for level in Level::ALL {
        counts.push((
            format!("turns_l{}", level.number()),
            turns().filter(|it| it.level == level).count(),
        ));
    }
    for verdict in [Verdict::Accepted, Verdict::Rejected, Verdict::Dropped, Verdict::Pending] {
        let count = project.proposals().filter(|(_, it)| it.status.verdict() == verdict).count();
        counts.push((format!("proposals_{}", verdict_name(verdict)), count));
    }
    for cause in Cause::ALL {
        counts.push((
            format!("refusals_{}", cause.name()),
            refusals().filter(|it| Cause::of(it) == cause).count(),
        ));
    }
    for source in Source::ALL {
        let count = map.cards().filter(|(_, card)| Source::of(&card.origin) == source).count();
        counts.push((format!("cards_{}", source.name()), count));
    }
    counts
}

/// `number` counts the participant's projects.
pub fn proposals(work: &Work, number: usize) -> impl Iterator<Item = Row> {
    let project = &work.project;
    project.proposals().map(move |(id, Proposal { turn, offer, status, card, .. })| {
        let history: Vec<&Event> =
            work.events.iter().filter(|it| it.proposal == Some(id)).collect();
        let [made, last] = [history.first(), history.last()].map(|event| event.map(|it| it.at));
        let is_decided = matches!(status.verdict(), Verdict::Accepted | Verdict::Rejected);
        let wait =
            last.zip(made).filter(|_| is_decided).map(|(last, made)| last.saturating_sub(made));
        let offered = offer.card_text().filter(|_| status.verdict() == Verdict::Accepted);
        let standing = offered.and(*card).and_then(|id| project.map().card(id));
        vec![
            work.participant.clone(),
            work.file.clone(),
            number.to_string(),
            id.to_string(),
            cell(project.turn(*turn).map(|turn| turn.conversation)),
            turn.to_string(),
            cell(project.turn(*turn).map(|turn| turn.level.number())),
            offer_kind(offer).to_owned(),
            cell(offer.label().map(label_name)),
            verdict_name(status.verdict()).to_owned(),
            cell(made),
            cell(wait),
            history
                .iter()
                .filter(|it| it.kind == Kind::Decided(Verdict::Pending))
                .count()
                .to_string(),
            cell(offered.map(|_| standing.is_some())),
            cell(standing.map(|card| Some(&card.text) != offered)),
            offer_text(offer),
        ]
    })
}

/// Empty where there is no value.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
