package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.InputFrame;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running game. It owns, makes, destroys and ticks its nodes. Use it from one thread; others
 * may read its snapshots.
 */
public final class World implements AutoCloseable {
  /** The length of a fixed step, and of a headless frame, in seconds. */
  public static final double STEP = 1.0 / 60;

  /** After a stall the game slows down rather than fall further behind. */
  private static final int MAX_STEPS_PER_FRAME = 16;

  private static final String BOUNDARY = "boundary";
  private static final double EPSILON = 1e-9;
  private static final long STACK_BYTES = 128L << 20;

  final Stage stage;
  final Lifecycle lifecycle;
  final Dependencies dependencies;
  final Schedule schedule;
  final Dispatcher dispatcher;
  final Spawner spawner;

  private final Project project;
  private final WorldOptions options;
  private final Consumer<Message> messages;
  private final List<Simulation> simulations;
  private final Systems systems;
  private final SceneFlow scenes;
  private final Profiler profiler;
  private final Input input = new Input();
  private final Timers timers = new Timers(this::effect);
  private final DebugLines debugLines = new DebugLines();

  private long frame;
  private double time;
  private double timeLost;
  private double realDt;
  private double frameDt;
  private double dt;
  private double stepsDue;
  private double timeScale = 1;

  private boolean quit;

  /** Forks a scene, which is shared and never changed. Nothing runs until the first tick. */
  public World(
      Project project,
      Tree scene,
      WorldOptions options,
      List<BehaviourSource> sources,
      Consumer<Message> messages) {
    this.project = project;
    this.options = options;
    this.messages = messages;
    stage = new Stage(this, scene.fork());
    lifecycle = new Lifecycle(this, sources, !options.serialLifecycle());
    dependencies = new Dependencies(stage.order);
    schedule = new Schedule(stage.order, dependencies);
    dispatcher = new Dispatcher(stage, options.threads());
    profiler = new Profiler(schedule);
    spawner = new Spawner(this);
    scenes = new SceneFlow(this);
    simulations =
        sources.stream().filter(Simulation.class::isInstance).map(Simulation.class::cast).toList();
    systems =
        new Systems(
            simulations.stream().flatMap(simulation -> simulation.attach(this).stream()).toList(),
            profiler);
    Node root = stage.admit(scene.root(), Node.State.NULL);
    root.header = scene.header();
    lifecycle.attachBehaviours(root.slot);
    stage.place(root.slot, NodeTable.NONE, Node.State.ROOT);
  }

  /** Makes threads with stacks deep enough for any script. A game runs best on one of these. */
  public static ThreadFactory threads(String name) {
    return Thread.ofPlatform().name(name, 1).daemon().stackSize(STACK_BYTES).factory();
  }

  public void tick(double seconds) {
    tick(seconds, InputFrame.IDLE);
  }

  /** Runs one frame that lasts the given time. */
  public void tick(double seconds, InputFrame controls) {
    profiler.startFrame();
    advanceClock(seconds);
    input.advance(controls);
    debugLines.clear();
    boundary();
    systems.run(WorldSystem.Point.PRE_UPDATE);
    phase(Hook.EARLY_TICK, frameDt, "earlyUpdate");
    phase(Hook.TICK, frameDt, "update");
    timers.fire();
    profiler.lap("timers");
    stepsDue = Math.min(stepsDue + frameDt / STEP, MAX_STEPS_PER_FRAME);
    // The steps run a little ahead of game time, so that poses between them never lag behind it.
    for (; stepsDue > EPSILON; stepsDue--) {
      input.beginStep();
      phase(Hook.FIXED_TICK, STEP, "fixedUpdate");
      systems.run(WorldSystem.Point.FIXED_STEP);
      input.endStep();
    }
    if (seconds > 0 && frameDt == 0) {
      // What is pressed in a pause menu must not act when the game goes on.
      input.endStep();
    }
    phase(Hook.POST_PHYSICS, frameDt, "postPhysics");
    systems.run(WorldSystem.Point.POST_UPDATE);
    phase(Hook.LATE_TICK, frameDt, "lateUpdate");
    systems.run(WorldSystem.Point.END_OF_FRAME);
  }

