//! The difficulty curve as SVG: ratings above, playing times below.

use llk_play::campaign;

use crate::measure::{GAMES, Measure, RATED};

const WORLD_LEVELS: usize = campaign::WORLD_LEVELS as usize;
const LEFT: f64 = 50.0;
const LEVEL_WIDTH: f64 = 6.5;
const PANEL_HEIGHT: f64 = 160.0;
const INK: &str = "#333";
const PACES: [(&str, &str); 3] = [("child", "#c2571a"), ("adult", "#1f6fb2"), ("expert", "#2c7d46")];

/// One of the two plots. Values run from 0 at `floor` to `top`.
struct Panel {
    floor: f64,
    top: u32,
    step: usize,
}

fn x(level: f64) -> f64 {
    LEFT + level * LEVEL_WIDTH
}

fn text(x: f64, y: f64, anchor: &str, colour: &str, words: &str) -> String {
    format!(r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}

impl Panel {
    fn y(&self, value: f64) -> f64 {
        self.floor - PANEL_HEIGHT * value / f64::from(self.top)
    }

    fn frame(&self, title: &str, levels: usize) -> Vec<String> {
        let (roof, right) = (self.floor - PANEL_HEIGHT, x(levels as f64));
        let mut parts = vec![text(LEFT, roof - 12.0, "start", INK, title)];
        for value in (0..=self.top).step_by(self.step) {
            let y = self.y(value.into());
            parts.push(format!(r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#ddd"/>"##));
            parts.push(text(LEFT - 8.0, y + 4.0, "end", INK, &value.to_string()));
        }
        for (world, first) in campaign::drawn_worlds().zip((0..).step_by(WORLD_LEVELS)) {
            let (start, end) = (x(first as f64), x((first + WORLD_LEVELS) as f64));
            parts.push(format!(r##"<path d="M{end} {roof}V{}" stroke="#ddd"/>"##, self.floor));
            parts.push(text(start.midpoint(end), self.floor + 18.0, "middle", INK, world.id()));
        }
        parts
    }

    fn line(&self, values: impl Iterator<Item = f64>, colour: &str) -> String {
        let point =
            |(value, level): (f64, u32)| format!("{:.1},{:.1}", x(f64::from(level) + 0.5), self.y(value));
        let points = values.zip(0..).map(point).collect::<Vec<_>>().join(" ");
        format!(r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#)
    }
}

/// The times are those of the full `measures`.
pub fn draw(measures: &[Measure], compact: &[Measure]) -> String {
    let levels = measures.len();
    let ratings = Panel { floor: 200.0, top: 100, step: 25 };
    let title = format!(
        "Simulated difficulty rating, mean of {RATED} deals. Dashes are each world's mean, and dots are bosses"
    );
    let mut parts = ratings.frame(&title, levels);
    for (name, colour, form, label_at) in
        [("compact", "#c9a8e0", compact, 35.0), ("full", "#7a3fa0", measures, 70.0)]
    {
        parts.push(ratings.line(form.iter().map(|measure| measure.rating), colour));
        parts.push(text(x(levels as f64) + 6.0, ratings.y(label_at), "start", colour, name));
    }
    for (world, first) in measures.chunks(WORLD_LEVELS).zip((0..).step_by(WORLD_LEVELS)) {
        let y = ratings.y(world.iter().map(|measure| measure.rating).sum::<f64>() / world.len() as f64);
        let (start, end) = (x(first as f64), x((first + world.len()) as f64));
        parts.push(format!(r#"<path d="M{start} {y:.1}H{end}" stroke="{INK}" stroke-dasharray="4"/>"#));
        let (boss_x, boss_y) = (end - LEVEL_WIDTH / 2.0, ratings.y(world[WORLD_LEVELS - 1].rating));
        parts.push(format!(r#"<circle cx="{boss_x}" cy="{boss_y:.1}" r="3" fill="{INK}"/>"#));
    }

    let minutes = |pace: usize| measures.iter().map(move |measure| measure.medians()[pace] / 60.0);
    let longest = minutes(0).fold(0.0, f64::max).ceil() as u32;
    let times = Panel { floor: 430.0, top: longest.next_multiple_of(2), step: 2 };
    parts.extend(
        times.frame(&format!("Simulated minutes to win the full form, median of {GAMES} games"), levels),
    );
    for (pace, (name, colour)) in PACES.into_iter().enumerate() {
        parts.push(times.line(minutes(pace), colour));
        let y = times.y(minutes(pace).next_back().unwrap_or_default());
        parts.push(text(x(levels as f64) + 6.0, y + 4.0, "start", colour, name));
    }

    let size = format!(r#"width="{}" height="465""#, x(levels as f64) + 70.0);
    let style = r#"font-family="sans-serif" font-size="13""#;
    let paper = format!(r##"<rect {size} fill="#fff"/>"##);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {style}>\n{paper}\n{}\n</svg>\n",
        parts.join("\n")
    )
}
