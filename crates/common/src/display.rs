//! Tables and figures for people.

use std::time::Duration;

use comfy_table::{CellAlignment, Table, presets};
use search_core::guess::Tally;
use thousands::Separable;
use unit_prefix::NumberPrefix;

/// Lays out `rows` under `header`, without a final line end. A title that begins with `>` marks a
/// column of figures, which is set to the right.
pub fn table<Row: IntoIterator<Item = String>>(header: &[&str], rows: impl IntoIterator<Item = Row>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header.iter().map(|title| title.trim_start_matches('>')));
    for row in rows {
        table.add_row(row.into_iter().map(|text| text.replace(char::is_control, " ")));
    }
    for (column, title) in table.column_iter_mut().zip(header) {
        column.set_padding((0, 2));
        if title.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// A whole number with thousands separators.
pub fn count(number: impl TryInto<u64>) -> String {
    number.try_into().unwrap_or(u64::MAX).separate_with_commas()
}

/// A number and its noun, which takes an `s` unless the number is 1.
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = count(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A size in binary units.
pub fn bytes(size: u64) -> String {
    match NumberPrefix::binary(size as f64) {
        NumberPrefix::Standalone(number) => format!("{number:.0} B"),
        NumberPrefix::Prefixed(prefix, number) => format!("{number:.2} {prefix}B"),
    }
}

/// A time to about three digits.
pub fn time(elapsed: Duration) -> String {
    let seconds = elapsed.as_secs_f64();
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 10.0) + usize::from(value < 100.0))
}

/// A cost: whole if it is whole, and otherwise to two decimals, or three if the third is not 0. A step can cost as
/// little as 0.001.
pub fn cost(value: f64) -> String {
    if value.fract() == 0.0 {
        return count(value as u64);
    }
    let text = format!("{value:.3}");
    text.strip_suffix('0').unwrap_or(&text).to_owned()
}

/// The mean guesses of the games won.
pub fn mean(tally: &Tally) -> String {
    if tally.wins() == 0 { "-".to_owned() } else { format!("{:.4}", tally.total() as f64 / tally.wins() as f64) }
}

/// A bar for each number of guesses, and one for the games lost, without a final line end.
pub fn histogram(tally: &Tally) -> String {
    const MAX_BAR_WIDTH: usize = 40;
    let wins = (1..).zip(&tally.histogram).map(|(guesses, &games): (usize, _)| (guesses.to_string(), games));
    let bars: Vec<_> = wins.chain((tally.lost > 0).then(|| ("lost".to_owned(), tally.lost))).collect();
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(0).max(1);
    let line = |(label, games): &(String, usize)| {
        format!("{label:>4} {:>7} {}", count(*games), "█".repeat((games * MAX_BAR_WIDTH).div_ceil(most)))
    };
    bars.iter().map(|bar| line(bar).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_line_up_on_the_right_whatever_the_script() {
        let rows = [["Forlì".to_owned(), count(7)], ["東京".to_owned(), count(12_345)]];
        assert_eq!(table(&["Team", ">Fans"], rows), "Team     Fans\nForlì       7\n東京   12,345");
    }

    #[test]
    fn costs_that_differ_by_the_least_step_print_differently() {
        assert_eq!(
            [1200.0, 2.5, 0.1 + 0.2, 1.001, 1.004, 0.001].map(cost),
            ["1,200", "2.50", "0.30", "1.001", "1.004", "0.001"]
        );
    }

    #[test]
    fn times_keep_three_digits() {
        let shown = [1_234, 56_780, 999_000, 12_340_000, 2_500_000_000].map(|nanos| time(Duration::from_nanos(nanos)));
        assert_eq!(shown, ["1.23 µs", "56.8 µs", "999 µs", "12.3 ms", "2.50 s"]);
    }
}
