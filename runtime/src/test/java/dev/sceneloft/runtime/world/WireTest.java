package dev.sceneloft.runtime.world;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.value.Ref;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class WireTest extends InProject {

  private void check(String ref, BiConsumer<World, Wire> steps) {
    project
        .prefab("door", "{'id': 'door', 'name': 'Door'}")
        .scene(
            "{'id': 'holder'}", "{'id': 'twin', 'name': 'Door'}", "{'id': 'door', 'name': 'Door'}");
    try (Game game = project.game()) {
      steps.accept(game.world(), new Wire(game.world().byPath("holder"), Ref.to(ref, "Door")));
    }
  }

  @Test
  void aWireHoldsThroughRenamingAndReparenting() {
    check(
        "door",
        (world, wire) -> {
          Node door = world.byPath("door");
          door.setName("Gate");
          door.setParent(world.byPath("twin"));
          world.byPath("holder").setParent(door);
          assertThat(wire.get()).isSameAs(door);
        });
  }

  @Test
  void aLostTargetIsReplacedOnlyByANewcomer() {
    check(
        "door",
        (world, wire) -> {
          world.destroyNode(world.byPath("door"));
          assertThat(wire.get()).isNull();
          world.tick(World.STEP);
          Node spawned = world.spawn("door", world.root());
          assertThat(wire.get()).isSameAs(spawned);
          world.destroyNode(spawned);
          world.byPath("holder").setName("Door");
          assertThat(wire.get()).isSameAs(world.byPath("holder"));
        });
  }

  @Test
  void aTargetBackFromLimboTakesItsWireBack() {
    check(
        "door",
        (world, wire) -> {
          Node door = world.cacheNode(world.byPath("door"));
          assertThat(wire.get()).isNull();
          world.spawn("door", world.root());
          door.setParent(world.root());
          assertThat(wire.get()).isSameAs(door);
        });
  }

  @Test
  void anIdThatWasNeverThereTakesNoNodeThatAlwaysWas() {
    check("deleted", (_, wire) -> assertThat(wire.get()).isNull());
  }

  @Test
  void aNameAloneTakesTheFirstNode() {
    check(null, (world, wire) -> assertThat(wire.get()).isSameAs(world.byPath("twin")));
  }

  @Test
  void aPrefabsOwnWireStaysInsideItsInstance() {
    project
        .prefab("gun", "{'id': 'gun', 'name': 'Gun'}")
        .prefab(
            "tank",
            "{'id': 'tank', " + runningWith("tank", "'gun': {'node': 'gun', 'name': 'Gun'}") + "}",
            "{'id': 'gun', 'name': 'Gun'}")
        .scene("{'id': 't', 'prefab': 'prefabs/tank.prefab.json'}")
        .script(
            "tank",
            """
            defaults = { gun = noderef() }
            function start()
              destroy(params.gun)
              spawn("gun")
              log(params.gun)
              log(spawn("gun", nil, nil, node) == params.gun)
            end\
            """);
    assertThat(project.play(1)).containsExactly("nil", "true");
  }
}
