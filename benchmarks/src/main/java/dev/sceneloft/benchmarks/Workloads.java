package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.WorldOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the benchmark's project: nodes scattered in groups of a hundred on a grid. */
final class Workloads {
  static final String CUBES = "scenes/main.scene.json";

  static final String ROW = "prefabs/row.prefab.json";

  private static final int GROUP = 100;
  private static final Map<String, String> SCRIPTS =
      Map.of(
          "rotate", "node.yaw = node.yaw + params.speed * dt",
          "steer",
              "local at = node.pos node.pos = at + (params.target.pos - at):normalized() * (params.speed * dt)",
          "compute",
              "phase = (phase or 0) + params.speed * dt local sum = 0 for k = 0, 99 do sum = sum + math.sin(phase + 0.01 * k) end total = (total or 0) + sum * dt");

  private static final String SUM =
      """
      function start()
        local sum = 0
        for _, group in ipairs(node.parent:children()) do
          for _, each in ipairs(group:children()) do
            local compute = each:getscript("compute")
            sum = sum + (compute and compute.total or each:getscript("steer") and each.pos:length() or math.cos(each.yaw))
          end
        end
        log(sum)
      end
      """;

  final int nodes;
  final Project project;
  private final Path folder;

  Workloads(Path folder, int nodes) {
    this.nodes = nodes;
    this.folder = folder;
    write(ProjectSettings.FILE_NAME, "{}");
    project = Project.open(folder, Components.builtIn());
    SCRIPTS.forEach((kind, body) ->
        write(
            "scripts/" + kind + ".lua",
            "defaults = { speed = 1, target = noderef() }\nfunction update(node, dt) "
                + body
                + " end"));
    write(
        ROW,
        IntStream.range(0, 4)
            .mapToObj(k ->
                ", {\"id\": \"c%d\", \"position\": [%d, 0, 0], \"components\": {\"Mesh\": {}}}"
                    .formatted(k, k))
            .collect(Collectors.joining("", "{\"nodes\": [{\"id\": \"row\"}", "]}")));
    write("scripts/sum.lua", SUM);
    write(
        "prefabs/sum.prefab.json",
        "{\"nodes\": [{\"id\": \"sum\", \"scripts\": {\"scripts/sum.lua\": {}}}]}");
    scene("main", "", 0);
  }

  /** How many groups lie along each side of the grid. */
  static int side(int count) {
    return (int) Math.ceil(Math.sqrt(Math.ceilDiv(count, GROUP)));
  }

  Tree load(String path) {
    return new SceneLoader(project, Workloads::fail).load(path);
  }

  /** Starts a game. It may log, and must not warn. */
  Game start(Tree tree, int threads, Consumer<String> log) {
    return new Game(
        project,
        CUBES,
        tree,
        WorldOptions.defaults().withThreads(threads),
        message -> {
          if (message.level() != Message.Level.LOG) {
            fail(message);
          }
          log.accept(message.text());
        });
  }

  private static void fail(Message message) {
    throw new IllegalStateException(message.describe());
  }

  /** Writes a scene in which every n-th node, or with 0 none, has a script. Returns its path. */
  String scene(String name, String script, int every) {
    return scene(name, nodes, script, every);
  }

  /** Where every node has a script, none has a mesh or is turned. */
  String scene(String name, int count, String script, int every) {
    // Lehmer's generator, so that the same scene can be made for Godot.
    PrimitiveIterator.OfDouble random =
        LongStream.iterate(48_271, seed -> seed * 48_271 % Integer.MAX_VALUE)
            .mapToDouble(seed -> (double) seed / Integer.MAX_VALUE)
            .iterator();
    int side = side(count);
    List<SceneFile.Entry> entries =
        new ArrayList<>(
            List.of(
                entry("root", null, Vec3.ZERO, Fields.EMPTY),
                entry("target", null, new Vec3(0, 50, 0), Fields.EMPTY)));
    for (int i = 0; i < count; i++) {
      int group = i / GROUP;
      if (i % GROUP == 0) {
        entries.add(
            entry(
                "g" + group,
                null,
                new Vec3(group % side, 0, Math.floorDiv(group, side))
                    .map(cell -> 20 * cell - 10 * (side - 1))
                    .with(1, 0),
                Fields.EMPTY));
      }
      Vec3 position =
          new Vec3(20 * random.next() - 10, 10 * random.next(), 20 * random.next() - 10);
      double share = random.next();
      Fields fields =
          every == 1
              ? Fields.EMPTY
              : Fields.of(Keys.COMPONENTS, Fields.of("Mesh", Fields.EMPTY))
                  .with(Keys.ROTATION, new Vec3(0, 360 * share, 0));
      if (every > 0 && i % every == 0) {
        Fields params =
            Fields.of("speed", Value.of(0.5 + share)).with("target", Ref.to("target", "target"));
        fields =
            fields.withPath(
                List.of(Keys.SCRIPTS, "scripts/" + script + ".lua", Keys.PARAMS), params);
      }
      entries.add(entry("n" + i, "g" + group, position, fields));
    }
    return save(name, entries);
  }

  /** Writes a scene of instances of a five-node prefab, a tenth as many as there are nodes. */
  String instances() {
    return save(
        "instances",
        Stream.concat(
                Stream.of(entry("root", null, Vec3.ZERO, Fields.EMPTY)),
                IntStream.range(0, nodes / 10)
                    .mapToObj(i ->
                        entry(
                            "i" + i,
                            null,
                            new Vec3(i % 100 * 5, 0, Math.floorDiv(i, 100) * 2),
                            Fields.of(Keys.PREFAB, Value.of(ROW)))))
            .toList());
  }

  /** Writes a scene of boxes that fall into stacks of five, and returns its path. */
  String stacks(int boxes) {
    Function<Fields, Fields> body =
        fields ->
            Fields.of(
                Keys.COMPONENTS,
                Fields.of(RigidBody.TYPE.name(), fields.with("friction", Value.of(1))));
    List<SceneFile.Entry> entries =
        new ArrayList<>(
            List.of(
                entry("root", null, Vec3.ZERO, Fields.EMPTY),
                entry(
                    "floor",
                    null,
                    new Vec3(0, -0.5, 0),
                    body.apply(
                        Fields.of("mode", Value.of("static"))
                            .with("size", new Vec3(1000, 1, 1000))))));
    int side = (int) Math.ceil(Math.sqrt(boxes / 5.0));
    for (int i = 0; i < boxes; i++) {
      int stack = i / 5;
      entries.add(
          entry(
              "b" + i,
              null,
              new Vec3(2.0 * (stack % side), 1 + 1.5 * (i % 5), 2.0 * Math.floorDiv(stack, side)),
              body.apply(Fields.EMPTY)));
    }
    return save("stacks", entries);
  }

  String save(String name, List<SceneFile.Entry> entries) {
    String path = "scenes/" + name + SceneFile.SCENE_SUFFIX;
    new SceneWriter(project.registry())
        .save(new SceneFile(path, Fields.EMPTY, entries), project.locate(path));
    return path;
  }

  static SceneFile.Entry entry(String id, @Nullable String parent, Vec3 position, Fields fields) {
    return new SceneFile.Entry(
        id,
        parent,
        fields.with(Keys.NAME, Value.of("Node " + id)).with(Keys.POSITION, position),
        0);
  }

  void write(String path, String text) {
    AtomicFile.writeText(folder.resolve(path), path, text);
  }
}
