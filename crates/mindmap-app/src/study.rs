//! Taking part in a study, which names the participant and fixes the level.

use mindmap_core::{EditError, Level, Project, limits};
use std::fmt;

const NAME_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub participant: String,
    pub level: Level,
}

impl Study {
    pub fn new(participant: &str, level: &str) -> Option<Self> {
        let participant = participant.trim();
        let level = Level::from_number(level.trim().trim_start_matches(['L', 'l']).parse().ok()?)?;
        let is_name = !participant.is_empty() && !limits::exceeds(participant, NAME_LENGTH);
        is_name.then(|| Self { participant: participant.to_owned(), level })
    }

    /// Reads a code such as `P07-3`, or a pasted study link.
    pub fn from_code(code: &str) -> Option<Self> {
        let field =
            |name| code.split(['?', '&', '#']).find_map(|part| part.trim().strip_prefix(name));
        let (participant, level) = if code.contains('=') {
            (field("participant=")?, field("level=")?)
        } else {
            code.rsplit_once('-')?
        };
        Self::new(participant, level)
    }
}

/// The code that [`Study::from_code`] reads.
impl fmt::Display for Study {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.participant, self.level.number())
    }
}

/// The levels that the picker lists.
pub fn levels(study: Option<&Study>) -> impl Iterator<Item = Level> + use<> {
    let is_in_study = study.is_some();
    Level::ALL.into_iter().filter(move |level| is_in_study || level.checks_wording())
}

/// The level of the next turn. Outside a study, a project left at L3 returns to the default.
pub fn level(study: Option<&Study>, project: &Project) -> Level {
    let chosen = Some(project.level()).filter(|level| level.checks_wording());
    study.map(|study| study.level).or(chosen).unwrap_or_default()
}

/// Holds the project to the study, or to there being none, as a turn starts.
pub fn enforce(study: Option<&Study>, project: &mut Project) -> Result<(), EditError> {
    project.set_level(level(study, project))?;
    study.map_or(Ok(()), |study| project.set_participant(&study.participant))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_as_people_type_them() {
        let study = Study { participant: "P-07".into(), level: Level::L3 };
        let link = "https://example.org/?participant=P-07&level=3#top";
        for code in ["P-07-3", " P-07 - L3 ", "participant=P-07&level=3", link, &study.to_string()]
        {
            assert_eq!(Study::from_code(code).as_ref(), Some(&study), "{code}");
        }
        for code in ["", "P07", "P07-4", "-3", "?level=3"] {
            assert_eq!(Study::from_code(code), None, "{code}");
        }
    }

    #[test]
    fn the_unchecked_level_ends_with_the_study() {
        let mut project = Project::default();
        enforce(Study::new("P07", "3").as_ref(), &mut project).unwrap();
        assert_eq!((project.level(), project.participant()), (Level::L3, Some("P07")));
        enforce(None, &mut project).unwrap();
        assert_eq!(project.level(), Level::L0);
        assert_eq!(levels(None).last(), Some(Level::L2));
    }
}
