package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where every node of a World is: in the stage, in a global tree, in limbo or on its way out.
 *
 * <p>What is known of each node lies in arrays by slot, and a {@link Node} object is made only for
 * a node that something asks for. That is why a fork of a large scene is quick.
 */
final class Stage {
  private static final int NONE = NodeTable.NONE;

  final MutableTree tree;
  final TreeOrder order;
  final NodeIndex names;
  final NodeIndex tags;
  final NodeIndex scripts;
  final NodeIndex components;
  final Set<Integer> globals = new LinkedHashSet<>();
  private final Set<Integer> ghosts = new LinkedHashSet<>();
  int root = NONE;

  /** The ghost whose behaviour is running, if it is one's. */
  @Nullable Node acting;

  /** Goes up whenever a look-up or a wire might give another answer. Also the clock. */
  long version;

  private final World world;
  private final List<NodeIndex> indexes;
  private final BitSet active = new BitSet();
  private final List<Node> doomed = new ArrayList<>();
  private @Nullable Node[] nodes = new Node[0];
  private Node.State[] states = new Node.State[0];
  private int[] ids = new int[0];
  private long[] firstAwakeAt = new long[0];
  private long[] namedAt = new long[0];
  private int lastId;

  Stage(World world, MutableTree tree) {
    this.world = world;
    this.tree = tree;
    order = new TreeOrder(tree);
    names = new NodeIndex(this, node -> List.of(node.name()));
    tags = new NodeIndex(this, node -> node.fields().texts(Keys.TAGS));
    scripts =
        new NodeIndex(this, node -> node.scripts().keys().stream().map(Project::stem).toList());
    components = new NodeIndex(this, node -> node.components().keys());
    indexes = List.of(names, tags, scripts, components);
  }

  Node node(int slot) {
    Node node = nodes[slot];
    if (node == null) {
      node = new Node(world, tree, slot, ids[slot]);
      node.active = active.get(slot);
      nodes[slot] = node;
    }
    return node;
  }

  @Nullable Node nodeOrNull(int slot) {
    return slot == NONE ? null : node(slot);
  }

  /** The node's object, if anything has asked for it yet. */
  @Nullable Node known(int slot) {
    return nodes[slot];
  }

  @Nullable Node byPath(String path) {
    return nodeOrNull(tree.resolve(path));
  }

  Node.State state(int slot) {
    return states[slot];
  }

  String uid(int slot) {
    Node node = nodes[slot];
    return node != null ? node.uid() : Ids.last(tree.id(slot));
  }

  /** When the node first woke, with all that came with it; or now, if it has not yet. */
  long firstAwakeAt(int slot) {
    return firstAwakeAt[slot] == 0 ? version : firstAwakeAt[slot];
  }

  /** When the node last woke or took its name. */
  long namedAt(int slot) {
    return namedAt[slot];
  }

  /** Refuses a ghost's behaviour all but the values of that ghost's own nodes. */
  void checkMayChange(@Nullable Node ghost) {
    if (acting != null && !acting.equals(ghost)) {
      throw new BadInput(
          "a ghost can only move itself, read the stage, and ask the server with net.send");
    }
  }

  /** Those that look-ups see. */
  IntStream awakeSlots() {
    return Arrays.stream(tree.roots())
        .filter(top -> !ghosts.contains(top))
        .flatMap(tree::subtree)
        .filter(slot -> states[slot].isAwake());
  }

  /** An id for the root of nodes made at run time. */
  String freshId() {
    String id = "~" + lastId;
    while (tree.slotOf(id) != NONE) {
      id += "~";
    }
    return id;
  }

