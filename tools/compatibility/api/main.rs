//! Clients of the released libraries.

mod clients {
    mod calendar;
    mod hitman;
    mod mastermind;
    mod maze;
    mod portal;
    mod reversi;
    mod search_core;
    mod search_core_json;
    mod supercard;
    mod wordle;
}

/// A file of the folder `stored`.
#[macro_export]
macro_rules! stored {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/stored/", $path))
    };
    (bytes $path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/stored/", $path))
    };
}

type Checked = Result<(), Box<dyn std::error::Error>>;

const ONE: std::num::NonZeroUsize = std::num::NonZeroUsize::MIN;
