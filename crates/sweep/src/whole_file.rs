//! Writes a file whole or not at all.

use std::{
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Write},
    path::Path,
};

/// Writes a temporary file beside `path` and renames it, so that a failure leaves `path` as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing to its file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = match fs::metadata(&path) {
        // A rename would replace a pipe or a device, where the user means to write to it.
        Ok(old) if !old.is_file() => return fs::write(&path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old.permissions()),
        Err(_) => None,
    };
    let suffix = getrandom::u32().unwrap_or_else(|_| std::process::id());
    let temporary = path.with_file_name(format!(".sweep-{suffix:08x}.tmp"));
    let file = File::create_new(&temporary)?;
    fill(file, bytes, permissions).and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

fn fill(mut file: File, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    file.sync_all()
}
