package dev.sceneloft.runtime.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.world.BehaviourSource;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a project in a folder. In JSON, single quotes stand for double ones. */
public final class TestProject {
  public static final String SCENE = "scenes/main.scene.json";

  /** Everything that loading and playing has reported. */
  public final List<Message> messages = Collections.synchronizedList(new ArrayList<>());

  private final Path root;
  private Components registry = Components.builtIn();

  public TestProject(Path root) {
    this.root = root;
    json("project.json", "{'format': 1, 'layers': ['Default', 'Ghosts']}");
  }

  /** A component that only tests declare. */
  @Help("Blows.")
  public record Fan(
      @Help("How hard.") @Range(min = 0, max = 9, unit = "N") double force,
      Mode mode,
      String label) {
    public static final ComponentType<Fan> TYPE = new ComponentType<>(Fan.class);

    public enum Mode {
      STEADY,
      GUSTY
    }

    public Fan() {
      this(2, Mode.STEADY, "");
    }
  }

  public TestProject withPatrol() {
    registry = registry.with(Patrol.TYPE);
    return this;
  }

  public TestProject withFan() {
    registry = registry.with(Fan.TYPE);
    return this;
  }

  public TestProject withPlugin(EnginePlugin plugin) {
    registry = registry.with(plugin);
    return this;
  }

  /** Copies files of a sample into this project. */
  public TestProject copy(String sample, String suffix) {
    Project source = Project.open(Path.of("../samples", sample), Components.builtIn());
    source.files(suffix).forEach(path -> file(path, source.readBytes(path)));
    return this;
  }

  public Path root() {
    return root;
  }

  public TestProject file(String path, String text) {
    return file(path, text.getBytes(UTF_8));
  }

  public TestProject file(String path, byte[] content) {
    AtomicFile.write(root.resolve(path), path, out -> out.write(content));
    return this;
  }

  public TestProject json(String path, String text) {
    return file(path, text.replace('\'', '"'));
  }

  /** The entry scene: a root named Main, and then these nodes, one a line from line 2. */
  public TestProject scene(String... nodes) {
    return nodes(
        SCENE,
        Stream.concat(Stream.of("{'id': 'main', 'name': 'Main'}"), Arrays.stream(nodes))
            .toArray(String[]::new));
  }

  public TestProject prefab(String name, String... nodes) {
    return nodes("prefabs/" + name + ".prefab.json", nodes);
  }

  public TestProject nodes(String path, String... nodes) {
    return json(path, "{'format': 1, 'nodes': [" + String.join(",\n", nodes) + "]}");
  }

  public TestProject script(String kind, String source) {
    return file("scripts/" + kind + ".lua", source);
  }

  /** The {@code scripts} key of a node, for scripts with no params set. */
  public static String running(String... kinds) {
    return Arrays.stream(kinds)
        .map(kind -> "'scripts/" + kind + ".lua': {}")
        .collect(Collectors.joining(", ", "'scripts': {", "}"));
  }

  /** The {@code scripts} key of a node, for one script with params. */
  public static String runningWith(String kind, String params) {
    return "'scripts': {'scripts/" + kind + ".lua': {'params': {" + params + "}}}";
  }

  public String read(String path) {
    return open().readText(path);
  }

  public Project open() {
    return Project.open(root, registry);
  }

  public Tree load() {
    return load(SCENE);
  }

  public Tree load(String path) {
    return new SceneLoader(open(), messages::add).load(path);
  }

  /** The bytes that saving a tree would write. */
  public String saved(NodeTable tree) {
    return new String(new SceneWriter(registry).bytes(Collapse.toFile(tree, SCENE)), UTF_8);
  }

  public Game game(WorldOptions options, BehaviourSource... behaviours) {
    return new Game(
        open(),
        open().settings().entryScene(),
        load(open().settings().entryScene()),
        new WorldOptions(
            options.seed(),
            options.threads(),
            options.serialLifecycle(),
            root.resolveSibling("data")),
        messages::add,
        behaviours);
  }

  /** Plays the entry scene from recorded input, and returns the log. */
  public List<String> replay(int frames, String input, Consumer<World> afterEachFrame) {
    messages.clear();
    Replay replay = Replay.read(json("input.jsonl", input).root().resolve("input.jsonl"));
    try (Game game = game()) {
      for (int frame = 1; frame <= frames; frame++) {
        game.tick(replay);
        afterEachFrame.accept(game.world());
      }
    }
    return log();
  }

  public Game game() {
    return game(WorldOptions.defaults());
  }

  /** Plays so many frames on a game thread, and returns the log. */
  public List<String> play(int frames) {
    return play(frames, WorldOptions.defaults(), _ -> {});
  }

  public List<String> play(int frames, WorldOptions options, Consumer<World> atEnd) {
    messages.clear();
    try (ExecutorService thread = Executors.newSingleThreadExecutor(World.threads("test-game-"))) {
      CompletableFuture.runAsync(
              () -> {
                try (Game game = game(options)) {
                  for (int frame = 0; frame < frames; frame++) {
                    game.world().tick(World.STEP);
                  }
                  atEnd.accept(game.world());
                }
              },
              thread)
          .join();
    }
    return log();
  }

  public List<String> log() {
    return messages.stream()
        .filter(message -> message.level() == Message.Level.LOG)
        .map(Message::text)
        .toList();
  }

  /** Warnings and errors, with their places. */
  public List<String> problems() {
    return messages.stream()
        .filter(message -> message.level() != Message.Level.LOG)
        .map(Message::describe)
        .toList();
  }
}
