//! A test is a script with one action or question a line, and after `=>` what it must give.
//!
//! ```text
//! say TEXT    nudge    draft TEXT    level 2    adoption off    in 2 (a conversation)
//! type TEXT    reword c1 TEXT    delete c1    move c1 [c2]    connect c1 c2    relabel l1 TEXT
//! accept p1 [EDITED]    accept-all    reject p1    restore c1    undo    redo
//! role c1 [claim]    resolve n1
//!
//! clip WORDS    note k1 TEXT    trash k1    erase k1    quote k1 (for the next message)    keep k1
//! fork t1 [k1 k2]    from k1 [k2]    blank (each opens its branch)    drop v2
//! aside k1 QUESTION > ANSWER    clip-aside WORDS    promote    reload
//!
//! coach TEXT    card PIECE | PIECE    idea TEXT    call TOOL JSON
//! link FROM > LABEL > TO @ EVIDENCE | EVIDENCE    nest CHILD > PARENT @ EVIDENCE
//! mirror CLAIM @ EVIDENCE ; CLAIM @ EVIDENCE
//! regroup PARENT @ REQUEST ; PIECE | PIECE ; idea TEXT ; keep c2
//! arrange REQUEST ; CARD > INSIDE > AFTER ; remove CARD    remark QUOTE > NOTE
//!
//! map    links    archive    marked    undelivered    status p1    offer p1    sources p1    overlap c1
//! reason    preview p1    notes    unsupported
//! ```
//!
//! A tool gives what was shown, or `no` and the refusal. A line with no `=>` must succeed. Every
//! edit goes through [`check_edit`].

mod clipping;

use crate::laws::{check_edit, check_reload};
use mindmap_core::tools::Refusal;
use mindmap_core::*;
use serde_json::{Value, json};

#[track_caller]
pub fn check(script: &str) -> Project {
    let mut state = Script::default();
    for line in script.split('\n').map(str::trim).filter(|line| !line.is_empty()) {
        let (action, expected) = line
            .split_once(" =>")
            .map_or((line, None), |(action, expected)| (action, Some(expected.trim())));
        let (verb, rest) = action.split_once(' ').unwrap_or((action, ""));
        let found = state.run(verb, &rest.replace("\\n", "\n"));
        match expected {
            Some(expected) => assert_eq!(found, expected, "at `{action}`"),
            None => assert!(!found.starts_with("no "), "`{action}` gave `{found}`"),
        }
    }
    check_reload(&mut state.project);
    state.project
}

pub fn call(tool: &str, arguments: Value) -> ReplyPart {
    ReplyPart::Call { tool: tool.into(), arguments: arguments.to_string() }
}

pub fn text(text: &str, phase: Option<Phase>) -> ReplyPart {
    ReplyPart::Text { text: text.into(), phase }
}

/// The sentences behind quotes, with the used words between guillemets.
pub fn sources(quotes: &[Quote], project: &Project) -> String {
    let mark = |Excerpt { mut sentence, marks, .. }| {
        for mark in marks.iter().rev() {
            sentence.insert(mark.end as usize, '»');
            sentence.insert(mark.start as usize, '«');
        }
        sentence
    };
    join(Excerpt::of(quotes, project).into_iter().map(mark), " / ")
}

#[derive(Default)]
struct Script {
    project: Project,
    conversation: ConversationId,
    reason: String,
    chips: Vec<Clipping>,
    aside: SideChat,
}

impl Script {
    fn run(&mut self, verb: &str, rest: &str) -> String {
        if let Some(call) = tool_call(verb, rest) {
            return self.reply(call);
        }
        let (name, words) = rest.split_once(' ').unwrap_or((rest, ""));
        let card = |name| CardId::parse(name).unwrap();
        let proposal = || ProposalId::parse(name).unwrap();
        let (project, conversation) = (&mut self.project, self.conversation);
        let done = match verb {
            "coach" => return self.reply(text(rest, None)),
            "in" => {
                self.conversation = ConversationId(rest.parse().unwrap());
                if self.conversation != ConversationId::MAIN
                    && project.branch(self.conversation).is_none()
                {
                    assert_eq!(project.add_branch(Branch::default()), Ok(self.conversation));
                }
                Ok(())
            }
            "say" => {
                let attachments = Attachments {
                    clips: std::mem::take(&mut self.chips),
                    ..Attachments::default()
                };
                project.say(conversation, rest, attachments).map(drop)
            }
            "nudge" => {
                project.nudge(conversation, Nudge::GoDeeper, Attachments::default()).map(drop)
            }
            "draft" => project.set_draft(rest),
            "level" => set_level(project, Level::from_number(rest.parse().unwrap()).unwrap()),
            "adoption" => project.set_adoption(rest == "on"),
            "undo" => project.undo().then_some(()).ok_or(EditError::Missing),
            "redo" => project.redo().then_some(()).ok_or(EditError::Missing),
            "type" => check_edit(project, |it| it.add_card(rest, Spot::default()).map(drop)),
            "reword" => check_edit(project, |it| it.reword_card(card(name), words)),
            "delete" => check_edit(project, |it| it.delete(&[card(name)], &[])),
            "move" => {
                let spot = Spot { parent: CardId::parse(words), ..Spot::default() };
                check_edit(project, |it| it.move_cards(&[(card(name), spot)]))
            }
            "connect" => check_edit(project, |it| it.add_link(card(name), card(words)).map(drop)),
            "relabel" => {
                check_edit(project, |it| it.relabel_link(LinkId::parse(name).unwrap(), words))
            }
            "accept" => check_edit(project, |it| {
                it.accept(proposal(), Some(words).filter(|it| !it.is_empty()))
            }),
            "accept-all" => {
                check_edit(project, |it| it.accept_all(it.last_turn(conversation).unwrap()))
            }
            "reject" => check_edit(project, |it| it.reject(proposal())),
            "role" => {
                let role = Role::ALL.into_iter().find(|role| role.name() == words);
                check_edit(project, |it| it.set_role(&[card(name)], role))
            }
            "resolve" => check_edit(project, |it| it.resolve_note(NoteId::parse(name).unwrap())),
            "restore" => check_edit(project, |it| it.restore(card(name))),
            _ => match self.use_clips(verb, rest) {
                Some(done) => done,
                None => return self.ask(verb, name),
            },
        };
        done.map_or_else(|error| format!("no {error:?}"), |()| String::new())
    }

