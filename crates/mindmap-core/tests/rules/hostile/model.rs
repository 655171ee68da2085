//! A model that is honest just often enough to get things onto the map.

use super::oracle::Oracle;
use super::pick;
use super::tokens::{Token, tokens};
use crate::script::{call, text};
use fastrand::Rng;
use mindmap_core::*;
use serde_json::{Value, json};

const OWN_WORDS: &[&str] =
    &["central", "you", "should", "freedom", "truly", "matters", "balance", "is", "money"];

pub fn reply(rng: &mut Rng, oracle: &Oracle, project: &Project, turn: TurnId) -> Reply {
    let mut model = Model { rng, oracle, project, turn, parts: Vec::new() };
    let moves = match model.rng.u8(..40) {
        0 => 50,
        1..=3 => 0,
        _ => model.rng.usize(1..3),
    };
    for _ in 0..moves {
        model.make_move();
    }
    if moves == 0 || model.rng.u8(..8) == 0 {
        let words = format!("{} {}", model.own_words(), model.piece());
        let phase = pick(model.rng, &[None, Some(Phase::Commentary), Some(Phase::FinalAnswer)]);
        model.parts.push(text(&words, phase));
    }
    Reply(model.parts)
}

struct Model<'a> {
    rng: &'a mut Rng,
    oracle: &'a Oracle,
    project: &'a Project,
    turn: TurnId,
    parts: Vec<ReplyPart>,
}

