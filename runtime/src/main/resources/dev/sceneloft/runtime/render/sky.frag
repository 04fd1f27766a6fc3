in vec2 clipPosition;

uniform mat4 toDirection;

out vec4 color;

void main() {
  color = vec4(skyAt(normalize((toDirection * vec4(clipPosition, 0.0, 1.0)).xyz), 0.0), 1.0);
}
