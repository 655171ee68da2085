//! The part of the notation that is about clips, branches and side chats.

use super::Script;
use crate::laws::check_edit;
use mindmap_core::*;

impl Script {
    pub(super) fn use_clips(&mut self, verb: &str, rest: &str) -> Option<Result<(), EditError>> {
        let (name, words) = rest.split_once(' ').unwrap_or((rest, ""));
        let ids: Vec<_> = rest.split(' ').filter_map(ClipId::parse).collect();
        let project = &mut self.project;
        let clips: Vec<_> =
            ids.iter().filter_map(|&id| project.clip(id)).map(Clip::shared).collect();
        let change = |project: &mut Project, change| {
            check_edit(project, |it| it.change_clips(&ids, &change))
        };
        let save = |project: &mut Project, clipping: Option<Clipping>| {
            check_edit(project, |it| it.save_clips(&[clipping.unwrap()], None).map(drop))
        };
        Some(match verb {
            "clip" => {
                let clipping = select(project, rest);
                save(project, clipping)
            }
            "clip-aside" => {
                let clipping = Clipping::of_side_chat(project, rest);
                save(project, clipping)
            }
            "note" => change(
                project,
                ClipChange::Describe { note: words.into(), shares_note: true, tags: String::new() },
            ),
            "trash" => change(project, ClipChange::Trash(true)),
            "erase" => project.erase_clips(&ids),
            "keep" => check_edit(project, |it| it.add_cards_from(&clips).map(drop)),
            "drop" => check_edit(project, |it| {
                it.delete_branch(ConversationId::parse(name).unwrap(), true)
            }),
            "fork" | "from" | "blank" => {
                let mode = match verb {
                    "fork" => Mode::Fork,
                    "from" => Mode::Clips,
                    _ => Mode::Blank,
                };
                let (parent, from) = (self.conversation, TurnId::parse(name));
                let branch = Branch { mode, parent, from, clips, ..Branch::default() };
                project.add_branch(branch).map(|id| self.conversation = id)
            }
            "promote" => project
                .keep_as_branch(&self.aside, self.conversation)
                .map(|id| self.conversation = id),
            _ => {
                match verb {
                    "quote" => self.chips = clips,
                    "aside" => {
                        let (question, answer) = words.split_once(" > ").unwrap();
                        self.aside = SideChat::about(clips);
                        project.record_side_chat_answer(&mut self.aside, question.into(), answer);
                    }
                    "reload" => {
                        project.commit(0);
                        let file =
                            mindmap_storage::read_file(&mindmap_storage::write_file([&*project]))
                                .unwrap();
                        assert_eq!(file.projects, std::slice::from_ref(project));
                        *project = file.projects[0].clone();
                    }
                    _ => return None,
                }
                Ok(())
            }
        })
    }
}

/// Selects `words` where they were last said.
fn select(project: &Project, words: &str) -> Option<Clipping> {
    let place = |text: &str| text.find(words).map(|start| Span::from(start..start + words.len()));
    project.turns().rev().find_map(|(id, turn)| {
        let mut replies = turn.texts().enumerate();
        let reply =
            replies.find_map(|(index, it)| Clipping::of_reply(id, index, place(&it.text)?, words));
        reply.or_else(|| Clipping::of_message(project, id, place(&turn.message)?))
    })
}
