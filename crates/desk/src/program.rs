//! A child process, and what Linux says it uses.

use std::fs;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Killed, as by `kill -9`, when dropped.
pub struct Program {
    pub child: Child,
}

impl Program {
    pub fn start(command: &mut Command) -> Result<Self> {
        let started = command.stderr(Stdio::null()).spawn();
        Ok(Self {
            child: started.with_context(|| format!("cannot start {}", command.get_program().display()))?,
        })
    }

    /// A line of `/proc/PID/status`, in MiB: `VmHWM` is the peak resident size and `VmRSS` the present one.
    pub fn memory(&self, name: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find(|line| line.starts_with(name)).context("the program has ended")?;
        Ok(line.split_whitespace().nth(1).context("no figure")?.parse::<f64>()? / 1024.0)
    }

    /// CPU time of the threads now running, in milliseconds.
    pub fn cpu(&self) -> Result<f64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id()))?.flatten();
        let nanos = |line: String| line.split(' ').next()?.parse::<f64>().ok();
        Ok(threads
            .filter_map(|thread| nanos(fs::read_to_string(thread.path().join("schedstat")).ok()?))
            .sum::<f64>()
            / 1e6)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended by itself.
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
