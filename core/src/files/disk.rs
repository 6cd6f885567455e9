//! Users' files: read within a limit in any usual encoding, and written whole or not at all.

use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::engine::limits::check_bytes;
use crate::engine::printable::printable;
use crate::engine::{Fault, Size};

/// A path as a message shows it.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(Size::FILE.bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unusable("read", &error))?;
    check_bytes(bytes.len())?;
    Ok(bytes)
}

/// Text as editors and spreadsheets save it: UTF-8 or UTF-16, marked or not, else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        (None, _) if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        (None, _) => WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}

/// Writes beside the file and renames, so that a failure leaves the old file as it was.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    use std::io::Write;

    let replace = || -> std::io::Result<()> {
        // Through a link, the file that it points to is the one to replace.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let mut draft =
            tempfile::Builder::new().make_in(folder, |p| std::fs::File::create_new(p))?;
        if let Ok(old) = path.metadata() {
            // A rename would get round what the owner has forbidden, or replace a device.
            if old.permissions().readonly() || !(old.is_file() || old.is_dir()) {
                return Err(std::io::ErrorKind::PermissionDenied.into());
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    replace().map_err(|error| unusable("written", &error))
}

#[cfg(target_family = "wasm")]
pub(crate) fn write(_: &Path, _: &[u8]) -> Result<(), Fault> {
    Err(unusable("written", &std::io::ErrorKind::Unsupported.into()))
}

fn unusable(verb: &str, error: &std::io::Error) -> Fault {
    let cause = match error.kind() {
        std::io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        kind => kind.to_string(),
    };
    Fault { code: "io", ..Fault::at("", format_args!("cannot be {verb}: {cause}")) }
}
