//! Users' text: decoding it, reading it as XML, and saying what is wrong with it and where.

mod decode;
mod element;
mod report;
mod span;
mod value;
mod xml;

pub use decode::{MAX_TEXT_BYTES, decode, decode_any_size};
pub use element::{Attribute, Element};
pub use report::{Diagnostic, Report, Severity, nearest, printable};
pub use span::{Source, Span};
pub use value::{FromText, keyword, plain_characters};
pub use xml::{MAX_DEPTH, parse_xml, root_name};
