//! Keeps one project in memory and its parts on the shelf in step.

use crate::sorted;
use crate::{Listing, NotSaved, ProjectId, ReadError, Shelf, codec};
use mindmap_core::Project;
use std::cmp::Reverse;

/// Plain parts are packed once they hold this many characters.
const SEAL_AT: usize = 16_000;
/// Replaying an edit of the draft shifts all that follows it. A checkpoint is due before opening
/// could have to shift this many bytes.
const MOST_SHIFTED: usize = 256 << 20;

/// Only the tab that holds the project's lock may call [`Self::save`] and [`Self::tidy`].
#[derive(Clone, Debug)]
pub struct Binder {
    id: ProjectId,
    /// The parts that the project in memory was read from or saved to, in order.
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug)]
struct Part {
    saves: Saves,
    entries: usize,
    size: usize,
    is_plain: bool,
}

/// The numbers of the saves that a part covers, `end` excluded.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Saves {
    start: u32,
    end: u32,
}

pub enum Opened {
    Whole(Project, Binder),
    /// What could be read. It has no binder, so nothing can be written over the original.
    Damaged {
        readable: Project,
        lost_saves: usize,
    },
    Newer,
}

impl Binder {
    /// For a project with nothing saved yet.
    pub fn new(id: ProjectId) -> Self {
        Self { id, parts: Vec::new() }
    }

    pub fn open(shelf: &dyn Shelf, id: ProjectId) -> Opened {
        let (mut project, mut binder) = (Project::default(), Self::new(id));
        let lost_saves = binder.read_on(shelf, &mut project);
        project.forget_changes();
        match lost_saves {
            Ok(0) => Opened::Whole(project, binder),
            Ok(lost_saves) => Opened::Damaged { readable: project, lost_saves },
            Err(_) => Opened::Newer,
        }
    }

    pub fn id(&self) -> ProjectId {
        self.id
    }

    pub fn is_saved(&self, project: &Project) -> bool {
        self.saved_entries() == project.journal().len()
    }

    /// Brings a saved `project` up to date with what another tab has added.
    pub fn catch_up(&mut self, shelf: &dyn Shelf, project: &mut Project) -> Result<(), ReadError> {
        let (stored, next) = (self.stored(shelf), self.next_save());
        if stored.iter().any(|saves| saves.start < next && next < saves.end) {
            // Unread saves were packed with read ones, so the only way to them is from the start.
            let (newer, binder) = match Self::open(shelf, self.id) {
                Opened::Whole(project, binder) => (project, binder),
                Opened::Damaged { .. } => return Err(ReadError::Damaged),
                Opened::Newer => return Err(ReadError::Newer),
            };
            project.replace_with(newer);
            *self = binder;
            return Ok(());
        }
        // The other tab may have packed what this one has read, and tidying must know that.
        if self.parts.iter().any(|part| !stored.contains(&part.saves)) {
            let (entries, size) = (self.saved_entries(), size(&self.parts));
            self.parts =
                vec![Part { saves: Saves { start: 0, end: next }, entries, size, is_plain: false }];
        }
        if self.read_on(shelf, project)? == 0 { Ok(()) } else { Err(ReadError::Damaged) }
    }

    /// Appends the entries that are not saved yet, as one part.
    pub fn save(&mut self, shelf: &mut dyn Shelf, project: &Project) -> Result<(), NotSaved> {
        let Some(last) = project.journal()[self.saved_entries()..].last() else { return Ok(()) };
        // If the writer or the browser erased the project meanwhile, a tail alone would be useless.
        let was_erased = Listing::read(shelf, self.id).is_none() && self.stored(shelf).is_empty();
        let (start, first) =
            if was_erased { (0, 0) } else { (self.next_save(), self.saved_entries()) };
        let (saves, entries) =
            (Saves { start, end: self.next_save() + 1 }, &project.journal()[first..]);
        let part = self
            .write(shelf, saves, entries.len(), &codec::plain(entries))
            .or_else(|NotSaved| self.write(shelf, saves, entries.len(), &codec::packed(entries)))?;
        self.parts.retain(|_| !was_erased);
        self.parts.push(part);
        // The work is safe by now, and a stale line in the list is no reason to say otherwise.
        let listing = Listing { title: project.title(), modified: last.at, deleted: false };
        _ = listing.write(shelf, self.id);
        Ok(())
    }

