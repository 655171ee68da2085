use super::target_link;
use leptos::prelude::*;
use mindmap_app::chat::Quotation;

/// A clip as it went with a message, a branch or a side chat. It leads to its source.
pub fn quotation(Quotation { words, note, is_coachs, source, target }: Quotation) -> AnyView {
    let source = match target {
        Some(target) => target_link(source, target),
        None => view! { <span class="hint">{source}</span> }.into_any(),
    };
    view! {
        <blockquote class="clipping" class:ai=is_coachs>
            <p class="words" dir="auto">
                {words}
            </p>
            {note
                .map(|note| {
                    view! {
                        <p class="note" dir="auto">
                            {note}
                        </p>
                    }
                })}
            {source}
        </blockquote>
    }
    .into_any()
}
