package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;

/** Where a ray meets a body. */
public record RayHit(Body body, Vec3 point, Vec3 normal, double distance) {
  public Node node() {
    return body.node;
  }
}