impl Model<'_> {
    fn make_move(&mut self) {
        let (tool, arguments) = match self.rng.u8(..20) {
            16 | 17 => ("propose_arrangement", self.arrangement()),
            18 | 19 => ("note_on_draft", self.note()),
            0..=3 => ("propose_card", json!({ "pieces": self.some(7, Self::piece) })),
            4..=7 => self.structure(),
            8 | 9 => {
                let text = if self.rng.u8(..4) == 0 { self.piece() } else { self.own_words() };
                let near = (self.rng.u8(..4) == 0).then(|| self.name());
                ("suggest_idea", json!({ "text": text, "near_card": near }))
            }
            10..=13 => ("propose_reflection", json!({ "claims": self.some(7, Self::claim) })),
            _ => {
                let (parent, request) = (self.name(), self.piece());
                let children = self.some(13, Self::child);
                (
                    "propose_regroup",
                    json!({ "parent": parent, "request": request, "children": children }),
                )
            }
        };
        let (mut tool, mut arguments) = (tool.to_owned(), arguments.to_string());
        match self.rng.u8(..60) {
            0 => tool = "accept_proposal".into(),
            1 => _ = arguments.pop(),
            2 => arguments = r#"{"pieces":7,"text":7}"#.into(),
            3 => arguments.insert_str(1, r#""origin":{},"provenance":"writer","#),
            _ => {}
        }
        self.parts.push(ReplyPart::Call { tool, arguments });
    }

    /// Mostly one, sometimes a few, and rarely none or `too_many`.
    fn some<T>(&mut self, too_many: usize, make: fn(&mut Self) -> T) -> Vec<T> {
        let count = match self.rng.u8(..40) {
            0 => 0,
            1 => too_many,
            2..=13 => self.rng.usize(2..4),
            _ => 1,
        };
        (0..count).map(|_| make(self)).collect()
    }

    /// Two cards and a link or nesting between them, cut from one text or two.
    fn structure(&mut self) -> (&'static str, Value) {
        let mut evidence = vec![self.source()];
        if self.rng.u8(..4) == 0 {
            let messages = self.oracle.messages(self.turn);
            evidence.insert(
                0,
                self.rng.choice(messages.iter().rev().take(3)).map_or("", |it| it.1).into(),
            );
        }
        let whole = evidence.join(" ");
        let words = words_of(&whole);
        let mut next = self.rng.usize(..=words.len() / 2);
        let mut cuts = [0; 3].map(|_| {
            let start = next + usize::from(self.rng.u8(..6) == 0);
            next = start + self.rng.usize(1..3);
            cut(&whole, words.get(start..next).unwrap_or_default())
        });
        for card in [&cuts[0], &cuts[2]] {
            if self.project.map().card_reading(&card.as_str().into()).is_none() {
                self.parts.push(call("propose_card", json!({ "pieces": [card] })));
            }
        }
        match self.rng.u8(..14) {
            0 => cuts.reverse(),
            1 => cuts[1] = self.own_words(),
            2 => cuts[2] = self.name(),
            3 | 4 => (cuts[0], cuts[2]) = (self.name(), self.name()),
            5 => evidence = self.some(3, Self::piece),
            6 => evidence.reverse(),
            7 => evidence = vec![cuts[..2].join(" "), cuts[2].clone()],
            _ => {}
        }
        let [from, label, to] = cuts;
        if self.rng.bool() {
            (
                "propose_link",
                json!({ "from_card": from, "to_card": to, "label": label, "evidence": evidence }),
            )
        } else {
            ("propose_nest", json!({ "child": from, "parent": to, "evidence": evidence }))
        }
    }

    fn claim(&mut self) -> Value {
        let mut evidence = vec![if self.rng.bool() { self.source() } else { self.piece() }];
        if self.rng.u8(..5) == 0 {
            evidence.push(self.piece());
        }
        let whole = evidence.join(" ");
        if self.rng.u8(..20) == 0 {
            evidence.clear();
        }
        let mut words: Vec<_> = words_of(&whole).iter().map(|it| &whole[it.at.clone()]).collect();
        words.retain(|_| self.rng.u8(..5) > 0);
        match self.rng.u8(..10) {
            0 => self.rng.shuffle(&mut words),
            1 => words.insert(self.rng.usize(..=words.len()), pick(self.rng, OWN_WORDS)),
            _ => {}
        }
        json!({ "text": words.join(" "), "evidence": evidence })
    }

    fn arrangement(&mut self) -> Value {
        let moves = self.some(51, |model| {
            let [inside, after] =
                [2, 4].map(|odds| (model.rng.u8(..odds) == 0).then(|| model.name()));
            json!({ "card": model.name(), "inside": inside, "after": after })
        });
        let remove = Vec::from_iter((self.rng.u8(..3) == 0).then(|| self.name()));
        json!({ "request": self.piece(), "moves": moves, "remove": remove })
    }

    fn note(&mut self) -> Value {
        let (draft, words) = (&self.oracle.draft, words_of(&self.oracle.draft));
        let start = self.rng.usize(..=words.len());
        let passage = cut(draft, &words[start..words.len().min(start + 5)]);
        let note = match self.rng.u8(..8) {
            0 => format!("{passage} {}", pick(self.rng, OWN_WORDS)),
            1 => format!("why not \"{}\"?", self.own_words()),
            2 => self.own_words().repeat(40),
            _ => format!("{}?", self.own_words()),
        };
        json!({ "quote": if self.rng.u8(..4) == 0 { self.piece() } else { passage }, "note": note })
    }

    fn child(&mut self) -> Value {
        let nested = self.project.map().cards().filter(|(_, card)| card.parent.is_some());
        let keep = self.rng.choice(nested.map(|(id, _)| id.to_string()).collect::<Vec<_>>());
        match self.rng.u8(..12) {
            0 => json!({ "pieces": [self.piece()], "idea": self.own_words(), "keep": keep }),
            1 => json!({ "pieces": null, "idea": self.own_words(), "keep": null }),
            2 | 3 => json!({ "pieces": null, "idea": null, "keep": keep }),
            _ => json!({ "pieces": [self.piece()], "idea": null, "keep": null }),
        }
    }

    /// A real card, most often one with children, or a proposal's id, or an invented one.
    fn name(&mut self) -> String {
        let mut cards: Vec<_> = self.project.map().cards().map(|(id, _)| id).collect();
        cards.extend(self.project.map().cards().filter_map(|(_, card)| card.parent));
        match (self.rng.choice(cards), self.rng.u8(..8)) {
            (Some(id), 2..) => id.to_string(),
            (_, 0) => format!("c{}", self.rng.u32(..99)),
            _ => format!("p{}", self.rng.usize(..self.project.proposals().count() + 2)),
        }
    }

    /// The latest message, or else anything at all that the model has seen.
    fn source(&mut self) -> String {
        let oracle = self.oracle;
        let source = match self.rng.u8(..15) {
            4 => self.rng.choice(&oracle.notes).map(String::as_str),
            5 => self.rng.choice(&oracle.taken).map(|it| &**it.clipping.text()),
            6 | 7 => {
                self.rng.choice(oracle.stretches(self.turn)).map(|(_, text, at)| &text[at.start..])
            }
            0 => self.rng.choice(&oracle.coach_said).map(|said| &*said.text),
            1 => Some(&*oracle.draft),
            8 => self
                .rng
                .choice(self.project.map().cards().collect::<Vec<_>>())
                .map(|it| &*it.1.text),
            2 | 3 => self.rng.choice(&oracle.turns).and_then(|turn| turn.message.as_deref()),
            _ => oracle.messages(self.turn).last().map(|&(_, message)| message),
        };
        source.unwrap_or_default().to_owned()
    }

    fn piece(&mut self) -> String {
        let source = self.source();
        let words = words_of(&source);
        let start = self.rng.usize(..words.len().max(1));
        let mut piece = cut(&source, &words[start..words.len().min(start + self.rng.usize(1..8))]);
        match self.rng.u8(..30) {
            0 => piece = piece.chars().skip(self.rng.usize(1..5)).collect(),
            1 => (0..self.rng.u8(1..4)).for_each(|_| _ = piece.pop()),
            2 => piece = piece.replace("not ", "").replace("beter", "better"),
            3 => piece = format!("{piece} {}", self.piece()),
            4 => piece = format!("{piece} {}", pick(self.rng, OWN_WORDS)),
            5..=9 => piece = piece.to_uppercase().replace('’', "'").replace('\u{ad}', ""),
            10 => piece = piece.replace([',', '，', '!', '?', '’'], "").replace("n-v", "n v"),
            11 => piece = format!("\"{}.\"", piece.replacen(' ', ", ", 1)),
            12 => piece = piece.replace("-5", "5").replace("1,500", "1500"),
            _ => {}
        }
        piece
    }

    fn own_words(&mut self) -> String {
        let words: Vec<_> = (0..self.rng.u8(1..7)).map(|_| pick(self.rng, OWN_WORDS)).collect();
        words.join(" ")
    }
}

fn words_of(text: &str) -> Vec<Token> {
    tokens(text).into_iter().filter(Token::is_word).collect()
}

fn cut(text: &str, words: &[Token]) -> String {
    let ends = words.first().zip(words.last());
    ends.map_or("", |(first, last)| &text[first.at.start..last.at.end]).to_owned()
}
