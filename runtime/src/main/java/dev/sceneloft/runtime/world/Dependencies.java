package dev.sceneloft.runtime.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The graph of "ticks after", baked into waves. A change is flooded only to the nodes downstream of
 * it, because no other node's wave can move. Nothing here recurses.
 */
final class Dependencies {

  /** A node that has dependencies, with what is baked for it. */
  static final class Vertex {
    final Node node;
    final Set<Vertex> before = new LinkedHashSet<>();
    final Set<Vertex> after = new LinkedHashSet<>();
    int wave;

    /** The members of its cycle in tree order, or none. */
    List<Vertex> cluster = List.of();

    int placeInCluster;

    // Tarjan's bookkeeping.
    private int number;
    private int low;
    private boolean open;
    private Iterator<Vertex> unvisited = Collections.emptyIterator();

    Vertex(Node node) {
      this.node = node;
    }

    private boolean isAwake() {
      return node.state().isAwake();
    }
  }

  private final TreeOrder order;
  private final Set<Vertex> changed = new LinkedHashSet<>();

  Dependencies(TreeOrder order) {
    this.order = order;
  }

  void add(Node first, Node second) {
    if (!first.equals(second) && vertex(first).after.add(vertex(second))) {
      vertex(second).before.add(vertex(first));
      changed.add(vertex(second));
    }
  }

  /** Notes that a node has moved, woken or fallen asleep. */
  void touch(Node node) {
    if (node.vertex != null) {
      changed.add(node.vertex);
    }
  }

  void remove(Node node) {
    Vertex vertex = node.vertex;
    if (vertex != null) {
      vertex.before.forEach(other -> other.after.remove(vertex));
      vertex.after.forEach(other -> other.before.remove(vertex));
      changed.addAll(vertex.after);
      changed.remove(vertex);
      node.vertex = null;
    }
  }

  /** Bakes what has changed, and returns the vertices whose place in a phase may have moved. */
  List<Vertex> bake() {
    if (changed.isEmpty()) {
      return List.of();
    }
    List<Vertex> region = new ArrayList<>(changed);
    for (int i = 0; i < region.size(); i++) {
      for (Vertex next : region.get(i).after) {
        if (changed.add(next)) {
          region.add(next);
        }
      }
    }
    changed.clear();
    region.removeIf(vertex -> !vertex.isAwake());
    // Tarjan finds each cycle after all that follow it.
    for (List<Vertex> component : components(region).reversed()) {
      bake(component);
    }
    return region;
  }

  private void bake(List<Vertex> component) {
    component.sort((a, b) -> order.forLookup(a.node.slot, b.node.slot));
    component.forEach(vertex -> vertex.wave = -1);
    int wave = 0;
    for (Vertex vertex : component) {
      for (Vertex earlier : vertex.before) {
        wave = earlier.isAwake() ? Math.max(wave, earlier.wave + 1) : wave;
      }
    }
    for (int i = 0; i < component.size(); i++) {
      Vertex vertex = component.get(i);
      vertex.wave = wave;
      vertex.cluster = component.size() > 1 ? component : List.of();
      vertex.placeInCluster = i;
    }
  }

  private static List<List<Vertex>> components(List<Vertex> region) {
    region.forEach(vertex -> vertex.number = 0);
    List<List<Vertex>> components = new ArrayList<>();
    Deque<Vertex> path = new ArrayDeque<>();
    Deque<Vertex> open = new ArrayDeque<>();
    int count = 0;
    for (Vertex start : region) {
      if (start.number == 0) {
        path.push(start);
      }
      while (!path.isEmpty()) {
        Vertex vertex = path.element();
        if (vertex.number == 0) {
          vertex.number = ++count;
          vertex.low = count;
          vertex.open = true;
          vertex.unvisited = vertex.after.iterator();
          open.push(vertex);
        } else if (vertex.unvisited.hasNext()) {
          Vertex next = vertex.unvisited.next();
          if (next.number == 0 && next.isAwake()) {
            path.push(next);
          } else if (next.open) {
            vertex.low = Math.min(vertex.low, next.number);
          }
        } else if (path.pop().low == vertex.number) {
          components.add(close(vertex, open));
        } else {
          path.element().low = Math.min(path.element().low, vertex.low);
        }
      }
    }
    return components;
  }

  private static List<Vertex> close(Vertex head, Deque<Vertex> open) {
    List<Vertex> component = new ArrayList<>(1);
    while (head.open) {
      Vertex member = open.pop();
      member.open = false;
      component.add(member);
    }
    return component;
  }

  private static Vertex vertex(Node node) {
    if (node.vertex == null) {
      node.vertex = new Vertex(node);
    }
    return node.vertex;
  }
}
