//! Why something could not be read or kept.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{} is from a newer Madang (format {version}), and was left as it is", path.display())]
    Newer { path: PathBuf, version: u32 },
    #[error("{} is damaged, and was left as it is: {detail}", path.display())]
    Damaged { path: PathBuf, detail: String },
    /// The disk is full, the folder is read-only, or the like.
    #[error("cannot use {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

impl StoreError {
    pub fn path(&self) -> &Path {
        match self {
            Self::Newer { path, .. } | Self::Damaged { path, .. } | Self::Io { path, .. } => path,
        }
    }

    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Io { path: path.into(), cause }
    }

    pub(super) fn damaged(path: &Path, detail: impl Display) -> Self {
        Self::Damaged { path: path.into(), detail: detail.to_string() }
    }
}
