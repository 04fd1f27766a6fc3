package dev.sceneloft.runtime.world;

import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Swaps scenes and layers them. Requests wait for the next frame boundary, and happen in order. */
public final class SceneFlow {
  private final World world;
  private final EnvironmentOverride loan;
  private final Queue<Runnable> requests = new ArrayDeque<>();
  private final List<Layer> layers = new ArrayList<>();
  private final List<Listener> listeners = new ArrayList<>();
  private final Map<String, Spawner.Load> preloaded = new HashMap<>();
  private String current = "";
  private @Nullable Authority authority;

  /** Can refuse the swaps that {@link #load} asks for, as a network game does on a client. */
  public interface Authority {
    boolean allowsSwap();

    /** Before the new nodes come up. */
    void swapped(String path, Node root);
  }

  /** How a scene arrives. */
  public enum LoadMode {
    SWAP,
    ADDITIVE,
    ADDITIVE_WITH_ENVIRONMENT
  }

  private record Layer(String path, String rootId) {}

  private record Listener(Owner owner, BiConsumer<String, Boolean> callback) {}

  SceneFlow(World world) {
    this.world = world;
    loan = new EnvironmentOverride(world);
  }

  /** The name of the scene that is running. */
  public String current() {
    return Project.sceneName(current);
  }

  /** Says which file the World was forked from. */
  public void setCurrent(String path) {
    current = Project.normalize(path);
  }

  /** Every name that {@link #load} accepts, sorted. */
  public List<String> list() {
    return world.project().files(SceneFile.SCENE_SUFFIX).stream()
        .map(Project::sceneName)
        .sorted()
        .toList();
  }

  /** Reads a scene, by name or uid, in the background, so that loading it takes no time. */
  public void preload(String nameOrUid) {
    String byUid = list().contains(nameOrUid) ? null : world.spawner.pathOfUid(nameOrUid);
    preloaded.computeIfAbsent(
        byUid != null ? byUid : world.project().scenePath(nameOrUid), world.spawner::read);
  }

  public void setAuthority(Authority next) {
    authority = next;
  }

  public void load(String name, LoadMode mode) {
    world.checkUnrestricted();
    String path = world.project().scenePath(name);
    if (allows(mode)) {
      preloaded.computeIfAbsent(path, world.spawner::read);
      requests.add(() -> arrive(path, mode));
    }
  }

  /**
   * At a boundary: swaps at once, whatever the authority would say. The result brings the nodes up.
   */
  public Runnable swapNow(String name) {
    String path = world.project().scenePath(name);
    swap(path, build(path));
    return () -> startUp(path, LoadMode.SWAP);
  }

  /** Reads a scene into limbo, and returns its root. */
  public Node build(String name) {
    Node root = read(world.project().scenePath(name));
    if (root == null) {
      throw new BadInput(name, 0, "the scene cannot be loaded");
    }
    return root;
  }

  /** Removes what the newest additive load of a scene brought, and all that hangs under that. */
  public void unload(String name) {
    world.checkUnrestricted();
    String path = world.project().scenePath(name);
    requests.add(() ->
        layers.reversed().stream()
            .filter(layer -> layer.path().equals(path))
            .findFirst()
            .ifPresentOrElse(
                this::remove,
                () ->
                    world.report(
                        Message.warning(
                            "\""
                                + name
                                + "\" cannot be unloaded, because it is not an additive layer"))));
  }

  /** Calls back with the name, and whether it was additive, once a scene has come up. */
  public void onLoaded(Owner owner, BiConsumer<String, Boolean> callback) {
    listeners.add(new Listener(owner, callback));
  }

  /** The lighting block that is in force. */
  public Fields lighting() {
    return world.stage.tree.header().fields(Keys.LIGHTING);
  }

  public void setLighting(String field, Value value) {
    world.checkUnrestricted();
    world.stage.tree.setHeader(
        world.stage.tree.header().withPath(List.of(Keys.LIGHTING, field), value));
  }

  /** What the arriving scenes ask for waits for the next boundary. */
  void boundary() {
    loan.settle();
    for (int left = requests.size(); left > 0 && !requests.isEmpty(); left--) {
      Node before = world.root();
      requests.remove().run();
      left = Objects.equals(before, world.root()) ? left : 0;
    }
  }

  private boolean allows(LoadMode mode) {
    return mode != LoadMode.SWAP || authority == null || authority.allowsSwap();
  }

  private @Nullable Node read(String path) {
    return world.spawner.build(
        requireNonNullElseGet(preloaded.remove(path), () -> world.spawner.read(path)));
  }

  private void arrive(String path, LoadMode mode) {
    Node root = allows(mode) ? read(path) : null;
    if (root == null) {
      return;
    }
    Node stageRoot = world.root();
    if (mode == LoadMode.SWAP || stageRoot == null) {
      swap(path, root);
      Optional.ofNullable(authority).ifPresent(next -> next.swapped(path, root));
    } else {
      root.setParent(stageRoot);
      layers.add(new Layer(path, root.path()));
      loan.admit(root, mode == LoadMode.ADDITIVE_WITH_ENVIRONMENT);
    }
    startUp(path, mode);
  }

  private void startUp(String path, LoadMode mode) {
    world.lifecycle.startArrivals();
    listeners.removeIf(listener -> listener.owner().hasEnded());
    for (Listener listener : List.copyOf(listeners)) {
      if (listener.owner().isLive()) {
        listener
            .owner()
            .attempt(
                () -> listener.callback().accept(Project.sceneName(path), mode != LoadMode.SWAP));
      }
    }
  }

  private void swap(String path, Node root) {
    Node old = world.setRoot(root);
    if (old != null) {
      world.destroyNode(old);
    }
    world.stage.sweep();
    // The rest of the queue named a world that has stopped existing.
    requests.clear();
    layers.clear();
    current = path;
    loan.swapped(root);
  }

  private void remove(Layer layer) {
    layers.remove(layer);
    NodeTable tree = world.stage.tree;
    IntStream.range(0, tree.capacity())
        .filter(slot ->
            tree.contains(slot)
                && Ids.isWithin(tree.id(slot), layer.rootId())
                && slot != world.stage.root)
        .mapToObj(world.stage::node)
        .sorted(Comparator.comparingInt(Node::id))
        .forEach(world::destroyNode);
    loan.settle();
    world.stage.sweep();
  }
}
