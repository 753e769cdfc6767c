//! A folder on a desktop. Reading creates nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use super::{Backend, fingerprint};
use crate::MAX_DOCUMENT_BYTES;

/// The lock admits one writer, so one name serves every write, and kills leave no pile of them.
const TEMPORARY: &str = "writing.tmp";

pub struct Files(pub PathBuf);

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

impl Backend for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        let Some(metadata) = unless_absent(path.metadata())? else { return Ok(None) };
        // Whatever else stands in a document's place reads as an empty, and so damaged, one.
        if !metadata.is_file() {
            return Ok(Some(Vec::new()));
        }
        let Some(file) = unless_absent(File::open(path))? else { return Ok(None) };
        let past_limit = MAX_DOCUMENT_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(metadata.len().min(past_limit) as usize);
        file.take(past_limit).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        let temporary = folder.join(TEMPORARY);
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
        }
        let mut file = File::create(&temporary)?;
        if let Err(error) =
            file.write_all(bytes).and_then(|()| if durable { file.sync_all() } else { Ok(()) })
        {
            // Gives back the room, which a smaller document may fit.
            file.set_len(0).ok();
            return Err(error);
        }
        drop(file);
        fs::rename(&temporary, &path)?;
        if durable {
            // Not every system can sync a folder, and the file is in place either way.
            File::open(folder).and_then(|folder| folder.sync_all()).ok();
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_absent(fs::read_dir(self.0.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().to_string_lossy()))).collect()
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        let metadata = self.0.join(name).symlink_metadata().ok()?;
        Some(fingerprint((metadata.len(), metadata.modified().ok())))
    }

    fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().write(true).create(true).truncate(false).open(self.0.join("lock"))?;
        file.lock()?;
        Ok(Some(file))
    }
}
