// Places one copy of a shape's edges. The rows are those of its local-to-world matrix.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 oneSide;
layout(location = 2) in vec3 otherSide;
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 7) in vec4 colorAndGlow;

uniform mat4 viewProjection;
uniform vec3 forward;
uniform float lift;
uniform float behind;

flat out vec4 tint;

void main() {
  // The view's direction in the shape's space, tilted so that no face is exactly edge-on.
  vec3 seen = mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz))
      * (forward + vec3(0.0011, 0.0017, 0.0013));
  bool border = oneSide == vec3(0.0);
  bool shows = border || (behind == 0.0 && dot(oneSide, seen) * dot(otherSide, seen) < 0.0);
  vec4 local = vec4(position, 1.0);
  vec3 world = vec3(dot(row0, local), dot(row1, local), dot(row2, local));
  gl_Position = shows ? viewProjection * vec4(world - lift * forward, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  bool dark = dot(colorAndGlow.rgb, vec3(0.3, 0.6, 0.1)) < 0.04;
  tint = dark ? vec4(vec3(0.6), mix(0.9, 0.1, behind)) : vec4(vec3(0.004), mix(1.0, 0.4, behind));
}
