//! TexturePacker's XML: the generic form with `<sprite>`, and Sparrow's and Starling's with `<SubTexture>`.

use super::{Atlas, Frame};
use crate::files::File;
use crate::source::{Element, Report};
use crate::view::art::flip_book::Cell;

const ROOT: &str = "textureatlas";

pub fn read(file: &File, report: &mut Report) -> Option<Vec<Atlas>> {
    file.root_name().filter(|root| root == ROOT)?;
    let root = file.xml(report)?;
    let frames = root.children.iter().filter_map(|child| frame(child, report)).collect();
    Some(vec![Atlas { image: root.get("imagepath", report).unwrap_or_default(), frames, tags: Vec::new() }])
}

fn frame(element: &Element, report: &mut Report) -> Option<Frame> {
    // Starling gives the place of the full frame from the trimmed one, and not the other way round.
    let ([name, width, height, left, top, full_width, full_height, rotated], sign) =
        match element.name.as_str() {
            "sprite" => (["n", "w", "h", "ox", "oy", "ow", "oh", "r"], 1.0),
            "subtexture" => (
                ["name", "width", "height", "framex", "framey", "framewidth", "frameheight", "rotated"],
                -1.0,
            ),
            _ => return None,
        };
    let [x, y, width, height] = ["x", "y", width, height].map(|name| element.require::<u32>(name, report));
    let mut cell = Cell::plain((x?, y?), (width?, height?));
    cell.is_rotated =
        element.attribute(rotated).is_some_and(|given| given.value.starts_with(['y', 't', 'Y', 'T']));
    let upright = if cell.is_rotated { (cell.size.1, cell.size.0) } else { cell.size };
    cell.full_size = element.get(full_width, report).zip(element.get(full_height, report)).unwrap_or(upright);
    cell.offset =
        [left, top].map(|name| (element.get::<f32>(name, report).unwrap_or(0.0) * sign) as i32).into();
    Some(Frame::new(&element.get::<String>(name, report).unwrap_or_default(), cell))
}
