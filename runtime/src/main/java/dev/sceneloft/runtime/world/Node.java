package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a running World. There is one such object for each node, so {@code ==} works. */
public final class Node extends Spatial {

  /** Where a node is. Its subtree is there with it. */
  public enum State {
    /** Made, and not yet placed. */
    NULL,
    /** Its file is being read. */
    LOADING,
    /** In limbo: whole, asleep, and able to come back. */
    CACHED,
    /** In the stage. */
    ROOT,
    /** Awake, in a tree outside the stage. */
    GLOBAL,
    /** Awake, in the tree of a connected user. */
    GHOST,
    /** Gone from the next frame boundary on. */
    DESTROY;

    public boolean isAwake() {
      return this == ROOT || this == GLOBAL || this == GHOST;
    }
  }

  /** A node's part in its tree. */
  public enum Type {
    NULL,
    CHILD,
    ROOT,
    WORLD_ROOT
  }

  private final World world;
  private final int id;

  int slot;
  List<Runner> runners = List.of();
  Dependencies.@Nullable Vertex vertex;

  /** The uid of a root that no file places, which has none of its own. */
  @Nullable String generatedUid;

  /** The scene keys that come into force when this becomes the world root. */
  Fields header = Fields.EMPTY;

  /** When it last left the awake trees, on the clock of {@link Stage}. */
  long lostAt;

  /** Awake, and enabled all the way up. */
  boolean active;

  /** What the node was, once it is gone. */
  @Nullable NodeData finalState;

  /** The root of the ghost that it is a part of. */
  @Nullable Node ghost;

  private boolean persistent;
  private @Nullable ComponentWires wires;
  private volatile @Nullable Object peer;

  Node(World world, MutableTree tree, int slot, int id) {
    super(tree);
    this.world = world;
    this.slot = slot;
    this.id = id;
  }

  @Override
  int slot() {
    if (finalState != null) {
      throw new BadInput("the node \"" + name() + "\" has been destroyed");
    }
    return slot;
  }

  @Override
  void checkWritable() {
    world.stage.checkMayChange(ghost);
  }

  public boolean isGhost() {
    return ghost != null;
  }

  /** This node and all below it, in tree order. */
  public Stream<Node> subtree() {
    return tree.subtree(slot()).mapToObj(world.stage::node);
  }

  public World world() {
    return world;
  }

  /** A number that no other node of this World has had. */
  public int id() {
    return id;
  }

  /** Its {@code id} in the file that places it. */
  public String uid() {
    return generatedUid != null ? generatedUid : Ids.last(path());
  }

  /** The id path by which snapshots know it. */
  public String path() {
    return data().id();
  }

  /** False from the frame boundary after it was destroyed. */
  public boolean isValid() {
    return finalState == null;
  }

  public State state() {
    return isValid() ? world.stage.state(slot) : State.DESTROY;
  }

  public Type type() {
    if (!isValid()
        || (tree.parent(slot) == NodeTable.NONE
            && (state() == State.NULL || state() == State.LOADING))) {
      return Type.NULL;
    }
    return tree.parent(slot) != NodeTable.NONE
        ? Type.CHILD
        : state() == State.ROOT ? Type.WORLD_ROOT : Type.ROOT;
  }

  /** Whether it is awake, and it and all above it are enabled. */
  public boolean isActive() {
    return active;
  }

  /** Its authored values, with those set since. The transform there is the one it started with. */
  public NodeData data() {
    return finalState != null ? finalState : tree.data(slot);
  }

  public String name() {
    return data().name();
  }

  public void setName(String name) {
    if (!name.equals(name())) {
      set(List.of(Keys.NAME), Value.of(name));
    }
  }

  public boolean isEnabled() {
    return data().isEnabled();
  }

  public void setEnabled(boolean enabled) {
    if (enabled != isEnabled()) {
      set(List.of(Keys.ENABLED), Value.of(enabled));
    }
  }

  public void setVisible(boolean visible) {
    set(List.of(Keys.VISIBLE), Value.of(visible));
  }

  public boolean isPersistent() {
    return persistent;
  }

  /** A persistent node, with its subtree, moves over to each new world root. */
  public void setPersistent(boolean persistent) {
    world.checkUnrestricted();
    this.persistent = persistent;
  }

  /** Its layer; {@code Default} if it names one that the project lacks. */
  public String layer() {
    String layer = data().fields().text(Keys.LAYER);
    return layer != null && world.project().settings().hasLayer(layer)
        ? layer
        : ProjectSettings.DEFAULT_LAYER;
  }

  public void setLayer(String layer) {
    set(List.of(Keys.LAYER), Value.of(world.project().settings().requireLayer(layer)));
  }

  public List<String> tags() {
    return data().fields().texts(Keys.TAGS);
  }

