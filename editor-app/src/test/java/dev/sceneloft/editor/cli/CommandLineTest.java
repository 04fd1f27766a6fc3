package dev.sceneloft.editor.cli;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SceneStore;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.InputFrame;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.install.Installation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest extends InProject {
  private static final Path SAMPLE = Path.of("../samples/courtyard");

  private record Result(int status, String out, String err) {}

  private static Result sceneloft(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(out, err, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8).replace("\r", ""));
  }

  @Test
  void exportListsWhatWouldShip() {
    project.scene().script("spare", "").file("tests/t.lua", "");
    assertThat(sceneloft("export", project.root(), "--list"))
        .isEqualTo(
            new Result(
                0,
                "scripts/spare.lua (nothing names it)\ntests/t.lua (left out: in tests/)\nscenes/main.scene.json\n",
                ""));
    assertThat(sceneloft("export", project.root()).err()).contains("give the folder");
  }

  @Test
  void runKeepsLogsApartFromWarningsAndErrors() {
    project
        .nodes(
            "scenes/levels/two.scene.json", "{'id': 'd', 'name': 'Door', " + running("door") + "}")
        .json("keys", "{'frame': 2, 'down': ['w']}")
        .script(
            "door",
            "function update()\n print('é🙂', time * 60)\n if input.key('w') then warn('open') error('stuck') end\nend");
    assertThat(
            sceneloft(
                "run",
                project.root(),
                "--headless",
                "--frames",
                3,
                "--scene",
                "levels/two",
                "--input",
                project.root().resolve("keys")))
        .isEqualTo(
            new Result(
                1,
                "é🙂\t0\né🙂\t1\n",
                "warning: open (scripts/door.lua:3, node \"Door\")\nerror: scripts/door.lua:3: stuck (node \"Door\")\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --headless --frames -1       | --frames must be 0 or more
          --headless --frames x        | --frames
          --headless --threads 0       | --threads
          --headless --size 10         | --size
          --headless --scene nowhere   | the choices are: scenes/main.scene.json
          --headless --input none.json | none.json: cannot be read: no such file
          --bogus                      | Unknown option

          """)
  void badUsageExitsWithTwoAndNoStackTrace(String options, String cause) {
    Result result =
        sceneloft(
            Stream.concat(
                    Stream.of("run", project.scene().root()), Arrays.stream(options.split(" ", -1)))
                .toArray());
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause).doesNotContain("\tat ");
  }

  @Test
  void formatIsSilentAndLeavesABrokenFileAlone() {
    Path good =
        project
            .json("a.json", "{'nodes': [{'visible': true, 'id': 'a'},]}")
            .json("b.json", "{'format': 2}")
            .root()
            .resolve("a.json");
    assertThat(sceneloft("format", good)).isEqualTo(new Result(0, "", ""));
    assertThat(good)
        .hasContent(
            "{\n  \"format\": 1,\n  \"nodes\": [\n    {\n      \"id\": \"a\"\n    }\n  ]\n}\n");
    assertThat(sceneloft("format", good.resolveSibling("b.json")).status()).isEqualTo(2);
    assertThat(project.read("b.json")).isEqualTo("{\"format\": 2}");
  }

  @Test
  void diffTellsEachChangeOnALineAndMergeLeavesOursAloneIfAFileIsBroken() {
    Path a =
        project
            .nodes(
                "a.json",
                "{'id': 'r'}",
                "{'id': 'd', 'name': 'Door'}",
                "{'id': 'i', 'prefab': 'p'}")
            .root()
            .resolve("a.json");
    Path b =
        project
            .nodes(
                "b.json",
                "{'id': 'r', 'visible': true}",
                "{'id': 'd', 'name': 'Door', 'position': [0, 3, 0]}",
                "{'id': 'i', 'prefab': 'p', 'overrides': {'gun': {'components': {'Mesh': {'glow': 1}}}}}")
            .root()
            .resolve("b.json");
    assertThat(sceneloft("diff", a, a)).isEqualTo(new Result(0, "", ""));
    assertThat(sceneloft("diff", a, b))
        .isEqualTo(
            new Result(
                1,
                "Door: position [0, 0, 0] -> [0, 3, 0]\ni: gun Mesh.glow the prefab's -> 1\n",
                ""));
    String before = project.read("a.json");
    assertThat(
            sceneloft("merge", a, a, project.file("c.json", "{").root().resolve("c.json")).status())
        .isEqualTo(2);
    assertThat(project.read("a.json")).isEqualTo(before);
    assertThat(sceneloft("merge", project.file("c.json", "").root().resolve("c.json"), a, b))
        .isEqualTo(new Result(0, "", ""));
    assertThat(sceneloft("diff", a, b).status()).isZero();
  }

  @Test
  void helpVersionAndCheckAnswer() {
    assertThat(sceneloft("--help").out()).contains("run", "format", "check");
    assertThat(sceneloft("--version").out()).startsWith("Sceneloft ");
    assertThat(sceneloft("check", project.root()).status()).isOne();
    assertThat(sceneloft("check", SAMPLE)).isEqualTo(new Result(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"courtyard", "coins", "starter", "arena", "temple"})
  void aSampleHasNoProblemsAndSavesByteForByte(String name) {
    Project sample = Project.open(SAMPLE.resolveSibling(name), Components.builtIn());
    assertThat(Checker.check(sample, DefaultWorkspacePlugins.checks())).isEmpty();
    for (String path : sample.files(".json").stream().filter(SceneFile::isNamedBy).toList()) {
      SceneStore.Plan plan =
          sample
              .scenes()
              .plan(
                  Collapse.toFile(new SceneLoader(sample, project.messages::add).load(path), path));
      assertThat(plan.sideFiles()).isEmpty();
      assertThat(new SceneWriter(sample.registry()).bytes(plan.scene()))
          .isEqualTo(sample.readBytes(path));
    }
  }

  @Test
  void aNewProjectPlaysAndNeverGoesOverFiles() {
    Installation installation = new Installation(Path.of(".."), project.root());
    Path made = installation.newProject(project.root().resolveSibling("new game")).root();
    assertThat(sceneloft("run", made, "--headless", "--frames", 30))
        .isEqualTo(new Result(0, "", ""));
    assertThat(Project.open(made, Components.builtIn()).settings().id())
        .isNotNull()
        .isNotEqualTo(installation.newProject(made.resolveSibling("other")).settings().id());
    assertThatThrownBy(() -> installation.newProject(made)).hasMessageContaining("not empty");
  }

  @Test
  void theCourtyardsTurretsTrackThePlayer() {
    Project sample = Project.open(SAMPLE, Components.builtIn());
    try (Game game = Game.open(sample, project.messages::add)) {
      World world = game.world();
      for (int frame = 0; frame < 240; frame++) {
        world.tick(World.STEP, InputFrame.buttons(Set.of("a"), Set.of()));
      }
      Vector3d player = world.find("Player").worldPosition();
      assertThat(player.x).isEqualTo(-8.5);
      assertThat(world.findAll("Head"))
          .hasSize(2)
          .allMatch(
              head -> head.worldPosition().sub(player).negate().angle(head.worldForward()) < 1e-6);
    }
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void theFirstStartCopiesTheSampleAndLaterOnesOpenTheLastProject() {
    Installation installation =
        new Installation(Path.of(".."), project.root().resolveSibling("data"));
    assertThat(Project.open(installation.startProject(), Components.builtIn()).files(""))
        .isEqualTo(Project.open(SAMPLE, Components.builtIn()).files(""));
    try (Workspace workspace = new Workspace(project.open(), _ -> {})) {
      installation.preferences().remember(project.open(), workspace.background());
    }
    assertThat(installation.startProject()).isEqualTo(project.open().root());
  }

  @Test
  @Tag("opengl")
  void aScreenshotLooksThroughTheActiveCamera() throws IOException {
    project.scene(
        "{'id': 'off', 'components': {'Camera': {'active': false}}}",
        "{'id': 'eye', 'position': [50, 0, 3], 'components': {'Camera': {}}}",
        "{'id': 'box', 'position': [50, 0, 0], 'components': {'Mesh': {'color': [0, 1, 0], 'glow': 1}}}",
        "{'id': 'sky', 'components': {'Skybox': {'top': [1, 0, 0], 'horizon': [1, 0, 0], 'ground': [1, 0, 0]}}}",
        "{'id': 'hud', 'components': {'UiElement': {'anchor': 'bottom_right', 'width': 200, 'height': 200, 'panel': 1, 'color': [0, 0, 1]}}}");
    Path file = project.root().resolve("shot.png");
    assertThat(sceneloft("run", project.root(), "--screenshot", file, "--size", "90x50"))
        .isEqualTo(new Result(0, "", ""));
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(
            List.of(
                image.getWidth(),
                image.getHeight(),
                image.getRGB(45, 25),
                image.getRGB(2, 2),
                image.getRGB(84, 44)))
        .containsExactly(90, 50, 0xff00ff00, 0xffff0000, 0xff0000ff);
  }
}
