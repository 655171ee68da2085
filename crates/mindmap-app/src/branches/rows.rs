//! The conversations as a tree, for the outline and the overview.

use mindmap_core::{ConversationId, Mode, Project};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeRow {
    pub id: ConversationId,
    /// Absent for the main thread.
    pub mode: Option<Mode>,
    pub depth: usize,
    /// How many rows up the outline its line starts: at its elder sibling, or else its parent.
    pub rise: usize,
    /// Its lane in the overview, and its parent's. A first child keeps to its parent's lane.
    pub lane: usize,
    pub parent_lane: usize,
}

/// In outline order. A deleted branch's children take its place.
pub(super) fn rows(project: &Project) -> Vec<TreeRow> {
    let open = project.branches().filter(|(_, branch)| !branch.is_deleted);
    let branches: Vec<_> =
        open.map(|(id, branch)| (id, branch.mode, project.open_parent(id))).collect();
    let mut rows: Vec<TreeRow> = Vec::new();
    let mut waiting = vec![(ConversationId::MAIN, None, 0, 0)];
    while let Some((id, mode, depth, parent_lane)) = waiting.pop() {
        let lane = rows.last().map_or(0, |above| above.lane + usize::from(above.depth >= depth));
        let rise = rows
            .iter()
            .rev()
            .position(|above| above.depth <= depth)
            .map_or(0, |between| between + 1);
        rows.push(TreeRow { id, mode, depth, rise, lane, parent_lane });
        let children = branches.iter().rev().filter(|(.., parent)| *parent == Some(id));
        waiting.extend(children.map(|&(child, mode, _)| (child, Some(mode), depth + 1, lane)));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::Branch;

    #[test]
    fn children_follow_their_nearest_open_ancestor() {
        let mut project = Project::default();
        for parent in [1, 1, 2, 2].map(ConversationId) {
            project.add_branch(Branch { parent, ..Branch::default() }).unwrap();
        }
        let sketch = |project: &Project| {
            let row =
                |row: &TreeRow| [row.id.0 as usize, row.depth, row.rise, row.lane, row.parent_lane];
            rows(project).iter().map(row).collect::<Vec<_>>()
        };
        let main = [1, 0, 0, 0, 0];
        let all = [main, [2, 1, 1, 0, 0], [4, 2, 1, 0, 0], [5, 2, 1, 1, 0], [3, 1, 3, 2, 0]];
        assert_eq!(sketch(&project), all);
        project.delete_branch(ConversationId(2), true).unwrap();
        assert_eq!(sketch(&project), [main, [3, 1, 1, 0, 0], [4, 1, 1, 1, 0], [5, 1, 1, 2, 0]]);
    }
}
