//! What a reworded card said before, and where those words came from.

use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Intent, Topic, wording};
use mindmap_core::{Excerpt, Origin, QuoteSource, Span, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct WordingModel {
    pub heading: String,
    pub text: Text,
    pub origin: Origin,
    pub sources: Vec<WordingSource>,
}

/// A sentence that a wording was quoted from, with the used words marked.
#[derive(Clone, Debug, PartialEq)]
pub struct WordingSource {
    pub sentence: String,
    pub marks: Vec<Span>,
    /// The words of a link to it, if it is in this project.
    pub place: Option<(String, Target)>,
}

/// Leaves the dialog for the place that a wording was quoted from.
pub struct FollowSource(pub Target);

impl Intent for FollowSource {
    fn apply(self, app: &mut App) {
        app.close_dialog(Dialog::Wordings);
        app.show(self.0);
    }
}

impl App {
    /// The current card's, from its present one back to its first.
    pub fn wordings(&self) -> Vec<WordingModel> {
        let map = self.watch_project(Topic::Map).map();
        let Some(card) = self.selection().last().and_then(|&id| map.card(id)) else {
            return Vec::new();
        };
        let model = |heading: &str, text: &Text, origin: &Origin| WordingModel {
            heading: t!(heading),
            text: text.clone(),
            origin: origin.clone(),
            sources: self.wording_sources(origin),
        };
        let earlier = card.origin.earlier.iter().enumerate().rev().map(|(index, earlier)| {
            model(
                if index == 0 { "wording-first" } else { "wording-before" },
                &earlier.text,
                &earlier.origin,
            )
        });
        [model("wording-now", &card.text, &card.origin)].into_iter().chain(earlier).collect()
    }

    fn wording_sources(&self, origin: &Origin) -> Vec<WordingSource> {
        let source = |Excerpt { quote, sentence, marks, .. }| {
            let name = match *quote.source() {
                QuoteSource::Message(turn) => Some(self.place_name("source-message", turn)),
                QuoteSource::Draft(_) => Some(t!("source-draft")),
                QuoteSource::Cited(ref citation) => Some(wording::citation(citation)),
                QuoteSource::Elsewhere { .. } => None,
            };
            let same_place = origin.quotes.iter().filter(|other| other.source() == quote.source());
            let place = name.map(|name| (name, Target::Quotes(same_place.cloned().collect())));
            WordingSource { sentence, marks, place }
        };
        Excerpt::of(&origin.quotes, self.project()).into_iter().map(source).collect()
    }
}
