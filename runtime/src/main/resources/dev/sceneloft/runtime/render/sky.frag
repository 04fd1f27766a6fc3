// A gradient that meets the fog's colour at the horizon.
in vec2 clipPosition;

uniform mat4 toDirection;
uniform vec3 horizon;

out vec4 color;

void main() {
  float height = normalize((toDirection * vec4(clipPosition, 0.0, 1.0)).xyz).y;
  vec3 far = horizon * (height > 0.0 ? vec3(0.42, 0.6, 0.88) : vec3(0.27, 0.265, 0.27));
  float away = 1.0 - exp(abs(height) * (height > 0.0 ? -3.0 : -9.0));
  color = vec4(mix(horizon, far, away), 1.0);
}
