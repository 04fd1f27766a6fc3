package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.physics.Body;
import dev.sceneloft.runtime.physics.Physics;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes of one World that every machine has, and the files that they came from. */
final class Replicas {
  final World world;
  final Sources sources;

  /** This machine's peer number. */
  int self = Network.SERVER;

  private final Map<Node, Replica> byNode = new LinkedHashMap<>();
  private final List<Node> marked = new ArrayList<>();
  private Sources.@Nullable Source scene;
  private int lastSource;
  private int sourcesKept;

  Replicas(World world, Tree forked) {
    this.world = world;
    sources = new Sources(world, forked);
  }

  /** Notes a node with a Networked component. It stays local unless a source takes it in. */
  void mark(Node node) {
    marked.add(node);
  }

  Sources.Source scene() {
    return requireNonNull(scene);
  }

  boolean hasScene() {
    return scene != null;
  }

  int nextSource() {
    return lastSource + 1;
  }

  /** Takes in the tree that has just arrived. A spawn's or a ghost's root is always replicated. */
  Sources.Source adopt(int number, Sources.Kind kind, String path, Node root, int owner) {
    lastSource = Math.max(lastSource, number);
    Sources.Source source = sources.add(number, kind, path, root);
    if (kind != Sources.Kind.SCENE) {
      marked.addFirst(root);
    } else if (root.equals(world.root())) {
      scene = source;
    }
    for (Node node : marked) {
      if (node.isValid() && source.equals(sources.of(node))) {
        setOwner(byNode.computeIfAbsent(node, _ -> new Replica(node, owner)), owner);
      }
    }
    marked.clear();
    return source;
  }

  /** Starts over with the scene that is running, under the server's number for it. */
  void renumberScene(int number) {
    Sources.Source old = scene();
    byNode.values().stream()
        .filter(replica -> old.equals(sources.of(replica.node)))
        .forEach(replica -> marked.add(replica.node));
    forgetAll();
    adopt(number, Sources.Kind.SCENE, old.path(), old.root(), Network.SERVER);
  }

  /** Makes every node local. */
  void forgetAll() {
    byNode.clear();
    sources.keepOnly(_ -> false);
  }

  Collection<Replica> all() {
    return byNode.values();
  }

  @Nullable Replica get(Node node) {
    return byNode.get(node);
  }

  /** The replica that a node is, or else is a part of; null for a node that is under none. */
  @Nullable Replica around(Node node) {
    Node at = node;
    while (at != null && !byNode.containsKey(at)) {
      at = at.isValid() ? at.parent() : null;
    }
    return at == null ? null : byNode.get(at);
  }

  /** Only its owner's physics moves a body. */
  void setOwner(Replica replica, int owner) {
    replica.owner = owner;
    replica.motion.setDriven(owner == self);
    Physics physics = world.simulation(Physics.class);
    Body body = physics == null ? null : physics.bodyOf(replica.node);
    if (body != null) {
      body.setRemote(owner != self);
    }
  }

  void destroyIf(Predicate<Replica> doomed) {
    byNode.values().stream()
        .filter(replica ->
            !replica.isGone()
                && replica.node.type() != Node.Type.WORLD_ROOT
                && doomed.test(replica))
        .toList()
        .forEach(replica -> world.destroyNode(replica.node));
  }

  /** At the end of a frame: lets go of what has been destroyed. */
  void prune() {
    marked.clear();
    byNode.values().removeIf(Replica::isGone);
    if (lastSource > sourcesKept + byNode.size() / 4) {
      sourcesKept = lastSource;
      sources.keepOnly(liveSources()::contains);
    }
  }

  /** The scene, and each other source that still has a replica. */
  Set<Sources.Source> liveSources() {
    return Stream.concat(
            Stream.of(scene()),
            byNode.values().stream()
                .filter(replica -> !replica.isGone())
                .flatMap(replica -> Stream.ofNullable(sources.of(replica.node))))
        .collect(Collectors.toSet());
  }
}
