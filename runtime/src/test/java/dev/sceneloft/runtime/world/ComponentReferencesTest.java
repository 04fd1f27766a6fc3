package dev.sceneloft.runtime.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.value.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComponentReferencesTest extends InProject {
  private static List<Node> targets(Node holder) {
    return Patrol.referencesOf(holder.data()).stream().map(holder::resolve).toList();
  }

  @Test
  void eachInstancePlacedOrSpawnedResolvesToItsOwnPart() {
    project
        .withPatrol()
        .prefab("guard", "{'id': 'g', " + Patrol.aimedAt("post") + "}", "{'id': 'post'}")
        .scene("{'id': 'a', 'prefab': 'prefabs/guard.prefab.json'}");
    try (Game game = project.game()) {
      World world = game.world();
      for (Node guard :
          List.of(
              world.byPath("a"),
              world.spawn("guard", world.root()),
              world.spawn("guard", world.root()))) {
        assertThat(targets(guard)).containsOnly(guard.children().getFirst());
      }
    }
  }

  @Test
  void aLostTargetGivesWayToANewcomerOfItsNameButNotToANeighbour() {
    project
        .withPatrol()
        .prefab("foe", "{'id': 'f', 'name': 'Foe'}")
        .scene("{'id': 'a', " + Patrol.with("") + "}");
    try (Game game = project.game()) {
      World world = game.world();
      Node holder = world.byPath("a");
      Node foe = world.spawn("foe", world.root());
      world.spawn("foe", world.root());
      holder.setField("Patrol", "leader", Ref.to(foe.path(), foe.name()));
      world.destroyNode(foe);
      world.tick(World.STEP);
      Ref leader = holder.component(Patrol.TYPE).leader();
      assertThat(holder.resolve(leader)).isNull();
      Node newcomer = world.spawn("foe", world.root());
      assertThat(holder.resolve(leader)).isSameAs(newcomer);
    }
  }
}
