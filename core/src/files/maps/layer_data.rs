//! The tiles of a layer or a chunk, however Tiled has packed them.

use std::io::Read;

use base64::Engine as _;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::engine::Fault;
use crate::engine::error::shorten;

/// The number of each of the `count` tiles that `holder` has. No more than that is ever unpacked.
pub(super) fn unpack(
    holder: &Element,
    [encoding, compression]: [&str; 2],
    count: usize,
) -> Result<Vec<u32>, Fault> {
    let malformed = |cause: &str| Fault { code: "malformed", ..Fault::at("", cause) };
    let number = |text: &str| {
        text.trim().parse().map_err(|_| malformed(&format!("{} is no tile", shorten(text.trim()))))
    };
    let tiles: Vec<u32> = match encoding {
        "csv" => holder.text.split(',').take(count + 1).map(number).collect::<Result<_, _>>()?,
        "base64" => {
            let text: String = holder.text.split_whitespace().collect();
            let packed = base64::engine::general_purpose::STANDARD
                .decode(text)
                .map_err(|_| malformed("its data is not Base64"))?;
            let bytes = inflate(&packed, compression, 4 * (count + 1));
            let bytes = bytes.ok_or_else(|| {
                malformed(&format!("its data cannot be unpacked as {}", shorten(compression)))
            })?;
            bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
        }
        "" => {
            let gids = holder.children.iter().map(|tile| tile.attributes.get("gid"));
            gids.map(|gid| gid.map_or(Ok(0), |gid| number(gid))).collect::<Result<_, _>>()?
        }
        other => return Err(malformed(&format!("unknown encoding {}", shorten(other)))),
    };
    match tiles.len() {
        found if found > count => {
            let cause = format_args!("its data unpacks to more than its limit of {count} cells");
            Err(Fault { code: "too_large", ..Fault::at("", cause) })
        }
        found if found < count => {
            Err(malformed(&format!("it has {found} tiles for {count} cells")))
        }
        _ => Ok(tiles),
    }
}

/// The first `most` bytes of what is packed.
fn inflate(packed: &[u8], compression: &str, most: usize) -> Option<Vec<u8>> {
    let reader: Box<dyn Read + '_> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).ok()?),
        _ => return None,
    };
    let mut bytes = Vec::new();
    reader.take(most as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
}
