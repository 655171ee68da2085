//! The coach's words, drawn from a tree that can hold no HTML.

use crate::runtime::{dispatch, read};
use leptos::prelude::*;
use mindmap_app::chat::markdown::{Element, Node};
use mindmap_app::draft::DraftIntent;
use mindmap_core::{Text, TurnId};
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
    view! { <div class="reply" dir="auto" data-turn=turn data-reply=index>{move || draw(nodes.get())}</div> }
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
            return view! { <a href=url.clone() title=url target="_blank" rel="noopener noreferrer">{children}</a> }.into_any();
        }
        Element::Passage(words) => {
            let show = move |event: MouseEvent| {
                event.prevent_default();
                dispatch(DraftIntent::ShowPassage(words.clone()));
            };
            return view! { <a class="passage" href="#draft" title=t!("passage-show") on:click=show>{children}</a> }.into_any();
        }
    };
    leptos::html::custom(tag).child(children).into_any()
}
