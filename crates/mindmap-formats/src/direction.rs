//! Lines of plain text that read correctly in scripts of either direction.

const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

/// "from → label → to", with arrows that point at `to` in whichever direction the line runs.
pub fn link_text(from: &str, label: &str, to: &str) -> String {
    let parts: &[&str] = if label.is_empty() { &[from, to] } else { &[from, label, to] };
    let line = parts.concat();
    parts.join(&separator(arrow(&line), &line))
}

/// "parent › child". The sign mirrors itself in a right-to-left line.
pub fn nesting_text(parent: &str, child: &str) -> String {
    [parent, child].join(&separator('›', &[parent, child].concat()))
}

/// Each way to read `line` as the from, label and to of a [`link_text`], likeliest first.
pub(crate) fn link_readings(line: &str) -> impl Iterator<Item = [&str; 3]> {
    // A right-to-left line may have "→" too: people type it, and older exports have it.
    let separators = [pinned(arrow(line), line), format!(" {} ", arrow(line)), " → ".to_owned()];
    separators.into_iter().filter_map(|separator| {
        let (from, rest) = line.split_once(&separator)?;
        let (label, to) = rest.rsplit_once(&separator).unwrap_or(("", rest));
        Some([from, label, to])
    })
}

/// Whether the first letter belongs to a script that runs from right to left.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    text.chars().find(|letter| letter.is_alphabetic()).is_some_and(runs_right_to_left)
}

fn runs_right_to_left(character: char) -> bool {
    matches!(u32::from(character),
        0x0590..=0x08FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}

fn arrow(line: &str) -> char {
    if is_right_to_left(line) { '←' } else { '→' }
}

/// Between two parts that both run against the line, a bare sign would let them swap places.
fn separator(sign: char, line: &str) -> String {
    let is_mixed = if is_right_to_left(line) {
        line.contains(|letter: char| letter.is_alphabetic() && !runs_right_to_left(letter))
    } else {
        line.contains(runs_right_to_left)
    };
    if is_mixed { pinned(sign, line) } else { format!(" {sign} ") }
}

/// The sign, held in the line's direction by invisible marks. Word does not know the newer isolates.
fn pinned(sign: char, line: &str) -> String {
    let mark = if is_right_to_left(line) { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK };
    format!(" {mark}{sign}{mark} ")
}
