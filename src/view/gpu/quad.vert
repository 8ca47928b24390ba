#version 100
precision highp float;

// 1 for this vertex's corner of the quad, and 0 for the other three.
attribute vec4 corner;

attribute vec4 top_corners;
attribute vec4 bottom_corners;
attribute vec4 uv_box;
attribute vec4 top_colour;
attribute vec4 bottom_colour;
attribute vec4 hue_and_flash;

// From upright pixels to clip space.
uniform vec4 axes;
uniform vec2 origin;

varying vec2 uv;
varying vec4 colour;
varying vec4 effect;

void main() {
    vec2 pixel = top_corners.xy * corner.x + top_corners.zw * corner.y
        + bottom_corners.xy * corner.z + bottom_corners.zw * corner.w;
    vec2 share = vec2(corner.y + corner.z, corner.z + corner.w);
    gl_Position = vec4(origin + axes.xy * pixel.x + axes.zw * pixel.y, 0.0, 1.0);
    uv = mix(uv_box.xy, uv_box.zw, share) / 32768.0;
    colour = mix(top_colour, bottom_colour, share.y) / 255.0;
    effect = hue_and_flash / 255.0 - vec4(1.0, 0.0, 0.0, 0.0);
}