  private void advanceClock(double seconds) {
    frame++;
    timers.advance(frameDt);
    // A compensated sum, so that sixty steps make exactly one second.
    double addend = frameDt - timeLost;
    double sum = time + addend;
    timeLost = sum - time - addend;
    time = sum;
    realDt = seconds;
    frameDt = seconds * timeScale;
    dt = frameDt;
  }

  private void boundary() {
    stage.sweep();
    spawner.collect(false);
    profiler.lap(BOUNDARY);
    systems.run(WorldSystem.Point.BOUNDARY);
    scenes.boundary();
    lifecycle.startArrivals();
    profiler.lap(BOUNDARY);
  }

  private void phase(Hook hook, double seconds, String name) {
    dt = seconds;
    dispatcher.run(schedule.line(hook), hook, seconds, true);
    profiler.lap(name);
  }

  /** The root of the stage; null only after it has been cached. */
  public @Nullable Node root() {
    return stage.nodeOrNull(stage.root);
  }

  /** The roots of the global trees, oldest first. */
  public List<Node> globals() {
    return stage.globals.stream().map(stage::node).toList();
  }

  /** The first awake node with a name: in the stage, and then in the global trees. */
  public @Nullable Node find(String name) {
    return stage.names.first(name);
  }

  public Stream<Node> findAll(String name) {
    return stage.names.get(name);
  }

  public Stream<Node> findTagged(String tag) {
    return stage.tags.get(tag);
  }

  /** The awake nodes that carry a script whose file has this name, without its extension. */
  public Stream<Node> findScripted(String kind) {
    return stage.scripts.get(kind);
  }

  /** The awake nodes that have a component. */
  public Stream<Node> findWith(String component) {
    return stage.components.get(component);
  }

  /** Some nodes, each once, as look-ups order them. */
  public List<Node> inTreeOrder(Stream<Node> nodes) {
    return nodes.distinct().sorted((a, b) -> stage.order.forLookup(a.slot, b.slot)).toList();
  }

  /** The trees as they are now, to read on the game thread. */
  public NodeTable table() {
    return stage.tree;
  }

  public SceneFlow scenes() {
    return scenes;
  }

  /** One of the World's simulations, such as its physics, or null. */
  public <T extends Simulation> @Nullable T simulation(Class<T> type) {
    for (Simulation simulation : simulations) {
      if (type.isInstance(simulation)) {
        return type.cast(simulation);
      }
    }
    return null;
  }

  /** The node that a snapshot knows by this id path. */
  public @Nullable Node byPath(String path) {
    return stage.byPath(path);
  }

  /** An empty node that is nowhere until it is given a parent, or made global or the root. */
  public Node createNode(String name) {
    return spawner.create(name, Node.State.NULL);
  }

  /** Places a prefab at once. Its behaviours come up at the next frame boundary. */
  public Node spawn(String prefab, Node parent) {
    return spawner.spawn(prefab, parent);
  }

  /**
   * Reads a scene or prefab, by uid or path, in the background. The node is {@code LOADING}, and at
   * a later boundary becomes the tree's {@code CACHED} root. If that fails, the error is reported
   * and the node is destroyed.
   */
  public Node loadNode(String uidOrPath) {
    return spawner.load(uidOrPath);
  }

  /** Waits for every {@link #loadNode} and takes the trees in now. */
  public void finishLoading() {
    spawner.collect(true);
  }

  /** Makes a tree the stage in one step. Returns the old root, which is now cached. */
  public @Nullable Node setRoot(Node node) {
    return stage.swapRoot(node);
  }

  /** Puts a subtree into limbo, and returns it. */
  public Node cacheNode(Node node) {
    stage.detach(node, Node.State.CACHED);
    return node;
  }

  /** Makes a subtree a tree of its own, awake outside the stage. */
  public void makeGlobal(Node node) {
    if (node.type() == Node.Type.WORLD_ROOT) {
      throw new BadInput("the world root cannot be made global");
    }
    stage.detach(node, Node.State.GLOBAL);
  }

  /**
   * Makes a tree that stands for a user, from a prefab or, with an empty name, of one bare node. No
   * look-up finds it, and its behaviours can change nothing but its own nodes.
   */
  public Node makeGhost(String prefab) {
    return spawner.ghost(prefab);
  }

