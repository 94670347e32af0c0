//! Taking the terminal over, and giving it back.

use ratatui::DefaultTerminal;
use std::io::{self, IsTerminal};
use std::{env, error, fmt, thread};

/// Why the battle cannot be shown.
#[derive(Debug)]
pub enum Error {
    /// Standard input is a file or a pipe.
    NoKeyboard,
    /// Standard output is a file or a pipe.
    NoScreen,
    /// The terminal cannot move its cursor.
    DumbTerminal,
    /// The terminal failed.
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::NoKeyboard => "standard input is not one",
            Self::NoScreen => "standard output is not one",
            Self::DumbTerminal => "TERM=dumb cannot draw",
            Self::Io(error) => return write!(f, "cannot use the terminal: {error}"),
        };
        write!(f, "`watch` needs a terminal, and {cause}; `plevel compare` plays without one")
    }
}

impl error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The terminal, raw and on its alternate screen until this drops or a thread panics.
#[derive(Debug)]
pub struct Screen {
    pub(super) terminal: DefaultTerminal,
}

impl Screen {
    /// Takes the terminal over, if there is one.
    pub fn open() -> Result<Self, Error> {
        if !io::stdout().is_terminal() {
            return Err(Error::NoScreen);
        }
        if !io::stdin().is_terminal() {
            return Err(Error::NoKeyboard);
        }
        if env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return Err(Error::DumbTerminal);
        }
        let terminal = ratatui::try_init().inspect_err(|_| ratatui::restore())?;
        Ok(Self { terminal })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // ratatui's panic hook has restored it already. A second time would move the cursor back
        // above the panic's message, for the shell to write over.
        if !thread::panicking() {
            ratatui::restore();
        }
    }
}
