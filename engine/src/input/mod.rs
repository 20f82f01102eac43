//! What users write: files and settings, read so that every mistake can be pointed at.

mod attachment;
mod decode;
mod error;
pub mod names;
mod parse;
mod source;
mod table;
mod value;

pub use attachment::{Attachment, Open, Opened};
pub use decode::decode;
pub use error::{InputError, check_name, did_you_mean};
pub use source::{MAX_FILE_BYTES, Place, Source};
pub use table::{Key, Table, Value};