  public void setTags(Collection<String> tags) {
    set(List.of(Keys.TAGS), Value.texts(new LinkedHashSet<>(tags)));
  }

  public <T extends Record> @Nullable T component(ComponentType<T> type) {
    return type.in(data().components());
  }

  /**
   * The node that a reference in one of this node's components leads to now, or null. It follows
   * the rules of a {@link Wire}, in spawned prefabs too, and is cheap enough to ask in every frame.
   * Call it on the game thread: an isolated behaviour makes its own wires, and lists them in its
   * reach.
   */
  public @Nullable Node resolve(Ref ref) {
    return ref.isWired() ? wires().of(ref).get() : null;
  }

  private ComponentWires wires() {
    if (wires == null) {
      wires = new ComponentWires(this);
    }
    return wires;
  }

  /** Sets one field of a component. */
  public void setField(String component, String field, Value value) {
    set(Keys.component(component, field), value);
  }

  /** Records state for the picture that no file stores. */
  public void setLive(Record state) {
    checkWritable();
    tree.setData(slot(), data().withLive(state));
  }

  /** Records one of a script's current settings, for whoever looks at a snapshot. */
  public void show(List<String> path, @Nullable Value value) {
    store(path, value);
  }

  /**
   * Sets what a file would store at a path of keys, or with null its default. Not the transform.
   */
  public void set(List<String> path, @Nullable Value value) {
    checkWritable();
    Runnable change =
        () -> {
          if (store(path, value)) {
            changed();
          }
        };
    boolean wasEnabled = isEnabled();
    switch (path.getFirst()) {
      case Keys.NAME -> world.stage.rename(slot(), change);
      case Keys.TAGS -> world.stage.retag(slot(), change);
      default -> change.run();
    }
    if (value != null && References.existIn(value) && path.getFirst().equals(Keys.COMPONENTS)) {
      wires().update(value);
    }
    if (wasEnabled != isEnabled()) {
      world.stage.refreshActive(slot);
    }
  }

  public @Nullable Node parent() {
    return world.stage.nodeOrNull(tree.parent(slot()));
  }

  public List<Node> children() {
    return tree.children(slot())
        .filter(child -> world.stage.state(child) == state())
        .mapToObj(world.stage::node)
        .toList();
  }

  /** Moves it to the end of another node's children, from any state, and keeps its world pose. */
  public void setParent(Node parent) {
    world.stage.reparent(this, parent);
  }

  /** The first match below this node. It does not look inside other prefab instances. */
  public @Nullable Node find(String query) {
    return new Query(world.stage, slot(), query, false).first();
  }

  /** Every match below this node, inside prefab instances too. */
  public List<Node> search(String query) {
    return new Query(world.stage, slot(), query, true).all();
  }

  /** The node with a uid, within the nearest instance or scene. */
  public @Nullable Node findUid(String uid) {
    return Query.byUid(world.stage, slot(), uid);
  }

  /** Attaches a behaviour, which comes up at the next frame boundary. */
  public void addBehaviour(Behaviour behaviour) {
    world.lifecycle.add(this, behaviour);
  }

  public boolean hasBehaviours() {
    return !runners.isEmpty();
  }

  /** Tells its running behaviours of an event. */
  public void send(NodeEvent event) {
    for (Runner runner : runners) {
      if (runner.isLive()) {
        runner.attempt(() -> runner.behaviour.onEvent(this, event));
      }
    }
  }

  public List<Behaviour> behaviours() {
    return runners.stream().map(runner -> runner.behaviour).toList();
  }

  /** The object that stands for this node in the scripting language, made on first use. */
  public Object peer(Function<Node, Object> factory) {
    Object known = peer;
    return known != null ? known : makePeer(factory);
  }

  /** Two slices of a wave may follow their wires to this node at once. */
  private synchronized Object makePeer(Function<Node, Object> factory) {
    if (peer == null) {
      peer = factory.apply(this);
    }
    return peer;
  }

  /** One of its behaviours, as the owner of timers and listeners. */
  public Owner ownerOf(Behaviour behaviour) {
    return runnerOf(behaviour);
  }

  /** Whether one of its behaviours has failed or been destroyed. */
  public boolean hasStopped(Behaviour behaviour) {
    return runnerOf(behaviour).stopped;
  }

  Runner runnerOf(Behaviour behaviour) {
    for (Runner runner : runners) {
      if (runner.behaviour.equals(behaviour)) {
        return runner;
      }
    }
    throw new IllegalArgumentException(behaviour.label() + " is not on " + name());
  }

  private boolean store(List<String> path, @Nullable Value value) {
    NodeData data = tree.data(slot());
    boolean differs = !Objects.equals(value, data.fields().at(path));
    if (differs) {
      tree.setData(slot, data.withOwn(data.own().withPath(path, value)));
    }
    return differs;
  }

  @Override
  public String toString() {
    return name();
  }
}
