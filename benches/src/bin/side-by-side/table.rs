//! Timing, and the table of results.

use std::time::Instant;

use comfy_table::{Table, presets};

/// The least seconds that each of `sides` takes. They take turns, so that all meet the same noise.
pub fn quickest<const N: usize>(
    passes: u32,
    mut sides: [&mut dyn FnMut() -> anyhow::Result<()>; N],
) -> anyhow::Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..passes {
        for (side, best) in sides.iter_mut().zip(&mut best) {
            let started = Instant::now();
            side()?;
            *best = best.min(started.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}

/// The least of each figure that `pass` gives.
pub fn least<const N: usize>(
    passes: u32,
    mut pass: impl FnMut() -> anyhow::Result<[f64; N]>,
) -> anyhow::Result<[f64; N]> {
    (0..passes).try_fold([f64::INFINITY; N], |best, _| {
        let figures = pass()?;
        Ok(std::array::from_fn(|at| best[at].min(figures[at])))
    })
}

/// Prints named rows of figures as Markdown, and their geometric means.
pub fn print(header: &[&str], rows: &[(String, Vec<f64>)]) {
    let mean = |column: usize| (rows.iter().map(|(_, row)| row[column].ln()).sum::<f64>() / rows.len() as f64).exp();
    let means = ("geometric mean".to_owned(), (0..header.len() - 1).map(mean).collect());
    print_rows(header, &[rows, &[means]].concat());
}

/// Prints named rows of figures as Markdown.
pub fn print_rows(header: &[&str], rows: &[(String, Vec<f64>)]) {
    let figure = |value: &f64| format!("{value:.*}", if *value < 10.0 { 2 } else { usize::from(*value < 100.0) });
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(header);
    for (name, figures) in rows {
        table.add_row(std::iter::once(name.clone()).chain(figures.iter().map(figure)));
    }
    println!("{table}\n");
}
