use mindmap_coach::access::{Callback, Denial, Grant, Launch, Token, Transaction};
use mindmap_coach::{Server, ServerProblem};
use serde_json::json;

const BASE: &str = "https://backend.example/api";

fn parameter(form: &str, name: &str) -> String {
    let query = form.rsplit('?').next().unwrap();
    form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).unwrap().1.into()
}

#[test]
fn a_grant_leaves_the_rest_of_the_fragment_and_cannot_choose_the_backend() {
    let request = |fragment| {
        let (grant, rest) = Grant::take(fragment);
        (grant.map(|grant| grant.exchange_request(BASE)), rest)
    };
    let exchange = Some(Ok(r#"{"grant_id":"wtg_/1"}"#.to_owned()));
    assert_eq!(
        request("part%202&wt_grant=wtg_%2F1&a=b"),
        (exchange.clone(), "part%202&a=b".into())
    );
    assert_eq!(
        request("wt_grant=wtg_%2F1&wt_api=https%3A%2F%2Fbackend.example%2Fapi%2F"),
        (exchange, String::new())
    );
    assert_eq!(
        request("wt_grant=1&wt_api=https://backend.example/api.other").0,
        Some(Err(Denial::ForeignBackend))
    );
    assert_eq!(request("part"), (None, "part".into()));
}

#[test]
fn a_launch_hands_over_its_document_only_with_the_scope_to_read_it() {
    let launch = |scopes| {
        let doc = json!({ "beforeCursor": "One\r", "selectedText": "tw", "afterCursor": "o", "documentLabel": 7 });
        let reply =
            json!({ "access_token": "wtk_1", "expires_in": 3600, "scopes": [scopes], "doc": doc });
        Launch::read(reply.to_string().as_bytes(), BASE, 0).unwrap()
    };
    assert_eq!(launch("doc:read").document.unwrap().text, "One\ntwo");
    assert_eq!(launch("openai:chat").document, None);
    assert_eq!(Launch::read(br#"{"error":"expired"}"#, BASE, 0).unwrap_err(), Denial::GrantRefused);
}

#[test]
fn a_token_goes_only_to_its_issuer_until_it_expires_and_is_never_printed() {
    let token =
        Transaction::read_token(br#"{"access_token":"a.b.c","expires_in":60}"#, BASE, 1_000)
            .unwrap();
    assert_eq!(token.secret_for(BASE, 60_999), Some("a.b.c"));
    assert_eq!(token.secret_for(BASE, 61_000), None);
    assert_eq!(token.secret_for("https://other.example/api", 1_000), None);
    assert!(!format!("{token:?}").contains("a.b.c"));
    assert_eq!(Token::key(" sk-1\n", BASE).secret_for(BASE, u64::MAX), Some("sk-1"));
}

#[test]
fn the_challenge_is_the_hash_of_the_verifier() {
    // The example in RFC 7636, appendix B.
    let stored = json!({ "state": "s", "verifier": "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk", "redirectUri": "https://app.example/", "createdAt": 0 });
    let address =
        serde_json::from_value::<Transaction>(stored).unwrap().authorize_address(BASE, "client");
    assert_eq!(
        parameter(&address, "code_challenge"),
        "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
    );
    assert_eq!(parameter(&address, "resource"), "https://backend.example");
}

#[test]
fn a_callback_counts_only_with_the_state_of_a_recent_sign_in() {
    let begin = || Transaction::new([7; 80], "https://app.example/".into(), 0);
    let state = parameter(&begin().authorize_address(BASE, "client"), "state");
    let redeem = |query: &str, now| {
        begin().token_request(Callback::take(query).unwrap().0, BASE, "client", now)
    };
    assert_eq!(parameter(&redeem(&format!("code=a%2Bb&state={state}"), 1).unwrap(), "code"), "a+b");
    assert_eq!(redeem(&format!("code=a&state={state}"), 600_001), Err(Denial::StrayCallback));
    assert_eq!(redeem("code=a&state=other", 1), Err(Denial::StrayCallback));
    assert_eq!(redeem("error=crafted", 1), Err(Denial::StrayCallback));
    assert_eq!(
        redeem(&format!("error=no&state={state}"), 1),
        Err(Denial::SignInRefused("no".into()))
    );
    assert_eq!(Callback::take("level=3&code=a&state=b&iss=c").unwrap().1, "level=3");
    assert!(Callback::take("state=texas").is_none());
}

#[test]
fn a_servers_address_is_tidied_or_refused() {
    let base = |address: &str| {
        Server { address: address.into(), ..Server::default() }.base().map(str::to_owned)
    };
    for address in
        [" http://host/v1/ ", "http://host/v1/chat/completions", "http://host/v1/responses"]
    {
        assert_eq!(base(address), Ok("http://host/v1".into()));
    }
    for address in
        ["", "host/v1", "http://", "ftp://host", "https://me:secret@host", "https://host?key=1"]
    {
        assert_eq!(base(address), Err(ServerProblem::Address), "{address}");
    }
}
