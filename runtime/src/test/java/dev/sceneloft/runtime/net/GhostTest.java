package dev.sceneloft.runtime.net;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.input.InputFrame;
import dev.sceneloft.runtime.lua.Machine;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GhostTest extends InNetworkGame {
  private static List<Node> ghosts(Machine machine) {
    NodeTable tree = machine.world().table();
    return Arrays.stream(tree.roots())
        .mapToObj(slot -> machine.world().byPath(tree.id(slot)))
        .filter(Node::isGhost)
        .toList();
  }

  private Machine hostWith(String ghostScript) {
    project
        .script(
            "stage",
            "score = 3 list = {1} function add() score = 4 end function lateUpdate() if input.pressed('x') then log('stage') end end")
        .script("ghost", ghostScript)
        .prefab(
            "user",
            "{'id': 'u', 'name': 'User', 'tags': ['user'], 'components': {'RigidBody': {}}, "
                + running("ghost")
                + "}",
            "{'id': 'Eye'}");
    scene(
        "main",
        "{'id': 'door', 'components': {'RigidBody': {'gravity': false, 'trigger': true}, 'ParticleSystem': {}}, "
            + running("stage")
            + "}",
        "{'id': 'global', " + running("stage") + "}");
    Machine server = host();
    server.run("net.setGhost('user')");
    return server;
  }

  @Test
  void ghostsRunOldestFirstBeforeTheStageAndNoOtherTreeFindsThem() {
    Machine server =
        hostWith(
            "function lateUpdate(node) if input.pressed('x') then log('ghost', net.owner(node), node:find('Eye').state) end end");
    join("main");
    join("main");
    server.run("find('global'):makeGlobal()");
    server.world().tick(World.STEP, InputFrame.buttons(Set.of("x"), Set.of()));
    assertThat(server.log())
        .containsExactly("stage", "ghost\t0\tghost", "ghost\t1\tghost", "ghost\t2\tghost", "stage");

    server.run(
        "log(find('User'), #findTagged('user'), findScript('ghost'), node:find('global/User'), node:find('world/Eye'), raycast(0, 5, 0, 0, -1, 0, 9))");
    assertThat(server.log().getLast()).isEqualTo("nil\t0\tnil\tnil\tnil\tnil");
  }

  @Test
  void aGhostMovesItselfReadsTheStageAsksTheHostAndGoesWithItsUser() {
    Machine server =
        hostWith(
            """
            function update(node)
              if net.isMine(node) and net.isClient() and node.x == 0 then
                findScript('stage').list[1] = 2
                node.x = findScript('stage').score + findScript('stage').list[1] + find('door').y
                net.send('enter', node)
              end
            end
            """);
    server.run("onRpc('enter', function(sender, ghost) log(sender, ghost) end)");
    Machine client = join("main");
    Machine other = join("main");
    until(() ->
        ghosts(other).size() == 3
            && ghosts(other).get(1).position().x() == 4
            && server.log().size() == 2);
    assertThat(server.log()).containsExactly("1\tnil", "2\tnil");

    client.run("net.leave()");
    until(
        () -> ghosts(other).size() == 2 && ghosts(server).size() == 2 && ghosts(client).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "find('door').x = 1",
        "find('door').name = 'a'",
        "find('door').vel = vec3(1)",
        "find('door'):particles():emit(1)",
        "destroy(find('door'))",
        "spawn('user')",
        "net.spawn('user')",
        "node:setParent(nil)",
        "scene.load('main')",
        "scene.lighting.shadows = false",
        "game.quit()",
        "save.set('a', 1)",
        "findScript('stage').add()",
        "findScript('stage').score = 1",
        "net.leave()",
        "after(0, function() find('door').x = 1 end)"
      })
  void aGhostCanDoNothingMore(String deed) {
    Machine server = hostWith("function update(node) " + deed + " end");
    until(() -> !server.said(Message.Level.ERROR).isEmpty());
    assertThat(server.said(Message.Level.ERROR))
        .singleElement()
        .asString()
        .contains("a ghost can only");
    assertThat(server.find("door").position()).isEqualTo(Vec3.ZERO);
  }
}
