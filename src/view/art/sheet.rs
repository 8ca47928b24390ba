//! A `.sheet` file, which cuts the picture of its name into a grid and sets its scale.

use super::flip_book::{Cell, FlipBook};
use super::picture::Size;
use super::sprite::MOST_SLICES;
use crate::files::File;
use crate::source::{Element, Report};

const USUAL_HOLD: u32 = 6;

/// The whole picture as one cell, unless the sheet has a grid.
pub fn read(sheet: Option<&File>, picture: Size, report: &mut Report) -> Option<FlipBook> {
    let whole = FlipBook {
        cells: vec![Cell::plain((0, 0), picture)],
        hold: USUAL_HOLD as f32,
        scale: 1.0,
        tintable: false,
    };
    let Some(sheet) = sheet else { return Some(whole) };
    let root = sheet.xml(report)?;
    if !root.is("sheet") {
        report.add(root.error("the root must be <sheet>"));
    }
    root.expect_attributes(&["columns", "rows", "padding", "margin", "hold", "scale", "tint"], report);
    root.expect_children(&[], report);
    let (hold, scale) =
        (root.get("hold", report).unwrap_or(USUAL_HOLD), root.get("scale", report).unwrap_or(1.0));
    if hold == 0 || scale <= 0.0 {
        return report.ok(Err(root.error("`hold` and `scale` must be above 0")));
    }
    let tintable = root.get("tint", report).unwrap_or(false);
    Some(FlipBook { cells: grid(&root, picture, report)?, hold: hold as f32, scale, tintable })
}

fn grid(root: &Element, (width, height): Size, report: &mut Report) -> Option<Vec<Cell>> {
    let [columns, rows] = ["columns", "rows"].map(|name| root.get::<u32>(name, report).unwrap_or(1));
    let [padding, margin] = ["padding", "margin"].map(|name| root.get::<u32>(name, report).unwrap_or(0));
    let side = |whole: u32, count: u32| {
        let gaps = padding.checked_mul(count.checked_sub(1)?)?.checked_add(margin.checked_mul(2)?)?;
        // Some tools pad the last cell too.
        let rooms = [0, padding].into_iter().filter_map(|last| whole.checked_sub(gaps)?.checked_sub(last));
        rooms.filter(|room| *room > 0 && room.is_multiple_of(count)).map(|room| room / count).next()
    };
    let Some(size) = side(width, columns).zip(side(height, rows)) else {
        let problem = root
            .error(format!("{width} x {height} pixels do not divide into {columns} columns and {rows} rows"));
        return report.ok(Err(
            problem.hint("`padding` is the pixels between cells, and `margin` those around them all")
        ));
    };
    if columns.saturating_mul(rows) as usize > MOST_SLICES {
        return report.ok(Err(root.error(format!("a sheet has at most {MOST_SLICES} cells"))));
    }
    let start = |index: u32, side: u32| margin + index * side + index * padding;
    let cell = |index| Cell::plain((start(index % columns, size.0), start(index / columns, size.1)), size);
    Some((0..columns * rows).map(cell).collect())
}
