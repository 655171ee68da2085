//! The choices for the authorship report.

use crate::platform::locale::LANGUAGES;
use crate::runtime::{dispatch, peek};
use leptos::prelude::*;
use mindmap_app::authorship::AuthorshipIntent;
use mindmap_app::{App, locale};
use mindmap_authorship::ReportOptions;
use mindmap_core::limits;

#[component]
pub fn ReportForm() -> impl IntoView {
    // Unticked each time, so that the conversation is never shared from habit.
    let with_conversation = RwSignal::new(false);
    let language = RwSignal::new(None);
    let download = move || {
        let options = ReportOptions { with_conversation: with_conversation.get() };
        AuthorshipIntent::DownloadReport(options, language.get())
    };
    let option = |&(tag, name): &(&'static str, &'static str)| {
        view! {
            <option value=tag lang=tag selected=tag == locale::current().language()>
                {name}
            </option>
        }
    };
    view! {
        <section class="report-form">
            <p class="hint">{t!("authorship-report-hint")}</p>
            <div class="row">
                <label>
                    {t!("authorship-name")}
                    <input
                        type="text"
                        class="field"
                        dir="auto"
                        autocomplete="name"
                        maxlength=limits::NAME_LENGTH
                        value=peek(App::author)
                        on:input=|event| dispatch(
                            AuthorshipIntent::TypeName(event_target_value(&event)),
                        )
                        on:change=|_| dispatch(AuthorshipIntent::FinishName)
                    />
                </label>
                <label>
                    {t!("authorship-language")}
                    <select on:change=move |event| {
                        language.set(Some(event_target_value(&event)))
                    }>{LANGUAGES.iter().map(option).collect_view()}</select>
                </label>
                <label class="choice">
                    <input
                        type="checkbox"
                        on:change=move |event| with_conversation.set(event_target_checked(&event))
                    />
                    {t!("authorship-with-conversation")}
                </label>
                // With the focus in the name's field, a phone's keyboard would cover the dialog.
                <button class="primary" autofocus on:click=move |_| dispatch(download())>
                    {t!("authorship-download")}
                </button>
            </div>
        </section>
    }
}
