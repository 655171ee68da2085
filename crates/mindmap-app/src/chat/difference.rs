//! The part of the outline that an offer would change, before and after.

use super::SourceSentence;
use crate::App;
use mindmap_core::{Child, Origin, Preview, PreviewRow, Quote, Regroup, RowChange, Text, TurnId};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub before: Vec<DifferenceRow>,
    pub after: Vec<DifferenceRow>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DifferenceRow {
    pub text: Text,
    pub change: String,
    pub depth: usize,
    pub is_removed: bool,
    pub origin: Origin,
    pub sources: Vec<SourceSentence>,
}

impl From<Preview> for Difference {
    fn from(Preview { before, after }: Preview) -> Self {
        let row = |PreviewRow { text, depth, change }| DifferenceRow {
            text,
            depth,
            is_removed: change == RowChange::Removed,
            change: match change {
                RowChange::Same => String::new(),
                RowChange::Moved => t!("arrangement-moved"),
                RowChange::Added => t!("regroup-added"),
                RowChange::Removed => t!("arrangement-removed"),
            },
            ..DifferenceRow::default()
        };
        let unmoved = |row: DifferenceRow| {
            if row.is_removed { row } else { DifferenceRow { change: String::new(), ..row } }
        };
        Self {
            before: before.into_iter().map(row).map(unmoved).collect(),
            after: after.into_iter().map(row).collect(),
        }
    }
}

impl App {
    pub(super) fn regroup_difference(&self, regroup: &Regroup, turn: TurnId) -> Difference {
        let replaced = regroup.replaced();
        let before = regroup.before.iter().map(|card| {
            let is_removed = replaced.iter().any(|other| other.id == card.id);
            DifferenceRow {
                text: card.text.clone(),
                change: t!(if is_removed { "regroup-replaced" } else { "regroup-kept" }),
                depth: card.depth,
                is_removed,
                ..DifferenceRow::default()
            }
        });
        let after = regroup.children.iter().map(|child| {
            let text = child.text();
            let (change, origin) = match child {
                Child::Added(offer) => (t!("regroup-added"), offer.origin()),
                Child::Kept(..) => (t!("regroup-kept"), Origin::default()),
            };
            // The request, which is shown above, often names the new cards too.
            let is_in_request = |quote: &Quote| {
                regroup.nesting.quotes.iter().any(|request| request.source() == quote.source())
            };
            let elsewhere: Vec<_> =
                origin.quotes.iter().filter(|quote| !is_in_request(quote)).cloned().collect();
            let sources = self.quoted_sentences(&elsewhere, turn);
            DifferenceRow { text, change, origin, sources, ..DifferenceRow::default() }
        });
        Difference { before: before.collect(), after: after.collect() }
    }
}
