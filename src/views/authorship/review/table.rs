//! The sortable table of the review page.

use crate::runtime::{dispatch, model};
use crate::widgets::focus_when_drawn;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::review::{Column, ReviewIntent, ReviewRow};

pub fn table(rows: Memo<Vec<ReviewRow>>) -> AnyView {
    let sort = model(App::review_sort);
    let heading = move |column: Column| {
        let order = move || {
            let sort = Some(sort.get()).filter(|sort| sort.column == column)?;
            Some(if sort.is_descending { "descending" } else { "ascending" })
        };
        view! {
            <th scope="col" aria-sort=order>
                <button class="quiet" on:click=move |_| dispatch(ReviewIntent::SortBy(column))>
                    {column.heading()}
                </button>
            </th>
        }
    };
    view! {
        <div class="review-table" role="region" aria-label=t!("review-files") tabindex="0">
            <table>
                <thead>
                    <tr>
                        <td colspan="6"></td>
                        <th colspan="3">{t!("review-map")}</th>
                        <th colspan="3">{t!("review-draft")}</th>
                    </tr>
                    <tr>{heading(Column::Who)} {Column::FIGURES.map(heading)}</tr>
                </thead>
                <tbody>
                    <For each=move || rows.get() key=|row| row.work children=row />
                </tbody>
            </table>
        </div>
        <p class="hint">{t!("review-shares-hint")}</p>
    }
    .into_any()
}

fn row(ReviewRow { work, who, title, cells }: ReviewRow) -> impl IntoView {
    let open = move |_| {
        dispatch(ReviewIntent::Open(work));
        focus_when_drawn(".review-open h2".into());
    };
    view! {
        <tr>
            <th scope="row">
                <button class="link" id=format!("work-{work}") dir="auto" on:click=open>
                    {who}
                </button>
                <p class="hint" dir="auto">
                    {title}
                </p>
            </th>
            {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
        </tr>
    }
}
