use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta, ShaderSource,
    TextureAccess, TextureId, TextureParams, TextureSource, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};

use super::Picture;
use crate::math::{Vec2, vec2};
use crate::view::draw::{Atlas, Quad};
use crate::view::{Canvas, Rotation, Viewport};

/// Shows a [`Canvas`], with one instanced call for each of its batches. It lives inside [`super::open_window`].
pub struct Presenter {
    pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
    /// One for each batch, since rewriting a buffer within a frame would wait for the GPU.
    instances: Vec<BufferId>,
    atlas_identity: u64,
    pages: Vec<Option<TextureId>>,
}

fn gpu() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad checks that this is the window's thread, and no caller keeps the reference past its own call.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

impl Default for Presenter {
    fn default() -> Self {
        Self::new()
    }
}

impl Presenter {
    pub fn new() -> Self {
        let gpu = gpu();
        let corners: [[f32; 4]; 4] =
            std::array::from_fn(|vertex| std::array::from_fn(|corner| f32::from(vertex == corner)));
        let indices: [u16; 6] = [0, 1, 2, 0, 2, 3];
        Self {
            pipeline: pipeline(gpu),
            corners: gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&corners),
            ),
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            instances: Vec::new(),
            atlas_identity: 0,
            pages: Vec::new(),
        }
    }

    /// The window as it is now.
    pub fn viewport(&self, rotation: Rotation) -> Viewport {
        let (width, height) = miniquad::window::screen_size();
        Viewport { rotation, ..Viewport::new(width as u32, height as u32) }
    }

    /// Draws the canvas into the window.
    pub fn present(&mut self, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        self.draw(gpu(), canvas, viewport, None);
    }

    /// The canvas as a picture: upright, and of its viewport's size, whatever the window's is.
    pub fn screenshot(&mut self, canvas: &mut Canvas) -> Picture {
        let gpu = gpu();
        let size = canvas.viewport().upright_size();
        let (width, height) = (size.x as u32, size.y as u32);
        let target = gpu.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
        let pass = gpu.new_render_pass(target, None);
        self.draw(gpu, canvas, Viewport::new(width, height), Some(pass));
        let mut pixels = vec![[0_u8; 4]; (width * height) as usize];
        gpu.texture_read_pixels(target, pixels.as_flattened_mut());
        // This deletes the pass's texture too.
        gpu.delete_render_pass(pass);
        let top_down = pixels.chunks_exact(width as usize).rev().flatten();
        Picture { width, height, pixels: top_down.map(|&[r, g, b, _]| [r, g, b]).collect() }
    }

    fn draw(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        canvas: &mut Canvas,
        viewport: Viewport,
        pass: Option<RenderPass>,
    ) {
        self.upload(gpu, &mut canvas.atlas);
        gpu.begin_pass(pass, PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        gpu.apply_pipeline(&self.pipeline);
        gpu.apply_uniforms(UniformsSource::table(&projection(viewport)));
        for (index, (batch, quads)) in canvas.batches().enumerate() {
            let Some(page) = self.pages[batch.page] else { continue };
            let instances = self.buffer(gpu, index, quads.len());
            gpu.buffer_update(instances, BufferSource::slice(quads));
            gpu.apply_bindings_from_slice(&[self.corners, instances], self.indices, &[page]);
            let (a, b) = (viewport.turn(batch.clip.min), viewport.turn(batch.clip.max));
            let from_bottom = viewport.height as f32 - a.y.max(b.y);
            gpu.apply_scissor_rect(
                a.x.min(b.x) as i32,
                from_bottom as i32,
                (a.x - b.x).abs() as i32,
                (a.y - b.y).abs() as i32,
            );
            gpu.draw(0, 6, quads.len() as i32);
        }
        gpu.apply_scissor_rect(0, 0, viewport.width as i32, viewport.height as i32);
        gpu.end_render_pass();
    }

    fn upload(&mut self, gpu: &mut dyn RenderingBackend, atlas: &mut Atlas) {
        if std::mem::replace(&mut self.atlas_identity, atlas.identity) != atlas.identity {
            self.pages.drain(..).flatten().for_each(|page| gpu.delete_texture(page));
        }
        self.pages.resize(atlas.pages.len(), None);
        for (texture, page) in self.pages.iter_mut().zip(&atlas.pages) {
            match (*texture, page) {
                (None, Some(page)) => {
                    let size =
                        TextureParams { width: page.width, height: page.height, ..TextureParams::default() };
                    *texture = Some(gpu.new_texture(TextureAccess::Static, TextureSource::Empty, size));
                }
                (Some(released), None) => {
                    gpu.delete_texture(released);
                    *texture = None;
                }
                _ => {}
            }
        }
        for upload in atlas.uploads.drain(..) {
            let Some(page) = self.pages[upload.page] else { continue };
            let [x, y, width, height] =
                [upload.x, upload.y, upload.bitmap.width, upload.bitmap.height].map(|n| n as i32);
            gpu.texture_update_part(page, x, y, width, height, upload.bitmap.pixels.as_flattened());
        }
    }

    /// The buffer for a batch, grown if it must be.
    fn buffer(&mut self, gpu: &mut dyn RenderingBackend, batch: usize, quads: usize) -> BufferId {
        if self.instances.get(batch).is_none_or(|&buffer| gpu.buffer_size(buffer) < quads * size_of::<Quad>())
        {
            let room = BufferSource::empty::<Quad>(quads.next_power_of_two().max(256));
            let buffer = gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room);
            match self.instances.get_mut(batch) {
                Some(old) => gpu.delete_buffer(std::mem::replace(old, buffer)),
                None => self.instances.push(buffer),
            }
        }
        self.instances[batch]
    }
}

fn pipeline(gpu: &mut dyn RenderingBackend) -> Pipeline {
    let source =
        ShaderSource::Glsl { vertex: include_str!("quad.vert"), fragment: include_str!("quad.frag") };
    let uniforms =
        vec![UniformDesc::new("axes", UniformType::Float4), UniformDesc::new("origin", UniformType::Float2)];
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["page".to_owned()] };
    let shader = gpu.new_shader(source, meta).expect("any OpenGL that runs macroquad compiles these shaders");
    let buffers = [
        BufferLayout::default(),
        BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() },
    ];
    let of_quad = |name, format| VertexAttribute::with_buffer(name, format, 1);
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float4, 0),
        of_quad("top_corners", VertexFormat::Float4),
        of_quad("bottom_corners", VertexFormat::Float4),
        of_quad("uv_box", VertexFormat::Short4),
        of_quad("top_colour", VertexFormat::Byte4),
        of_quad("bottom_colour", VertexFormat::Byte4),
        of_quad("hue_and_flash", VertexFormat::Byte4),
    ];
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    gpu.new_pipeline(
        &buffers,
        &attributes,
        shader,
        PipelineParams { color_blend: Some(over), ..PipelineParams::default() },
    )
}

/// The vertex shader's `axes` and `origin`.
fn projection(viewport: Viewport) -> [f32; 6] {
    let origin = viewport.turn(Vec2::ZERO);
    let to_clip =
        |pixels: Vec2| vec2(pixels.x * 2.0 / viewport.width as f32, pixels.y * -2.0 / viewport.height as f32);
    let [x, y] = [vec2(1.0, 0.0), vec2(0.0, 1.0)].map(|axis| to_clip(viewport.turn(axis) - origin));
    let origin = to_clip(origin) + vec2(-1.0, 1.0);
    [x.x, x.y, y.x, y.y, origin.x, origin.y]
}
