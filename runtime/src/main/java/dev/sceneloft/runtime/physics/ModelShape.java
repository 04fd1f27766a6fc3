package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the shape of a body in step with the parts of the model below its node. */
final class ModelShape {
  private final Node node;
  private final Solids solids;
  private final Runnable onChange;
  private final Set<Node> watched = new HashSet<>();
  private @Nullable Collider collider;
  private Vec3 builtAt = Vec3.ONE;

  ModelShape(Node node, Solids solids, Runnable onChange) {
    this.node = node;
    this.solids = solids;
    this.onChange = onChange;
  }

  /** Whether a part has changed since {@link #collider} was last asked. */
  boolean isStale() {
    return collider == null;
  }

  Collider collider(RigidBody body, Vec3 worldScale) {
    // A node that only turns has a scale that differs in its last digits.
    if (collider == null
        || builtAt.toVector().distance(worldScale.toVector())
            > 1e-7 * builtAt.toVector().length()) {
      NodeTable tree = node.world().table();
      builtAt = worldScale;
      collider =
          Collider.of(
              body,
              ModelParts.below(tree, tree.slotOf(node.path()), solids, this::follow),
              worldScale,
              solids);
    }
    return collider;
  }

  /** Listens to a node below, and says whether it is active. */
  private boolean follow(int slot) {
    World world = node.world();
    Node part = requireNonNull(world.byPath(world.table().id(slot)));
    if (watched.add(part)) {
      part.watch(() ->
          world.effect(() -> {
            collider = null;
            onChange.run();
          }));
    }
    return part.isActive();
  }
}
