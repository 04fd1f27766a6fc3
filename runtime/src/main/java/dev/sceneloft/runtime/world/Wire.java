package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Ref;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reference in a running game. It holds on to its target; while that is asleep or gone, it takes
 * a node of the same name, but never one that was already there beside it.
 */
public final class Wire {
  private final Stage stage;
  private final Ref ref;
  private final @Nullable Node target;
  private final @Nullable Node instance;
  private final long madeAt;

  private @Nullable Node standIn;
  private long standInVersion = -1;

  public Wire(Node holder, Ref ref) {
    this.ref = ref;
    stage = holder.world().stage;
    target = ref.node() == null ? null : stage.byPath(ref.node());
    instance = ref.scope().isEmpty() ? null : stage.byPath(ref.scope());
    madeAt = stage.firstAwakeAt(holder.slot());
  }

  /** The node that the wire leads to now, or null. */
  public @Nullable Node get() {
    if (target != null && target.state().isAwake()) {
      return target;
    }
    if (standInVersion != stage.version) {
      standIn = byName();
      standInVersion = stage.version;
    }
    return standIn;
  }

  private @Nullable Node byName() {
    String name = ref.name() != null ? ref.name() : target != null ? target.name() : null;
    if (name == null) {
      return null;
    }
    long since = ref.node() == null ? -1 : target == null ? madeAt : target.lostAt;
    if (!ref.scope().isEmpty()) {
      Node inside =
          instance == null || !instance.state().isAwake()
              ? null
              : first(
                  stage
                      .tree
                      .subtree(instance.slot)
                      .boxed()
                      .filter(slot ->
                          stage.state(slot).isAwake() && stage.tree.data(slot).name().equals(name)),
                  since);
      if (inside != null || ref.node() != null) {
        return inside;
      }
    }
    return first(stage.names.slots(name).stream(), since);
  }

  private @Nullable Node first(Stream<Integer> slots, long since) {
    return stage.nodeOrNull(
        slots.filter(slot -> stage.namedAt(slot) > since).findFirst().orElse(NodeTable.NONE));
  }
}
