//! Any [`Game`] as an object that deals in bytes, for the list of games.

use std::path::{Path, PathBuf};

use super::board::Typed;
use super::{Board, Checked, ContentError, Game, Info, Request};
use crate::round::{Illegal, MAX_SETUP_BYTES, Rules, Run, Setup};
use crate::term::{catalogue, t};

catalogue! {
    SETUP_TOO_LARGE = "the round is larger than the limit of {mib} MiB",
        "라운드가 {mib} MiB 제한보다 큽니다";
    UNPLAYABLE = "cannot be played: {cause}", "플레이할 수 없습니다: {cause}";
}

/// A round as it travels.
#[derive(Clone, Debug)]
pub struct Dealt {
    pub setup: Setup,
    pub topic: Option<String>,
}

pub trait AnyGame: Sync {
    fn info(&self) -> &'static Info;
    fn tag(&self) -> &'static str;
    /// Makes a round from `file`, or from built-in content.
    fn deal(&self, file: Option<&Path>, request: &Request) -> Result<Dealt, ContentError>;
    fn check_file(&self, file: &Path) -> Result<Checked, ContentError>;
    fn files_used_by(&self, file: &Path) -> Vec<PathBuf>;
    fn open(&self, setup: &Setup) -> Result<Box<dyn Board>, Illegal>;
}

/// Games are unit structs, whose addresses tell nothing, so they compare by their tags.
impl PartialEq for dyn AnyGame + '_ {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl<G: Game + Sync> AnyGame for G {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn tag(&self) -> &'static str {
        G::Rules::TAG
    }

    fn deal(&self, file: Option<&Path>, request: &Request) -> Result<Dealt, ContentError> {
        let prepared = match file {
            Some(file) => G::load(file, request)?,
            None => G::generate(request)?,
        };
        let setup = Setup::new::<G::Rules>(&prepared.setup, prepared.limit);
        if setup.body.len() > MAX_SETUP_BYTES {
            return Err(ContentError::new(t!(SETUP_TOO_LARGE, mib = MAX_SETUP_BYTES >> 20)));
        }
        // Whatever a guest would refuse is refused here, where the file can still be named.
        self.open(&setup).map_err(|cause| ContentError::new(t!(UNPLAYABLE, cause = cause)))?;
        Ok(Dealt { setup, topic: prepared.topic })
    }

    fn check_file(&self, file: &Path) -> Result<Checked, ContentError> {
        G::check(file)
    }

    fn files_used_by(&self, file: &Path) -> Vec<PathBuf> {
        G::companions(file)
    }

    fn open(&self, setup: &Setup) -> Result<Box<dyn Board>, Illegal> {
        Ok(Box::new(Typed::<G>::new(Run::open(setup)?)))
    }
}
