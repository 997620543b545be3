//! Draws a sweep as an SVG picture: the time of a case against N, both on log scales.
//!
//! It has its own white ground, so it can be read on a dark page. Lines differ in dashes and shapes
//! as well as in colour, so it can be read in grey.

use crate::cli::figures::log10;
use crate::cli::time::summary::Point;
use crate::listing::Listed;
use crate::wording::spell_limit;

/// The edges of the area inside the axes, in pixels.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 550.0;
const TOP: f64 = 44.0;
const LEAST_HEIGHT: f64 = 340.0;
/// The room below it, for the labels of N.
const FOOT: f64 = 56.0;
/// Where a solver's name starts. A sample of its line stands before that.
const NAME_LEFT: f64 = RIGHT + 62.0;
const NAME_HEIGHT: f64 = 18.0;
const LETTER_WIDTH: f64 = 8.0;
const MAX_NAME: usize = 48;
const MAX_TICKS: i32 = 10;

/// People who cannot tell red from green can tell these apart. They are after Okabe and Ito.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#222", "#cc79a7", "#b88000", "#3a9ad0"];
const DASHES: [&str; 3] = ["none", "8 4", "2 3"];
/// A circle, a square, a triangle and a diamond, each drawn from its centre.
const SHAPES: [&str; 4] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5l4.5 8h-9z",
    "m0-5l5 5l-5 5l-5-5z",
];

pub struct Curve {
    pub name: String,
    pub points: Vec<Point>,
}

/// An axis that runs between two powers of ten.
struct Scale {
    least_power: i32,
    most_power: i32,
    /// The pixels of its two ends.
    start: f64,
    end: f64,
}

impl Scale {
    fn holding(values: &[f64], start: f64, end: f64) -> Scale {
        let logs = || values.iter().map(|&value| log10(value));
        let least_power = logs().map(floor).min().unwrap_or(0);
        let most_power = logs().map(|log| -floor(-log)).max().unwrap_or(0).max(least_power + 1);
        Scale { least_power, most_power, start, end }
    }

    fn pixel(&self, log: f64) -> f64 {
        let share =
            (log - f64::from(self.least_power)) / f64::from(self.most_power - self.least_power);
        self.start + share * (self.end - self.start)
    }

    /// The powers that get a label, each with its pixel.
    fn ticks(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        let step = 1 + (self.most_power - self.least_power) / MAX_TICKS;
        let powers = (self.least_power..=self.most_power).step_by(step as usize);
        powers.map(|power| (power, self.pixel(power.into())))
    }
}

