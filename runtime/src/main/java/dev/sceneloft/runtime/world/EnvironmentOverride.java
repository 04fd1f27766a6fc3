package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets one additive scene at a time replace the base scene's lighting, skybox and post-processing.
 */
final class EnvironmentOverride {
  private static final List<String> TYPES = List.of(Skybox.TYPE.name(), PostProcess.TYPE.name());

  private final World world;
  private @Nullable Node overriding;
  private List<Node> baseNodes = List.of();
  private Fields baseHeader = Fields.EMPTY;

  EnvironmentOverride(World world) {
    this.world = world;
  }

  /**
   * A scene that does not override the environment has its own skybox and post-processing disabled.
   */
  void admit(Node layer, boolean overrides) {
    List<Node> outgoing =
        enabledNodes().filter(node -> isWithin(node, layer) != overrides).toList();
    if (overrides) {
      if (overriding == null) {
        baseNodes = outgoing;
        baseHeader = world.stage.tree.header();
      }
      overriding = layer;
      world.stage.tree.setHeader(layer.header);
    }
    outgoing.forEach(node -> node.setEnabled(false));
  }

  /** Restores the base scene's environment if the scene that overrode it has been unloaded. */
  void settle() {
    if (overriding != null && overriding.state() == Node.State.DESTROY) {
      world.stage.tree.setHeader(baseHeader);
      end();
    }
  }

  /** After a swap: the override ends, and the new scene's nodes win over those of survivors. */
  void swapped(Node root) {
    end();
    for (String type : TYPES) {
      List<Node> nodes = world.findWith(type).filter(Node::isEnabled).toList();
      Predicate<Node> incoming = node -> Ids.isWithin(node.path(), root.path());
      // One with scripts must go on running, and stands later in the tree in any case.
      if (nodes.stream().anyMatch(incoming)) {
        nodes.stream()
            .filter(incoming.negate())
            .filter(node -> node.runners.isEmpty())
            .forEach(node -> node.setEnabled(false));
      }
    }
  }

  private void end() {
    baseNodes.stream()
        .filter(node -> node.state() != Node.State.DESTROY)
        .forEach(node -> node.setEnabled(true));
    baseNodes = List.of();
    overriding = null;
  }

  private Stream<Node> enabledNodes() {
    return TYPES.stream().flatMap(world::findWith).distinct().filter(Node::isEnabled);
  }

  private boolean isWithin(Node node, Node top) {
    return world.stage.tree.isWithin(node.slot, top.slot);
  }
}
