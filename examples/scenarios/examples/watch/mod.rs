//! What `scanner` and `monster` use to learn that their file was saved.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// Notices a save by polling, which also works for editors that replace the file.
pub struct Watch<'a> {
    pub file: &'a Path,
    loaded: Stamp,
    last_seen: Stamp,
}

type Stamp = Option<(SystemTime, u64)>;

impl<'a> Watch<'a> {
    pub fn new(file: &'a Path) -> Self {
        let stamp = Self::stamp(file);
        Self { file, loaded: stamp, last_seen: stamp }
    }

    /// Waits for two polls to agree, so that a half-written file is not read.
    pub fn was_saved(&mut self) -> bool {
        let stamp = Self::stamp(self.file);
        let settled = std::mem::replace(&mut self.last_seen, stamp) == stamp;
        settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }

    fn stamp(file: &Path) -> Stamp {
        fs::metadata(file).and_then(|facts| Ok((facts.modified()?, facts.len()))).ok()
    }
}
