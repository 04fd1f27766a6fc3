package dev.sceneloft.runtime.physics;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.UiSlider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The stock scripts, and the sample game that is built on them. */
class CharacterTest extends InProject {
  private static final String FLOOR = solid("floor", "[0, -0.5, 0]", "[60, 1, 60]", 0);
  private static final String CAPSULE =
      "'components': {'RigidBody': {'shape': 'capsule', 'radius': 0.4, 'height': 1.8, 'friction': 0, 'lockRotation': true}}";

  private static String solid(String id, String position, String size, int pitch) {
    return "{'id': '%s', 'position': %s, 'scale': %s, 'rotation': [%d, 0, 0], 'components': {'Collidable': {}}}"
        .formatted(id, position, size, pitch);
  }

  /** The world position of a node after each frame. */
  private List<Vector3d> path(String name, int frames, String input, String... nodes) {
    project.copy("starter", ".lua").copy("starter", ".prefab.json").scene(nodes);
    List<Vector3d> path = new ArrayList<>();
    project.replay(frames, input, world -> path.add(world.find(name).worldPosition()));
    assertThat(project.problems()).isEmpty();
    return path;
  }

  private List<Vector3d> walk(int frames, String input, String... scenery) {
    return path(
        "Character",
        frames,
        input,
        Stream.concat(
                Stream.of(FLOOR, "{'id': 'p', 'prefab': 'prefabs/player.prefab.json'}"),
                Arrays.stream(scenery))
            .toArray(String[]::new));
  }

  @Test
  void itClimbsStepsButNotWalls() {
    Vector3d end =
        walk(
                180,
                "{'frame': 1, 'down': ['w']}",
                solid("one", "[0, 0.15, -6]", "[4, 0.3, 8]", 0),
                solid("two", "[0, 0.3, -6.5]", "[4, 0.6, 8]", 0),
                solid("wall", "[0, 1, -7]", "[4, 2, 1]", 0))
            .getLast();
    assertThat(end.distance(0, 1.5, -6.1)).as("%s", end).isLessThan(0.06);
  }

  @Test
  void itWalksUpASlopeAndStandsStillOnIt() {
    List<Vector3d> path =
        walk(
            300,
            "{'frame': 1, 'down': ['w']}\n{'frame': 90, 'up': ['w']}",
            solid("ramp", "[0, 2, -6]", "[4, 0.2, 10]", 30));
    assertThat(path.getLast().y).isGreaterThan(3);
    assertThat(path.getLast().distance(path.get(150))).isLessThan(0.01);
  }

  @Test
  void itJumpsFromTheGroundOnly() {
    List<Vector3d> path =
        walk(
            120,
            "{'frame': 10, 'down': ['space'], 'up': ['space']}\n{'frame': 35, 'down': ['space'], 'up': ['space']}");
    assertThat(path.stream().mapToDouble(point -> point.y).max().orElseThrow())
        .isCloseTo(0.9 + 5.5 * 5.5 / (2 * 9.81), within(0.1));
    assertThat(path.getLast().y).isCloseTo(0.9, within(0.02));
  }

  @Test
  void theCameraStaysInFrontOfAWallBehindIt() {
    assertThat(
            path(
                    "Camera",
                    30,
                    "",
                    FLOOR,
                    "{'id': 'p', 'prefab': 'prefabs/player.prefab.json'}",
                    solid("wall", "[0, 3, 3]", "[9, 6, 1]", 0))
                .getLast()
                .z)
        .isBetween(2.0, 2.4);
  }

  @Test
  void inFirstPersonTheMouseSteersAndAPlanetCanBeWalkedAround() {
    List<Vector3d> path =
        path(
            "me",
            400,
            "{'frame': 1, 'down': ['w'], 'mouse_delta': [523.6, 0]}",
            "{'id': 'planet', 'components': {'GravitySource': {}, 'RigidBody': {'mode': 'static', 'shape': 'sphere', 'radius': 10}}}",
            "{'id': 'me', 'position': [0, 10.9, 0], "
                + CAPSULE
                + ", "
                + runningWith("first_person", "'camera': {'node': 'eye'}")
                + "}",
            "{'id': 'eye', 'parent': 'me'}");
    assertThat(path).allSatisfy(point -> assertThat(point.length()).isCloseTo(10.9, within(0.05)));
    assertThat(path.get(200).x).isGreaterThan(10);
    assertThat(path.getLast().y).isLessThan(-10);
  }

  @Test
  void theCoinGameCanBeWonFromRecordedInputAndRemembersIt() {
    project.copy("coins", "");
    for (String path :
        project.open().files(".lua").stream()
            .filter(path -> path.contains("third_person") || path.contains("lib/"))
            .toList()) {
      assertThat(project.read(path))
          .isEqualTo(
              Project.open(Path.of("../samples/starter"), Components.builtIn()).readText(path));
    }
    Set<Double> health = new TreeSet<>();
    List<String> log =
        project.replay(
            1100,
            project.read("walkthrough.jsonl"),
            world ->
                world
                    .findWith(UiSlider.TYPE.name())
                    .forEach(bar -> health.add(bar.component(UiSlider.TYPE).value())));
    assertThat(project.problems()).isEmpty();
    assertThat(log).containsExactly("entered canyon with 4", "You won with 8 coins");
    assertThat(health).contains(100.0, 85.0);
    project.replay(
        1,
        "",
        world ->
            assertThat(world.find("Record").component(UiElement.TYPE).text()).endsWith("Best: 8"));
  }

  @Test
  void itCannotJumpItsWayUpACliff() {
    assertThat(
            walk(
                300,
                "{'frame': 1, 'down': ['w']}\n{'frame': 30, 'down': ['space']}",
                solid("cliff", "[0, 0, -3]", "[9, 0.2, 80]", 60)))
        .allMatch(point -> point.y < 4.5);
  }

  @Test
  void itFallsThroughLayersThatItDoesNotCollideWith() {
    project.json("project.json", "{'noCollide': [['Default', 'Default']]}");
    assertThat(walk(60, "").getLast().y).isLessThan(-3);
  }

  @Test
  void theHillfortIsClimbedToItsPortal() {
    project
        .copy("coins", "")
        .file("project.json", project.read("project.json").replace("menu.scene", "hillfort.scene"));
    assertThat(project.replay(600, "{'frame': 1, 'down': ['w']}", _ -> {}))
        .containsExactly("entered meadow with 5");
    assertThat(project.problems()).isEmpty();
  }
}