    /// The key and value that [`Self::save`] could not write.
    pub fn unsaved(&self, project: &Project) -> (String, String) {
        let saves = Saves { start: self.next_save(), end: self.next_save() + 1 };
        (self.key(saves), codec::plain(&project.journal()[self.saved_entries()..]))
    }

    /// Packs the tail if it has grown long. Each time that the stored size doubles it writes a
    /// checkpoint instead, which drops old draft edits. Meant for idle moments.
    pub fn tidy(&mut self, shelf: &mut dyn Shelf, project: &Project) -> Result<(), NotSaved> {
        let tail = self.parts.iter().rposition(|part| !part.is_plain).map_or(0, |last| last + 1);
        if size(&self.parts[tail..]) < SEAL_AT || !self.is_saved(project) {
            return Ok(());
        }
        let has_doubled = tail == 0 || size(&self.parts[1..tail]) >= self.parts[0].size;
        let shifted = entries(&self.parts[1..]).saturating_mul(project.draft().len());
        // A checkpoint needs room beside the old parts, which a nearly full shelf may lack.
        if (has_doubled || shifted >= MOST_SHIFTED) && self.merge(shelf, project, 0).is_ok() {
            return Ok(());
        }
        self.merge(shelf, project, tail)
    }

    /// Replaces the parts from `first` on with one packed part.
    fn merge(
        &mut self,
        shelf: &mut dyn Shelf,
        project: &Project,
        first: usize,
    ) -> Result<(), NotSaved> {
        let count = entries(&self.parts[first..]);
        let entries = &project.journal()[self.saved_entries() - count..];
        let value = match first {
            0 => codec::packed(&project.compacted()),
            _ => codec::packed(entries),
        };
        let saves = Saves { start: self.parts[first].saves.start, end: self.next_save() };
        let merged = self.write(shelf, saves, count, &value)?;
        self.parts.splice(first.., [merged]);
        let is_covered =
            |it: &Saves| *it != saves && saves.start <= it.start && it.end <= saves.end;
        for covered in self.stored(shelf).into_iter().filter(is_covered) {
            shelf.remove(&self.key(covered));
        }
        Ok(())
    }

    fn write(
        &self,
        shelf: &mut dyn Shelf,
        saves: Saves,
        entries: usize,
        value: &str,
    ) -> Result<Part, NotSaved> {
        shelf.set(&self.key(saves), value)?;
        Ok(Part { saves, entries, size: value.len(), is_plain: codec::is_plain(value) })
    }

    /// Replays the parts past those already read, and counts the saves that were lost.
    fn read_on(&mut self, shelf: &dyn Shelf, project: &mut Project) -> Result<usize, ReadError> {
        let (mut lost, mut stored_end) = (0, self.next_save());
        for saves in self.stored(shelf) {
            let Some(gap) = saves.start.checked_sub(self.next_save()) else { continue };
            stored_end = stored_end.max(saves.end);
            let value = shelf.get(&self.key(saves)).unwrap_or_default();
            let entries = match codec::decode(&value) {
                // The parts that it was packed from may still be there, and come next.
                Err(ReadError::Damaged) => continue,
                entries => entries?,
            };
            let (size, is_plain) = (value.len(), codec::is_plain(&value));
            self.parts.push(Part { saves, entries: entries.len(), size, is_plain });
            lost += gap as usize + project.replay(entries).min(1);
        }
        Ok(lost + stored_end.saturating_sub(self.next_save()) as usize)
    }

    /// The ranges on the shelf: in order, and the widest first among those with one start.
    fn stored(&self, shelf: &dyn Shelf) -> Vec<Saves> {
        let saves = |key: &String| {
            let (start, end) = ProjectId::split_key(key)?.1.split_once('-')?;
            Some(Saves { start: start.parse().ok()?, end: end.parse().ok()? })
        };
        let is_sound = |saves: &Saves| saves.start < saves.end && saves.end < u32::MAX;
        let keys = self.id.keys(shelf);
        sorted(keys.iter().filter_map(saves).filter(is_sound), |it| (it.start, Reverse(it.end)))
    }

    fn key(&self, Saves { start, end }: Saves) -> String {
        self.id.key(&format!("{start}-{end}"))
    }

    /// How many saves this binder has read or made.
    pub fn next_save(&self) -> u32 {
        self.parts.last().map_or(0, |part| part.saves.end)
    }

    fn saved_entries(&self) -> usize {
        entries(&self.parts)
    }
}

fn entries(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.entries).sum()
}

fn size(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.size).sum()
}
