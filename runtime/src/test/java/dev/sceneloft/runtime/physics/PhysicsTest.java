package dev.sceneloft.runtime.physics;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhysicsTest extends InProject {
  private static final String FLOOR =
      body("floor", "'position': [0, -0.5, 0]", "'mode': 'static', 'size': [40, 1, 40]");
  private static final String HOOKS =
      """
      for _, kind in ipairs({"Collision", "Trigger"}) do
        for _, moment in ipairs({"Enter", "Exit"}) do
          _G["on" .. kind .. moment] = function(node, other, hit) log(kind .. moment, node.name, other.name, math.floor(hit.ny + 0.5)) end
        end
      end
      """;

  private static String body(String id, String keys, String fields) {
    return "{'id': '" + id + "', " + keys + ", 'components': {'RigidBody': {" + fields + "}}}";
  }

  /**
   * Runs code at given frames, as {@code at[frame] = function}, and rounds the numbers it shows.
   */
  private List<String> play(int frames, String steps, String... nodes) {
    project
        .script("hooks", HOOKS)
        .script(
            "probe",
            """
            local at, frame = {}, 0
            function show(...)
              local all = table.pack(...)
              for i = 1, all.n do all[i] = tostring(type(all[i]) == "number" and math.floor(all[i] * 10 + 0.5) / 10 or all[i]) end
              log(table.concat(all, " "))
            end
            function update() frame = frame + 1 if at[frame] then at[frame]() end end
            """
                + steps);
    List<String> log =
        project
            .scene(
                Stream.concat(
                        Stream.of("{'id': 'probe', " + running("probe") + "}"),
                        Arrays.stream(nodes))
                    .toArray(String[]::new))
            .play(frames);
    assertThat(project.problems()).isEmpty();
    return log.stream().map(line -> line.replace('\t', ' ')).toList();
  }

  @Test
  void everyShapeComesToRestUnderAnyParent() {
    assertThat(
            play(
                200,
                "at[200] = function() for id in ('box ball pill can'):gmatch('%a+') do local n = find(id) show(n.worldY, n.grounded, n.vel:length()) end end",
                "{'id': 'ground', 'scale': [40, 1, 40], 'components': {'Mesh': {'shape': 'plane'}, 'Collidable': {}}}",
                "{'id': 'p', 'position': [0, 3, 0], 'rotation': [0, 40, 0], 'scale': [-2, 2, 2]}",
                body("box", "'parent': 'p'", ""),
                body(
                    "ball",
                    "'parent': 'p', 'position': [2, 0, 0]",
                    "'shape': 'sphere', 'radius': 0.2"),
                body(
                    "pill",
                    "'position': [0, 3, 9]",
                    "'shape': 'capsule', 'height': 3, 'lockRotation': true"),
                "{'id': 'can', 'position': [9, 1, 9], 'components': {'Mesh': {'shape': 'cylinder'}, 'RigidBody': {'shape': 'mesh'}}}"))
        .containsExactly("1 true 0", "0.4 true 0", "1.5 true 0", "0.5 true 0");
  }

  @Test
  void contactsAndTriggersTellBothNodes() {
    assertThat(
            play(
                130,
                "at[120] = function() find('ball').y = 50 end",
                body(
                    "floor",
                    "'position': [0, -0.5, 0], " + running("hooks"),
                    "'mode': 'static', 'size': [9, 1, 9]"),
                body("zone", "'position': [0, 3, 0]", "'mode': 'static', 'trigger': true"),
                body("ball", "'position': [0, 5, 0], " + running("hooks"), "'shape': 'sphere'")))
        .containsExactly(
            "TriggerEnter ball zone 1",
            "TriggerExit ball zone -1",
            "CollisionEnter floor ball -1",
            "CollisionEnter ball floor 1",
            "CollisionExit floor ball -1",
            "CollisionExit ball floor 1");
  }

  @Test
  void aFastBodyNeitherTunnelsNorMissesATrigger() {
    assertThat(
            play(
                30,
                "at[1] = function() find('shot'):getcomponent('RigidBody').vx = 400 end at[30] = function() show(find('shot').x < 20) end",
                body("wall", "'position': [20, 0, 0]", "'mode': 'static', 'size': [0.05, 9, 9]"),
                body(
                    "gate",
                    "'position': [10, 0, 0]",
                    "'mode': 'static', 'size': [0.05, 9, 9], 'trigger': true"),
                body(
                    "shot",
                    running("hooks"),
                    "'shape': 'sphere', 'radius': 0.1, 'gravity': false")))
        .startsWith("TriggerEnter shot gate 0")
        .contains("CollisionEnter shot wall 0")
        .endsWith("true");
  }

  @Test
  void spawningEditingRelayeringAndDestroyingTakeEffectLive() {
    project
        .json("project.json", "{'layers': ['Ghosts'], 'noCollide': [['Default', 'Ghosts']]}")
        .prefab("shelf", "{'id': 'shelf', 'components': {'Mesh': {}, 'Collidable': {}}}");
    assertThat(
            play(
                900,
                """
                local box, shelf = find("box")
                at[1] = function() shelf = spawn("shelf", vec3(0, 2, 0)) show(raycast(0, 2, 5, 0, 0, -1, 9).distance) end
                at[300] = function() show(box.y) destroy(shelf) show(raycast(0, 2, 5, 0, 0, -1, 9)) end
                at[400] = function() show(box.y) box:getcomponent("RigidBody").size = vec3(1, 1.4, 1) end
                at[800] = function() show(box.y) box.layer = "Ghosts" end
                at[900] = function() show(box.y < -5, box.grounded) end
                """,
                FLOOR,
                body("box", "'position': [0, 4, 0]", "")))
        .containsExactly("4.5", "3", "nil", "0.5", "0.7", "true false");
  }

  @Test
  void aMovingPlatformCarriesItsRider() {
    assertThat(
            play(
                151,
                "at[31] = function() find('raft').vx = 3 end at[151] = function() show(find('raft').x, find('box').x, find('box').y, find('box').vx) end",
                body("raft", "'position': [0, -0.5, 0]", "'mode': 'kinematic', 'size': [2, 1, 2]"),
                body("box", "'position': [0, 0.5, 0]", "'friction': 0")))
        .containsExactly("6 6 0.5 0");
  }

  @Test
  void aPlanetPullsTowardsItself() {
    assertThat(
            play(
                200,
                "at[200] = function() local n = find('ball') show(n.x, n.y, n.up_x, n.up.y, n.grounded, n.height, find('far').up_y, find('probe').up) end",
                "{'id': 'planet', 'components': {'GravitySource': {'radius': 20}, 'RigidBody': {'mode': 'static', 'shape': 'sphere', 'radius': 5}}}",
                body("ball", "'position': [-9, 0, 0]", "'shape': 'sphere'"),
                body("far", "'position': [50, 0, 0]", "")))
        .containsExactly("-5.5 0 -1 0 true 2 1 nil");
  }

  @Test
  void raysFilterByLayerAndSkipTriggersAndTheIgnored() {
    assertThat(
            play(
                1,
                """
                at[1] = function()
                  local from, down = vec3(0, 9, 0), vec3(0, -2, 0)
                  local hit = raycast(from, down, 50)
                  log(hit.node.name, hit.distance, hit.y, hit.ny)
                  show(raycast(from, down, 50, hit.node).node.name, raycast(from, down, 50, { ignore = { hit.node }, layers = "Ghosts" }), raycast(from, down, 3))
                  hit.node.x = 5
                  show(raycast(from, down, math.huge, { layers = { "Default", "Ghosts" } }).node.name, (pcall(raycast, from, down, 1, { layers = { "Ghots" } })))
                end\
                """,
                FLOOR,
                body("zone", "'position': [0, 7, 0]", "'mode': 'static', 'trigger': true"),
                body(
                    "ghost",
                    "'position': [0, 4, 0], 'layer': 'Ghosts'",
                    "'mode': 'static', 'shape': 'sphere'")))
        .containsExactly("ghost 4.5 4.5 1", "floor nil nil", "floor false");
  }

  @Test
  void posesBetweenStepsAreInterpolated() {
    project
        .script(
            "s",
            "function start(node) node.vx = 6 end function lateUpdate(node) log(('%.3f'):format(node.x)) end")
        .scene(body("a", running("s"), "'gravity': false"));
    try (Game game = project.game()) {
      IntStream.range(0, 6).forEach(_ -> game.world().tick(World.STEP / 4));
    }
    assertThat(project.log()).containsExactly("0.025", "0.050", "0.075", "0.100", "0.125", "0.150");
  }

  @Test
  void aSceneWithNoBodiesNeverStartsBulletAndAnUnknownLayerIsDefault() {
    project
        .script("s", "log(raycast(0, 0, 0, 0, -1, 0, 9), node.layer)")
        .scene("{'id': 'a', 'layer': 'Gone', " + running("s") + "}");
    assertThat(
            project.play(
                2,
                WorldOptions.defaults(),
                world -> assertThat(world.simulation(Physics.class).isRunning()).isFalse()))
        .containsExactly("nil\tDefault");
    assertThat(project.problems()).singleElement().asString().contains("no layer \"Gone\"");
  }

  @Test
  void aPlatformHoldsItsLoadAtRestRisingAndSlidingButNotWhenItIsTeleported() {
    assertThat(
            play(
                502,
                """
                local raft, box = find("raft"), find("box")
                local function offset() local d = box.pos - raft.pos show(d.x, d.y, d.z) end
                at[300] = function() offset() raft.vy = 3 end
                at[400] = function() offset() raft.vel = vec3(0, 3, 4) end
                at[500] = function() offset() raft.vel = vec3() end
                at[501] = function() raft.z = 100 end
                at[502] = function() show(box.z < 10) end
                """,
                body("raft", "'name': 'raft'", "'mode': 'kinematic', 'size': [4, 1, 4]"),
                body("box", "'position': [1, 1, 0]", "")))
        .containsExactly("1 1 0", "1 1 0", "1 1 0", "true");
  }

  @Test
  void aFastBodyKeepsItsBounceAndHandsOverItsMomentum() {
    assertThat(
            play(
                40,
                "at[1] = function() find('ball').vx = 100 find('shot').vx = 200 end at[40] = function() show(find('ball').vx, find('shot').vx + find('box').vx, find('box').vx > 99) end",
                body("wall", "'position': [20, 0, 0]", "'mode': 'static', 'restitution': 1"),
                body(
                    "ball",
                    "'name': 'ball'",
                    "'shape': 'sphere', 'radius': 0.05, 'gravity': false, 'restitution': 1"),
                body("box", "'position': [20, 0, 9]", "'gravity': false"),
                body(
                    "shot",
                    "'position': [0, 0, 9]",
                    "'shape': 'sphere', 'radius': 0.05, 'gravity': false")))
        .containsExactly("-100 200 true");
  }

  @Test
  void aBodyDoesNotStandOnItsOwnChildAndARaySeesWhatWasJustMoved() {
    assertThat(
            play(
                120,
                "at[120] = function() show(find('box').y) find('box').x = 7 show(raycast(7, 9, 0, 0, -1, 0, 20).node.name) end",
                FLOOR,
                body("box", "'position': [0, 3, 0]", ""),
                "{'id': 'part', 'parent': 'box', 'position': [0, -0.3, 0], 'components': {'Collidable': {}}}"))
        .containsExactly("0.5", "box");
  }

  @Test
  void aTriggerHearsThatADestroyedBodyHasLeft() {
    assertThat(
            play(
                9,
                "at[5] = function() destroy(find('box')) end",
                body("zone", running("hooks"), "'mode': 'static', 'trigger': true"),
                body("box", "'position': [0.7, 0, 0]", "'gravity': false")))
        .containsExactly("TriggerEnter zone box 0", "TriggerExit zone box 0");
  }
}
