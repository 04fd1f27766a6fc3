// One sprite, which faces the camera. It is drawn as a strip of four corners.
layout(location = 0) in vec4 centreAndSize;
layout(location = 1) in vec4 lightAndOpacity;

uniform mat4 viewProjection;
uniform vec3 right;
uniform vec3 up;

out vec3 worldPosition;
out vec2 corner;
flat out vec4 tint;

void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
  worldPosition = centreAndSize.xyz + (corner.x * right + corner.y * up) * centreAndSize.w;
  tint = lightAndOpacity;
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
