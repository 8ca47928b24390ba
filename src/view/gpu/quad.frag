#version 100
precision highp float;

uniform sampler2D page;

varying vec2 uv;
varying vec4 colour;
// The step from red to the wanted hue, and how far to wash to white.
varying vec4 effect;

void main() {
    vec4 texel = texture2D(page, uv);
    vec3 tinted = texel.rgb + (texel.r - texel.g) * effect.rgb;
    gl_FragColor = vec4(mix(tinted, texel.aaa, effect.a), texel.a) * colour;
}
