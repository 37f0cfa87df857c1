//! The harness itself, and what the docs say that needs no executable.

use harness::compatibility::fits;
use harness::docs::{Page, pages, programs};
use harness::in_checkout;
use serde_json::json;

const SOLVERS: [&str; 8] = ["maze", "portal", "mastermind", "hitman", "reversi", "wordle", "supercard", "calendar"];

#[test]
fn a_pattern_allows_additions_and_nothing_else() {
    let pattern = json!({ "steps": 8, "time": "<number>", "path": ["<each>", ["<integer>", "<integer|null>"]] });
    assert!(fits(&pattern, &json!({ "steps": 8, "time": 1, "path": [[0, 1], [2, null]], "new": true })));
    for changed in [
        json!({ "steps": 9, "time": 1, "path": [[0, 1]] }),
        json!({ "steps": 8, "path": [[0, 1]] }),
        json!({ "steps": 8, "time": "1", "path": [[0, 1]] }),
        json!({ "steps": 8, "time": 1, "path": [[0.5, 1]] }),
        json!({ "steps": 8, "time": 1, "path": [] }),
    ] {
        assert!(!fits(&pattern, &changed), "{changed}");
    }
}

fn anchors(text: &str) -> Vec<String> {
    let titles = text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#').trim());
    let is_kept = |character: &char| character.is_alphanumeric() || " -_".contains(*character);
    titles.map(|title| title.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")).collect()
}

#[test]
fn every_link_leads_somewhere() {
    for Page { path, text } in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || anchors(&std::fs::read_to_string(&target).unwrap()).iter().any(|known| known == anchor);
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{}: {link}", path.display());
        }
    }
}

#[test]
fn every_command_is_a_solvers_or_names_a_target_that_exists() {
    for page in pages() {
        for line in page.shell_lines().map(str::to_owned).chain(page.spans().filter(|span| span.starts_with("cargo ")))
        {
            let words: Vec<_> = line.split(' ').collect();
            assert!(programs(&line).all(|name| name == "cargo" || SOLVERS.contains(&name)), "no test runs `{line}`");
            for pair in words.windows(2).filter(|pair| !pair[1].contains("NAME")) {
                let places = match pair[0] {
                    "--path" => vec![pair[1].to_owned()],
                    "--bin" => ["bins/{}", "benches/src/bin/{}"].map(|place| place.replace("{}", pair[1])).into(),
                    "--bench" => vec![format!("benches/benches/{}.rs", pair[1])],
                    "--example" => ["search-core/examples/{}", "search-core/examples/{}.rs", "maze/examples/{}.rs"]
                        .map(|place| format!("crates/{}", place.replace("{}", pair[1])))
                        .into(),
                    _ => continue,
                };
                assert!(places.iter().any(|place| in_checkout(place).exists()), "`{line}`");
            }
        }
    }
}

#[test]
fn every_test_that_a_requirement_names_exists() {
    let text = std::fs::read_to_string(in_checkout("docs/requirements.md")).unwrap();
    let links: Vec<_> =
        text.split("[`").skip(1).filter_map(|rest| rest.split_once(')')?.0.split_once("`](../")).collect();
    assert!(links.len() > 40);
    for (test, file) in links {
        assert!(std::fs::read_to_string(in_checkout(file)).unwrap().contains(&format!("fn {test}(")), "{file}: {test}");
    }
}

/// They are links, which `cargo package` follows, and which a checkout on Windows may not have.
#[test]
#[cfg(unix)]
fn every_published_package_has_the_licences_and_notices() {
    let packages = ["crates", "bins"].into_iter().flat_map(|folder| in_checkout(folder).read_dir().unwrap());
    for package in packages.map(|entry| entry.unwrap().path()) {
        for name in ["LICENSE-MIT", "LICENSE-APACHE", "NOTICE.md"] {
            assert_eq!(
                std::fs::read(package.join(name)).ok(),
                std::fs::read(in_checkout(name)).ok(),
                "{package:?}: {name}"
            );
        }
    }
}
