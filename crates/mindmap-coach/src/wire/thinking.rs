//! Some servers leave a model's thinking at the start of its reply, between tags.

const TAGS: [(&str, &str); 4] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
];

/// The reply alone. It is empty while the thinking, or its opening tag, is still arriving.
pub(super) fn without_thinking(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some((_, close)) = TAGS.iter().find(|(open, _)| rest.starts_with(open)) {
        rest = rest.split_once(close).map_or("", |(_, reply)| reply.trim_start());
    }
    if TAGS.iter().any(|(open, _)| open.starts_with(rest)) {
        return "";
    }
    // A chat template may write the opening tag itself. A tag that is quoted has no line break
    // after it, since JSON escapes those.
    let after_unopened = TAGS.iter().find_map(|(open, close)| {
        let (thinking, reply) = rest.split_once(close)?;
        (reply.starts_with(['\n', '{']) && !thinking.contains(open)).then_some(reply.trim_start())
    });
    after_unopened.unwrap_or(rest)
}
