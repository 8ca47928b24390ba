//! Showing one asset by itself, for its author.

use super::art::SpriteFile;
use super::{
    Align, Canvas, Face, Pose, Rgba, SCREEN, SpriteStyle, TextStyle, check_background, check_sprite, ink,
};
use crate::files::{AssetKind, File, Files};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::particles::{self, Library, Particles, Preview, System};
use crate::source::Report;
use crate::text::msg;

const GROUND: [Rgba; 2] = [Rgba::hex(0x0d1030), Rgba::hex(0x26214e)];

/// Captioned cells of one shape, as large as fit on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    columns: usize,
    cell: Vec2,
    corner: Vec2,
}

impl Grid {
    const GAP: f32 = 2.0;
    const CAPTION: f32 = 8.0;

    pub fn new(count: usize, shape: Vec2) -> Self {
        let with_columns = |columns: usize| {
            let (across, down) = (columns as f32, count.div_ceil(columns).max(1) as f32);
            let room = SCREEN.grown(-Self::GAP).size();
            let room = vec2(room.x / across - Self::GAP, room.y / down - Self::GAP - Self::CAPTION);
            let cell = shape * (room.x / shape.x).min(room.y / shape.y).max(1e-3);
            let whole = vec2((cell.x + Self::GAP) * across, (cell.y + Self::GAP + Self::CAPTION) * down);
            Self { columns, cell, corner: (SCREEN.size() - whole + vec2(Self::GAP, Self::GAP)) / 2.0 }
        };
        let wider = |best: Self, other: Self| if other.cell.x > best.cell.x { other } else { best };
        (2..=count).map(with_columns).fold(with_columns(1), wider)
    }

    pub fn cell(self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let min = self.corner
            + vec2(column * (self.cell.x + Self::GAP), row * (self.cell.y + Self::GAP + Self::CAPTION));
        Rect { min, max: min + self.cell }
    }

    pub fn caption(self, canvas: &mut Canvas, index: usize, text: &str) {
        let (cell, style) = (self.cell(index), TextStyle::new(6.5).align(Align::Centre));
        let text = canvas.ellipsis(text, self.cell.x, style);
        canvas.text(&text, vec2(cell.centre().x, cell.max.y + Self::CAPTION / 2.0), style);
    }
}

/// A sprite, a background, or all the systems of a particle script.
pub struct AssetViewer {
    files: Files,
    name: String,
    time: u32,
    kind: Kind,
}

enum Kind {
    Sprite,
    Background,
    Particles(Vec<SystemPreview>),
}

/// One system, running alone.
struct SystemPreview {
    system: System,
    preview: Preview,
    particles: Particles,
    age: u32,
}

impl AssetViewer {
    /// Whether a file is one of those that it can show.
    pub fn suits(file: &File) -> bool {
        [AssetKind::Sprite, AssetKind::Particles].iter().any(|kind| kind.accepts(&file.name))
            || file.xml(&mut Report::default()).is_some_and(|root| root.is("background"))
    }

    /// None if an error in the file leaves nothing to show.
    pub fn open(file: &File, files: &Files, report: &mut Report) -> Option<Self> {
        let errors = report.error_count();
        // The file may lie anywhere, so a copy goes where the canvas looks first.
        let name = "0-exhibit".to_owned();
        let with = |files: Files, kind: AssetKind, file: &File| {
            let extension = &file.name.last_part()[file.name.stem().len()..];
            let copy = files.home().join(&format!("{}/{name}{extension}", kind.folder()));
            files.with(copy.as_str(), &file.bytes)
        };
        let (kind, files) = if AssetKind::Particles.accepts(&file.name) {
            (
                Kind::Particles(
                    Library::read(file, files, report).systems().iter().map(SystemPreview::new).collect(),
                ),
                files.clone(),
            )
        } else if AssetKind::Sprite.accepts(&file.name) {
            check_sprite(file, files, report);
            let sprite = SpriteFile::new(file.clone(), files, &mut Report::default());
            (
                Kind::Sprite,
                sprite.files().fold(files.clone(), |files, file| with(files, AssetKind::Sprite, file)),
            )
        } else {
            check_background(file, files, report);
            (Kind::Background, with(files.clone(), AssetKind::Background, file))
        };
        let has_systems = matches!(&kind, Kind::Particles(previews) if !previews.is_empty());
        (has_systems || report.error_count() == errors).then_some(Self { files, name, time: 0, kind })
    }

    /// The files that the canvas must draw from.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The size of what [`Self::draw`] covers, from the origin.
    pub fn size(&self) -> Vec2 {
        if matches!(self.kind, Kind::Background) { FIELD.size() } else { SCREEN.size() }
    }

    /// Frames enough to see all that it does.
    pub fn length(&self) -> u32 {
        match &self.kind {
            Kind::Sprite => 120,
            Kind::Background => 10_800,
            Kind::Particles(previews) => {
                previews.iter().map(|preview| preview.preview.length.unwrap_or(240)).max().unwrap_or(1)
            }
        }
    }

