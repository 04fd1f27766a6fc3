package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.NodeData;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The awake nodes by some key, in tree order. It costs nothing until it is first asked. */
final class NodeIndex {
  private final Stage stage;
  private final Function<NodeData, List<String>> keysOf;
  private final Comparator<Integer> order;
  private @Nullable Map<String, Bucket> buckets;

  /** Most keys are never asked for, so their nodes are only sorted when one is. */
  private final class Bucket {
    private final List<Integer> unsorted = new ArrayList<>(1);
    private @Nullable TreeSet<Integer> sorted;

    Collection<Integer> slots() {
      if (sorted == null) {
        sorted = new TreeSet<>(order);
        sorted.addAll(unsorted);
        unsorted.clear();
      }
      return sorted;
    }
  }

  NodeIndex(Stage stage, Function<NodeData, List<String>> keysOf) {
    this.stage = stage;
    this.keysOf = keysOf;
    order = stage.order::forLookup;
  }

  Stream<Node> get(String key) {
    return slots(key).stream().map(stage::node);
  }

  @Nullable Node first(String key) {
    Iterator<Integer> slots = slots(key).iterator();
    return slots.hasNext() ? stage.node(slots.next()) : null;
  }

  Collection<Integer> slots(String key) {
    if (buckets == null) {
      buckets = new HashMap<>();
      stage.awakeSlots().forEach(this::add);
    }
    Bucket bucket = buckets.get(key);
    return bucket == null ? List.of() : bucket.slots();
  }

  void add(int slot) {
    if (buckets != null) {
      for (String key : keysOf.apply(stage.tree.data(slot))) {
        Bucket bucket = buckets.computeIfAbsent(key, _ -> new Bucket());
        (bucket.sorted == null ? bucket.unsorted : bucket.sorted).add(slot);
      }
    }
  }

  /** Call it before the node moves or its keys change. */
  void remove(int slot) {
    if (buckets != null) {
      for (String key : keysOf.apply(stage.tree.data(slot))) {
        Collection<Integer> slots = slots(key);
        if (!slots.isEmpty() && slots.remove(slot) && slots.isEmpty()) {
          buckets.remove(key);
        }
      }
    }
  }
}
