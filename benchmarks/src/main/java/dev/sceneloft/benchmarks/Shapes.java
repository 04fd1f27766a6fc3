package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.install.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Projects that are not like the main workload, to show what grows faster than its job. */
enum Shapes {
  FLAT("one parent") {
    @Override
    Fields node(int i) {
      return mesh(Fields.EMPTY);
    }
  },
  DEEP("chains 5,000 deep") {
    @Override
    Fields node(int i) {
      return mesh(Fields.EMPTY);
    }
  },
  INSTANCES("prefab instances") {
    @Override
    Fields node(int i) {
      return Fields.of(Keys.PREFAB, Value.of(Workloads.ROW));
    }
  },
  SCRIPTS("a script file to 100 nodes") {
    @Override
    Fields node(int i) {
      return Fields.of(Keys.SCRIPTS, Fields.of("scripts/s" + i / 100 + ".lua", Fields.EMPTY));
    }
  },
  ASSETS("a material file to 10 nodes") {
    @Override
    Fields node(int i) {
      return mesh(Fields.of("material", Value.of(material(i))));
    }
  },
  MODELS("a model on 1 in 100") {
    @Override
    Fields node(int i) {
      return i % 100 == 0 ? mesh(Fields.of("model", Value.of(MODEL))) : Fields.EMPTY;
    }
  };

  private static final String MODEL = "models/oak.glb";
  private static final int CHAIN = 5000;

  private static final String WALK =
      """
      function start()
        local waiting = { node }
        while #waiting > 0 do
          local each = table.remove(waiting)
          each.x = each.x + #each.name
          for _, child in ipairs(each:children()) do waiting[#waiting + 1] = child end
        end
        for i = 0, 999 do local _ = (find("Node n" .. i) or node).worldPos end
      end
      """;

  final String label;

  Shapes(String label) {
    this.label = label;
  }

  abstract Fields node(int i);

  /** Writes a project whose entry scene has about so many nodes, and a script that visits each. */
  Project write(Path folder, int nodes) {
    Workloads workloads = new Workloads(folder, 0);
    workloads.write("scripts/walk.lua", WALK);
    Path model = Installation.ofThisUser().home().resolve("samples/coins").resolve(MODEL);
    AtomicFile.write(folder.resolve(MODEL), MODEL, out -> Files.copy(model, out));
    List<SceneFile.Entry> entries = new ArrayList<>();
    entries.add(
        Workloads.entry(
            "root",
            null,
            Vec3.ZERO,
            Fields.of(Keys.SCRIPTS, Fields.of("scripts/walk.lua", Fields.EMPTY))));
    for (int i = 0; i < (this == INSTANCES ? nodes / 5 : nodes); i++) {
      boolean chained = this == DEEP && i % CHAIN > 0;
      entries.add(
          Workloads.entry(
              "n" + i,
              chained ? "n" + (i - 1) : null,
              chained ? new Vec3(0, 0, 2) : new Vec3(i % 307 * 2, 0, Math.floorDiv(i, 307) * 2),
              node(i)));
      if (this == SCRIPTS && i % 100 == 0) {
        workloads.write(
            "scripts/s" + i / 100 + ".lua",
            "function update(node, dt) node.y = math.sin(time + %d) end".formatted(i));
      } else if (this == ASSETS && i % 10 == 0) {
        workloads.write(
            material(i),
            "{\"nodes\": [{\"id\": \"m\", \"components\": {\"Material\": {\"roughness\": %s}}}]}"
                .formatted((double) i / nodes));
      }
    }
    workloads.save("main", entries);
    return workloads.project;
  }

  private static String material(int i) {
    return "materials/" + i / 1000 + "/m" + i / 10 + Material.SUFFIX;
  }

  private static Fields mesh(Fields fields) {
    return Fields.of(Keys.COMPONENTS, Fields.of(Mesh.TYPE.name(), fields));
  }
}