    pub fn step(&mut self) {
        self.time += 1;
        if let Kind::Particles(previews) = &mut self.kind {
            previews.iter_mut().for_each(SystemPreview::step);
        }
    }

    /// Runs each particle system on to the moment at which it has the most to show.
    pub fn show_best(&mut self) {
        if let Kind::Particles(previews) = &mut self.kind {
            for preview in previews {
                (preview.age..preview.preview.best_step).for_each(|_| preview.step());
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.kind {
            Kind::Sprite => self.draw_sprite(canvas),
            Kind::Background => canvas.background(&self.name, FIELD, self.time as f32, 1.0),
            Kind::Particles(previews) => {
                canvas.rect(SCREEN, ink::NIGHT);
                let grid = Grid::new(previews.len(), vec2(1.0, 1.0));
                for (index, preview) in previews.iter().enumerate() {
                    preview.draw(canvas, grid.cell(index));
                    grid.caption(canvas, index, preview.system.name());
                }
            }
        }
    }

    /// Enlarged, and beside that in each pose at the size that it has in play.
    fn draw_sprite(&self, canvas: &mut Canvas) {
        canvas.gradient(SCREEN, GROUND[0], GROUND[1]);
        let bounds = canvas.sprite_bounds(&self.name);
        let (size, style) = (bounds.size(), SpriteStyle::new().time(self.time as f32).tint(ink::SKY));
        let scale = (420.0 / size.x.max(size.y)).min(8.0);
        let origin = vec2(230.0, 230.0) - bounds.centre() * scale;
        canvas.outline(
            Rect { min: origin + bounds.min * scale, max: origin + bounds.max * scale },
            0.5,
            ink::MIST.faded(0.3),
        );
        canvas.sprite(&self.name, origin, style.scale(scale));
        let caption = TextStyle::new(11.0).face(Face::Italic).align(Align::Centre).colour(ink::MIST);
        canvas.text(
            msg!("sprite-size", width = size.x.to_string(), height = size.y.to_string()),
            vec2(230.0, 462.0),
            caption,
        );
        let small = (130.0 / size.x.max(size.y)).min(1.0);
        for (row, (pose, name)) in [
            (Pose::Idle, msg!("pose-idle")),
            (Pose::Left, msg!("pose-left")),
            (Pose::Right, msg!("pose-right")),
        ]
        .into_iter()
        .enumerate()
        {
            let at = vec2(550.0, 80.0 + 152.0 * row as f32);
            canvas.sprite(&self.name, at - bounds.centre() * small, style.scale(small).pose(pose));
            canvas.text(name, at + vec2(0.0, size.y * small / 2.0 + 9.0), caption);
        }
    }
}

impl SystemPreview {
    /// Steps between the end of a system and its next start.
    const REST: u32 = 20;

    fn new(system: &System) -> Self {
        let mut particles = Particles::new(0);
        particles.spawn(system, Vec2::ZERO, 1.0, particles::WHITE);
        Self { system: system.clone(), preview: system.preview(), particles, age: 0 }
    }

    fn step(&mut self) {
        self.age += 1;
        if self.preview.length.is_some_and(|length| self.age.is_multiple_of(length + Self::REST)) {
            self.particles.spawn(&self.system, Vec2::ZERO, 1.0, particles::WHITE);
        }
        self.particles.step();
    }

    fn draw(&self, canvas: &mut Canvas, cell: Rect) {
        let extent = self.preview.extent;
        let scale = (cell.size().x / extent.size().x.max(extent.size().y)).min(2.0);
        canvas.gradient(cell, GROUND[0], GROUND[1]);
        canvas.push_clip(cell);
        canvas.push(cell.centre() - extent.centre() * scale, scale);
        canvas.particles(&self.particles, 1.0);
        canvas.pop();
        canvas.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grids_cells_are_on_the_screen_and_apart() {
        for count in 1..60 {
            let grid = Grid::new(count, FIELD.size());
            let cells: Vec<Rect> = (0..count).map(|index| grid.cell(index)).collect();
            assert!(cells.iter().all(|cell| SCREEN.contains(cell.min) && SCREEN.contains(cell.max)));
            assert!(
                cells.windows(2).all(|pair| pair[1].min.x > pair[0].max.x || pair[1].min.y > pair[0].max.y)
            );
        }
    }

    #[test]
    fn every_system_of_a_script_is_shown_with_its_name() {
        let system =
            |name| format!("particle_system {name}\n{{\nemitter Point\n{{\nemission_rate 60\n}}\n}}\n");
        let file = File::in_memory("a.particle", system("first") + &system("second"));
        let mut viewer = AssetViewer::open(&file, &Files::built_in(), &mut Report::default()).unwrap();
        let mut canvas = Canvas::new(viewer.files());
        viewer.draw(&mut canvas);
        let unstarted = canvas.quad_count();
        viewer.show_best();
        canvas.begin(canvas.viewport());
        viewer.draw(&mut canvas);
        assert_eq!(canvas.texts(), ["first", "second"]);
        assert!(canvas.quad_count() > unstarted);
    }
}
