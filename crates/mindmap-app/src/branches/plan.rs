//! What the dialog that starts a branch offers.

use mindmap_core::{Branch, Clipping, Mode};

/// The modes, the richest first.
pub const MODES: [Mode; 3] = [Mode::Fork, Mode::Clips, Mode::Blank];

/// Completes a plan that may have a turn, clips or neither.
pub fn suggest(mut plan: Branch) -> Branch {
    plan.from = plan.from.or_else(|| plan.clips.iter().find_map(Clipping::turn));
    plan.mode = MODES.into_iter().find(|&mode| allows(&plan, mode)).unwrap_or_default();
    plan
}

pub fn allows(plan: &Branch, mode: Mode) -> bool {
    match mode {
        Mode::Fork => plan.from.is_some(),
        Mode::Clips => !plan.clips.is_empty(),
        Mode::Blank => true,
    }
}

/// Whether its clips come from several turns, so that the writer picks the one to grow from.
pub fn has_several_starts(plan: &Branch) -> bool {
    plan.clips.iter().filter_map(Clipping::turn).any(|turn| Some(turn) != plan.from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::{Project, TurnId};

    #[test]
    fn the_richest_possible_mode_is_suggested() {
        let reply = |turn| Clipping::of_reply(TurnId(turn), 0, (0..4).into(), "word").unwrap();
        let aside = Clipping::of_aside(&Project::default(), "word").unwrap();
        let check = |clips| {
            let plan = suggest(Branch { clips, ..Branch::default() });
            (plan.mode, plan.from, has_several_starts(&plan))
        };
        assert_eq!(check(vec![]), (Mode::Blank, None, false));
        assert_eq!(check(vec![aside.clone()]), (Mode::Clips, None, false));
        assert_eq!(check(vec![aside, reply(2)]), (Mode::Fork, Some(TurnId(2)), false));
        assert_eq!(check(vec![reply(2), reply(1)]), (Mode::Fork, Some(TurnId(2)), true));
    }
}
