//! What the coach offered and was refused, and what was said.

use super::Report;
use super::html::{Html, element, table, text, writing};
use crate::terms::VERDICTS;
use crate::{Cause, offer_kind, offer_text, verdict_name};
use mindmap_core::{Branch, CoachText, ConversationId, Level, Proposal, Turn, Verdict};
use rustc_hash::FxHashMap;

impl Report<'_> {
    pub(super) fn levels(&self) -> Html {
        let row = |level: Level| {
            let count = self.project.turns().filter(|(_, turn)| turn.level == level).count();
            let number = level.number().to_string();
            let meaning = self.term("report-level", &number);
            (count > 0).then(|| [text(&format!("L{number}")), meaning, text(&count.to_string())])
        };
        let headings = ["level", "report-allowed", "report-turns"].map(|key| self.say(key));
        table("counts", headings, Level::ALL.into_iter().filter_map(row))
    }

    /// Offers repeat what was said, so without the conversation they are only counted.
    pub(super) fn proposals(&self) -> Html {
        let group = |verdict: Verdict| {
            let proposals = self.project.proposals().map(|(_, proposal)| proposal);
            let members: Vec<_> =
                proposals.filter(|proposal| proposal.status.verdict() == verdict).collect();
            if members.is_empty() {
                return Html::default();
            }
            let title = self.wording.term("verdict", verdict_name(verdict));
            let is_listed = |proposal: &&&Proposal| {
                self.options.with_conversation && self.remaining.has_proposal(proposal)
            };
            let row = |Proposal { offer, .. }: &&Proposal| {
                [
                    writing(&offer_text(offer)) + self.badge(&offer.origin()),
                    self.term("report-kind", offer_kind(offer)),
                ]
            };
            let headings = ["report-offered-structure", "report-kind"].map(|key| self.say(key));
            element("p", text(&format!("{title}: {}", members.len())))
                + table("counts", headings, members.iter().filter(is_listed).map(row))
        };
        VERDICTS.into_iter().map(group).collect()
    }

    pub(super) fn refusals(&self) -> Html {
        let refusals = self.project.turns().flat_map(|(_, turn)| turn.refusals());
        let causes: Vec<_> = refusals.map(Cause::of).collect();
        let row = |cause: Cause| {
            let count = causes.iter().filter(|&&other| other == cause).count();
            (count > 0).then(|| [self.term("cause", cause.name()), text(&count.to_string())])
        };
        let headings = ["report-reason", "report-count"].map(|key| self.say(key));
        table("counts", headings, Cause::ALL.into_iter().filter_map(row))
    }

    pub(super) fn conversations(&self) -> Html {
        if !self.options.with_conversation {
            return element("p", self.say("report-conversation-withheld"));
        }
        let mut turns = FxHashMap::<_, Vec<&Turn>>::default();
        for (_, turn) in self.project.turns() {
            turns.entry(turn.conversation).or_default().push(turn);
        }
        let said_in = |id| -> Html {
            turns.get(&id).into_iter().flatten().map(|turn| self.turn(turn)).collect()
        };
        let branch = |(id, branch): (_, &Branch)| {
            let name = element("h2", text(&self.branch_name(id).unwrap_or_default()));
            name + if branch.is_deleted {
                element("p", self.say("report-branch-deleted"))
            } else {
                said_in(id)
            }
        };
        said_in(ConversationId::MAIN) + self.project.branches().map(branch).collect()
    }

    /// By number, since a branch may go by its first message.
    pub(super) fn branch_name(&self, id: ConversationId) -> Option<String> {
        let number = self.project.branches().position(|(other, _)| other == id)? + 1;
        Some(self.wording.with("report-branch", &[("number", number.into())]))
    }

    fn turn(&self, turn: &Turn) -> Html {
        let place = [("number", turn.number.into()), ("level", turn.level.number().into())];
        let opening = match turn.nudge {
            Some(_) => element("h3", self.say("report-nudge")),
            None => {
                element("h3", text(&self.wording.with("report-writer", &place)))
                    + element("blockquote", writing(&turn.message))
            }
        };
        let reply = |reply: &CoachText| {
            element("h3", self.say("report-coach"))
                + element("p class=coach dir=auto", text(&reply.text))
        };
        opening + turn.texts().chain(&turn.unfinished).map(reply).collect()
    }
}
