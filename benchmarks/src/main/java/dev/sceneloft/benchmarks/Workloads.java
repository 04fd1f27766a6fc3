package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.RigidBody;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

  final int nodes;
  final Project project;

  Workloads(Path folder, int nodes) {
    this.nodes = nodes;
    write(folder, ProjectSettings.FILE_NAME, "{}");
    project = Project.open(folder);
    SCRIPTS.forEach((kind, body) ->
        write(
            folder,
            "scripts/" + kind + ".lua",
            "defaults = { speed = 1, target = noderef() }\nfunction update(node, dt) "
                + body
                + " end"));
    write(
        folder,
        ROW,
        IntStream.range(0, 4)
            .mapToObj(k ->
                ", {\"id\": \"c%d\", \"position\": [%d, 0, 0], \"components\": {\"Mesh\": {}}}"
                    .formatted(k, k))
            .collect(Collectors.joining("", "{\"nodes\": [{\"id\": \"row\"}", "]}")));
    scene("main", "rotate", 0);
  }

  /** Writes a scene in which every n-th node, or with 0 none, has a script. Returns its path. */
  String scene(String name, String script, int every) {
    Random random = new Random(1);
    int side = (int) Math.ceil(Math.sqrt(Math.ceilDiv(nodes, GROUP)));
    List<SceneFile.Entry> entries =
        new ArrayList<>(
            List.of(
                entry("root", null, Vec3.ZERO, Fields.EMPTY),
                entry("target", null, new Vec3(0, 50, 0), Fields.EMPTY)));
    for (int i = 0; i < nodes; i++) {
      int group = i / GROUP;
      if (i % GROUP == 0) {
        entries.add(
            entry(
                "g" + group,
                null,
                new Vec3(group % side, 0, Math.floorDiv(group, side)).map(cell -> 20 * cell),
                Fields.EMPTY));
      }
      Fields fields =
          Fields.of(Keys.COMPONENTS, Fields.of("Mesh", Fields.EMPTY))
              .with(Keys.ROTATION, new Vec3(0, random.nextDouble(360), 0));
      if (every > 0 && i % every == 0) {
        Fields params =
            Fields.of("speed", Value.of(random.nextDouble(0.5, 1.5)))
                .with("target", Ref.to("target", "target"));
        fields =
            fields.withPath(
                List.of(Keys.SCRIPTS, "scripts/" + script + ".lua", Keys.PARAMS), params);
      }
      entries.add(
          entry(
              "n" + i,
              "g" + group,
              new Vec3(
                  random.nextDouble(-10, 10), random.nextDouble(10), random.nextDouble(-10, 10)),
              fields));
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
        fields -> Fields.of(Keys.COMPONENTS, Fields.of(RigidBody.TYPE.name(), fields));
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
    new SceneWriter(project.components())
        .save(new SceneFile(path, Fields.EMPTY, entries), project.locate(path));
    return path;
  }

  private static SceneFile.Entry entry(
      String id, @Nullable String parent, Vec3 position, Fields fields) {
    return new SceneFile.Entry(
        id,
        parent,
        fields.with(Keys.NAME, Value.of("Node " + id)).with(Keys.POSITION, position),
        0);
  }

  private static void write(Path folder, String path, String text) {
    AtomicFile.writeText(folder.resolve(path), path, text);
  }
}
