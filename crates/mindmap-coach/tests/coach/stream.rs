use crate::support::*;
use mindmap_coach::Transport::{ChatJson, ResponsesTools};
use mindmap_coach::{Cause, Head, Reader, Transport, Usage};
use mindmap_core::{Phase, Reply, ReplyPart};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn read_chunks<'a>(
    transport: Transport,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) -> (String, Result<Reply, Cause>) {
    let mut reader = Reader::new(transport, Head::new(200, |_| None));
    chunks.into_iter().for_each(|chunk| reader.feed(chunk));
    (reader.text().to_owned(), reader.finish().map(|it| it.reply).map_err(|it| it.cause))
}

fn sample() -> String {
    stream(&[reasoning(), message("猫🌍"), card("a", "猫🌍")])
}

#[test]
fn a_stream_split_at_any_byte_reads_the_same() {
    let expected = Reply(vec![
        ReplyPart::Text { text: "猫🌍".into(), phase: None },
        ReplyPart::Call {
            tool: "propose_card".into(), arguments: r#"{"pieces":["猫🌍"]}"#.into()
        },
    ]);
    for line_end in ["\n", "\r\n", "\r"] {
        let bytes = sample().replace('\n', line_end).into_bytes();
        for cut in 0..=bytes.len() {
            let read = read_chunks(ResponsesTools, [&bytes[..cut], &bytes[cut..]]);
            assert_eq!(read, ("猫🌍".to_owned(), Ok(expected.clone())), "cut at {cut}");
        }
        assert_eq!(read_chunks(ResponsesTools, bytes.chunks(1)).1, Ok(expected.clone()));
    }
}

#[test]
fn a_response_that_ends_at_any_earlier_byte_is_a_cut() {
    for (transport, body) in
        [(ResponsesTools, sample()), (ChatJson, reply(ChatJson, &["猫"], "🌍"))]
    {
        for cut in 0..body.len() {
            assert_eq!(
                read_chunks(transport, [&body.as_bytes()[..cut]]).1,
                Err(Cause::Cut),
                "{cut}"
            );
        }
    }
}

#[test]
fn comments_unknown_events_and_whatever_follows_the_end_are_skipped() {
    let noise = ": ping\n\ndata: {\"type\":\"response.new_thing\"}\n\ndata: not json\n\n";
    let late = event(&json!({ "type": "error", "code": "late" })) + "data: [DONE]\n\n";
    let answer =
        read(ResponsesTools, 200, &format!("{noise}{}{late}", stream(&[message("Hi")]))).unwrap();
    assert_eq!(answer.reply.0, [ReplyPart::Text { text: "Hi".into(), phase: None }]);
    assert_eq!(answer.usage, Usage { input: 9, cached: 4, output: 2 });
}

#[test]
fn a_refusal_is_shown_as_text() {
    let refusal = json!({ "type": "message", "phase": "final_answer", "content": [{ "type": "refusal", "refusal": "No." }] });
    let chat = json!({ "choices": [{ "message": { "content": null, "refusal": "No." } }] });
    for (transport, body) in [(ResponsesTools, stream(&[refusal])), (ChatJson, chat.to_string())] {
        let expected = ReplyPart::Text { text: "No.".into(), phase: Some(Phase::FinalAnswer) };
        assert_eq!(read(transport, 200, &body).unwrap().reply.0, [expected]);
    }
}

#[test]
fn chat_json_reads_fenced_json_and_prose_but_never_shows_broken_json() {
    let answer = |text: &str| {
        Ok(Reply(vec![ReplyPart::Text { text: text.into(), phase: Some(Phase::FinalAnswer) }]))
    };
    let check = |content| read_chunks(ChatJson, [completion(content).as_bytes()]).1;
    assert_eq!(check("```json\n{\"calls\":[],\"reply\":\"Why?\"}\n```"), answer("Why?"));
    assert_eq!(check("Why?"), answer("Why?"));
    for broken in [r#"{"calls":[{"tool":"#, r#"So: {"reply":"Wh"#, r#"{"answer":1}"#] {
        assert_eq!(check(broken), Err(Cause::Unreadable));
    }
}

#[test]
fn chat_json_shows_its_reply_as_it_grows_and_counts_only_once_finished() {
    let content = r#"<think>"reply":"No"</think>{"calls":[], "reply": "\"猫\"\n\ud83c\udf0d?"}"#;
    let expected = "\"猫\"\n🌍?";
    let pieces = completion_pieces(content);
    let mut reader = Reader::new(ChatJson, Head::new(200, |_| None));
    let mut shown = Vec::new();
    for byte in pieces.as_bytes().chunks(1) {
        reader.feed(byte);
        shown.push(reader.text().to_owned());
    }
    shown.dedup();
    assert_eq!(shown.len(), expected.chars().count() + 1);
    assert!(shown.iter().all(|text| expected.starts_with(text)));
    assert_eq!(reader.finish().unwrap_err().cause, Cause::Cut);

    let end = |last: Value| read(ChatJson, 200, &format!("{pieces}data: {last}\n\n"));
    let finish = |reason| json!({ "choices": [{ "finish_reason": reason }] });
    assert_eq!(end(finish("stop")).unwrap().text(), expected);
    assert_eq!(end(finish("length")).unwrap_err().cause, Cause::Incomplete);
    assert_eq!(end(json!({ "error": { "code": 429 } })).unwrap_err().cause, Cause::Busy);

    let mut reader = Reader::of_content();
    reader.feed(content.as_bytes());
    assert_eq!(reader.finish().unwrap().text(), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_response_never_panics_and_reads_the_same_in_any_chunks(
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, prop::collection::vec(any::<u8>(), 0..4)), 0..6),
        chunk in 1..64_usize,
    ) {
        for (transport, body) in [(ResponsesTools, sample()), (ChatJson, reply(ChatJson, &["猫"], "🌍"))] {
            let mut bytes = body.into_bytes();
            for (at, removed, inserted) in &damage {
                let start = at.index(bytes.len());
                bytes.splice(start..(start + removed).min(bytes.len()), inserted.iter().copied());
            }
            prop_assert_eq!(read_chunks(transport, bytes.chunks(chunk)), read_chunks(transport, [&bytes[..]]));
        }
    }
}
