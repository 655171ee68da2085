//! A slider through the map's history, with what had happened by each step.

use crate::import_export::parse;
use crate::{App, Intent, Topic};
use mindmap_authorship::{Line, Moment, Reader};
use mindmap_converter::Request;
use std::rc::Rc;

const LINES_AT_ONCE: usize = 100;
const TOPIC: Topic = Topic::Area("timeline");
const PICTURE: Topic = Topic::Area("timeline-picture");

#[derive(Default)]
pub(super) struct Timeline {
    /// The project file that it shows. A reply about any other is out of date.
    file: Rc<[u8]>,
    model: TimelineModel,
    moments: Vec<Moment>,
    /// How many moments have passed.
    step: usize,
    earlier_pages: usize,
    picture: Option<String>,
    is_painting: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TimelineModel {
    #[default]
    Reading,
    Unavailable,
    Empty,
    Steps(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActivityModel {
    /// Newest first.
    pub lines: Vec<Line>,
    pub has_earlier: bool,
}

pub enum TimelineIntent {
    /// Reads the shown project as it is now.
    Open,
    /// Counted from 1.
    GoToStep(usize),
    ShowEarlier,
}

impl Intent for TimelineIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Open => {
                let file = app.project_file();
                app.open_timeline(file, Reader::Writer);
            }
            Self::GoToStep(step) => app.go_to_step(step),
            Self::ShowEarlier => app.authorship.timeline.earlier_pages += 1,
        }
        app.touch(TOPIC);
    }
}

impl App {
    pub fn timeline(&self) -> TimelineModel {
        self.watch(TOPIC);
        self.authorship.timeline.model
    }

    pub fn timeline_step(&self) -> usize {
        self.watch(TOPIC);
        self.authorship.timeline.step
    }

    /// An SVG of the map at the present step, or at the last one that has been painted.
    pub fn timeline_picture(&self) -> Option<&str> {
        self.watch(PICTURE);
        self.authorship.timeline.picture.as_deref()
    }

    pub fn activity(&self) -> ActivityModel {
        self.watch(TOPIC);
        let Timeline { moments, step, earlier_pages, .. } = &self.authorship.timeline;
        let mut newest_first =
            moments[..*step].iter().rev().flat_map(|moment| moment.lines.iter().rev());
        let lines =
            newest_first.by_ref().take(LINES_AT_ONCE * (1 + earlier_pages)).cloned().collect();
        ActivityModel { lines, has_earlier: newest_first.next().is_some() }
    }

    pub(crate) fn open_timeline(&mut self, file: Rc<[u8]>, reader: Reader) {
        self.authorship.timeline = Timeline { file: file.clone(), ..Timeline::default() };
        self.touch(TOPIC);
        self.touch(PICTURE);
        self.convert(
            Request::Activity(reader, super::catalogue()),
            file.clone(),
            move |app, reply| {
                let Some(timeline) = app.timeline_of(&file) else { return };
                (timeline.model, timeline.moments) = match parse::<Vec<Moment>>(reply) {
                    Ok(moments) if moments.is_empty() => (TimelineModel::Empty, moments),
                    Ok(moments) => (TimelineModel::Steps(moments.len()), moments),
                    Err(_) => (TimelineModel::Unavailable, Vec::new()),
                };
                app.go_to_step(usize::MAX);
                app.touch(TOPIC);
            },
        );
    }

    fn timeline_of(&mut self, file: &Rc<[u8]>) -> Option<&mut Timeline> {
        Some(&mut self.authorship.timeline).filter(|timeline| Rc::ptr_eq(&timeline.file, file))
    }

    /// One picture is painted at a time. Of the steps passed meanwhile, only the last is painted.
    fn go_to_step(&mut self, step: usize) {
        let timeline = &mut self.authorship.timeline;
        let step = step.max(1).min(timeline.moments.len());
        timeline.step = step;
        let Some(moment) = timeline.moments[..step].last().filter(|_| !timeline.is_painting) else {
            return;
        };
        timeline.is_painting = true;
        let (request, file) = (Request::MapAfter(moment.entries), timeline.file.clone());
        self.convert(request, file.clone(), move |app, svg| {
            let Some(timeline) = app.timeline_of(&file) else { return };
            timeline.is_painting = false;
            timeline.picture = svg.ok().and_then(|svg| String::from_utf8(svg).ok());
            let wanted = timeline.step;
            if wanted != step {
                app.go_to_step(wanted);
            }
            app.touch(PICTURE);
        });
    }
}
