//! The outline beside the page: which cards are written, and the ways from cards to text and back.

use super::blocks::Kind;
use crate::target::Target;
use crate::{App, Intent, Topic, locale, wording};
use mindmap_core::text::collapse_spaces;
use mindmap_core::{Anchor, Card, CardId, Change, ChangeSet, DraftCard, DraftOrigin, Origin};
use mindmap_core::{Label, OutlineCard, Role, Span, Text};

/// The level of a top-level card's heading. The first is left for the piece's title.
const TOP_HEADING: usize = 2;
const LOWEST_HEADING: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct PlanRow {
    pub id: CardId,
    pub text: Text,
    pub origin: Origin,
    pub role: Option<Role>,
    pub depth: usize,
    pub is_written: bool,
    /// Whether it is tied to its passage, whatever words that has.
    pub is_tied: bool,
    /// The words in its section, if it is a heading.
    pub words: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanSummary {
    /// Such as "4 of 7 written". Absent while there are no cards.
    pub progress: Option<String>,
    /// Says how many paragraphs are in no card, if any are.
    pub unplanned: Option<String>,
    pub can_start_draft: bool,
}

pub enum PlanIntent {
    /// Selects a card, and shows its passage if it has one.
    Choose(CardId),
    Insert(CardId),
    /// Ties a card to the selected words.
    Tie(CardId),
    Untie(CardId),
    /// Moves a card this many places among its siblings.
    Reorder(CardId, isize),
    StartDraft,
    OutlineDraft,
    ShowUnplanned,
}

impl Intent for PlanIntent {
    fn apply(self, app: &mut App) {
        app.record_draft_typing();
        match self {
            Self::Choose(card) => {
                app.select(vec![card]);
                app.reading()
                    .passage(card)
                    .into_iter()
                    .for_each(|span| app.reveal_passages(vec![span]));
            }
            Self::Insert(card) => _ = app.insert_card(card),
            Self::Tie(card) => match app.selected_in_draft() {
                Some(span) => {
                    _ = app.edit(|project| project.set_anchor(Anchor::Card(card), Some(span)))
                }
                None => app.notify(t!("tie-hint")),
            },
            Self::Untie(card) => {
                _ = app.edit(|project| project.set_anchor(Anchor::Card(card), None))
            }
            Self::Reorder(card, by) => _ = app.edit(|project| project.reorder(card, by)),
            Self::StartDraft => app.start_from_outline(),
            Self::OutlineDraft => app.outline_draft(),
            Self::ShowUnplanned => {
                let paragraphs: Vec<Span> = app.reading().unplanned().collect();
                paragraphs.first().into_iter().for_each(|&first| app.show(Target::Passage(first)));
                app.mark_passages(paragraphs);
            }
        }
        app.follow_selection();
    }
}

impl App {
    pub fn plan_rows(&self) -> Vec<PlanRow> {
        let (reading, project) = (self.reading(), self.project());
        let row = |(id, card, depth): (CardId, &Card, usize)| {
            let section = reading.block_of(id).and_then(|index| reading.section(index));
            PlanRow {
                id,
                text: card.text.clone(),
                origin: card.origin.clone(),
                role: card.role,
                depth,
                is_written: reading.passage(id).is_some(),
                is_tied: project.anchor(Anchor::Card(id)).is_some(),
                words: section.map(|blocks| reading.words_in(blocks)),
            }
        };
        project.map().outline().map(row).collect()
    }

    pub fn plan_summary(&self) -> PlanSummary {
        let (reading, total) = (self.reading(), self.project().map().card_count());
        let (written, unplanned) = (reading.passages.len(), reading.unplanned().count());
        let progress =
            t!("plan-progress", written = locale::number(written), total = locale::number(total));
        PlanSummary {
            progress: (total > 0).then_some(progress),
            unplanned: (total > 0 && unplanned > 0)
                .then(|| t!("plan-unplanned", count = unplanned)),
            can_start_draft: total > 0 && reading.blocks.is_empty(),
        }
    }

    /// Whether there is a draft and no map.
    pub fn offers_to_outline_draft(&self) -> bool {
        !self.has_cards() && !self.watch_project(Topic::Draft).draft().trim().is_empty()
    }

    /// Puts a card's words at the caret, or at the end if the writer has not been in the draft.
    fn insert_card(&mut self, id: CardId) -> Option<()> {
        let (draft, card) = (self.project().draft(), self.project().map().card(id)?);
        let caret = self.draft.editor.selection.map(|span| span.end as usize);
        let (before, after) = draft.split_at_checked(caret.unwrap_or(draft.len()))?;
        let is_line_start = before.is_empty() || before.ends_with('\n');
        let is_own_line =
            caret.is_none() || is_line_start && after.lines().next().is_none_or(str::is_empty);
        let mut insertion = Insertion::default();
        if is_own_line {
            insertion.push(paragraph_break(before), DraftOrigin::Typed);
            insertion.push_block(id, card, self.project().map().ancestors(id).count());
        } else {
            let space = |left: &str, right: &str| if needs_space(left, right) { " " } else { "" };
            insertion.push(space(before, &card.text), DraftOrigin::Typed);
            insertion.push_card(id, card, &card.text);
            insertion.push(space(&card.text, after), DraftOrigin::Typed);
        }
        let end = self.insert(before.len(), insertion)?;
        self.show(Target::Passage((end, end).into()));
        self.move_caret(end, true);
        Some(())
    }

    fn start_from_outline(&mut self) {
        let mut insertion = Insertion::default();
        if self.plan_summary().can_start_draft {
            for (id, card, depth) in self.project().map().outline() {
                insertion.push(paragraph_break(&insertion.text), DraftOrigin::Typed);
                insertion.push_block(id, card, depth);
            }
        }
        let first_end = insertion.cards.first().map(|(_, span)| span.end);
        if let Some(end) = first_end.filter(|_| self.insert(0, insertion).is_some()) {
            self.show(Target::Passage((end, end).into()));
            self.move_caret(end, true);
        }
    }

    /// Returns where the inserted text ends.
    fn insert(
        &mut self,
        offset: usize,
        Insertion { text, origins, cards }: Insertion,
    ) -> Option<u32> {
        let end = (offset + text.len()) as u32;
        self.edit(|project| {
            let changes =
                ChangeSet::new(project.draft().len(), [Change::new(offset..offset, text)])?;
            project.edit_draft_from(changes, origins)?;
            cards.into_iter().try_for_each(|(id, span)| {
                project.set_anchor(Anchor::Card(id), Some(span.shifted(offset as u32)))
            })
        })?;
        Some(end)
    }

    /// Gives a card to each heading and paragraph that has none.
    fn outline_draft(&mut self) {
        let (reading, draft) = (self.reading(), self.project().draft().clone());
        let unplanned: Vec<Span> = reading.unplanned().collect();
        let mut cards = Vec::new();
        // The headings above the block at hand: each with its level, its card and its last child.
        let mut path = vec![(0, None, None)];
        for block in &reading.blocks {
            let Some(words) = block.opening(&draft) else { continue };
            let level = if let Kind::Heading(level) = block.kind { level } else { usize::MAX };
            path.retain(|&(above, ..)| above < level);
            let Some((_, parent, last_child)) = path.last_mut() else { continue };
            let card = match reading.passages_in(block.span).first() {
                Some(&(_, id)) => OutlineCard::OnMap(id),
                None if block.kind == Kind::Paragraph
                    && unplanned.binary_search(&block.span).is_err() =>
                {
                    continue;
                }
                None => {
                    cards.push(DraftCard { words, parent: *parent, after: *last_child });
                    OutlineCard::New(cards.len() - 1)
                }
            };
            *last_child = Some(card);
            path.push((level, Some(card), None));
        }
        if cards.is_empty() {
            self.notify(t!("outline-draft-nothing"));
        } else if self.edit(|project| project.add_cards_from_draft(&cards)).is_some() {
            self.offer_undo(t!("cards-added", count = cards.len()), t!("undo"));
        }
    }
}

/// Text that is made of cards.
#[derive(Default)]
struct Insertion {
    text: String,
    origins: Vec<(u32, DraftOrigin)>,
    /// Where each card's words are in `text`.
    cards: Vec<(CardId, Span)>,
}

impl Insertion {
    fn push(&mut self, text: &str, origin: DraftOrigin) {
        self.text.push_str(text);
        self.origins.extend((!text.is_empty()).then_some((text.len() as u32, origin)));
    }

    /// Another author's words go in with their name, and as a quotation if they are exact.
    fn push_card(&mut self, id: CardId, card: &Card, words: &str) {
        let is_quotation = card.origin.label == Some(Label::FromSource);
        let [open, close] = if is_quotation { ["“", "”"] } else { ["", ""] };
        let origin = DraftOrigin::Card(id, card.origin.label);
        self.push(open, origin);
        self.cards.push((id, (self.text.len()..self.text.len() + words.len()).into()));
        self.push(&[words, close].concat(), origin);
        if let Some(citation) = card.origin.citation() {
            self.push(&format!(" ({})", wording::citation(citation)), origin);
        }
    }

    /// A card that holds others is a heading.
    fn push_block(&mut self, id: CardId, card: &Card, depth: usize) {
        if card.children.is_empty() {
            return self.push_card(id, card, &card.text);
        }
        let marks = "#".repeat((TOP_HEADING + depth).min(LOWEST_HEADING));
        self.push(&(marks + " "), DraftOrigin::Typed);
        self.push_card(id, card, &collapse_spaces(&card.text));
    }
}

/// What `text` lacks of a blank line at its end.
fn paragraph_break(text: &str) -> &'static str {
    let breaks = if text.is_empty() { 2 } else { text.len() - text.trim_end_matches('\n').len() };
    &"\n\n"[breaks.min(2)..]
}

/// Whether two texts would run together. Scripts without spaces, and their marks, need none.
fn needs_space(left: &str, right: &str) -> bool {
    let is_spaced = |character: char| character < '\u{2E80}' || ('가'..='힣').contains(&character);
    left.ends_with(|last: char| is_spaced(last) && !last.is_whitespace() && !"([“‘«".contains(last))
        && right.starts_with(|first: char| is_spaced(first) && first.is_alphanumeric())
}
