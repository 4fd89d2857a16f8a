import { BY_CAMERA, CIRCLE, KIND_MASK, PAINT_SHIFT, RECT } from "../backend/marks.js";

/** How many textures one draw reads. WebGL 2 has at least 16 units, but each is a branch for every pixel. */
export const UNITS = 8;

// No varying is flat: Safari rewrites the vertices of any draw that has one.
export const VERTEX_SOURCE = `#version 300 es
layout(location=0) in vec2 corner;
layout(location=1) in vec4 place;
layout(location=2) in vec2 size;
layout(location=3) in vec4 source;
layout(location=4) in float turns;
layout(location=5) in vec4 color;
layout(location=6) in int style;
uniform vec2 middle;
uniform vec2 camera;
uniform vec2 sheets[${UNITS}];
uniform float padding;
uniform bool snap;
out vec2 uv;
out vec4 tint;
out vec3 detail;

vec2 turn(vec2 point, vec2 axis) {
  return vec2(point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x);
}

${/* A GPU's own sine may be off by a pixel in 2,000, and a tile's quarter turn must be exact. */ ""}
vec2 axisOf(float turns) {
  float quarters = round(4. * turns);
  float a = (4. * turns - quarters) * 1.57079633;
  float b = a * a;
  vec2 axis = vec2(
    1. - b / 2. * (1. - b / 12. * (1. - b / 30. * (1. - b / 56.))),
    a * (1. - b / 6. * (1. - b / 20. * (1. - b / 42.))));
  if ((int(quarters) & 1) != 0) axis = vec2(-axis.y, axis.x);
  return (int(quarters) & 2) != 0 ? -axis : axis;
}

void main() {
  int kind = style & ${KIND_MASK};
  int unit = style >> ${PAINT_SHIFT};
  vec2 point = place.zw + corner * size;
  vec2 origin = place.xy;
  if (kind == ${CIRCLE}) {
    point += 2. * corner - 1.;
    uv = point;
    detail = vec3(-2, size.x / 2., source.x > 0. && source.x < size.x / 2. ? size.x / 2. - source.x : -1.);
  } else if (kind == ${RECT}) {
    uv = vec2(0);
    detail = vec3(-1, 0, 0);
  } else {
    uv = (source.xy + padding + corner * (source.zw - 2. * padding)) / sheets[unit];
    detail = vec3(unit, sheets[unit]);
    if (snap) origin = floor(origin + place.zw + 1e-4) - place.zw;
  }
  point = origin + turn(point, axisOf(turns)) - middle;
  if ((style & ${BY_CAMERA}) != 0) point = turn(point, camera);
  gl_Position = vec4(point.x / middle.x, -point.y / middle.y, 0, 1);
  tint = vec4(color.rgb * color.a, color.a);
}`;

/** Finds a unit by halves. A sampler's index must be a constant. */
function sample(from: number, to: number): string {
  if (to - from === 1) return `pixel = textureLod(textures[${from}], at, 0.);`;
  const half = (from + to) / 2;
  return `if (detail.x < ${half - 0.5}) { ${sample(from, half)} } else { ${sample(half, to)} }`;
}

/** Texels stay square, and are blended only across the one pixel where two meet. */
const SHARPEN = `
  vec2 texel = uv * detail.yz;
  vec2 edge = round(texel);
  at = (edge + clamp((texel - edge) / fwidth(texel), -.5, .5)) / detail.yz;`;

/** `detail` is a texture's unit and size; or -1 for a rectangle; or -2 and a circle's outer and inner radius. */
export const fragmentSource = (pixelArtSampler: boolean): string => `#version 300 es
precision highp float;
uniform sampler2D textures[${UNITS}];
in vec2 uv;
in vec4 tint;
in vec3 detail;
out vec4 result;

void main() {
  vec2 at = uv;${pixelArtSampler ? SHARPEN : ""}
  vec4 pixel = vec4(1);
  if (detail.x > -.5) {
    ${sample(0, UNITS)}
  } else if (detail.x < -1.5) {
    vec2 inside = clamp(detail.yz - length(uv) + .5, 0., 1.);
    pixel = vec4(inside.x - inside.y);
  }
  result = pixel * tint;
}`;
