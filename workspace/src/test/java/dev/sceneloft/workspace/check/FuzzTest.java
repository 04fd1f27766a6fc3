package dev.sceneloft.workspace.check;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.edit.NumberEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each parser gets seeded mutations of good input. It may refuse them, and must not break. */
class FuzzTest extends InProject {
  private static final int ROUNDS = Integer.getInteger("rounds", 400);
  private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\S");
  private static final List<String> ODD =
      List.of(
          "null",
          "true",
          "-1",
          "0",
          "1e999",
          "1e30",
          "2.5",
          "\"\"",
          "\"/\"",
          "\"a/b\"",
          "\"..\"",
          "\"é🙂\"",
          "[]",
          "{}",
          "[[]]",
          "[null]",
          "[1, 2]",
          "[0, 0, 0]",
          "{\"node\": 1}",
          "\"parent\"",
          "\"prefab\"",
          "\"overrides\"",
          "\"removed\"",
          "\"id\"",
          "\"after\"",
          "\"prefabs/tree.prefab.json\"",
          ",",
          ":",
          "(",
          ")",
          "^",
          "/",
          "\0",
          "//");

  /**
   * Swaps, drops or replaces a few tokens. Most swaps keep the syntax, so they reach what is behind
   * it.
   */
  private static String mutate(String text, Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(tokens.size());
      for (int tries = 0; tries < 3 && tokens.get(at).matches("[,:{}\\[\\]]"); tries++) {
        at = random.nextInt(tokens.size());
      }
      tokens.set(
          at,
          switch (random.nextInt(8)) {
            case 0 -> "";
            case 1, 2, 3 -> tokens.get(random.nextInt(tokens.size()));
            default -> ODD.get(random.nextInt(ODD.size()));
          });
    }
    return String.join("", tokens);
  }

  private static void fuzz(List<String> samples, Consumer<String> parser) {
    int taken = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      String text = mutate(samples.get(seed % samples.size()), new Random(seed * 7919L));
      try {
        parser.accept(text);
        taken++;
      } catch (BadInput refusal) {
        assertThat(refusal.getMessage())
            .as(text)
            .isNotBlank()
            .doesNotContain("Exception", "tools.jackson");
      } catch (RuntimeException | AssertionError fault) {
        throw new AssertionError("seed " + seed + ": " + text, fault);
      }
    }
    assertThat(taken).as("inputs that were taken").isGreaterThan(ROUNDS / 50);
  }

  private void assertPlays() {
    project.play(2);
    assertThat(project.problems()).noneMatch(problem -> problem.contains("Exception"));
  }

  @Test
  void aSceneThatLoadsIsCheckedAndSavesTheSameTwice() {
    project.copy("courtyard", "");
    String entry = project.open().settings().entryScene();
    fuzz(
        List.of(project.read(entry)),
        text -> {
          project.file(entry, text);
          new Checker(
                  project.open(),
                  path -> ScriptInfo.inspect(project.open(), path),
                  DefaultWorkspacePlugins.checks())
              .check(entry);
          String saved = project.saved(project.load(entry));
          assertThat(project.file(entry, saved).saved(project.load(entry))).isEqualTo(saved);
          if (text.hashCode() % 4 == 0) {
            assertPlays();
          }
        });
  }

  @Test
  void projectSettings() {
    project.scene("{'id': 'a', 'layer': 'A', 'components': {'RigidBody': {}}}");
    fuzz(
        List.of(
            "{'format': 1, 'name': 'N', 'gravity': [0, -9, 0], 'layers': ['Default', 'A'], 'noCollide': [['A', 'A']]}"
                .replace('\'', '"')),
        text -> {
          Checker.check(
              project.file("project.json", text).open(), DefaultWorkspacePlugins.checks());
          assertPlays();
        });
  }

  @Test
  void recordedInput() {
    project
        .script("s", "function update() log(input.mouse(), input.stick('left'), dt) end")
        .scene("{'id': 'a', " + running("s") + "}");
    fuzz(
        List.of(
            "{'seed': 7, 'frame': 1, 'down': ['w'], 'mouse': [6, 3], 'screen': [9, 9]}{'frame': 2, 'up': ['w'], 'scroll': 1, 'sticks': {'left': [0, 1]}, 'dt': 0.02}"
                .replace('\'', '"')),
        text -> assertThat(project.replay(2, text, _ -> {})).hasSize(2));
  }

  @Test
  void queries() {
    try (Game game = project.scene("{'id': 'a'}", "{'id': 'b', 'parent': 'a'}").game()) {
      Node root = game.world().root();
      fuzz(
          List.of("node://world/a/b", "root/a", "global/a/b", "a/b"),
          query -> {
            Node first = root.find(query);
            assertThat(root.search(query).stream().findFirst().orElse(null)).isEqualTo(first);
            root.findUid(query);
          });
    }
  }

  @Test
  void numberFields() {
    fuzz(
        List.of("1,5", "(3 + 4) / 2", "+= 2 ^ 3", "*=-1e3", "sqrt(2) * pi"),
        text -> assertThat(NumberEntry.parseChange(text).applyAsDouble(2)).isFinite());
  }
}
