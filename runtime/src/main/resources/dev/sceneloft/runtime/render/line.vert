layout(location = 0) in vec3 position;
layout(location = 1) in vec4 lineColor;

uniform mat4 viewProjection;
uniform vec4 eyeAndPull;
uniform vec3 lift;  // For an orthographic view, where the eye lies in one direction from all.

out vec3 worldPosition;
out vec4 tint;

void main() {
  worldPosition = position;
  tint = lineColor;
  // A little nearer the eye, so that a line on a floor is not lost in it.
  gl_Position = viewProjection * vec4(mix(position, eyeAndPull.xyz, eyeAndPull.w) + lift, 1.0);
}
