// A triangle on the ground, around a point.
uniform mat4 viewProjection;
uniform vec3 place;

void main() {
  vec3 corners[3] = vec3[](vec3(-1, 0, 1), vec3(1, 0, 1), vec3(0, 0, -1));
  gl_Position = viewProjection * vec4(place + corners[gl_VertexID], 1.0);
}
