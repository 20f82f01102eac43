//! `--web`, and what goes with it.

use std::path::PathBuf;

use clap::Args;

use crate::context::Context;
use crate::human::web::Service;

/// Whether and how a page is served.
#[derive(Args, Debug)]
pub struct WebOptions {
    /// Show it in a browser, from a server in this program
    #[arg(long)]
    pub web: bool,
    /// Where the server listens: an address, a port, or both, such as 192.168.1.5:8080
    /// [default: 127.0.0.1, on a free port]
    #[arg(long, value_name = "ADDRESS", requires = "web")]
    listen: Option<String>,
    /// A folder of your own pictures of cards, named by the cards' names or codes
    #[arg(long, value_name = "DIR", requires = "web")]
    pictures: Option<PathBuf>,
}

impl WebOptions {
    /// The service that they ask for.
    pub fn service<'a>(&'a self, context: &'a Context) -> Service<'a> {
        Service { listen: self.listen.as_deref(), pictures: self.pictures.as_deref(), context }
    }
}
