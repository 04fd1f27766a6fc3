// Coverage only, for the shadow map and the selection mask.
out vec4 color;

void main() {
  color = vec4(1.0);
}
