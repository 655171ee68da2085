//! The coach's words, drawn from a tree that can hold no HTML.

use crate::runtime::{dispatch, peek, read};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::markdown::{Element, Node, finished_length};
use mindmap_app::draft::ShowPassage;
use mindmap_core::{Text, TurnId};
use std::ops::Range;
use web_sys::MouseEvent;

#[component]
pub fn Reply(
    #[prop(into)] text: Signal<Text>,
    /// Which of a turn's texts it is, once it is finished and can be clipped.
    #[prop(optional)]
    place: Option<(TurnId, usize)>,
) -> impl IntoView {
    let nodes = Memo::new(move |_| {
        let text = text.get();
        read(|app| app.reply_nodes(&text, place))
    });
    let (turn, index) = place.map(|(turn, index)| (turn.to_string(), index)).unzip();
    view! {
        <div class="reply" dir="auto" data-turn=turn data-reply=index>
            {move || draw(nodes.get())}
        </div>
    }
}

/// Finished paragraphs are gathered into blocks of about this size, each of which the browser can
/// pass over whole.
const BLOCK_BYTES: usize = 500;

/// A reply as it streams. Only its last block is drawn again as it grows.
#[component]
pub fn ArrivingReply(text: impl Fn(&App) -> &str + Copy + Send + Sync + 'static) -> impl IntoView {
    let finished = Memo::new(move |blocks: Option<&Vec<Range<usize>>>| {
        let mut blocks = blocks.cloned().unwrap_or_default();
        read(|app| {
            // A retry starts the text again.
            blocks.retain(|block| block.end <= text(app).len());
            let start = blocks.last().map_or(0, |block| block.end);
            let end = finished_length(text(app), start);
            match blocks.last_mut() {
                Some(last) if last.len() < BLOCK_BYTES => last.end = end,
                _ => blocks.extend(Some(start..end).filter(|block| !block.is_empty())),
            }
        });
        blocks
    });
    let nodes = move |app: &App, start: usize, end: Option<usize>| {
        let text = text(app);
        app.reply_nodes(text.get(start..end.unwrap_or(text.len())).unwrap_or_default(), None)
    };
    let last = Memo::new(move |_| {
        let start = finished.read().last().map_or(0, |block| block.end);
        read(|app| nodes(app, start, None))
    });
    let block = move |block: Range<usize>| {
        view! { <div class="finished">{draw(peek(|app| nodes(app, block.start, Some(block.end))))}</div> }
    };
    view! {
        <div class="reply" dir="auto">
            <For each=move || finished.get() key=Clone::clone children=block />
            {move || draw(last.get())}
        </div>
    }
}

fn draw(nodes: Vec<Node>) -> Vec<AnyView> {
    let node = |node| match node {
        Node::Text(text, _) => text.into_any(),
        Node::LineBreak => view! { <br /> }.into_any(),
        Node::Rule => view! { <hr /> }.into_any(),
        Node::Element(kind, children) => element(kind, draw(children)),
    };
    nodes.into_iter().map(node).collect()
}

fn element(kind: Element, children: Vec<AnyView>) -> AnyView {
    let tag = match kind {
        Element::Paragraph => "p",
        Element::Heading => "h3",
        Element::Quotation => "blockquote",
        Element::CodeBlock => "pre",
        Element::Code => "code",
        Element::List(None) => "ul",
        Element::Item => "li",
        Element::Emphasis => "em",
        Element::Strong => "strong",
        Element::Mark => "mark",
        Element::List(Some(first)) => return view! { <ol start=first>{children}</ol> }.into_any(),
        Element::Link(url) => {
            return view! {
                <a href=url.clone() title=url target="_blank" rel="noopener noreferrer">
                    {children}
                </a>
            }
            .into_any();
        }
        Element::Passage(words) => {
            let show = move |event: MouseEvent| {
                event.prevent_default();
                dispatch(ShowPassage(words.clone()));
            };
            return view! {
                <a class="passage" href="#draft" title=t!("passage-show") on:click=show>
                    {children}
                </a>
            }
            .into_any();
        }
    };
    leptos::html::custom(tag).child(children).into_any()
}
