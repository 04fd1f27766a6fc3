package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.function.BiConsumer;

/**
 * A plugin's rule about nodes, for Problems, {@code sceneloft check} and export. Missing files and
 * broken references need none.
 *
 * <p>It runs on a background thread. The editor does not run it again for nodes that have only been
 * moved.
 */
@FunctionalInterface
public interface NodeCheck {
  void check(CheckedNode node);

  /** A rule for one component. What an instance only inherits is checked in its prefab. */
  static <T extends Record> NodeCheck of(ComponentType<T> type, BiConsumer<T, CheckedNode> rule) {
    return node -> {
      T component =
          node.data().own().fields(Keys.COMPONENTS).has(type.name())
              ? type.in(node.data().components())
              : null;
      if (component != null) {
        rule.accept(component, node);
      }
    };
  }
}
