//! The cards and link labels that are elements. They are siblings, whatever their nesting, so that
//! only those in view need exist.

use super::css;
use super::pane::MapPane;
use crate::runtime::model;
use crate::widgets::{Badge, Beneath, grouped_share, role_label, translation};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_canvas::{CardFace, LinkFace, badge_origin};
use mindmap_core::{CardId, LinkId};

#[component]
pub fn Cards(pane: MapPane) -> impl IntoView {
    let rows = move || pane.shown.cards.get();
    let replaced = model(App::cards_to_be_replaced);
    view! {
        <For
            each=rows
            key=|(id, _)| *id
            children=move |(id, face)| card(pane, id, face.into(), replaced)
        />
    }
}

#[component]
pub fn Links(pane: MapPane) -> impl IntoView {
    let rows = move || pane.shown.links.get();
    view! { <For each=rows key=|(id, _)| *id children=move |(id, face)| link(id, face.into()) /> }
}

fn card(
    pane: MapPane,
    id: CardId,
    face: RwSignal<CardFace>,
    replaced: Memo<Vec<CardId>>,
) -> impl IntoView {
    let is_new = face.read_untracked().is_new;
    let is_replaced = move || replaced.read().contains(&id);
    let classes = move || {
        let face = face.read();
        let classes = [
            ("map-card", true),
            ("nested", face.is_enclosed),
            ("parent", face.children > 0),
            ("open", face.encloses),
            ("collapsed", face.children > 0 && !face.is_expanded),
            ("root", face.is_root),
            ("ai", face.origin.is_ai()),
            ("ai-nested", face.is_nested_by_ai),
            ("selected", face.is_selected),
            ("lifted", face.is_lifted),
            ("titled", face.is_titled),
            ("edited", face.is_edited),
            ("replaced", is_replaced()),
        ];
        classes.map(|(name, applies)| if applies { name } else { "" }).join(" ")
    };
    // The words change far less often than the place and the selection do.
    let words = Memo::new(move |_| {
        let CardFace { text, origin, marks, children, is_expanded, .. } = &*face.read();
        (text.clone(), origin.clone(), marks.clone(), *children, *is_expanded)
    });
    let head = move || {
        let (text, origin, marks, children, is_expanded) = words.get();
        let toggle = (children > 0).then(|| {
            view! {
                <button
                    class="map-collapse"
                    tabindex="-1"
                    data-grip="collapse"
                    aria-label=t!("map-inside", count = children)
                    aria-expanded=if is_expanded { "true" } else { "false" }
                >
                    {children}
                </button>
            }
        });
        let [nesting, grouping] = marks.labels().map(|label| label.map(|_| badge_origin(label)));
        let has_badges = origin.label.is_some() || nesting.is_some() || grouping.is_some();
        let nesting = nesting.map(|origin| {
            view! {
                <span class="map-mark" data-grip="nesting">
                    <Badge origin />
                </span>
            }
        });
        let grouping = grouping.map(|origin| {
            view! {
                <span class="map-mark">
                    <Badge origin />
                    {grouped_share(&marks)}
                </span>
            }
        });
        view! {
            {marks.role.map(role_label)}
            <p dir="auto">{text.to_string()}</p>
            {marks.lacks_evidence.then(|| view! { <small>{t!("role-lacks-evidence")}</small> })}
            {has_badges
                .then(|| {
                    view! {
                        <div class="map-badges">
                            <Badge origin />
                            {nesting}
                            {grouping}
                        </div>
                    }
                })}
            {translation(text, Beneath::Card)}
            {toggle}
        }
    };
    let carried = move || face.read().is_lifted.then(|| css::moved(pane.shown.carried.get()));
    view! {
        <div
            class=classes
            role="group"
            tabindex="-1"
            aria-roledescription=t!("map-card")
            aria-label=move || words.read().0.to_string()
            aria-current=move || face.read().is_selected.then_some("true")
            data-id=id.to_string()
            data-fresh=is_new.then_some("true")
            data-parent=move || face.read().parent.map(|parent| parent.to_string())
            prop:style=move || css::placed(face.read().rect)
            style:transform=carried
        >
            <div class="map-head">{head}</div>
            {move || {
                is_replaced()
                    .then(|| view! { <span class="map-doomed">{t!("map-replaced")}</span> })
            }}
            <span class="map-port" data-grip="port"></span>
            <span class="map-resizer" data-grip="resizer"></span>
        </div>
    }
}

fn link(id: LinkId, face: RwSignal<LinkFace>) -> impl IntoView {
    let name = move || {
        let LinkFace { from, label, to, .. } = face.get();
        let parts = [&*from, &*label, &*to];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" → ")
    };
    let words = Memo::new(move |_| face.with(|face| (face.label.clone(), face.origin.clone())));
    let label = move || {
        let (label, origin) = words.get();
        view! {
            {(!label.is_empty()).then(|| view! { <span dir="auto">{label.to_string()}</span> })}
            <Badge origin />
        }
    };
    view! {
        <div
            class="map-link"
            class:ai=move || words.read().1.is_ai()
            class:selected=move || face.read().is_selected
            role="group"
            tabindex="-1"
            aria-roledescription=t!("map-link")
            aria-label=name
            data-id=id.to_string()
            data-grip="link"
            style:transform=move || css::moved(face.read().at)
        >
            {label}
        </div>
    }
}