    fn ask(&self, question: &str, name: &str) -> String {
        let (project, map) = (&self.project, self.project.map());
        let proposal = || project.proposal(ProposalId::parse(name).unwrap()).unwrap();
        let card = |id| map.card(id).unwrap();
        match question {
            "map" => outline(map, None),
            "links" => {
                let show = |(_, link): (_, &Link)| {
                    let words = format!("{} > {} > {}", link.from, link.label, link.to);
                    labelled(words, &link.origin, "[]")
                };
                join(map.links().map(show), ", ")
            }
            "archive" => {
                let texts = |it: &Archived| join(it.cards.iter().map(|card| &card.text), " + ");
                join(project.archive().map(|(id, it)| format!("{id} {}", texts(it))), ", ")
            }
            "marked" => join(project.to_be_replaced(), " "),
            "undelivered" => {
                let undelivered = project.undelivered(self.conversation);
                join(undelivered.iter().map(|(id, verdict)| format!("{id} {verdict:?}")), ", ")
            }
            "status" => match proposal().status {
                Status::Dropped(reason) => format!("Dropped {reason:?}"),
                status => format!("{:?}", status.verdict()),
            },
            "sources" => match CardId::parse(name) {
                Some(id) => sources(&card(id).origin.quotes, project),
                None => sources(&proposal().offer.origin().quotes, project),
            },
            "overlap" => {
                let adoption = card(CardId::parse(name).unwrap()).origin.adoption.as_ref();
                let overlap = adoption.and_then(|adoption| adoption.overlap);
                join(overlap.map(|it| format!("{}% of {}%", it.current, it.peak)), "")
            }
            "offer" => project.current_offer(ProposalId::parse(name).unwrap()).unwrap().to_string(),
            "preview" => {
                let row = |row: &PreviewRow| {
                    let change = format!(" {:?}", row.change).replace(" Same", "");
                    format!("{}{}{change}", ".".repeat(row.depth), row.text)
                };
                let preview = project.preview_arrangement(ProposalId::parse(name).unwrap());
                let sides = preview.iter().flat_map(|it| [&it.before, &it.after]);
                join(sides.map(|rows| join(rows.iter().map(row), ", ")), " / ")
            }
            "notes" => {
                let show = |(_, note, passage): (_, &Note, Span)| {
                    format!("{} > {}", passage.of(project.draft()), note.text.text)
                };
                join(project.open_notes().into_iter().map(show), " ; ")
            }
            "unsupported" => {
                join(map.cards().map(|(id, _)| id).filter(|&id| map.lacks_evidence(id)), " ")
            }
            "reason" => self.reason.clone(),
            _ => panic!("`{question}` is not in the notation"),
        }
    }

    /// A turn whose budget is spent is followed by a nudge, which leaves the record as it is.
    fn reply(&mut self, part: ReplyPart) -> String {
        let last = |state: &Self| state.project.last_turn(state.conversation);
        let turn = last(self).and_then(|id| self.project.turn(id));
        let turn = turn.filter(|turn| turn.conversation == self.conversation);
        if turn.is_none_or(|turn| turn.ending.is_some() || turn.is_text_only()) {
            self.run("nudge", "");
        }
        let (id, project) = (last(self).unwrap(), &mut self.project);
        let before = project.map().clone();
        TurnLoop::start(project, id).unwrap().step(project, Reply(vec![part])).unwrap();
        assert_eq!(project.map(), &before, "the coach changed the map");
        let Some(RoundPart::Call(call)) = project.turn(id).unwrap().rounds.last().unwrap().last()
        else {
            return String::new();
        };
        if let Outcome::Refused { refusal, .. } = &call.outcome {
            self.reason = refusal.to_string().replace('\n', " ");
            return format!("no {}", brief(refusal));
        }
        join(call.proposals().iter().map(|&id| &project.proposal(id).unwrap().offer), " ; ")
    }
}

