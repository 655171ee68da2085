//! Taking part in a study, which names the participant and fixes the level. The browser remembers
//! it, for all its tabs, until the participant leaves.

use crate::brief::BriefField;
use crate::{Address, App, Intent, Ports, Topic};
use mindmap_coach::access::take_parameters;
use mindmap_core::{Brief, Level, Project, Study, limits};

const KEY: &str = "mindmap.study";
const CODE_LENGTH: usize = 64;

pub(crate) struct Participation {
    study: Option<Study>,
    /// Storage could not take the study, so it says nothing about it.
    is_only_in_memory: bool,
    /// A study was just joined, and the shown project has yet to be checked.
    arrival: Option<JoinedBy>,
    /// The brief of a study link, until there is a project to give it to.
    brief: Option<Brief>,
}

#[derive(Clone, Copy)]
enum JoinedBy {
    Link,
    Code,
}

/// What a study link asks for, or nothing if it is incomplete.
pub(crate) struct Invitation(Option<Study>, Brief);

impl Participation {
    pub(crate) fn restore(ports: &Ports) -> Self {
        Self { study: stored(ports), is_only_in_memory: false, arrival: None, brief: None }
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
            Self::Join(code) => match parse_typed(&code) {
                Some((study, brief)) => app.join_study(study, JoinedBy::Code, brief),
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

    pub(crate) fn follow_study_link(&mut self, Invitation(study, brief): Invitation) {
        match study {
            Some(study) => self.join_study(study, JoinedBy::Link, brief),
            None => self.notify(t!("study-bad-link")),
        }
    }

    fn join_study(&mut self, study: Study, way: JoinedBy, brief: Brief) {
        self.finish_typing();
        let is_new = self.current_study().is_none_or(|last| last.participant != study.participant);
        let code = format!("{}-{}", study.participant, study.level.number());
        let is_only_in_memory = self.ports.local.set(KEY, &code).is_err();
        if is_only_in_memory {
            self.notify(t!("study-not-remembered"));
        }
        let arrival = is_new.then_some(way);
        self.study =
            Participation { study: Some(study), is_only_in_memory, arrival, brief: Some(brief) };
        self.touch(Topic::Study);
        self.give_participant_a_project();
    }

    pub(crate) fn give_participant_a_project(&mut self) {
        if self.project_id().is_none() {
            return;
        }
        self.leave_anothers_project();
        let brief = self.study.brief.take();
        if let Some(brief) = brief.filter(|_| self.project().brief().is_empty()) {
            self.edit(|project| project.set_brief(brief));
        }
    }

    /// A new participant never lands in another's project, nor by a link in anyone's private work.
    fn leave_anothers_project(&mut self) {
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
    let (texts, rest) = take_parameters(&rest, BriefField::ALL.map(BriefField::name));
    address.query = rest;
    let mut brief = Brief::default();
    for (field, text) in BriefField::ALL.into_iter().zip(texts) {
        *field.of(&mut brief) = text.unwrap_or_default().into();
    }
    Some(Invitation(parse(&participant.unwrap_or_default(), &level.unwrap_or_default()), brief))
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

fn parse_typed(text: &str) -> Option<(Study, Brief)> {
    parse_link(text).or_else(|| Some((parse_code(text)?, Brief::default())))
}

fn parse_code(code: &str) -> Option<Study> {
    let (participant, level) = code.rsplit_once('-').filter(|_| !code.contains("participant="))?;
    parse(participant, level)
}

fn parse_link(link: &str) -> Option<(Study, Brief)> {
    let without_fragment = link.split('#').next()?;
    let query = without_fragment.rsplit('?').next()?.trim().to_owned();
    let Invitation(study, brief) = take_link(&mut Address { query, ..Address::default() })?;
    Some((study?, brief))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_as_people_type_them() {
        let study = Study { participant: "P-07".into(), level: Level::L3 };
        let link = "https://example.org/?participant=P%2D07&level=3#top";
        for code in ["P-07-3", " P-07 - L3 ", "participant=P-07&level=3", link] {
            assert_eq!(parse_typed(code).unwrap().0, study, "{code}");
        }
        for code in ["", "P07", "P07-4", "-3", "?level=3"] {
            assert_eq!(parse_typed(code), None, "{code}");
        }
    }
}
