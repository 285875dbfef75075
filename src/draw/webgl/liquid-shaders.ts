// One pass sums the particles' weights and weighted colours on a grid, and another draws where the sum
// passes the level. A texel is a node of the grid, and node (1, 1) lies at the picture's top left corner.
import { CORE, SKIRT, SURFACE_LEVEL } from "../liquid/weight.ts";
import { quadSource } from "./quads.ts";

export function sumVertex(): string {
  return `
${quadSource()}
uniform usampler2D places, tints;
uniform float reach, cell;
uniform vec2 nodes;
flat out vec2 vMiddle;
flat out vec4 vTint;

void main() {
  gl_Position = vec4(0, 0, 0, 1);
  if (quadIndex() >= quads) return;
  ivec2 texel = texelAt(quadIndex());
  vMiddle = uintBitsToFloat(texelFetch(places, texel, 0).xy) / cell + 1.5;
  vTint = vec4((texelFetch(tints, texel, 0).xxxx >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  gl_Position = vec4((vMiddle + quadCorner() * reach / cell) / nodes * 2.0 - 1.0, 0, 1);
}`;
}

export function sumFragment(): string {
  return `
uniform float reach, cell;
flat in vec2 vMiddle;
flat in vec4 vTint;
layout(location = 0) out vec4 weight;
layout(location = 1) out vec4 color;

void main() {
  vec2 offset = (gl_FragCoord.xy - vMiddle) * cell / reach;
  float nearness = max(0.0, 1.0 - dot(offset, offset));
  float squared = nearness * nearness;
  float eighth = squared * squared * squared * squared;
  weight = vec4(float(${SKIRT}) * squared + float(${CORE}) * eighth * eighth);
  color = weight * vTint;
}`;
}

export function surfaceVertex(): string {
  return `
${quadSource()}
uniform vec2 picture, nodes;
uniform float cell;
out vec2 vAt;

void main() {
  vec2 corner = quadCorner();
  vAt = ((corner * 0.5 + 0.5) * picture / cell + 1.5) / nodes;
  gl_Position = vec4(corner.x, -corner.y, 0, 1);
}`;
}

export function surfaceFragment(): string {
  return `
uniform sampler2D weights, colors;
in vec2 vAt;
out vec4 color;

void main() {
  float weight = texture(weights, vAt).r;
  float slope = max(length(vec2(dFdx(weight), dFdy(weight))), 1e-4);
  float covered = clamp(0.5 + (weight - float(${SURFACE_LEVEL})) / slope, 0.0, 1.0);
  vec4 mean = min(texture(colors, vAt) / max(weight, 1e-4), 1.0);
  color = vec4(mean.rgb, 1) * mean.a * covered;
}`;
}
