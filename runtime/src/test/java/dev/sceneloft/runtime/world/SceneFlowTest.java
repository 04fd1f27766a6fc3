package dev.sceneloft.runtime.world;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.InProject;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFlowTest extends InProject {
  private static final String SKY = "'components': {'Skybox': {}}";

  @BeforeEach
  void writeScenes() {
    project
        .script(
            "say",
            "function start(node) log('start ' .. node.name) end function onDestroy(node) log('end ' .. node.name) end")
        .prefab("shot", "{'id': 'shot'}")
        .file("scenes/broken.scene.json", "{")
        .json(
            "scenes/arenas/desert.scene.json",
            "{'uid': 'sand', 'nodes': [{'id': 'desert', "
                + running("say")
                + "}, {'id': 'dune', "
                + SKY
                + "}]}")
        .json(
            "scenes/storm.scene.json",
            "{'lighting': {'fogDensity': 0.5}, 'nodes': [{'id': 'storm'}, {'id': 'cloud', "
                + SKY
                + "}]}")
        .json(
            "scenes/night.scene.json",
            "{'lighting': {'fogDensity': 0.25}, 'nodes': [{'id': 'night'}]}");
  }

  /** Runs one step a frame, in a persistent script that logs every load. */
  private List<String> play(String... steps) {
    project
        .script(
            "keeper",
            """
            local frame, add, borrow = 0, { additive = true }, { additive = true, environment = true }
            local function look()
              local on = {}
              for _, name in ipairs({ "sky", "cloud", "dune" }) do on[#on + 1] = find(name) and find(name).enabled and name or nil end
              log(scene.lighting.fogDensity, table.concat(on, "+"))
            end
            function start(node)
              node.persistent = true
              scene.onLoaded(function(name, additive) log("loaded", name, additive) end)
            end
            local steps = {
            """
                + Arrays.stream(steps)
                    .map(step -> "function() " + step + " end,\n")
                    .collect(Collectors.joining())
                + "} function update() frame = frame + 1 steps[frame]() end")
        .script(
            "fickle",
            "function start() scene.onLoaded(function(_, additive) assert(additive) end) end")
        .scene(
            "{'id': 'folder', 'position': [10, 0, 0], " + running("say", "fickle") + "}",
            "{'id': 'sky', " + SKY + "}",
            "{'id': 'keeper', 'parent': 'folder', 'position': [1, 0, 0], "
                + running("keeper")
                + "}",
            "{'id': 'pet', 'parent': 'keeper', 'components': {'RigidBody': {'gravity': false}}}");
    return project.play(steps.length).stream()
        .skip(1)
        .map(line -> line.replace('\t', ' '))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"arenas/desert", "arenas/desert.scene.json", "scenes/arenas/desert.scene.json"})
  void aSwapWaitsForTheBoundaryAndSurvivorsKeepTheirSubtreePoseBodyAndState(String name) {
    assertThat(
            play(
                "scene.load('"
                    + name
                    + "') find('pet').vx = 60 log(scene.current(), find('desert'))",
                "log(scene.current(), frame, node.parent.name, node.x, find('folder'), find('pet').vx)"))
        .containsExactly(
            "main nil",
            "end folder",
            "start desert",
            "loaded arenas/desert false",
            "arenas/desert 2 desert 11 nil 60");
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void scenesAreListedAndBadOnesLeaveTheWorldWhole() {
    assertThat(
            play(
                "log(table.concat(scene.list(), ' ')) log(select(2, pcall(scene.load, 'none')):match('choices')) scene.load('broken')",
                "log(scene.current(), find('folder').name)"))
        .containsExactly("arenas/desert broken main night storm", "choices", "main folder");
    assertThat(project.problems())
        .singleElement()
        .asString()
        .startsWith("scenes/broken.scene.json:1");
  }

  @Test
  void aPreloadedSceneIsTheOneThatLoads() {
    assertThat(play("scene.preload('sand')", "scene.load('arenas/desert')", ""))
        .contains("start desert");
  }

  @Test
  void aLayerBringsNodesOnlyAndTakesAwayWhatItBroughtOrHolds() {
    assertThat(
            play(
                "scene.load('arenas/desert', add)",
                "look() log(scene.current(), find('desert').parent.name) spawn('shot', nil, nil, find('desert')) find('dune'):setParent(node)",
                "scene.unload('arenas/desert') scene.unload('main')",
                "log(find('dune'), find('shot'), find('folder').name)"))
        .containsExactly(
            "start desert",
            "loaded arenas/desert true",
            "0 sky",
            "main Main",
            "end desert",
            "nil nil folder");
    assertThat(project.problems())
        .singleElement()
        .asString()
        .contains("\"main\" cannot be unloaded");
  }

  @Test
  void theEnvironmentIsLentOnceAndGoesBackToTheBase() {
    assertThat(
            play(
                "scene.lighting.fogDensity = 0.125 scene.load('storm', borrow)",
                "look() scene.load('night', borrow)",
                "look() scene.unload('night')",
                "look() scene.unload('storm')",
                "look()"))
        .filteredOn(line -> !line.startsWith("loaded"))
        .containsExactly("0.5 cloud", "0.25 ", "0.125 sky", "0.125 sky");
  }

  @Test
  void aSwapVoidsTheLoanAndItsOwnSkyWinsOverASurvivors() {
    assertThat(
            play(
                "find('sky').persistent = true scene.load('storm', borrow)",
                "scene.load('arenas/desert', { environment = true })",
                "look() scene.unload('storm')",
                "look()"))
        .filteredOn(line -> line.startsWith("0"))
        .containsExactly("0 dune", "0 dune");
  }

  @Test
  void requestsHappenInOrderAndASwapEndsTheQueue() {
    assertThat(
            play(
                "scene.load('storm', add) scene.load('night', add) scene.unload('storm')",
                "log(find('storm'), find('night').name) scene.load('storm') scene.load('night', add) scene.load('main')",
                "log(scene.current(), find('night'))"))
        .containsExactly(
            "loaded storm true",
            "loaded night true",
            "nil night",
            "end folder",
            "loaded storm false",
            "storm nil");
  }
}
