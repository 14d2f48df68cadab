//! Runs the real binary.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn sweep(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    sweep_in(".", arguments, input)
}

pub fn sweep_in(folder: &str, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sweep"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // It may refuse the input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A folder of this test's own.
pub fn scratch(name: &str) -> String {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
