package dev.sceneloft.workspace.assets;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.workspace.InWorkspace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** macOS and archives decompose accents, and people type them composed. */
class AccentsTest extends InWorkspace {
  @ParameterizedTest
  @CsvSource({"e\u0301, \u00e9", "\u00e9, e\u0301", "e\u0301, e\u0301"})
  void aNameIsFoundHoweverItsAccentIsSpelt(String onDisk, String written) {
    project
        .script(
            onDisk,
            "function start() log(require('lib_%s'), spawn('%<s').name, node:getscript('%<s') ~= nil, findScript('%<s') ~= nil) end"
                .formatted(written))
        .script("lib_" + onDisk, "return 7")
        .prefab(onDisk, "{'id': 'p', 'name': 'Spawned'}");
    open(
        "{'id': 'a', " + running(written) + "}",
        "{'id': 'b', 'prefab': 'prefabs/" + written + ".prefab.json'}");
    assertThat(problems()).isEmpty();
    assertThat(project.play(1)).singleElement().asString().matches("7.Spawned.true.true");

    workspace.assetEdits().move("prefabs/\u00e9.prefab.json", "prefabs/plain.prefab.json");
    settle();
    assertThat(project.read(TestProject.SCENE)).contains("prefabs/plain.prefab.json");
    assertThat(project.read("scripts/\u00e9.lua")).contains("spawn('plain')");
    assertThat(problems()).isEmpty();
  }
}
