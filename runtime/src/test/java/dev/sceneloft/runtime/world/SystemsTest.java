package dev.sceneloft.runtime.world;

import static dev.sceneloft.runtime.world.WorldSystem.Point.BOUNDARY;
import static dev.sceneloft.runtime.world.WorldSystem.Point.END_OF_FRAME;
import static dev.sceneloft.runtime.world.WorldSystem.Point.FIXED_STEP;
import static dev.sceneloft.runtime.world.WorldSystem.Point.POST_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemsTest extends InProject {
  private final List<String> ran = new ArrayList<>();

  private WorldSystem system(String name, WorldSystem.Point point) {
    return new WorldSystem(name, point, () -> ran.add(name));
  }

  private Game gameWith(WorldSystem... systems) {
    WorldPlugin plugin =
        _ ->
            new Simulation() {
              @Override
              public List<WorldSystem> attach(World world) {
                return List.of(systems);
              }

              @Override
              public boolean appliesTo(NodeData node) {
                return false;
              }

              @Override
              public List<Behaviour> create(Node node) {
                return List.of();
              }
            };
    return project.withPlugin(plugin).scene().game();
  }

  @Test
  void systemsRunAtTheirPointsAndInTheOrderTheyAskFor() {
    try (Game game =
        gameWith(
            system("last", END_OF_FRAME),
            system("c", POST_UPDATE).after("b", "absent"),
            system("b", POST_UPDATE),
            system("a", POST_UPDATE).before("b"),
            system("step", FIXED_STEP),
            system("first", BOUNDARY))) {
      game.world().tick(2 * World.STEP);
    }
    assertThat(ran).containsExactly("first", "step", "step", "a", "b", "c", "last");
  }

  @Test
  void theProfileNamesEachSystemInItsPlace() {
    try (Game game = gameWith(system("ik", POST_UPDATE).before("audio").after("animation"))) {
      game.world().tick(World.STEP);
      assertThat(game.world().takeProfile().phases().keySet())
          .containsExactly(
              "boundary",
              "network receive",
              "ui",
              "earlyUpdate",
              "update",
              "timers",
              "fixedUpdate",
              "physics",
              "postPhysics",
              "physics interpolation",
              "animation",
              "particles",
              "ik",
              "audio",
              "lateUpdate",
              "network send");
    }
  }

  @Test
  void systemsThatWaitForEachOtherAreRefusedByName() {
    assertThatThrownBy(
            () -> gameWith(system("a", FIXED_STEP).after("b"), system("b", FIXED_STEP).after("a")))
        .hasMessageContaining("[a, b]");
  }

  @Test
  void aNameIsUsedOnce() {
    assertThatThrownBy(() -> gameWith(system("physics", BOUNDARY)))
        .hasMessage("two systems are named physics");
  }

  @Test
  void aNodeTellsEveryListenerOfAChange() {
    try (Game game = gameWith()) {
      Node node = game.world().createNode("Watched");
      Runnable first = () -> ran.add("first");
      node.watch(first);
      node.watch(() -> ran.add("second"));
      node.setPosition(Vec3.ONE);
      node.unwatch(first);
      node.setPosition(Vec3.ZERO);
    }
    assertThat(ran).containsExactly("first", "second", "second");
  }

  @Test
  void aBodyAmongSceneryOfItsShapeStillFalls() {
    project.scene(
        "{'id': 'a', 'components': {'Mesh': {}}}",
        "{'id': 'b', 'components': {'RigidBody': {}}}",
        "{'id': 'c', 'components': {'Mesh': {}}}",
        "{'id': 'd', 'position': [9, 0, 0], 'components': {'RigidBody': {}}}");
    try (Game game = project.game()) {
      game.world().tick(4 * World.STEP);
      assertThat(List.of("a", "b", "c", "d"))
          .filteredOn(id -> game.world().find(id).position().y() < 0)
          .containsExactly("b", "d");
    }
  }
}
