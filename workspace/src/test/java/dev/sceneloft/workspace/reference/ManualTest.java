package dev.sceneloft.workspace.reference;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The code in the manual's pages runs. */
class ManualTest extends InProject {
  private static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Path.of("../docs", page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static List<String> pages() {
    return List.of(new File("../docs").list((_, name) -> name.endsWith(".md")));
  }

  @Test
  void theFirstGameIsWonOnItsSecondLevel() throws IOException {
    List<String> scripts = blocks("first-game.md", "lua");
    project.copy("starter", "").script("gem", scripts.get(0)).script("level", scripts.get(1));
    String starter =
        project.read(TestProject.SCENE).replaceFirst("]\\s*}\\s*$", "").replace('"', '\'');
    String added =
        ", {'id': 'gem', 'position': [0, 1, -3], 'components': {'Mesh': {'shape': 'sphere'}, 'Collidable': {'trigger': true}}, "
            + running("gem")
            + "},"
            + "{'id': 'score', 'components': {'UiElement': {}}}, {'id': 'level', "
            + runningWith("level", "'label': {'node': 'score'}, 'nextLevel': '%s'")
            + "}]}";
    project
        .json(TestProject.SCENE, starter + added.formatted("scenes/two.scene.json"))
        .json("scenes/two.scene.json", starter + added.formatted(""));
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks())).isEmpty();

    Set<String> shown = new LinkedHashSet<>();
    project.replay(
        180,
        "{'frame': 1, 'down': ['w']}",
        world ->
            shown.add(
                world.scenes().current()
                    + ": "
                    + world.find("score").component(UiElement.TYPE).text()));
    assertThat(project.problems()).isEmpty();
    assertThat(shown)
        .startsWith("main: Gems left: 1")
        .endsWith("two: Gems left: 1", "two: You win!");
  }

  @Test
  void theScriptingPagesDoorOpens() throws IOException {
    project
        .script("door", blocks("scripting.md", "lua").getFirst())
        .scene(
            "{'id': 'a'}",
            "{'id': 'door', " + runningWith("door", "'target': {'node': 'a'}") + "}");
    project.play(
        120,
        WorldOptions.defaults(),
        world -> assertThat(world.find("door").position().y()).isCloseTo(3, within(0.01)));
  }

  @Test
  void theMediaPagesRobotRunsAndCelebrates() throws IOException {
    project
        .copy("coins", ".glb")
        .copy("coins", ".wav")
        .script(
            "s",
            blocks("media.md", "lua").getFirst()
                + "after(0, celebrate) after(0.1, function() log('done') end)")
        .scene(
            "{'id': 'a', 'components': {'Mesh': {'model': 'models/robot.glb'}, 'Animator': {}, 'ParticleSystem': {}, 'AudioSource': {'clip': 'sounds/coin.wav'}}, "
                + running("s")
                + "}");
    assertThat(project.replay(10, "{'frame': 2, 'down': ['w']}", _ -> {})).containsExactly("done");
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void theNetworkPagesDoorOpensOfflineToo() throws IOException {
    project
        .script("door", blocks("multiplayer.md", "lua").getFirst())
        .scene("{'id': 'door', 'components': {'Networked': {}}, " + running("door") + "}");
    List<Double> heights = new ArrayList<>();
    project.replay(
        3, "{'frame': 2, 'down': ['e']}", world -> heights.add(world.find("door").position().y()));
    assertThat(heights).containsExactly(0.0, 0.0, 3.0);
  }

  @Test
  void theSceneAndTheInputThatItShowsAreRead() throws IOException {
    project.copy("courtyard", "").file(TestProject.SCENE, blocks("files.md", "json").getFirst());
    assertThat(project.load().slotOf("hat")).isNotNegative();
    Replay replay =
        Replay.read(
            project
                .file("input", blocks("command-line.md", "json").getFirst())
                .root()
                .resolve("input"));
    assertThat(replay.held()).containsExactly("mouse_left");
  }

  @Test
  void everyLinkLeadsToAPageAndAHeading() throws IOException {
    for (String page :
        Stream.concat(Stream.of("../README.md", "../CONTRIBUTING.md"), pages().stream()).toList()) {
      Path from = Path.of("../docs", page);
      for (MatchResult link :
          Pattern.compile("]\\(([\\w./-]*)#?([\\w-]*)\\)")
              .matcher(Files.readString(from))
              .results()
              .toList()) {
        Path to = link.group(1).isEmpty() ? from : from.resolveSibling(link.group(1));
        assertThat(to).as("a link in %s", page).exists();
        if (!link.group(2).isEmpty()) {
          assertThat(
                  Files.readAllLines(to).stream()
                      .filter(line -> line.startsWith("#"))
                      .map(line ->
                          line.toLowerCase(Locale.ROOT)
                              .replaceAll("[^\\w -]", "")
                              .strip()
                              .replace(' ', '-')))
              .as("%s in %s", link.group(), page)
              .contains(link.group(2));
        }
      }
    }
  }
}