  /** Whether the behaviour that is running is a ghost's. */
  public boolean isRestricted() {
    return stage.acting != null;
  }

  /** Refuses a ghost's behaviour. Call it before any change that is not to one node's values. */
  public void checkUnrestricted() {
    stage.checkMayChange(null);
  }

  /** Takes a subtree out of ticks and look-ups now, and ends it at the next frame boundary. */
  public void destroyNode(Node node) {
    stage.destroy(node);
  }

  /** As {@link #destroyNode}, for a script, which a feature such as the network may refuse. */
  public void requestDestroy(Node node) {
    if (simulations.stream().allMatch(simulation -> simulation.allowsDestroy(node))) {
      destroyNode(node);
    }
  }

  /** Makes one node tick before another in every phase. Cycles are allowed. */
  public void registerDependency(Node first, Node second) {
    stage.movable(first);
    stage.movable(second);
    dependencies.add(first, second);
  }

  /** Call it when the hooks that a behaviour handles, or its reach, have changed. */
  public void reschedule(Node node, Behaviour behaviour) {
    effect(() -> {
      stage.version++;
      schedule.relist(node.runnerOf(behaviour));
    });
  }

  /** Lets a behaviour run again after a failure: from where it was, or from its first hook. */
  public void restart(Node node, Behaviour behaviour, boolean fromScratch) {
    Runner runner = node.runnerOf(behaviour);
    runner.stopped = false;
    runner.started &= !fromScratch;
    reschedule(node, behaviour);
    lifecycle.follow(node.slot);
  }

  /** Stops a behaviour as a failure would, with no report. */
  public void stop(Node node, Behaviour behaviour) {
    node.runnerOf(behaviour).stopped = true;
  }

  /** Runs code on a behaviour's behalf: an exception stops that behaviour, and is reported. */
  public void attempt(Node node, Behaviour behaviour, Runnable action) {
    node.runnerOf(behaviour).attempt(action);
  }

  /** Does something that others can see, in serial order even when called from a parallel slice. */
  public void effect(Runnable action) {
    dispatcher.effect(action);
  }

  /** Whether the calling thread is running a slice of a wave beside others. */
  public boolean inSlice() {
    return dispatcher.inSlice();
  }

  public void report(Message message) {
    effect(() -> messages.accept(message));
  }

  /** The trees as they are now, for any thread to read. */
  public Tree snapshot() {
    return stage.tree.snapshot();
  }

  /** Whether each behaviour is timed, which costs a little. Phases always are. */
  public void setProfiling(boolean on) {
    dispatcher.setTiming(on);
  }

  public Profile takeProfile() {
    return profiler.take();
  }

  public Project project() {
    return project;
  }

  public WorldOptions options() {
    return options;
  }

  public Input input() {
    return input;
  }

  public Timers timers() {
    return timers;
  }

  /** This frame's debug drawing. */
  public DebugLines debugLines() {
    return debugLines;
  }

  /** The number of the running, or last, frame, from 1. */
  public long frame() {
    return frame;
  }

  /** Game seconds; 0 in the first frame. */
  public double time() {
    return time;
  }

  /** The seconds that the running phase covers. */
  public double dt() {
    return dt;
  }

  /** How far game time lies through the last fixed step, up to 1, to interpolate poses by. */
  public double stepFraction() {
    return stepsDue > -EPSILON ? 1 : 1 + stepsDue;
  }

  /** The length of the frame, whatever the time scale. */
  public double realDt() {
    return realDt;
  }

  public double timeScale() {
    return timeScale;
  }

  public void setTimeScale(double scale) {
    checkUnrestricted();
    if (!(scale >= 0) || Double.isInfinite(scale)) {
      throw new BadInput("the time scale must be a finite number, 0 or more");
    }
    timeScale = scale;
  }

  /** Asks whoever ticks this World to stop after this frame. */
  public void quit() {
    checkUnrestricted();
    quit = true;
  }

  public boolean hasQuit() {
    return quit;
  }

  /** Ends the pool. The end of a run calls no hook. */
  @Override
  public void close() {
    dispatcher.close();
  }
}