pub fn svg(curves: &[Curve], title: &str) -> String {
    let bottom = TOP + LEAST_HEIGHT.max(NAME_HEIGHT * curves.len() as f64);
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let sizes = Scale::holding(&points().map(|it| it.size as f64).listed(), LEFT, RIGHT);
    let times = Scale::holding(&points().map(|it| it.seconds).listed(), bottom, TOP);
    let longest = curves.iter().map(|it| shortened(&it.name).chars().count()).max().unwrap_or(0);
    let (width, height) = (NAME_LEFT + LETTER_WIDTH * longest as f64 + 16.0, bottom + FOOT);

    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        r##"<rect width="100%" height="100%" rx="8" fill="#fff"/>"##.to_string(),
        text(LEFT, TOP - 20.0, "start", title),
    ];
    lines.extend(axes(&sizes, &times));
    if points().any(|point| point.is_mostly_start) {
        let note = "A hollow point mostly measures the start of a process.";
        lines.push(text(width - 16.0, bottom + 44.0, "end", note));
    }
    let place = |it: &Point| (sizes.pixel(log10(it.size as f64)), times.pixel(log10(it.seconds)));
    let ends = curves.iter().map(|curve| curve.points.last().map_or(bottom, |it| place(it).1));
    let name_heights = spread(&ends.listed(), bottom);
    for (index, (curve, y)) in curves.iter().zip(name_heights).enumerate() {
        lines.extend(draw_curve(index, curve, &place, y));
        lines.push(text(NAME_LEFT, y + 4.0, "start", &shortened(&curve.name)));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn axes(sizes: &Scale, times: &Scale) -> Vec<String> {
    let bottom = times.start;
    let mut grid = format!("M{LEFT} {TOP}H{RIGHT}V{bottom}H{LEFT}z");
    let mut lines = vec![text(LEFT, bottom + 44.0, "start", "N")];
    for (power, x) in sizes.ticks() {
        grid += &format!("M{x:.1} {TOP}V{bottom}");
        lines.push(text(x, bottom + 20.0, "middle", &spell_size(power)));
    }
    for (power, y) in times.ticks() {
        grid += &format!("M{LEFT} {y:.1}H{RIGHT}");
        lines.push(text(LEFT - 10.0, y + 4.0, "end", &spell_time(power)));
    }
    lines.push(format!(r##"<path d="{grid}" fill="none" stroke="#ddd"/>"##));
    lines
}

/// Its line, its points, and a sample of both at the height of its name.
fn draw_curve(
    index: usize,
    curve: &Curve,
    place: &dyn Fn(&Point) -> (f64, f64),
    name_y: f64,
) -> Vec<String> {
    let (colour, dashes) = (COLOURS[index % COLOURS.len()], DASHES[index % DASHES.len()]);
    let shape = SHAPES[index % SHAPES.len()];
    let mut line = String::new();
    let mut shapes = Vec::new();
    for point in &curve.points {
        let (x, y) = place(point);
        line += &format!("{}{x:.1} {y:.1}", if line.is_empty() { 'M' } else { 'L' });
        let fill = if point.is_mostly_start { r##" fill="#fff""## } else { "" };
        shapes.push(format!(r#"<path d="M{x:.1} {y:.1}{shape}"{fill}/>"#));
    }
    line += &format!("M{} {name_y:.1}h36", NAME_LEFT - 44.0);
    shapes.push(format!(r#"<path d="M{} {name_y:.1}{shape}"/>"#, NAME_LEFT - 26.0));
    vec![
        format!(r#"<g stroke="{colour}" fill="{colour}" stroke-width="1.5">"#),
        format!(r#"<path d="{line}" fill="none" stroke-width="2" stroke-dasharray="{dashes}"/>"#),
        shapes.concat(),
        "</g>".to_string(),
    ]
}

/// Heights near the `wanted` ones and in their order, with room for a name at each.
fn spread(wanted: &[f64], bottom: f64) -> Vec<f64> {
    let mut heights = vec![f64::NAN; wanted.len()];
    let mut above = TOP - NAME_HEIGHT;
    for still_below in (0..wanted.len()).rev() {
        let unplaced = (0..wanted.len()).filter(|&index| heights[index].is_nan());
        let next = unplaced.min_by(|&a, &b| wanted[a].total_cmp(&wanted[b])).expect("one is left");
        let lowest = bottom - NAME_HEIGHT * still_below as f64;
        above = wanted[next].max(above + NAME_HEIGHT).min(lowest);
        heights[next] = above;
    }
    heights
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escaped(words))
}

/// Control characters are escaped already. XML forbids two more.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "?")
}

/// The end of a path tells it from others.
fn shortened(name: &str) -> String {
    match name.char_indices().nth_back(MAX_NAME) {
        Some((at, first)) => format!("...{}", &name[at + first.len_utf8()..]),
        None => name.to_string(),
    }
}

fn spell_size(power: i32) -> String {
    match power {
        0..=5 => spell_limit(10i64.pow(power as u32)),
        _ => format!("10^{power}"),
    }
}

fn spell_time(power: i32) -> String {
    let (unit_power, unit) = match power {
        0.. => (0, "s"),
        -3.. => (-3, "ms"),
        -6.. => (-6, "µs"),
        _ => (-9, "ns"),
    };
    format!("{} {unit}", 10f64.powi(power - unit_power))
}

/// `f64::floor` may be in the library that [`log10`] avoids.
fn floor(number: f64) -> i32 {
    number as i32 - i32::from(f64::from(number as i32) > number)
}
