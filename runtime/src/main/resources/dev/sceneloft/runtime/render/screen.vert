// One triangle that covers the picture, on the far plane.
out vec2 clipPosition;

void main() {
  clipPosition = vec2((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1);
  gl_Position = vec4(clipPosition, 1.0, 1.0);
}
