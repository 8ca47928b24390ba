//! The kinds of file that people bring and the game does not read.

use super::{AssetKind, FileName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Picture,
    Drawing,
    Atlas,
    Sound,
    Archive,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("it is {what}, which the game does not read; {}", medium.remedy())]
pub struct Foreign {
    what: &'static str,
    pub medium: Medium,
}

const KINDS: [(&[&str], &str, Medium); 22] = [
    (&["gif"], "a GIF picture", Medium::Picture),
    (&["webp"], "a WebP picture", Medium::Picture),
    (&["bmp"], "a BMP picture", Medium::Picture),
    (&["tga"], "a TGA picture", Medium::Picture),
    (&["tif", "tiff"], "a TIFF picture", Medium::Picture),
    (&["avif", "heic", "heif", "jxl"], "an AVIF, HEIF or JPEG XL picture", Medium::Picture),
    (&["dds", "ktx", "ktx2", "pvr", "qoi", "pcx", "ico"], "a texture or an icon", Medium::Picture),
    (&["psd", "xcf", "kra", "ora", "clip", "pdn", "afphoto"], "a paint program's document", Medium::Picture),
    (&["ase", "aseprite"], "an Aseprite document", Medium::Atlas),
    (&["plist", "atlas", "tps", "tpsheet"], "an atlas for another engine", Medium::Atlas),
    (&["svgz"], "a compressed SVG", Medium::Drawing),
    (&["ai", "afdesign", "fig", "sketch", "cdr"], "a drawing program's document", Medium::Drawing),
    (&["pdf", "eps"], "a PDF or EPS drawing", Medium::Drawing),
    (&["m4a", "aac", "mp4"], "an AAC or MPEG-4 recording", Medium::Sound),
    (&["opus", "webm", "weba"], "an Opus or WebM recording", Medium::Sound),
    (&["aif", "aiff", "caf", "au"], "an AIFF, CAF or AU recording", Medium::Sound),
    (&["wma"], "a Windows Media recording", Medium::Sound),
    (&["mid", "midi"], "a MIDI song", Medium::Sound),
    (&["mod", "xm", "it", "s3m"], "a tracker module", Medium::Sound),
    (&["rar"], "a RAR archive", Medium::Archive),
    (&["7z"], "a 7-Zip archive", Medium::Archive),
    (&["tar", "tgz", "gz", "xz", "bz2", "zst"], "a tar archive", Medium::Archive),
];

impl Foreign {
    pub fn of(name: &FileName) -> Option<Self> {
        let known =
            KINDS.iter().find(|(extensions, ..)| extensions.iter().any(|end| name.has_extension(end)));
        known.map(|&(_, what, medium)| Self { what, medium })
    }

    /// Whether it would be an asset of this kind, once converted.
    pub fn is_meant_as(self, kind: AssetKind) -> bool {
        match self.medium {
            Medium::Sound => matches!(kind, AssetKind::Music | AssetKind::Sound),
            Medium::Archive => false,
            _ => matches!(kind, AssetKind::Sprite | AssetKind::Background),
        }
    }
}

impl Medium {
    fn remedy(self) -> &'static str {
        match self {
            Self::Picture => "convert it to PNG",
            Self::Drawing => "export it as plain SVG",
            Self::Atlas => "export it as a PNG sheet with JSON data",
            Self::Sound => "convert it to Ogg Vorbis, MP3, FLAC or WAV",
            Self::Archive => "unpack it, or make it a zip",
        }
    }
}
