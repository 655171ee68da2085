//! A wrong, damaged or oversized file is refused with its cause.

use crate::support::{import_map, word_file, zip};
use mindmap_core::limits;
use mindmap_formats::import::ImportError::{self, *};
use mindmap_formats::import::{self, FILE_BYTES, UNPACKED_BYTES};

#[track_caller]
fn check(name: &str, file: impl AsRef<[u8]>, cause: ImportError) {
    assert_eq!(import_map(name, file.as_ref()), Err(cause));
}

#[test]
fn a_file_of_the_wrong_kind() {
    check("a.pdf", "%PDF-1.7", NotAMap);
    check("a.docx", "%PDF-1.7", Misnamed);
    check("a.docx", zip(&[("mimetype", b"application/vnd.oasis")]), Misnamed);
    check("a.doc", b"\xD0\xCF\x11\xE0", LockedWord);
    check("a.opml", "<html></html>", Misnamed);
    check("a.mm", "#import <Cocoa/Cocoa.h>", Misnamed);
    check("a.canvas", "- a", Misnamed);
    check("a.json", r#"{"mindmap":1,"projects":[]}"#, Project);
    check("a.txt", b"caf\xE9", NotText);
    check("a.txt", b"\xFF\xFEa\0b", NotText);
    check("a.md", b"PK\x03\x04\0\0", NotText);
    assert_eq!(import::draft("a.opml", b"<opml/>"), Err(NotADraft));
}

#[test]
fn a_file_with_nothing_in_it() {
    for (name, file) in
        [("a.docx", ""), ("a.md", " \n- \n"), ("a.canvas", "{}"), ("a.opml", "<opml/>")]
    {
        check(name, file, Empty);
    }
    assert_eq!(import::draft("a.txt", b" \r\n"), Err(Empty));
}

#[test]
fn a_damaged_file() {
    check("a.canvas", "{\n\"nodes\": [\n{\"id\"\n", Damaged { line: 3 });
    check("a.opml", "<opml><body>\n<outline text='a'/>\n", Damaged { line: 2 });
    check("a.opml", "<opml>\n<outline text=a/></opml>", Damaged { line: 2 });
    check("a.mm", "<map>\n<node>\n</map>", Damaged { line: 3 });
    let word = word_file("<w:p><w:t>a</w:t></w:p>", &[]);
    check("a.docx", &word[..word.len() / 2], DamagedArchive);
    check("a.docx", word_file("<w:p>", &[]), DamagedArchive);
}

#[test]
fn a_file_past_a_limit() {
    check("a.txt", vec![b'a'; FILE_BYTES + 1], TooLarge);
    check("a.txt", "a\n".repeat(limits::CARDS + 1), TooMany);
    assert_eq!(import::draft("a.txt", &vec![b'a'; limits::DRAFT_LENGTH + 1]), Err(TooLong));

    check("a.canvas", format!(r#"{{"nodes":[{}"#, "{},".repeat(1_000_000)), TooMany);

    let stairs = |depth| (0..depth).map(|it| " ".repeat(it) + "a\n").collect::<String>();
    assert!(import_map("a.txt", stairs(limits::DEPTH).as_bytes()).is_ok());
    check("a.txt", stairs(limits::DEPTH + 1), TooDeep);
    check("a.opml", format!("<opml>{}", "<outline text='a'>".repeat(100_000)), TooDeep);
    check("a.mm", format!("<map>{}", "<b>".repeat(100_000)), TooDeep);
    check("a.docx", word_file(&"<w:p>".repeat(100_000), &[]), TooDeep);
    let group = r#"{"type":"group","label":"a","width":9,"height":9}"#;
    check("a.canvas", format!(r#"{{"nodes":[{}]}}"#, [group; 40_000].join(",")), TooDeep);
}

#[test]
fn an_archive_is_never_unpacked_past_the_size_that_it_claims() {
    let file = word_file(&" ".repeat(100_000), &[]);
    let size = ("<w:root><w:body></w:body></w:root>".len() as u32 + 100_000).to_le_bytes();
    for (claim, cause) in [(UNPACKED_BYTES as u32 + 1, UnpacksTooLarge), (10, DamagedArchive)] {
        let mut file = file.clone();
        while let Some(at) = file.windows(4).position(|bytes| bytes == size) {
            file[at..at + 4].copy_from_slice(&claim.to_le_bytes());
        }
        check("a.docx", file, cause);
    }
}
