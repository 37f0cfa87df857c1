//! The four methods of the `cmake` crate that `clingo-sys` calls, done with a C++ compiler alone, so
//! that this workspace builds on a machine without CMake. It knows clingo 5.6.2 and nothing else.

use std::fs;
use std::path::{Path, PathBuf};

/// Each archive that `clingo-sys` links, and the folders of its sources.
const ARCHIVES: [(&str, &[&str]); 5] = [
    ("potassco", &["clasp/libpotassco/src"]),
    ("reify", &["libreify/src"]),
    ("clasp", &["clasp/src"]),
    ("gringo", &["libgringo/src", "libgringo/gen"]),
    ("clingo", &["libclingo/src"]),
];

const INCLUDES: [&str; 11] = [
    "clasp",
    "clasp/libpotassco",
    "libreify",
    "libgringo",
    "libgringo/gen/src",
    "libclingo",
    "third_party/hopscotch-map/include",
    "third_party/optional/include",
    "third_party/ordered-map/include",
    "third_party/sparse-map/include",
    "third_party/variant/include",
];

const CLASP_SETTINGS: [(&str, &str); 8] = [
    ("@CLASP_VERSION@", "3.3.9"),
    ("@CLASP_VERSION_MAJOR@", "3"),
    ("@CLASP_VERSION_MINOR@", "3"),
    ("@CLASP_VERSION_PATCH@", "9"),
    ("#cmakedefine01 CLASP_HAS_THREADS", "#define CLASP_HAS_THREADS 1"),
    ("@CLASP_USE_STD_VECTOR@", "0"),
    ("@CLASP_DEFINE_ATOMIC@", "namespace mt { using std::atomic; }"),
    ("@CLASP_ATOMIC_TYPE@", "mt::atomic"),
];

/// A build of the clingo sources in one folder.
pub struct Config {
    root: PathBuf,
}

impl Config {
    /// A build of the sources under `root`.
    pub fn new(root: impl AsRef<Path>) -> Self {
        Self { root: root.as_ref().to_owned() }
    }

    /// Ignored.
    pub fn very_verbose(&mut self, _: bool) -> &mut Self {
        self
    }

    /// Ignored: what `clingo-sys` asks for, a static library without scripting, is what is built.
    pub fn define(&mut self, _: &str, _: &str) -> &mut Self {
        self
    }

    /// Compiles the archives into `lib` under the folder that it returns.
    ///
    /// # Panics
    /// Outside a build script, or if the sources are not clingo's or do not compile.
    pub fn build(&mut self) -> PathBuf {
        let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("this runs in a build script"));
        let headers = out.join("include");
        self.fill_in("clasp/clasp/config.h.in", &CLASP_SETTINGS, &headers.join("clasp/config.h"));
        self.fill_in(
            "libgringo/src/input/clingopath.hh.in",
            &[("@CLINGO_CLINGOPATH@", "")],
            &headers.join("input/clingopath.hh"),
        );
        // The tests are too slow with no optimisation at all.
        let level = if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") { 1 } else { 2 };
        let target = std::env::var("TARGET").unwrap_or_default();
        let is_mingw = target.contains("windows-gnu");
        if is_mingw {
            // `clingo-sys` names the C++ library only for Linux and macOS.
            println!("cargo:rustc-link-lib=dylib={}", if target.ends_with("llvm") { "c++" } else { "stdc++" });
        }
        for (archive, folders) in ARCHIVES {
            let mut build = cc::Build::new();
            build.cpp(true).std("c++14").opt_level(level).debug(false).warnings(false).cargo_warnings(false);
            build.define("NDEBUG", None).define("CLINGO_NO_VISIBILITY", None);
            build.define("CLINGO_BUILD_LIBRARY", None).define("CLINGO_MAP_TYPE", "0");
            build.include(&headers).includes(INCLUDES.map(|folder| self.root.join(folder)));
            if build.get_compiler().is_like_msvc() {
                // clingo reports errors by exceptions, and some of its files have too many sections otherwise.
                build.flag("/EHsc").flag("/bigobj");
            } else if is_mingw {
                build.flag("-Wa,-mbig-obj");
            }
            build.files(folders.iter().flat_map(|folder| sources(&self.root.join(folder))));
            build.cargo_metadata(false).out_dir(out.join("lib")).compile(archive);
        }
        out
    }

    fn fill_in(&self, template: &str, settings: &[(&str, &str)], header: &Path) {
        let text = fs::read_to_string(self.root.join(template)).expect("only clingo can be built without CMake");
        let text = settings.iter().fold(text, |text, (blank, value)| text.replace(blank, value));
        header
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(header, text))
            .expect("OUT_DIR can be written");
    }
}

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        let is_source = path.extension().is_some_and(|extension| extension == "cc" || extension == "cpp");
        return is_source.then(|| path.to_owned()).into_iter().collect();
    };
    let mut found: Vec<_> = entries.flatten().flat_map(|entry| sources(&entry.path())).collect();
    found.sort();
    found
}
