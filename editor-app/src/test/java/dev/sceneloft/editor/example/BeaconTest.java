package dev.sceneloft.editor.example;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example's engine part, with no window. {@code PluginsTest} covers the rest. */
class BeaconTest extends InProject {
  private static final String SIGNAL =
      "'components': {'Beacon': {'lamp': {'node': 'lamp'}, 'flashes': [{'seconds': 0.03, 'intensity': 5}, {'seconds': 0.04, 'intensity': 0}]}}";
  private static final String LAMP = "{'id': 'lamp', 'components': {'PointLight': {}}}";

  @BeforeEach
  void addThePlugin() {
    project.withPlugin(new BeaconPlugin());
  }

  @Test
  void itsSystemFlashesTheLampOfItsOwnInstance() {
    project
        .prefab("tower", "{'id': 'top', " + SIGNAL + "}", LAMP)
        .scene("{'id': 't', 'prefab': 'prefabs/tower.prefab.json'}");
    assertThat(intensities(6)).containsExactly(5.0, 5.0, 0.0, 0.0, 0.0, 5.0);
  }

  @Test
  void aScriptReadsItsFieldsAndCallsItsMethod() {
    project
        .script(
            "keeper",
            """
            function start() log(node:beacon().lamp.range, node:beacon().flashes[1].intensity) end
            function update() node:beacon():restart() end
            """)
        .scene("{'id': 'top', " + SIGNAL + ", " + running("keeper") + "}", LAMP);
    assertThat(project.play(1)).singleElement().asString().matches("10\\s5");
    assertThat(intensities(4)).containsExactly(5.0, 5.0, 5.0, 5.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'node': 'lamp'}", "{'name': 'lamp'}"})
  void itsCheckFollowsAReferenceByIdOrName(String lamp) {
    project.scene(
        "{'id': 'top', " + SIGNAL.replace("{'node': 'lamp'}", lamp) + "}",
        "{'id': 'lamp', 'enabled': false, 'components': {'PointLight': {}}}");
    assertThat(
            Checker.check(
                project.open(),
                new WorkspaceExtensions(List.of(new BeaconWorkspacePlugin())).checks()))
        .extracting(Message::text)
        .containsExactly("the beacon's lamp is disabled");
  }

  @Test
  void theGuideQuotesTheExampleAsItIs() throws IOException {
    String sources = "";
    for (String name : List.of("Beacon", "BeaconPlugin", "Beacons", "BeaconWorkspacePlugin")) {
      sources +=
          Files.readString(Path.of("src/test/java/dev/sceneloft/editor/example", name + ".java"));
    }
    List<String> quoted =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("../CONTRIBUTING.md")))
            .results()
            .map(block -> block.group(1).replaceAll("\\s", ""))
            .toList();
    assertThat(quoted).isNotEmpty();
    assertThat(sources.replaceAll("\\s", "")).contains(quoted);
  }

  private List<Double> intensities(int frames) {
    List<Double> seen = new ArrayList<>();
    project.replay(
        frames, "", world -> seen.add(world.find("lamp").component(PointLight.TYPE).intensity()));
    assertThat(project.problems()).isEmpty();
    return seen;
  }
}
