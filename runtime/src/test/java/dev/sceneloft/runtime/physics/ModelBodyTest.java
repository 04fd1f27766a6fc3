package dev.sceneloft.runtime.physics;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A body on the instance of a model has the shape that is drawn. */
class ModelBodyTest extends InProject {
  private static final String SOLID = "'components': {'Collidable': {}}";

  /** Two tiles of two metres: one at the origin, and one at x = 4, y = 1. */
  @BeforeEach
  void writeModel() {
    new TestMedia(project)
        .model(
            "a.gltf",
            "{'name': 'Base', 'children': [1, 2]}, {'name': 'Low', 'mesh': 0}, {'name': 'High', 'mesh': 0, 'translation': [4, 1, 0]}");
  }

  /** In the code, {@code drop(x, z)} logs what a ray from above meets. */
  private List<String> play(int frames, String code, String... nodes) {
    project
        .script(
            "probe",
            """
            local function drop(x, z)
              local hit = raycast(vec3(x, 50, z or 0.1), vec3(0, -1, 0), 100)
              log(hit and string.format("%s %.1f", hit.node.name, hit.y + 0.01) or "nothing")
            end
            function start()
            """
                + code
                + " end")
        .scene(
            Stream.concat(
                    Stream.of("{'id': 'probe', " + running("probe") + "}"), Arrays.stream(nodes))
                .toArray(String[]::new))
        .play(frames);
    assertThat(project.problems()).isEmpty();
    return project.log();
  }

  private static String model(String keys) {
    return "{'id': 'm', 'name': 'M', 'prefab': 'a.gltf', " + keys + "}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'position': [0, 2, 0]                              | 4.9      | M 3.0
          'position': [0, 2, 0]                              | 2        | nothing
          'scale': [-2, 3, 1]                                | -9.5     | M 3.0
          'rotation': [0, 90, 0]                             | 0.1, -4  | M 1.0
          'overrides': {'High': {'position': [9, 5, 0]}}     | 9        | M 5.0
          'overrides': {'High': {'removed': true}}           | 4        | nothing
          'overrides': {'High': {'enabled': false}}          | 4        | nothing
          'overrides': {'High': {'components': {'Collidable': {}}}} | 4 | High 1.0
          'scale': [4, 1, 1], 'overrides': {'Low': {'rotation': [0, 45, 0]}} | 5.3, 0.01 | M 0.0
          'scale': [4, 1, 1], 'overrides': {'Low': {'rotation': [0, 45, 0]}} | 3.5, 0.8  | nothing
          """)
  void aRayMeetsThePartsWhereTheyAreDrawn(String keys, String place, String hit) {
    assertThat(play(1, "drop(" + place + ")", model(keys + ", " + SOLID))).containsExactly(hit);
  }

  @Test
  void theShapeFollowsScriptsAndClipsAndNeverBecomesACube() {
    String code =
        """
        find("High").y = 6 drop(4)
        find("High").enabled = false drop(4)
        find("High").enabled = true drop(4)
        find("M"):animator():play("rise")
        after(1.1, function()
          drop(0)
          destroy(find("Low")) destroy(find("High")) drop(0)
          after(0.1, function() drop(0) end)
        end)
        """;
    assertThat(
            play(90, code, model("'components': {'Collidable': {}, 'Animator': {'loop': false}}")))
        .containsExactly("M 6.0", "nothing", "M 6.0", "M 3.0", "nothing", "nothing");
  }

  @Test
  void aSpawnedModelHoldsABallAndItsRootHearsOfIt() {
    project
        .script("hear", "function onCollisionEnter(node, other) log(node.name, other.name) end")
        .prefab("deck", model(SOLID + ", " + running("hear")));
    assertThat(
            play(
                120,
                "spawn('deck') after(1.9, function() log(string.format('%.1f', find('ball').y)) end)",
                "{'id': 'ball', 'position': [4.3, 3, 0], 'components': {'RigidBody': {'shape': 'sphere'}}}"))
        .containsExactly("M\tball", "1.5");
  }

  @Test
  void aDynamicModelComesToRestOnItsParts() {
    assertThat(
            play(
                120,
                "after(1.9, function() log(string.format('%.1f', find('M').y)) end)",
                "{'id': 'floor', 'position': [0, -0.5, 0], 'components': {'RigidBody': {'mode': 'static', 'size': [40, 1, 40]}}}",
                model(
                    "'position': [0, 3, 0], 'overrides': {'Low': {'position': [0, -2, 0]}}, 'components': {'RigidBody': {'shape': 'mesh', 'lockRotation': true}}")))
        .containsExactly("2.0");
  }

  @Test
  void theColliderViewOutlinesTheParts() {
    DrawList scene =
        new DrawList(
            project.scene(model(SOLID)).load(),
            ViewOverrides.PLAIN,
            AssetCache.of(project.open(), _ -> {}));
    assertThat(ColliderOutlines.of(scene, _ -> true))
        .map(DebugLine::from)
        .contains(new Vec3(5, 1, 1), new Vec3(-1, 0, -1));
  }
}
