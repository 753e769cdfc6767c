//! Reading the files named on the command line, and answering for each in turn.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use llk_engine::MAX_FILE_BYTES;
use serde::Serialize;

use crate::output::{Output, Report, Status, harmless};

fn is_stdin(path: &Path) -> bool {
    path == "-"
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// Stops one byte past `limit`, which is enough to refuse a file, even an endless one.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct Files<'a> {
    paths: &'a [PathBuf],
    limit: usize,
    progress: ProgressBar,
}

impl<'a> Files<'a> {
    /// Files of at most `limit` bytes.
    pub fn new(paths: &'a [PathBuf], limit: usize) -> Self {
        Self { paths, limit, progress: ProgressBar::hidden() }
    }

    pub fn boards(paths: &'a [PathBuf]) -> Self {
        Self::new(paths, MAX_FILE_BYTES)
    }

    /// Shows a bar if standard error is a terminal, unless a board may be being typed there.
    pub fn with_progress(self) -> Self {
        if self.paths.iter().any(|path| is_stdin(path)) {
            return self;
        }
        let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} {elapsed}");
        let progress = ProgressBar::new(self.paths.len() as u64)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        Self { progress, ..self }
    }

    /// Prints each file's answer in order. A bad file is named, and the rest are still answered.
    pub fn answer<R: Report>(self, out: &mut Output, ask: impl Fn(&[u8]) -> Result<R>) -> Result<()> {
        for path in self.paths {
            let answer = read(path, self.limit).map_err(Into::into).and_then(|bytes| ask(&bytes));
            self.progress.inc(1);
            self.progress.suspend(|| match answer {
                Ok(report) => out.print(&OfFile {
                    file: &path.to_string_lossy(),
                    one_of_many: self.paths.len() > 1,
                    report,
                }),
                Err(error) => {
                    out.complain(Status::BadInput, &format!("{}: {error:#}", name(path)));
                    Ok(())
                }
            })?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct OfFile<'a, R> {
    file: &'a str,
    #[serde(skip)]
    one_of_many: bool,
    #[serde(flatten)]
    report: R,
}

impl<R: Report> Report for OfFile<'_, R> {
    fn text(&self, on_terminal: bool) -> String {
        let text = self.report.text(on_terminal);
        if self.one_of_many { format!("{}: {text}", harmless(self.file)) } else { text }
    }

    fn status(&self) -> Status {
        self.report.status()
    }
}
