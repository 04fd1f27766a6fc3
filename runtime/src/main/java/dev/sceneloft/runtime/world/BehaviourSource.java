package dev.sceneloft.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.function.Function;

/** Gives behaviours to nodes as they arrive in a World. */
public interface BehaviourSource {

  /**
   * Goes by which components and scripts a node has, never by their values: one answer stands for
   * all nodes that have the same.
   */
  boolean appliesTo(NodeData node);

  List<? extends Behaviour> create(Node node);

  /** A source that gives one behaviour to each node that has a component. */
  static <T extends Record> BehaviourSource forComponent(
      ComponentType<T> type, Function<T, Behaviour> factory) {
    return new BehaviourSource() {
      @Override
      public boolean appliesTo(NodeData node) {
        return node.components().get(type.name()) instanceof Fields;
      }

      @Override
      public List<Behaviour> create(Node node) {
        return List.of(factory.apply(requireNonNull(node.component(type))));
      }
    };
  }
}
