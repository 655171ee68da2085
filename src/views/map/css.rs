//! Geometry as CSS values and SVG paths. Every number is written as a whole one, with an exponent
//! where it needs a fraction, which is much quicker than writing a float.

use mindmap_canvas::{Camera, Curve, Rect, Vec2};

pub fn pixels(length: f64) -> String {
    format!("{}e-2px", (length * 100.0).round() as i64)
}

/// Declarations that put an element on `rect`.
pub fn placed(rect: Rect) -> String {
    let [left, top, width, height] =
        [rect.min.x, rect.min.y, rect.width(), rect.height()].map(pixels);
    format!("left:{left};top:{top};width:{width};height:{height}")
}

pub fn moved(by: Vec2) -> String {
    format!("translate({},{})", pixels(by.x), pixels(by.y))
}

pub fn transform(Camera { offset, zoom }: Camera) -> String {
    format!("{}scale({}e-8)", moved(offset), (zoom * 1e8).round() as i64)
}

/// The backdrop's dots, which thin out as the map recedes.
pub fn dots(Camera { offset, zoom }: Camera) -> String {
    let step = 24.0
        * zoom
        * if zoom < 0.35 {
            4.0
        } else if zoom < 0.7 {
            2.0
        } else {
            1.0
        };
    let [size, x, y] = [step, offset.x % step, offset.y % step].map(pixels);
    format!("background-size:{size} {size};background-position:{x} {y}")
}

fn point(at: Vec2) -> String {
    format!("{}e-1 {}e-1", (at.x * 10.0) as i64, (at.y * 10.0) as i64)
}

/// A link's curve, which stops inside its arrowhead.
pub fn line(curve: &Curve, zoom: f64) -> String {
    let [start, first, second, _] = curve.0.map(point);
    let [tip, left, right] = curve.arrowhead(zoom);
    format!("M{start}C{first} {second} {}", point((tip + left + right) / 3.0))
}

/// A curve with no arrowhead.
pub fn branch(curve: &Curve, _zoom: f64) -> String {
    let [start, first, second, end] = curve.0.map(point);
    format!("M{start}C{first} {second} {end}")
}

pub fn arrowhead(curve: &Curve, zoom: f64) -> String {
    let [tip, left, right] = curve.arrowhead(zoom).map(point);
    format!("M{tip}L{left} {right}z")
}

/// A rectangle grown by `margin`. With a wide margin its corners are rounded, like a card's.
pub fn outline(rect: Rect, margin: f64) -> String {
    let rect = rect.inflated(margin);
    let radius = if margin < 2.0 { 0.0 } else { (rect.height() / 4.0).min(12.0) };
    let (across, down) = (rect.width() - 2.0 * radius, rect.height() - 2.0 * radius);
    let start = point(rect.min + Vec2::new(radius, 0.0));
    let [r, across, down] = [radius, across, down].map(|length| length.round() as i64);
    if r == 0 {
        return format!("M{start}h{across}v{down}h-{across}z");
    }
    let right = format!("q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}");
    format!("M{start}h{across}{right}h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}z")
}
