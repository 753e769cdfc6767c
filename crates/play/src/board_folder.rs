//! A folder of board files inside the program, each named by its order and its id, as `07-kitten.txt`.

use include_dir::{Dir, DirEntry};
use llk_engine::BoardFile;

/// Files in the order of their names. None is parsed until it is asked for.
pub(crate) struct BoardFolder(pub Dir<'static>);

impl BoardFolder {
    pub fn len(&self) -> usize {
        self.0.entries().len()
    }

    /// The file's name without its order and its extension.
    pub fn id(&'static self, index: usize) -> &'static str {
        let stem = self.0.entries()[index].path().file_stem().and_then(|stem| stem.to_str());
        stem.and_then(|stem| stem.split_once('-')).expect("built-in boards are named NN-id.txt").1
    }

    pub fn index_of(&'static self, id: &str) -> Option<usize> {
        (0..self.len()).find(|&index| self.id(index) == id)
    }

    pub fn parse(&self, index: usize) -> BoardFile {
        let entry = &self.0.entries()[index];
        let bytes = DirEntry::as_file(entry).expect("the folder holds only files").contents();
        BoardFile::read(bytes).unwrap_or_else(|error| panic!("{}: {error}", entry.path().display()))
    }
}
