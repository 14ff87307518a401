//! Small pictures of a disagreement, with one pixel for each quad.

use super::judge::{Colour, LayerData};
use crate::verdict::Frame;

pub fn frames(layers: [&LayerData; 2], labels: [&'static str; 2], width: usize) -> Vec<Frame> {
    let [LayerData::Picture(first), LayerData::Picture(second)] = layers else { return Vec::new() };
    // A quad shows a pixel that changed, if it has one.
    let mut changed = vec![None; first.len() / 4];
    layers[0].changes(layers[1]).into_iter().for_each(|pixel| changed[pixel / 4] = Some(pixel));
    let frame = |caption, paint: &dyn Fn(usize, bool) -> [u8; 3]| {
        let quads = (0..changed.len() / width).rev().flat_map(|row| row * width..(row + 1) * width);
        let pixels =
            quads.map(|quad| paint(changed[quad].unwrap_or(4 * quad), changed[quad].is_some()));
        Frame { caption, width, pixels: pixels.collect() }
    };
    vec![
        frame(labels[0], &|pixel, _| bytes(first[pixel])),
        frame(labels[1], &|pixel, _| bytes(second[pixel])),
        frame("white where they differ", &|pixel, differs| {
            if differs { [255; 3] } else { bytes(first[pixel]).map(|it| it / 6) }
        }),
    ]
}

fn bytes(colour: Colour) -> [u8; 3] {
    let is_nan = colour.iter().any(|it| it.is_nan());
    if is_nan { [255, 0, 255] } else { [0, 1, 2].map(|at| (colour[at] * 255.0 + 0.5) as u8) }
}
