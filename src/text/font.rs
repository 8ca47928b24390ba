//! Whether a font that a language brings can be used.

use cosmic_text::skrifa::FontRef;
use cosmic_text::skrifa::raw::TableProvider;
use cosmic_text::skrifa::raw::tables::cmap::CmapSubtable;

/// The shaper passes over most damage, but panics at a glyph's number that needs more than 16 bits.
pub fn is_usable_font(bytes: &[u8]) -> bool {
    let Ok(map) = FontRef::new(bytes).and_then(|font| font.cmap()) else { return false };
    let fits = |glyph: u32| u16::try_from(glyph).is_ok();
    map.encoding_records().iter().all(|record| match record.subtable(map.offset_data()) {
        Ok(CmapSubtable::Format12(table)) => table.groups().iter().all(|group| {
            let further = group.end_char_code().saturating_sub(group.start_char_code());
            fits(group.start_glyph_id().saturating_add(further))
        }),
        Ok(CmapSubtable::Format13(table)) => table.groups().iter().all(|group| fits(group.glyph_id())),
        _ => true,
    })
}
