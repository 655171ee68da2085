//! Rows found by id in constant time, and listed in id order.

use crate::ids::Id;
use crate::{EditError, limits};
use std::marker::PhantomData;

#[derive(Clone, Debug)]
pub(crate) struct Table<I, T> {
    /// Never shrinks, so the id of a removed row is not handed out again.
    slots: Vec<Option<Box<T>>>,
    len: usize,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { slots: Vec::from([None]), len: 0, id: PhantomData }
    }
}

impl<I: Id + PartialEq, T: PartialEq> PartialEq for Table<I, T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<I: Id, T> Table<I, T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn next_id(&self) -> I {
        I::from_number(self.slots.len() as u32)
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.slots.get(id.number() as usize)?.as_deref()
    }

    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.slots.get_mut(id.number() as usize)?.as_deref_mut()
    }

    /// Fails, and changes nothing, if the id is taken or could never have been handed out.
    pub fn insert(&mut self, id: I, row: T) -> Result<(), EditError> {
        if !(1..=limits::HIGHEST_ID).contains(&id.number()) || self.get(id).is_some() {
            return Err(EditError::Conflict);
        }
        let index = id.number() as usize;
        if index >= self.slots.len() {
            self.slots.resize_with(index + 1, || None);
        }
        self.slots[index] = Some(Box::new(row));
        self.len += 1;
        Ok(())
    }

    pub fn remove(&mut self, id: I) -> Option<T> {
        let row = self.slots.get_mut(id.number() as usize)?.take()?;
        self.len -= 1;
        Some(*row)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> {
        let rows = self.slots.iter().enumerate();
        rows.filter_map(|(index, slot)| Some((I::from_number(index as u32), slot.as_deref()?)))
    }
}
