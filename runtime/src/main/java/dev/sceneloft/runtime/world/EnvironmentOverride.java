package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A World has one look. An additive layer may borrow it from the base scene, one at a time. */
final class EnvironmentOverride {
  private static final List<String> TYPES = List.of(Skybox.TYPE.name(), PostProcess.TYPE.name());

  private final World world;
  private @Nullable Node borrower;
  private List<Node> lentNodes = List.of();
  private Fields lentHeader = Fields.EMPTY;

  EnvironmentOverride(World world) {
    this.world = world;
  }

  /** A layer that does not borrow the look brings none of its own. */
  void admit(Node layer, boolean borrows) {
    List<Node> outgoing = enabledNodes().filter(node -> isWithin(node, layer) != borrows).toList();
    if (borrows) {
      if (borrower == null) {
        lentNodes = outgoing;
        lentHeader = world.stage.tree.header();
      }
      borrower = layer;
      world.stage.tree.setHeader(layer.header);
    }
    outgoing.forEach(node -> node.setEnabled(false));
  }

  /** Gives the look back if its borrower has gone. */
  void settle() {
    if (borrower != null && borrower.state() == Node.State.DESTROY) {
      world.stage.tree.setHeader(lentHeader);
      end();
    }
  }

  /** After a swap: the loan is void, and the new scene's nodes win over those of survivors. */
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
    lentNodes.stream()
        .filter(node -> node.state() != Node.State.DESTROY)
        .forEach(node -> node.setEnabled(true));
    lentNodes = List.of();
    borrower = null;
  }

  private Stream<Node> enabledNodes() {
    return TYPES.stream().flatMap(world::findWith).distinct().filter(Node::isEnabled);
  }

  private boolean isWithin(Node node, Node top) {
    return world.stage.tree.isWithin(node.slot, top.slot);
  }
}
