//! The form for what the piece is for.

use crate::runtime::{dispatch, model};
use leptos::prelude::*;
use mindmap_app::brief::{BriefField, BriefIntent};

pub fn brief() -> AnyView {
    let field = |field: BriefField| {
        let is_first = field == BriefField::Assignment;
        let text = model(move |app| app.brief_text(field));
        view! {
            <label class="labelled">
                {t!(&format!("brief-{}", field.name()))}
                <textarea
                    class="field"
                    dir="auto"
                    rows=if is_first { 5 } else { 1 }
                    autofocus=is_first
                    placeholder=t!(&format!("brief-{}-example", field.name()))
                    prop:value=text
                    on:input=move |event| dispatch(
                        BriefIntent::Type(field, event_target_value(&event)),
                    )
                ></textarea>
            </label>
        }
    };
    view! {
        <p class="hint">{t!("brief-hint")}</p>
        {BriefField::ALL.map(field)}
    }
    .into_any()
}
