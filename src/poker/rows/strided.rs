//! Rows of integers of any width and byte order, anywhere in a block of memory.

use std::ops::Range;

use super::Rows;

/// One dimension of an array.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// How many items lie along it.
    pub length: usize,
    /// The bytes from one to the next.
    pub stride: isize,
}

/// How an id is stored. The sign is not needed: read without it, a negative number is too large.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    /// 1, 2, 4 or 8.
    pub bytes: usize,
    /// Whether the most significant comes first.
    pub big_endian: bool,
}

/// An array as NumPy describes one. It is copied a few rows at a time, never whole.
#[derive(Clone, Debug)]
pub struct Strided<'a> {
    memory: &'a [u8],
    integer: Integer,
    /// Where the first id is.
    start: isize,
    outer: Vec<Axis>,
    /// The axis along which rows follow each other.
    inner: Axis,
    cards: Axis,
}

impl<'a> Strided<'a> {
    /// `memory` starts at the id with the lowest address. Rows are counted along
    /// `axes`, the last one fastest.
    pub fn new(memory: &'a [u8], integer: Integer, axes: &[Axis], cards: Axis) -> Self {
        let back = |axis: &Axis| axis.length.saturating_sub(1) as isize * (-axis.stride).max(0);
        let start = axes.iter().chain([&cards]).map(back).sum();
        let mut outer: Vec<Axis> = Vec::new();
        for &axis in axes.iter().filter(|axis| axis.length != 1) {
            match outer.last_mut() {
                Some(last) if last.stride == axis.stride * axis.length as isize => {
                    *last = Axis { length: last.length * axis.length, ..axis };
                }
                _ => outer.push(axis),
            }
        }
        let inner = outer.pop().unwrap_or(Axis { length: 1, stride: 0 });
        Self { memory, integer, start, outer, inner, cards }
    }

    fn offset(&self, mut row: usize) -> isize {
        let axes = self.outer.iter().chain([&self.inner]).rev();
        axes.fold(self.start, |offset, axis| {
            let index = row % axis.length;
            row /= axis.length;
            offset + index as isize * axis.stride
        })
    }

    /// Copies rows that follow each other along the inner axis.
    fn copy(&self, offset: isize, ids: &mut [u8]) {
        macro_rules! copy {
            ($($bytes:literal => $integer:ty),+) => {
                match (self.integer.bytes, self.integer.big_endian) {
                    $(($bytes, false) => self.copy_as(offset, ids, |bytes| <$integer>::from_le_bytes(bytes).into()),
                    ($bytes, true) => self.copy_as(offset, ids, |bytes| <$integer>::from_be_bytes(bytes).into()),)+
                    (bytes, _) => panic!("an integer has 1, 2, 4 or 8 bytes, not {bytes}"),
                }
            };
        }
        copy!(1 => u8, 2 => u16, 4 => u32, 8 => u64);
    }

    fn copy_as<const BYTES: usize>(
        &self,
        offset: isize,
        ids: &mut [u8],
        value: impl Fn([u8; BYTES]) -> u64,
    ) {
        // Cutting a number to a byte is quicker than capping it, and nearly always the same.
        let mut all_bits = 0;
        self.each(offset, ids, |bytes| {
            all_bits |= value(bytes);
            value(bytes) as u8
        });
        if all_bits > u8::MAX.into() {
            self.each(offset, ids, |bytes| value(bytes).try_into().unwrap_or(u8::MAX));
        }
    }

    #[inline(always)]
    fn each<const BYTES: usize>(
        &self,
        offset: isize,
        ids: &mut [u8],
        mut narrow: impl FnMut([u8; BYTES]) -> u8,
    ) {
        let Axis { length: cards, stride } = self.cards;
        let from = |offset: isize| self.memory[offset as usize..].as_chunks::<BYTES>().0;
        if self.is_packed() {
            return ids.iter_mut().zip(from(offset)).for_each(|(id, &bytes)| *id = narrow(bytes));
        }
        if stride == BYTES as isize {
            let row = |index: usize| from(offset + index as isize * self.inner.stride);
            return match cards {
                5 => by_rows::<5, BYTES>(ids, row, narrow),
                6 => by_rows::<6, BYTES>(ids, row, narrow),
                _ => by_rows::<7, BYTES>(ids, row, narrow),
            };
        }
        for card in 0..cards {
            let (top, rows) = (offset + card as isize * stride, ids.chunks_exact_mut(cards));
            if self.inner.stride == BYTES as isize {
                rows.zip(from(top)).for_each(|(row, &bytes)| row[card] = narrow(bytes));
            } else {
                let at = |index: usize| from(top + index as isize * self.inner.stride)[0];
                rows.enumerate().for_each(|(index, row)| row[card] = narrow(at(index)));
            }
        }
    }

    /// Whether the rows along the inner axis lie end to end.
    fn is_packed(&self) -> bool {
        let bytes = self.integer.bytes as isize;
        self.cards.stride == bytes && self.inner.stride == bytes * self.cards.length as isize
    }
}

/// With its length known, a row is copied without a loop.
#[inline(always)]
fn by_rows<'a, const CARDS: usize, const BYTES: usize>(
    ids: &mut [u8],
    row: impl Fn(usize) -> &'a [[u8; BYTES]],
    mut narrow: impl FnMut([u8; BYTES]) -> u8,
) {
    for (index, ids) in ids.as_chunks_mut::<CARDS>().0.iter_mut().enumerate() {
        let row = &row(index)[..CARDS];
        *ids = std::array::from_fn(|card| narrow(row[card]));
    }
}

impl Rows for Strided<'_> {
    fn cards(&self) -> usize {
        self.cards.length
    }

    fn read<'a>(&'a self, mut rows: Range<usize>, spare: &'a mut Vec<u8>) -> &'a [u8] {
        spare.resize(rows.len() * self.cards.length, 0);
        let mut rest = &mut spare[..];
        while !rows.is_empty() {
            let count = (self.inner.length - rows.start % self.inner.length).min(rows.len());
            let run;
            (run, rest) = rest.split_at_mut(count * self.cards.length);
            self.copy(self.offset(rows.start), run);
            rows.start += count;
        }
        spare
    }
}
