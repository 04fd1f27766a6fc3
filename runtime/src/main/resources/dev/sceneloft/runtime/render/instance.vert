// Places one copy of some triangles. The rows are those of its local-to-world matrix.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in vec4 row0;
layout(location = 5) in vec4 row1;
layout(location = 6) in vec4 row2;
layout(location = 7) in vec4 colorAndGlow;

uniform mat4 viewProjection;

out vec3 worldPosition;
out vec3 worldNormal;
flat out vec4 surface;
#ifdef MATERIAL
uniform float tiling;
uniform float painted;
out vec2 place;
out vec4 paint;
#endif

void main() {
  vec4 local = vec4(position, 1.0);
  worldPosition = vec3(dot(row0, local), dot(row1, local), dot(row2, local));
  // The cofactors keep normals upright under uneven scale; the sign undoes a mirror.
  vec3 cofactor0 = cross(row1.xyz, row2.xyz);
  worldNormal = sign(dot(row0.xyz, cofactor0)) * vec3(
      dot(cofactor0, normal),
      dot(cross(row2.xyz, row0.xyz), normal),
      dot(cross(row0.xyz, row1.xyz), normal));
  surface = colorAndGlow;
#ifdef MATERIAL
  place = uv * tiling;
  paint = mix(vec4(1.0), vertexColor, painted);
#endif
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
