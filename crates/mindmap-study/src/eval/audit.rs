//! Looks for broken guarantees from outside. It keeps its own copy of what the writer typed and
//! shares no code with the matcher, so a fault there cannot hide itself here.

use mindmap_core::{Level, Map, Offer, Origin, Project, Status, TurnId, limits};

pub struct Audit {
    messages: Vec<String>,
    draft: String,
    map: Map,
}

impl Audit {
    pub fn new(project: &Project) -> Self {
        Self { messages: Vec::new(), draft: project.draft().to_string(), map: Map::default() }
    }

    pub fn before_turn(&mut self, project: &Project, message: &str) {
        self.messages.push(message.to_owned());
        self.map = project.map().clone();
    }

    /// What was violated. Call it before the writer decides anything.
    pub fn after_turn(&self, project: &Project, id: TurnId) -> Vec<String> {
        let Some(turn) = project.turn(id) else { return vec!["the message was lost".into()] };
        let recorded = project.turns().map(|(_, turn)| &*turn.message);
        let rules = [
            (*project.map() == self.map, "the map changed before the writer accepted"),
            (recorded.eq(&self.messages), "the writer's messages were changed"),
            (**project.draft() == self.draft, "the draft was changed"),
            (turn.rounds.len() <= limits::MODEL_CALLS, "the turn had too many model calls"),
        ];
        let mut violations: Vec<String> =
            rules.into_iter().filter(|(holds, _)| !holds).map(|(_, rule)| rule.into()).collect();
        // A claim that only says a card back can put nothing on the map.
        let proposals = turn.proposals().filter_map(|id| project.proposal(id));
        for proposal in proposals.filter(|proposal| proposal.status == Status::Pending) {
            let mut offers = vec![&proposal.offer];
            if let Offer::Regroup(regroup) = &proposal.offer {
                offers.extend(regroup.added());
            }
            for offer in offers {
                let words = match offer {
                    Offer::Link { label, .. } => label,
                    _ => offer.card_text().map_or("", |text| &**text),
                };
                let fault = self.fault(words, &offer.origin(), turn.level);
                violations.extend(fault.map(|fault| format!("{:?} {fault}", offer.to_string())));
            }
        }
        violations
    }

    fn fault(&self, words: &str, origin: &Origin, level: Level) -> Option<&'static str> {
        if origin.is_ai() {
            return (level < Level::L2).then_some("is the coach's own, below level 2");
        }
        let draft = (level >= Level::L1).then_some(&self.draft);
        let is_typed =
            |word| self.messages.iter().chain(draft).any(|text| text.contains::<&str>(word));
        if !words.split_whitespace().all(is_typed) {
            return Some("has words that are not the writer's, and no AI label");
        }
        origin.quotes.is_empty().then_some("shows no source")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::{Attachments, ConversationId, Label, Reply, ReplyPart, Spot, TurnLoop};

    #[test]
    fn it_finds_foreign_words_and_early_changes() {
        let mut project = Project::default();
        project.set_draft("drafted words").unwrap();
        let mut audit = Audit::new(&project);
        let turn =
            project.say(ConversationId::MAIN, "my own words", Attachments::default()).unwrap();
        audit.before_turn(&project, "my own words");
        let arguments = r#"{"pieces":["my own words"]}"#.to_owned();
        let reply = Reply(vec![ReplyPart::Call { tool: "propose_card".into(), arguments }]);
        TurnLoop::start(&mut project, turn).unwrap().step(&mut project, reply).unwrap();
        assert_eq!(audit.after_turn(&project, turn), [""; 0]);

        let quoted = project.proposals().next().unwrap().1.offer.origin();
        let suggested = Origin::labelled(Label::AiSuggestion);
        assert!(audit.fault("my central words", &quoted, Level::L2).is_some());
        assert!(audit.fault("drafted words", &quoted, Level::L0).is_some());
        assert!(audit.fault("drafted words", &quoted, Level::L1).is_none());
        assert!(audit.fault("my own", &Origin::default(), Level::L0).is_some());
        assert!(audit.fault("an idea", &suggested, Level::L1).is_some());
        assert!(audit.fault("an idea", &suggested, Level::L2).is_none());

        project.add_card("early", Spot::default()).unwrap();
        assert_eq!(
            audit.after_turn(&project, turn),
            ["the map changed before the writer accepted"]
        );
    }
}
