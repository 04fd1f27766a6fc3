package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.LuaScripts;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.List;

/**
 * Plays a made-up scene out of sight, so that the first real Play finds its code loaded and
 * compiled. It runs no script of the project's.
 */
public final class PlayWarmUp {
  private static final int NODES = 20_000;
  private static final int RUNS = 4;
  private static final String SCRIPT = "rehearsal.lua";
  private static final String SOURCE =
      """
      defaults = { speed = 1, target = noderef() }
      function start(node) home = node.pos end
      function update(node, dt)
        node.yaw = node.yaw + params.speed * dt
        node.pos = home + params.target.pos * math.sin(time)
      end
      """;

  private PlayWarmUp() {}

  /** Starts it on a thread of its own. */
  public static void start(Project project) {
    World.threads("sceneloft-rehearsal-").newThread(() -> run(project)).start();
  }

  private static void run(Project project) {
    Tree scene = scene();
    for (int run = 0; run < RUNS; run++) {
      try (LuaScripts scripts = new LuaScripts(_ -> SOURCE);
          World world =
              new World(project, scene, WorldOptions.defaults(), List.of(scripts), _ -> {})) {
        world.tick(World.STEP);
        world.snapshot();
      }
    }
  }

  private static Tree scene() {
    MutableTree tree = new MutableTree(NODES);
    tree.setRoots(tree.add(NodeData.plain("root", Fields.EMPTY)));
    Fields scripted =
        Fields.EMPTY
            .withPath(Keys.param(SCRIPT, "target"), Ref.to("root", null))
            .withPath(Keys.param(SCRIPT, "speed"), Value.of(0.5));
    int group = tree.root();
    for (int i = 0; i < NODES; i++) {
      int slot = tree.add(NodeData.plain("n" + i, i % 4 == 1 ? scripted : Fields.EMPTY));
      tree.append(slot, i % 100 == 0 ? tree.root() : group);
      group = i % 100 == 0 ? slot : group;
    }
    return tree.snapshot();
  }
}
