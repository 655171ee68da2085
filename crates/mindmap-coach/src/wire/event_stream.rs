//! Server-sent events, from chunks that may split a line or a character anywhere.

#[derive(Debug, Default)]
pub(super) struct EventStream {
    line: Vec<u8>,
    data: Vec<u8>,
    follows_return: bool,
}

impl EventStream {
    /// The data of each event that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<String> {
        let mut events = Vec::new();
        for &byte in chunk {
            match (std::mem::replace(&mut self.follows_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => events.extend(self.end_line()),
                _ => self.line.push(byte),
            }
        }
        events
    }

    fn end_line(&mut self) -> Option<String> {
        let line = std::mem::take(&mut self.line);
        if let Some(data) = line.strip_prefix(b"data:") {
            self.data.extend(data.iter().chain(b"\n"));
        }
        let is_complete = line.is_empty() && !self.data.is_empty();
        is_complete.then(|| String::from_utf8_lossy(&std::mem::take(&mut self.data)).into_owned())
    }
}
