package dev.sceneloft.workspace.check;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckerTest extends InProject {

  @Test
  void everyKindOfProblemIsListedWithItsPlaceAndNoHookRuns() {
    project
        .script(
            "gun",
            "defaults = { aim = noderef({ required = true }), life = scriptref('hp'), shot = prefabref(), n = 1 }\nfunction start() error('ran') end")
        .script("broken", "if then")
        .script("lint", "valid = 1")
        .json("scenes/bad.scene.json", "{'nodes': [")
        .prefab("gun", "{'id': 'g', " + running("gun") + "}")
        .scene(
            "{'id': 'a', 'prefab': 'prefabs/gun.prefab.json', 'overrides': {'gone': {'name': 'x'}}}",
            "{'id': 'b', "
                + runningWith(
                    "gun",
                    "'aim': {'node': 'lost'}, 'life': {'node': 'a'}, 'shot': 'prefabs/Gun.prefab.json', 'n': 'x', 'old': 1")
                + "}",
            "{'id': 'c', 'layer': 'Ghots', 'after': ['none'], 'components': {'Future': {}}, "
                + running("absent")
                + "}",
            "{'id': 'd', 'prefab': 'prefabs/none.prefab.json'}");
    List<String> expected =
        List.of(
            "ERROR scripts/broken.lua:1: syntax error",
            "WARNING scripts/lint.lua:1: the global \"valid\"",
            "ERROR scenes/bad.scene.json:1: broken JSON",
            "ERROR scenes/main.scene.json:5: cannot load the prefab",
            "WARNING scenes/main.scene.json:2: the override of \"gone\"",
            "ERROR scenes/main.scene.json:2: the required slot \"aim\"",
            "WARNING scenes/main.scene.json:3: scripts/gun.lua has no param \"old\"",
            "ERROR scenes/main.scene.json:3: \"aim\" of scripts/gun.lua is wired to \"lost\"",
            "ERROR scenes/main.scene.json:3: \"life\" of scripts/gun.lua is wired to \"a\", which has no hp",
            "ERROR scenes/main.scene.json:3: \"shot\" of scripts/gun.lua: prefabs/Gun.prefab.json: no such file; the letter case",
            "ERROR scenes/main.scene.json:3: scripts/gun.lua: the value set for \"n\"",
            "ERROR scenes/main.scene.json:4: unknown layer",
            "ERROR scenes/main.scene.json:4: \"after\"",
            "WARNING scenes/main.scene.json:4: unknown component",
            "ERROR scenes/main.scene.json:4: the script");
    List<String> found =
        Checker.check(project.open(), DefaultWorkspacePlugins.checks()).stream()
            .map(problem -> problem.level() + " " + problem.describe())
            .toList();
    assertThat(found)
        .zipSatisfy(expected, (problem, start) -> assertThat(problem).startsWith(start));
  }

  @Test
  void aMissingEntrySceneIsAnError() {
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .singleElement()
        .extracting(Message::describe)
        .asString()
        .startsWith("project.json: the entry scene");
  }

  @Test
  void slipsOfTheHandAreWarnedOfAndAScriptThatCannotLoadIsAnError() {
    project
        .script("a", "function Update() end")
        .script("b", "componentref('Zip')")
        .script("c", "assert(not find('X'))")
        .scene("{'id': 'a', 'postion': [1, 2, 3]}");
    assertThat(Checker.check(project.open(), DefaultWorkspacePlugins.checks()))
        .extracting(problem -> problem.level() + " " + problem.file())
        .containsExactly(
            "WARNING scripts/a.lua",
            "ERROR scripts/b.lua",
            "WARNING scripts/c.lua",
            "WARNING scenes/main.scene.json");
  }
}
