//! Taking part in a study, which names the participant and fixes the level. The browser remembers
//! it, for all its tabs, until the participant leaves.

use crate::{Address, App, Intent, Ports, Topic};
use mindmap_coach::access::take_parameters;
use mindmap_core::{Level, Project, Study, limits};

const KEY: &str = "mindmap.study";
const CODE_LENGTH: usize = 64;

pub(crate) struct Participation {
    study: Option<Study>,
    /// Storage could not take the study, so it says nothing about it.
    is_only_in_memory: bool,
    /// A study was just joined, and the shown project has yet to be checked.
    arrival: Option<JoinedBy>,
}

#[derive(Clone, Copy)]
enum JoinedBy {
    Link,
    Code,
}

/// What a study link asks for, or nothing if it is incomplete.
pub(crate) struct Invitation(Option<Study>);

impl Participation {
    pub(crate) fn restore(ports: &Ports) -> Self {
        Self { study: stored(ports), is_only_in_memory: false, arrival: None }
    }
}

pub enum StudyIntent {
    /// With a code such as `P07-3`, or a pasted study link.
    Join(String),
    Leave,
}

impl Intent for StudyIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Join(code) => match parse_code(&code) {
                Some(study) => app.join_study(study, JoinedBy::Code),
                None => app.notify(t!("study-bad-code")),
            },
            Self::Leave => {
                app.finish_typing();
                app.ports.local.remove(KEY);
                app.study = Participation::restore(&app.ports);
                app.touch(Topic::Study);
            }
        }
    }
}

impl App {
    pub fn study(&self) -> Option<&Study> {
        self.watch(Topic::Study);
        self.study.study.as_ref()
    }

    /// The study in force at this moment, even if this tab has yet to hear that another joined it.
    pub(crate) fn current_study(&mut self) -> Option<Study> {
        self.reload_study(None);
        self.study.study.clone()
    }

    pub(crate) fn reload_study(&mut self, changed_key: Option<&str>) {
        if changed_key.is_some_and(|key| key != KEY) || self.study.is_only_in_memory {
            return;
        }
        let study = stored(&self.ports);
        if study != self.study.study {
            self.study.study = study;
            self.touch(Topic::Study);
        }
    }

    pub(crate) fn follow_study_link(&mut self, Invitation(study): Invitation) {
        match study {
            Some(study) => self.join_study(study, JoinedBy::Link),
            None => self.notify(t!("study-bad-link")),
        }
    }

    fn join_study(&mut self, study: Study, way: JoinedBy) {
        self.finish_typing();
        let is_new = self.current_study().is_none_or(|last| last.participant != study.participant);
        let code = format!("{}-{}", study.participant, study.level.number());
        let is_only_in_memory = self.ports.local.set(KEY, &code).is_err();
        if is_only_in_memory {
            self.notify(t!("study-not-remembered"));
        }
        let arrival = is_new.then_some(way);
        self.study = Participation { study: Some(study), is_only_in_memory, arrival };
        self.touch(Topic::Study);
        self.give_participant_a_project();
    }

    /// A new participant never lands in another's project, nor by a link in anyone's private work.
    pub(crate) fn give_participant_a_project(&mut self) {
        if self.project_id().is_none() {
            return;
        }
        let (Some(way), Some(study)) = (self.study.arrival.take(), &self.study.study) else {
            return;
        };
        let codes = self.project().participants();
        let is_anothers = codes.iter().any(|code| **code != *study.participant);
        let is_private = codes.is_empty() && self.holds_work();
        if is_anothers || (is_private && matches!(way, JoinedBy::Link)) {
            self.add_and_show(Project::default());
        }
    }
}

/// Takes a study link's parameters out of the address.
pub(crate) fn take_link(address: &mut Address) -> Option<Invitation> {
    let ([participant, level], rest) = take_parameters(&address.query, ["participant", "level"]);
    participant.as_ref().or(level.as_ref())?;
    address.query = rest;
    Some(Invitation(parse(&participant.unwrap_or_default(), &level.unwrap_or_default())))
}

fn stored(ports: &Ports) -> Option<Study> {
    parse_code(&ports.local.get(KEY)?)
}

fn parse(participant: &str, level: &str) -> Option<Study> {
    let participant = participant.trim();
    let level = Level::from_number(level.trim().trim_start_matches(['L', 'l']).parse().ok()?)?;
    let is_code = !participant.is_empty() && !limits::exceeds(participant, CODE_LENGTH);
    is_code.then(|| Study { participant: participant.into(), level })
}

fn parse_code(code: &str) -> Option<Study> {
    if !code.contains("participant=") {
        let (participant, level) = code.rsplit_once('-')?;
        return parse(participant, level);
    }
    let without_fragment = code.split('#').next()?;
    let query = without_fragment.rsplit('?').next()?.trim().to_owned();
    take_link(&mut Address { query, ..Address::default() })?.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_as_people_type_them() {
        let study = Study { participant: "P-07".into(), level: Level::L3 };
        let link = "https://example.org/?participant=P%2D07&level=3#top";
        for code in ["P-07-3", " P-07 - L3 ", "participant=P-07&level=3", link] {
            assert_eq!(parse_code(code).as_ref(), Some(&study), "{code}");
        }
        for code in ["", "P07", "P07-4", "-3", "?level=3"] {
            assert_eq!(parse_code(code), None, "{code}");
        }
    }
}
