package dev.sceneloft.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.LuaScripts;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.BehaviourSource;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A World with its Lua scripts and all of its project's plugins. Make, tick and close it on one
 * thread.
 */
public final class Game implements AutoCloseable {
  private final LuaScripts scripts;
  private final List<Simulation> simulations;
  private final World world;

  /**
   * Forks the scene of a path. Logs, warnings and errors go to {@code messages}, on the ticking
   * thread.
   */
  public Game(
      Project project,
      String path,
      Tree scene,
      WorldOptions options,
      Consumer<Message> messages,
      BehaviourSource... javaBehaviours) {
    scripts = new LuaScripts(project::readText);
    WorldPlugin.Setup setup =
        new WorldPlugin.Setup(AssetCache.of(project, messages), scene, Project.normalize(path));
    simulations =
        project.registry().plugins(WorldPlugin.class).stream()
            .map(plugin -> plugin.createSimulation(setup))
            .toList();
    world =
        new World(
            project,
            scene,
            options,
            Stream.of(List.of(javaBehaviours), simulations, List.of(scripts))
                .<BehaviourSource>flatMap(List::stream)
                .toList(),
            messages);
    world.scenes().setCurrent(path);
  }

  /** Loads a project's entry scene, with default options. */
  public static Game open(
      Project project, Consumer<Message> messages, BehaviourSource... javaBehaviours) {
    Tree scene = new SceneLoader(project, messages).load(project.settings().entryScene());
    return new Game(
        project,
        project.settings().entryScene(),
        scene,
        WorldOptions.defaults(),
        messages,
        javaBehaviours);
  }

  /** Lets the game use the machine's devices. Until then it is silent. */
  public void useDevices() {
    simulations.forEach(Simulation::useDevices);
  }

  /** Holds what runs in real time, such as sound, until the next frame. */
  public void pause() {
    simulations.forEach(Simulation::pause);
  }

  public Network network() {
    return requireNonNull(world.simulation(Network.class), "this game has no network plugin");
  }

  public World world() {
    return world;
  }

  /** Runs the next frame with the input, the length and the screen that were recorded for it. */
  public void tick(Replay replay) {
    long frame = world.frame() + 1;
    Input.Point screen = replay.screen(frame);
    if (screen != null) {
      world.input().setScreen(screen);
    }
    world.tick(replay.dt(frame, World.STEP), replay.input(frame));
  }

  /** Between frames: sets what a file would store at a path of keys, or with null its default. */
  public void set(Node node, List<String> path, @Nullable Value value) {
    if (path.getFirst().equals(Keys.SCRIPTS)) {
      scripts.set(node, path, value);
    } else {
      node.set(path, value);
    }
  }

  /**
   * Copies every script's current params to where snapshots show them, unless there are too many.
   */
  public void showParams(int most) {
    scripts.showParams(most);
  }

  /**
   * Between frames: takes in a script that has changed. A broken one leaves the old one running.
   */
  public void reload(String script) {
    scripts.reload(script);
  }

  /** From any thread: cuts short the script that is running, so that the game can be closed. */
  public void interrupt() {
    scripts.interrupt();
  }

  @Override
  public void close() {
    // A simulation may still ask the scripts for something, as the network does for its last
    // message.
    simulations.reversed().forEach(Simulation::close);
    world.close();
    scripts.close();
  }
}
