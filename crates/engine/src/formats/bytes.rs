//! A cursor over a binary file. Every number is big-endian, and running out is a cut file.

use super::FileError;
use crate::{Coord, Layout, LayoutError, Size, grid::Grid};

pub type Result<T> = std::result::Result<T, FileError>;

#[derive(Clone, Copy)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(FileError::Cut)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().map_err(|_| FileError::Cut)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i32> {
        self.array().map(i16::from_be_bytes).map(i32::from)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Up to a zero byte, which is passed over.
    pub fn until_zero(&mut self) -> Result<&'a [u8]> {
        let text = self.take(self.0.iter().position(|&byte| byte == 0).ok_or(FileError::Cut)?)?;
        self.u8().map(|_| text)
    }

    /// As many bytes as the first says.
    pub fn counted(&mut self) -> Result<&'a [u8]> {
        let count = self.u8()?;
        self.take(count.into())
    }

    /// A width, a height, a mine count, and a column and a row for each mine.
    pub fn layout(&mut self, counted_from: u8) -> Result<Layout> {
        let [width, height] = self.array()?;
        let (size, mines) = (size(width, height)?, self.u16()?);
        self.mines(size, mines, |[x, y]| {
            Coord::new(x.wrapping_sub(counted_from), y.wrapping_sub(counted_from))
        })
    }

    /// Two bytes for each of `count` mines.
    pub fn mines(
        &mut self,
        size: Size,
        count: u16,
        cell: impl Fn([u8; 2]) -> Coord,
    ) -> Result<Layout> {
        let mut taken = Grid::filled(size, false);
        let mut mines = Vec::new();
        for _ in 0..count {
            let mine = cell(self.array()?);
            if !size.contains(mine) || std::mem::replace(&mut taken[mine], true) {
                return Err(FileError::Mines);
            }
            mines.push(mine);
        }
        Ok(Layout::from_mines(size, mines.into_iter())?)
    }
}

pub fn size(width: u8, height: u8) -> Result<Size> {
    Ok(Size::new(width, height).ok_or(LayoutError::Empty)?)
}

/// Where `wanted` first starts in `bytes`.
pub fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
