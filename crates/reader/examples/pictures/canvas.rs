//! Drawing and dice, in the few forms that the skins need.

use fastrand::Rng;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

pub type Rgb = [f32; 3];
pub const BLACK: Rgb = [0.0; 3];
pub const WHITE: Rgb = [255.0; 3];

pub trait Dice {
    fn between(&mut self, low: f32, high: f32) -> f32;
    fn chance(&mut self, share: f32) -> bool;
    fn colour(&mut self) -> Rgb;
    /// A colour whose brightness is at least `gap` from that of `other`.
    fn colour_apart(&mut self, other: Rgb, gap: f32) -> Rgb;
}

impl Dice for Rng {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.f32()
    }

    fn chance(&mut self, share: f32) -> bool {
        self.f32() < share
    }

    fn colour(&mut self) -> Rgb {
        let (grey, vivid) =
            ([self.between(0.0, 255.0); 3], [(); 3].map(|()| self.between(0.0, 255.0)));
        mix(grey, vivid, [0.0, 0.3, 1.0][self.usize(..3)])
    }

    fn colour_apart(&mut self, other: Rgb, gap: f32) -> Rgb {
        loop {
            let colour = self.colour();
            if (brightness(colour) - brightness(other)).abs() >= gap {
                return colour;
            }
        }
    }
}

pub fn brightness([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub fn mix(a: Rgb, b: Rgb, share_of_b: f32) -> Rgb {
    [0, 1, 2].map(|channel| a[channel] + (b[channel] - a[channel]) * share_of_b)
}

/// Lighter if it is dark, and darker if it is light.
pub fn shifted(colour: Rgb, by: f32) -> Rgb {
    colour.map(|channel| if brightness(colour) < 128.0 { channel + by } else { channel - by })
}

pub fn polygon(points: &[[f32; 2]]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish().expect("a polygon has several points")
}

pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Path {
    polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]])
}

pub fn circle(x: f32, y: f32, radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("the radius is positive")
}

/// The area that a pen of the given width covers along `path`.
pub fn stroked(path: &Path, width: f32, is_round: bool) -> Path {
    let (line_cap, line_join) = if is_round {
        (LineCap::Round, LineJoin::Round)
    } else {
        (LineCap::Square, LineJoin::Miter)
    };
    let stroke = Stroke { width, line_cap, line_join, miter_limit: 1.5, dash: None };
    path.stroke(&stroke, 30.0).unwrap_or_else(|| path.clone())
}

/// Scales `bounds` to `size`, with its middle at `centre`.
pub fn fitted(bounds: Rect, centre: [f32; 2], size: [f32; 2]) -> Transform {
    Transform::from_translate(
        -bounds.x() - bounds.width() / 2.0,
        -bounds.y() - bounds.height() / 2.0,
    )
    .post_scale(size[0] / bounds.width(), size[1] / bounds.height())
    .post_translate(centre[0], centre[1])
}

pub fn fill(canvas: &mut Pixmap, path: &Path, colour: Rgb, place: Transform) {
    let [red, green, blue] = colour.map(|channel| channel as u8);
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    canvas.fill_path(path, &paint, FillRule::Winding, place, None);
}
