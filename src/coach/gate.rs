//! The ways in: a launch, a sign-in, or in an ungated build neither.

use super::connection::{Connection, Session};
use super::handover::{HandoverDialog, Inbox};
use super::notices::SignIn;
use super::{Coach, wording};
use crate::library::use_library;
use crate::platform::{self, address, sign_in};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::access::{Callback, Grant, Launch};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Connecting,
    Connect,
    App,
}

/// Provides the coach to the app, and in a gated build shows the app only to those who are let in.
#[component]
pub fn Gate(children: ChildrenFn) -> impl IntoView {
    let connection = Coach::provide().connection;
    let (inbox, is_arriving) = (Inbox::restore(use_library()), RwSignal::new(false));
    receive(connection, inbox, is_arriving);
    // A launch into a tab that is already open changes only the fragment.
    platform::listen(&window(), "hashchange", move |_: web_sys::Event| {
        receive(connection, inbox, is_arriving);
    });
    let screen = Memo::new(move |_| match connection.session() {
        _ if is_arriving.get() => Screen::Connecting,
        Session::Anonymous if cfg!(gated) => Screen::Connect,
        _ => Screen::App,
    });
    move || match screen.get() {
        Screen::App => view! { {children()} <HandoverDialog inbox /> }.into_any(),
        screen => view! { <ConnectScreen connection is_waiting={screen == Screen::Connecting} /> }
            .into_any(),
    }
}

/// Redeems whatever the address holds. It is out of the address before any request is made.
fn receive(connection: Connection, inbox: Inbox, is_arriving: RwSignal<bool>) {
    let (grant, callback) = (address::take_grant(), address::take_callback());
    if grant.is_none() && callback.is_none() {
        return;
    }
    is_arriving.set(true);
    spawn_local(async move {
        lazy_task!(
            coach,
            (connection: Connection, inbox: Inbox, grant: Option<Grant>, callback: Option<Callback>)
                => redeem(connection, inbox, grant, callback).await
        )
        .await;
        is_arriving.set(false);
    });
}

async fn redeem(
    connection: Connection,
    inbox: Inbox,
    grant: Option<Grant>,
    callback: Option<Callback>,
) {
    let arrival = match (grant, callback) {
        (Some(grant), _) => sign_in::exchange(grant).await,
        (None, Some(it)) => sign_in::redeem(it).await.map(|token| Launch { token, document: None }),
        (None, None) => return,
    };
    match arrival {
        Ok(Launch { token, document }) => {
            connection.admit(token);
            document.into_iter().for_each(|document| inbox.receive(document));
        }
        Err(denial) => connection.denial.set(Some(denial)),
    }
}

#[component]
fn ConnectScreen(connection: Connection, is_waiting: bool) -> impl IntoView {
    let denial = move || {
        let reason = connection.denial.get().map(wording::denial)?;
        Some(view! { <p class="coach-notice urgent" role="alert">{reason}</p> })
    };
    let invitation = move || {
        view! {
            <p>{t!("connect-pitch")}</p>
            {denial}
            <SignIn />
            <p class="hint">{t!("connect-launcher")}</p>
            <p class="hint">{t!("connect-privacy")}</p>
        }
    };
    view! {
        <main class="connect">
            <h1>{t!("connect-title")}</h1>
            {is_waiting.then(|| view! { <p role="status">{t!("connect-waiting")}</p> })}
            {(!is_waiting).then(invitation)}
        </main>
    }
}