  /** Takes in a parentless tree that has just been added to the table. */
  Node admit(int top, Node.State state) {
    if (nodes.length < tree.capacity()) {
      int capacity = Math.max(tree.capacity(), nodes.length + nodes.length / 2);
      nodes = Arrays.copyOf(nodes, capacity);
      states = Arrays.copyOf(states, capacity);
      ids = Arrays.copyOf(ids, capacity);
      firstAwakeAt = Arrays.copyOf(firstAwakeAt, capacity);
      namedAt = Arrays.copyOf(namedAt, capacity);
    }
    version++;
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      states[slot] = state;
      ids[slot] = ++lastId;
      firstAwakeAt[slot] = 0;
      order.arrive(slot);
    }
    return node(top);
  }

  /** Lets the object that stood for a loading tree stand for its root. */
  void transfer(Node node, int top) {
    nodes[node.slot] = null;
    tree.discard(node.slot);
    node.slot = top;
    nodes[top] = node;
  }

  void reparent(Node node, Node parent) {
    int slot = movable(node);
    int target = movable(parent);
    if (tree.isWithin(target, slot)) {
      throw new BadInput(
          "\"" + node.name() + "\" cannot become a child of itself or of a node below it");
    }
    if (slot == root) {
      throw new BadInput("the world root cannot have a parent");
    }
    if (tree.depth(target) + 1 + tree.height(slot) > Limits.TREE_DEPTH) {
      throw new BadInput(Limits.TOO_DEEP);
    }
    if (tree.parent(slot) != target) {
      setPose(slot, Transforms.poseUnder(tree, slot, target));
      place(slot, target, states[target]);
    }
  }

  /** Puts a tree in the stage's place. Persistent nodes stay awake throughout. */
  @Nullable Node swapRoot(Node node) {
    Node old = nodeOrNull(root);
    if (movable(node) == root) {
      return null;
    }
    List<Node> survivors = new ArrayList<>();
    for (int slot = root; slot != NONE; ) {
      Node known = nodes[slot];
      boolean survives =
          known != null && known.isPersistent() && known.state().isAwake() && slot != node.slot;
      if (survives) {
        survivors.add(known);
      }
      slot = survives || slot == node.slot ? tree.skip(slot, root) : tree.next(slot, root);
    }
    survivors.forEach(survivor -> detach(survivor, Node.State.GLOBAL));
    if (node.state() == Node.State.ROOT) {
      detach(node, Node.State.GLOBAL);
    }
    old = old != null && old.isPersistent() ? null : old;
    if (old != null) {
      detach(old, Node.State.CACHED);
    }
    tree.setHeader(node.header);
    detach(node, Node.State.ROOT);
    survivors.stream()
        .filter(survivor -> survivor.state().isAwake())
        .forEach(survivor -> reparent(survivor, node));
    return old;
  }

  /** Makes a node the root of a tree of its own, where it stands in the world. */
  void detach(Node node, Node.State state) {
    int slot = movable(node);
    if (tree.parent(slot) != NONE) {
      setPose(slot, Transforms.poseUnder(tree, slot, NONE));
    } else if (states[slot] == state) {
      return;
    }
    place(slot, NONE, state);
  }

  /** The one way a subtree changes its place or state. It keeps the local pose. */
  void place(int top, int parent, Node.State state) {
    version++;
    forget(top, state);
    if (top == root || globals.remove(top)) {
      root = top == root ? NONE : root;
      showRoots();
    }
    tree.detach(top);
    order.arrive(top);
    if (parent != NONE) {
      tree.append(top, parent);
    } else if (state.isAwake()) {
      if (state == Node.State.ROOT) {
        root = top;
      } else {
        (state == Node.State.GHOST ? ghosts : globals).add(top);
      }
      showRoots();
    }
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      if (states[slot] != Node.State.DESTROY) {
        enter(slot, state);
      }
    }
    refreshActive(top);
  }

  /** Takes a subtree out of ticks and look-ups at once, and out of the World at the boundary. */
  void destroy(Node node) {
    checkMayChange(null);
    if (node.state() == Node.State.DESTROY) {
      return;
    }
    int top = node.slot;
    if (top == root) {
      throw new BadInput("the world root cannot be destroyed");
    }
    version++;
    forget(top, Node.State.DESTROY);
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      states[slot] = Node.State.DESTROY;
      setActive(slot, false);
    }
    doomed.add(node);
  }

  /** Ends the destroyed nodes, and any that their last hooks destroy. */
  void sweep() {
    for (int i = 0; i < doomed.size(); i++) {
      Node node = doomed.get(i);
      if (node.isValid()) {
        world.lifecycle.shutDown(node.slot);
        release(node.slot);
      }
    }
    doomed.clear();
  }

  void rename(int slot, Runnable change) {
    reindex(names, slot, change);
    namedAt[slot] = ++version;
  }

  void retag(int slot, Runnable change) {
    reindex(tags, slot, change);
  }

  /** Works out again which nodes of a subtree are active, and tells their behaviours. */
  void refreshActive(int top) {
    version++;
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      int parent = tree.parent(slot);
      setActive(
          slot,
          states[slot].isAwake()
              && (parent == NONE || active.get(parent))
              && tree.data(slot).isEnabled());
    }
    world.lifecycle.follow(top);
  }

  private void enter(int slot, Node.State state) {
    if (state.isAwake()) {
      firstAwakeAt[slot] = firstAwakeAt(slot);
      namedAt[slot] = states[slot].isAwake() ? namedAt[slot] : version;
      for (NodeIndex index : state == Node.State.GHOST ? List.<NodeIndex>of() : indexes) {
        index.add(slot);
      }
      Node node = nodes[slot];
      if (node != null) {
        world.dependencies.touch(node);
      }
    }
    states[slot] = state;
  }

  /** Takes a subtree out of everything that is kept in tree order, before it moves. */
  private void forget(int top, Node.State next) {
    if (!states[top].isAwake()) {
      return;
    }
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      if (states[slot].isAwake()) {
        for (NodeIndex index : indexes) {
          index.remove(slot);
        }
        // A wire made later asks when its target was lost, so the node needs its object now.
        Node node = next == Node.State.CACHED ? node(slot) : nodes[slot];
        if (node != null) {
          node.lostAt = next.isAwake() ? node.lostAt : version;
          world.schedule.remove(node);
        }
      }
    }
  }

  private void release(int top) {
    for (int slot = top; slot != NONE; slot = tree.next(slot, top)) {
      Node node = nodes[slot];
      if (node != null) {
        world.dependencies.remove(node);
        node.finalState = tree.data(slot);
        nodes[slot] = null;
      }
    }
    if (globals.remove(top) || ghosts.remove(top)) {
      showRoots();
    }
    tree.discard(top);
  }

  private void reindex(NodeIndex index, int slot, Runnable change) {
    boolean awake = states[slot].isAwake() && states[slot] != Node.State.GHOST;
    if (awake) {
      index.remove(slot);
    }
    change.run();
    if (awake) {
      index.add(slot);
    }
  }

  private void setActive(int slot, boolean on) {
    active.set(slot, on);
    Node node = nodes[slot];
    if (node != null) {
      node.active = on;
      node.changed();
    }
  }

  private void setPose(int slot, Pose pose) {
    Node node = node(slot);
    node.setPosition(pose.position());
    node.setRotation(pose.rotation());
    node.setScale(pose.scale());
  }

  private void showRoots() {
    order.setRoots(root, ghosts);
    tree.setRoots(
        Stream.of(List.of(root), globals, ghosts)
            .flatMap(Collection::stream)
            .mapToInt(Integer::intValue)
            .filter(slot -> slot != NONE)
            .toArray());
  }

  /** The slot of a node that can be moved, or take children. */
  int movable(Node node) {
    checkMayChange(null);
    if (node.isGhost()) {
      throw new BadInput("a ghost's nodes stay in its tree");
    }
    if (!node.world().equals(world)) {
      throw new IllegalArgumentException(node.name() + " belongs to another World");
    }
    if (node.state() == Node.State.DESTROY || node.state() == Node.State.LOADING) {
      throw new BadInput(
          "the node \""
              + node.name()
              + (node.state() == Node.State.LOADING
                  ? "\" is still loading"
                  : "\" has been destroyed"));
    }
    return node.slot;
  }
}