fn tool_call(verb: &str, rest: &str) -> Option<ReplyPart> {
    fn split(text: &str, separator: char) -> Vec<&str> {
        if text.is_empty() { vec![] } else { text.split(separator).map(str::trim).collect() }
    }
    fn cited(text: &str) -> (&str, Vec<&str>) {
        text.split_once(" @ ").map_or((text, vec![]), |(what, cited)| (what, split(cited, '|')))
    }
    let (ends, evidence) = (split(cited(rest).0, '>'), cited(rest).1);
    Some(match verb {
        "card" => call("propose_card", json!({ "pieces": split(rest, '|') })),
        "idea" => call("suggest_idea", json!({ "text": rest, "near_card": null })),
        "link" => call(
            "propose_link",
            json!({ "from_card": ends[0], "label": ends[1], "to_card": ends[2], "evidence": evidence }),
        ),
        "nest" => call(
            "propose_nest",
            json!({ "child": ends[0], "parent": ends[1], "evidence": evidence }),
        ),
        "mirror" => {
            let claim = |claim| json!({ "text": cited(claim).0, "evidence": cited(claim).1 });
            let claims: Vec<_> = split(rest, ';').into_iter().map(claim).collect();
            call("propose_reflection", json!({ "claims": claims }))
        }
        "regroup" => {
            let child = |child: &&str| match child.split_once(' ') {
                Some(("keep", id)) => json!({ "pieces": null, "idea": null, "keep": id }),
                Some(("idea", idea)) => json!({ "pieces": null, "idea": idea, "keep": null }),
                _ => json!({ "pieces": split(child, '|'), "idea": null, "keep": null }),
            };
            let parts = split(rest, ';');
            let (parent, request) = parts[0].split_once(" @ ")?;
            let children: Vec<_> = parts[1..].iter().map(child).collect();
            call(
                "propose_regroup",
                json!({ "parent": parent, "request": request, "children": children }),
            )
        }
        "arrange" => {
            let parts = split(rest, ';');
            let removed = parts.iter().filter_map(|part| part.strip_prefix("remove "));
            let moved = parts[1..].iter().filter(|part| !part.starts_with("remove "));
            let moves = moved.map(|part| split(part, '>')).map(
                |names| json!({ "card": names[0], "inside": names.get(1), "after": names.get(2) }),
            );
            let (moves, remove) = (Value::from_iter(moves), Value::from_iter(removed));
            call(
                "propose_arrangement",
                json!({ "request": parts[0], "moves": moves, "remove": remove }),
            )
        }
        "remark" => call("note_on_draft", json!({ "quote": ends[0], "note": ends[1] })),
        "call" => {
            let (tool, arguments) = rest.split_once(' ')?;
            ReplyPart::Call { tool: tool.into(), arguments: arguments.into() }
        }
        _ => return None,
    })
}

fn brief(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotQuoted { miss: Miss::InsideWords(stretch), .. } => {
            format!("InsideWords {stretch}")
        }
        Refusal::NotQuoted { miss, .. } => format!("{miss:?}"),
        Refusal::Mirror(fault) => {
            format!("{:?} {}", fault.check, fault.words.join(", ")).trim().into()
        }
        Refusal::Claim(number, refusal) => format!("Claim {number} {}", brief(refusal)),
        Refusal::Children(failures) => join(
            failures.iter().map(|(child, refusal)| format!("{child}: {}", brief(refusal))),
            "; ",
        ),
        Refusal::CardOnMap(id) => format!("CardOnMap {id}"),
        Refusal::AlreadyPending(id) => format!("AlreadyPending {id}"),
        Refusal::Declined(id) => format!("Declined {id}"),
        Refusal::NotInEvidence(words) => format!("NotInEvidence {words}"),
        _ => format!("{refusal:?}").split(['(', ' ']).next().unwrap().into(),
    }
}

/// `role: text [label] {label of its nesting} (children)`
pub fn outline(map: &Map, parent: Option<CardId>) -> String {
    let show = |&id: &CardId| {
        let card = map.card(id).unwrap();
        let role = card.role.map(|role| format!("{}: ", role.name())).unwrap_or_default();
        let line = labelled(labelled(role + &card.text, &card.origin, "[]"), &card.nesting, "{}");
        if card.children.is_empty() { line } else { format!("{line} ({})", outline(map, Some(id))) }
    };
    join(map.children(parent).iter().map(show), ", ")
}

fn labelled(words: String, origin: &Origin, brackets: &str) -> String {
    let (open, close) = brackets.split_at(1);
    origin.label.map(|label| format!("{words} {open}{label}{close}")).unwrap_or(words)
}

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Only a study can set the level that checks no wording.
pub fn set_level(project: &mut Project, level: Level) -> Result<(), mindmap_core::EditError> {
    let study = mindmap_core::Study { participant: "P07".into(), level };
    project.set_study((!level.checks_wording()).then_some(study));
    project.set_level(level)
}
