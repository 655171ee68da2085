//! The review page's table: a row for each person's work in each project.

use super::TABLE;
use crate::App;
use mindmap_authorship::{Coach, Share};
use mindmap_converter::ReviewedWork;
use mindmap_core::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Who,
    Days,
    Time,
    Turns,
    Level,
    Coach,
    Map(Share),
    Draft(Share),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sort {
    pub column: Column,
    pub is_descending: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewRow {
    /// For [`super::ReviewIntent::Open`].
    pub work: usize,
    pub who: String,
    pub title: String,
    /// One for each of [`Column::FIGURES`].
    pub cells: Vec<String>,
}

impl Column {
    pub const FIGURES: [Self; 11] = [
        Self::Days,
        Self::Time,
        Self::Turns,
        Self::Level,
        Self::Coach,
        Self::Map(Share::Own),
        Self::Map(Share::Outside),
        Self::Map(Share::Coach),
        Self::Draft(Share::Own),
        Self::Draft(Share::Outside),
        Self::Draft(Share::Coach),
    ];

    pub fn heading(self) -> String {
        t!(match self {
            Self::Who => "review-who",
            Self::Days => "review-days",
            Self::Time => "review-time",
            Self::Turns => "report-turns",
            Self::Level => "level",
            Self::Coach | Self::Map(Share::Coach) | Self::Draft(Share::Coach) => "report-coach",
            Self::Map(Share::Own) | Self::Draft(Share::Own) => "review-own",
            Self::Map(Share::Outside) | Self::Draft(Share::Outside) => "review-outside",
        })
    }

    /// The number that a cell is sorted by, if it has one, and its text.
    fn cell(self, work: &ReviewedWork) -> (Option<usize>, String) {
        let summary = &work.summary;
        let count = |count: usize| (Some(count), count.to_string());
        let share = |percent: Option<usize>| {
            (
                percent,
                percent.map_or("–".to_owned(), |percent| t!("review-percent", percent = percent)),
            )
        };
        match self {
            Self::Who => (None, who(work)),
            Self::Days => count(work.days),
            Self::Time => {
                let minutes = summary.time.minutes();
                (Some(minutes), t!("report-time", hours = minutes / 60, minutes = minutes % 60))
            }
            Self::Turns => count(summary.count("turns")),
            Self::Level => {
                let used = Level::ALL
                    .map(Level::number)
                    .into_iter()
                    .filter(|level| summary.count(&format!("turns_l{level}")) > 0);
                (None, used.map(|level| format!("L{level}")).collect::<Vec<_>>().join(", "))
            }
            Self::Coach => {
                (None, summary.coaches.iter().map(coach_name).collect::<Vec<_>>().join(", "))
            }
            Self::Map(part) => share(summary.map_percent(part)),
            Self::Draft(part) => share(summary.draft_percent(part)),
        }
    }
}

impl App {
    pub fn review_sort(&self) -> Sort {
        self.watch(TABLE);
        self.review.sort
    }

    pub fn review_rows(&self) -> Vec<ReviewRow> {
        self.watch(TABLE);
        let row = |&index: &usize| {
            let work = &self.review.works[index];
            let cells = Column::FIGURES.map(|column| column.cell(work).1).into();
            ReviewRow { work: index, who: who(work), title: work.title.clone(), cells }
        };
        self.review.rows.iter().map(row).collect()
    }

    pub(super) fn sort_review_by(&mut self, column: Column) {
        let sort = &mut self.review.sort;
        *sort = Sort { column, is_descending: sort.column == column && !sort.is_descending };
        self.sort_review();
    }

    pub(super) fn sort_review(&mut self) {
        let super::State { rows, works, sort, .. } = &mut self.review;
        rows.sort_by_cached_key(|&work| {
            let (number, text) = sort.column.cell(&works[work]);
            (number, natural_order(&text), work)
        });
        if sort.is_descending {
            rows.reverse();
        }
        self.touch(TABLE);
    }
}

/// The code and the name, or else the file's name.
pub(super) fn who(ReviewedWork { summary, .. }: &ReviewedWork) -> String {
    match (&summary.code, &*summary.author) {
        (_, "") => summary.participant().to_owned(),
        (Some(code), author) => format!("{code} · {author}"),
        (None, author) => author.to_owned(),
    }
}

fn coach_name(coach: &Coach) -> String {
    match coach {
        Coach::Practice => t!("coach-practice"),
        Coach::Model(name) => name.clone(),
        Coach::Unrecorded => t!("report-coach-unrecorded"),
    }
}

/// A key by which "p2" comes before "P10".
fn natural_order(text: &str) -> Vec<(usize, Vec<char>)> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let stretch = |stretch: &[char]| match stretch[0].is_ascii_digit() {
        true => {
            let digits = &stretch[stretch.iter().take_while(|&&digit| digit == '0').count()..];
            (digits.len(), digits.to_vec())
        }
        false => (usize::MAX, stretch.to_vec()),
    };
    letters
        .chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
        .map(stretch)
        .collect()
}
