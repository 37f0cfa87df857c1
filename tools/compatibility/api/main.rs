//! Clients of the released libraries. `clients` run them, and `surface` names each item with its type.

mod clients {
    mod calendar;
    mod hitman;
    mod mastermind;
    mod maze;
    mod portal;
    mod reversi;
    mod search_core;
    mod supercard;
    mod wordle;
}

/// These are compiled, and never called.
#[allow(dead_code, clippy::type_complexity, clippy::let_unit_value)]
mod surface {
    fn any<T>() -> T {
        unreachable!("the surface is only compiled")
    }

    macro_rules! has {
        ($type:ty: $($bounds:tt)+) => {{
            fn demand<T: $($bounds)+>() {}
            demand::<$type>();
        }};
    }

    mod calendar;
    mod hitman;
    mod mastermind;
    mod maze;
    mod portal;
    mod reversi;
    mod search_core;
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
