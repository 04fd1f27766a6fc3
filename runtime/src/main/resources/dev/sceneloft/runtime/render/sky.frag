// A gradient from the horizon, up and down. Colours come in as sRGB.
in vec2 clipPosition;

uniform mat4 toDirection;
uniform vec3 horizon;
uniform vec3 top;
uniform vec3 ground;

out vec4 color;

void main() {
  float height = normalize((toDirection * vec4(clipPosition, 0.0, 1.0)).xyz).y;
  vec3 far = height > 0.0 ? top : ground;
  float away = 1.0 - exp(abs(height) * (height > 0.0 ? -3.0 : -9.0));
  color = finish(pow(max(mix(horizon, far, away), 0.0), vec3(2.2)));
}
