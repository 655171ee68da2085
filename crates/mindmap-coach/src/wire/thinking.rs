//! Some servers leave a model's thinking at the start of its reply, between tags.

const TAGS: [(&str, &str); 4] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
];

/// A tag and the character after it fit in this many bytes.
const TAG_REACH: usize = 16;

/// A reply that is still arriving. It is read again from the start only at a closing tag.
#[derive(Debug, Default)]
pub(super) struct ArrivingText {
    whole: String,
    /// The length of the reply, which ends the text.
    reply_length: usize,
    is_thinking: bool,
}

impl ArrivingText {
    pub fn reply(&self) -> &str {
        &self.whole[self.whole.len() - self.reply_length..]
    }

    pub fn is_empty(&self) -> bool {
        self.whole.is_empty()
    }

    pub fn push(&mut self, more: &str) {
        let new_from = self.whole.len().saturating_sub(TAG_REACH);
        self.whole += more;
        let new = String::from_utf8_lossy(&self.whole.as_bytes()[new_from..]);
        let has_closing_tag = TAGS.iter().any(|(_, close)| new.contains(close));
        let may_open_tag = !self.is_thinking && self.reply_length < TAG_REACH;
        if has_closing_tag || may_open_tag {
            let reply = after_thinking(&self.whole);
            self.is_thinking = reply.is_none();
            self.reply_length = reply.map_or(0, str::len);
        } else if !self.is_thinking {
            self.reply_length += more.len();
        }
    }
}

/// The reply alone. It is empty while the thinking, or its opening tag, is still arriving.
pub(super) fn without_thinking(text: &str) -> &str {
    after_thinking(text).unwrap_or_default()
}

/// `None` while a tag is open.
fn after_thinking(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    while let Some((_, close)) = TAGS.iter().find(|(open, _)| rest.starts_with(open)) {
        rest = rest.split_once(close)?.1.trim_start();
    }
    if TAGS.iter().any(|(open, _)| open.starts_with(rest)) {
        return Some("");
    }
    // A chat template may write the opening tag itself. A tag that is quoted has no line break
    // after it, since JSON escapes those.
    let after_unopened = TAGS.iter().find_map(|(open, close)| {
        let (thinking, reply) = rest.split_once(close)?;
        (reply.starts_with(['\n', '{']) && !thinking.contains(open)).then_some(reply.trim_start())
    });
    Some(after_unopened.unwrap_or(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_the_same_however_it_arrives() {
        let long = "a thought that goes on for rather a long while";
        for text in [
            format!("<think>{long}</think>\n\n<thought>é</thought> Why {long}?"),
            format!("{long}</think>\n  Why {long} </think> then?"),
            format!("  {long} [/b] {long}"),
        ] {
            let mut arriving = ArrivingText::default();
            for (offset, character) in text.char_indices() {
                arriving.push(character.encode_utf8(&mut [0; 4]));
                let so_far = &text[..offset + character.len_utf8()];
                assert_eq!(arriving.reply(), without_thinking(so_far), "{so_far}");
            }
        }
    }
}
