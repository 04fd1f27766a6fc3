package dev.sceneloft.runtime.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Preview;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest extends InProject {
  @BeforeEach
  void writeModel() {
    new TestMedia(project).model("a.gltf", TestMedia.TILE);
  }

  private List<String> play(int frames, String animator, String script) {
    return play(frames, "", animator, script);
  }

  private List<String> play(int frames, String overrides, String animator, String script) {
    project
        .script(
            "s",
            "local frame = 0\nlocal function where() local p = node:find('Tile').pos; log(string.format('%.1f %.1f', p.x, p.y)) end\n"
                + script)
        .scene(
            "{'id': 'm', 'prefab': 'a.gltf', 'overrides': {"
                + overrides
                + "}, 'components': {'Animator': {"
                + animator
                + "}}, "
                + TestProject.running("s")
                + "}")
        .play(frames);
    return project.messages.stream().map(Message::text).toList();
  }

  @Test
  void aClipMovesTheNodesOfAnInstanceAtItsSpeedAndLoops() {
    assertThat(
            play(
                50,
                "'clip': 'slide', 'speed': 2",
                "function update() frame = frame + 1; if frame == 11 or frame == 46 then where() end end"))
        .containsExactly("1.0 0.0", "1.5 0.0");
  }

  @Test
  void aCrossfadeBlendsOneClipIntoTheNext() {
    assertThat(
            play(
                240,
                "'clip': 'slide', 'loop': false",
                """
                function update()
                  frame = frame + 1
                  if frame == 70 then log(node:animator():isPlaying()); node:animator():crossfade("rise", 2) end
                  if frame == 130 or frame == 200 then where() end
                end
                """))
        .containsExactly("false", "1.5 1.5", "0.0 3.0");
  }

  /** A script that runs each piece of code in its frame. */
  private static String steps(String... framesAndCode) {
    return Arrays.stream(framesAndCode)
        .map(step -> "if frame == " + step.replaceFirst(":", " then") + " end")
        .collect(
            Collectors.joining(
                " ", "function update() frame = frame + 1 local a = node:animator() ", " end"));
  }

  @Test
  void aClipThatHasEndedRunsBackAtOnceAndForwardsAgain() {
    assertThat(
            play(
                400,
                "'clip': 'slide', 'loop': false",
                steps(
                    "200: a.speed = -1 log(a:isPlaying())",
                    "220: where()",
                    "350: log(a:isPlaying()) a.speed = 1",
                    "370: where()")))
        .containsExactly("true", "2.0 0.0", "false", "1.0 0.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'clip': 'slide', 'speed': -1 | 0:                             | 2.0 0.0
          'clip': 'rise'               | 1: a.speed = -1 a:play('slide') | 2.0 0.0
          'clip': 'slide'              | 1: a.speed = -1                | 0.0 0.0
          """)
  void aClipThatIsStartedBackwardsStartsAtItsEnd(String animator, String step, String place) {
    assertThat(play(21, animator + ", 'loop': false", steps(step, "21: where()")))
        .containsExactly(place);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 'a.loop = true', 2.5 0.5",
    "true, 'a.loop = false', 0.8 0.5",
    "false, 'a.speed = -1', 2.5 0.0"
  })
  void aClipThatFadesOutKeepsItsOwnLoopFlagAndSpeed(boolean loops, String change, String place) {
    // A sixth of the way through the fade, the new clip has just reached its end.
    String script = steps("81: " + change + " a:crossfade('rise', 5.9)", "140: where()");
    assertThat(play(140, "'clip': 'slide', 'loop': " + loops, script)).containsExactly(place);
  }

  @Test
  void aClipLeavesAloneWhatItDoesNotAnimate() {
    new TestMedia(project)
        .model(
            "a.gltf",
            "{'name': 'Base', 'children': [1]}, {'name': 'Tile', 'mesh': 0, 'scale': [5, 5, 5], 'rotation': [0, 0.6, 0, 0.8]}");
    String show = "local t = node:find('Tile') log(t.scale, math.deg(t.pitch)) where()";
    assertThat(
            play(
                60,
                "'Tile': {'position': [0, 7, 0], 'rotation': [45, 0, 0], 'scale': [2, 2, 2]}",
                "'clip': 'slide'",
                steps(
                    "21: " + show + " t.scale = 3",
                    "22: a:crossfade('', 1 / 3)",
                    "32: where()",
                    "60: " + show)))
        .containsExactly("2\t45", "1.0 0.0", "0.8 3.5", "3\t45", "0.0 7.0");
  }

  @Test
  void aPreviewKeepsOverridesAndRunsBackwards() {
    Tree still =
        project
            .scene(
                "{'id': 'm', 'prefab': 'a.gltf', 'overrides': {'Tile': {'scale': [2, 2, 2]}}, 'components': {'Animator': {'clip': 'slide', 'loop': false, 'speed': -1}}}")
            .load();
    Tree shown =
        Preview.at(
            still, new int[] {still.slotOf("m")}, 0.25, AssetCache.of(project.open(), _ -> {}));
    assertThat(Pose.of(shown, shown.slotOf("m/Tile")))
        .isEqualTo(new Pose(new Vec3(2.25, 0, 0), Vec3.ZERO, new Vec3(2, 2, 2)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'prefab': 'a.gltf', %s}                                              | 0 3
          'prefab': 'a.gltf', 'overrides': {'Tile 2': {'removed': true}}, %s}  | 0
          %s}, {'id': 'b', 'parent': 'm', 'name': 'Base'}, {'id': 'x', 'parent': 'b', 'name': 'Tile'}, {'id': 'y', 'parent': 'b', 'name': 'Tile'} | 0 3
          """)
  void aClipMovesOnlyItsOwnOfTwoNodesOfOneName(String keys, String places) {
    new TestMedia(project)
        .model(
            "a.gltf",
            "{'name': 'Base', 'children': [2, 1]}, {'name': 'Tile', 'mesh': 0}, {'name': 'Tile', 'mesh': 0}");
    project
        .script(
            "s",
            "function start() after(1.1, function() for _, tile in ipairs(findAll('Tile')) do log(tile.x) end end) end")
        .scene(
            "{'id': 'm', "
                + keys.formatted(
                    TestProject.running("s")
                        + ", 'components': {'Animator': {'model': 'a.gltf', 'clip': 'slide', 'loop': false}}"));
    assertThat(project.play(70)).containsExactly(places.split(" ", -1));
  }

  @Test
  void anUnknownClipIsAnErrorThatNamesTheOthers() {
    assertThat(play(1, "", "function start() node:animator():play('walk') end"))
        .singleElement()
        .asString()
        .contains("walk", "slide", "rise");
  }

  @Test
  void spawnedNodesAnimateAndEmit() {
    project
        .prefab(
            "thing",
            "{'id': 't', 'components': {'Mesh': {'model': 'a.gltf'}, 'Animator': {'clip': 'rise', 'loop': false}, 'ParticleSystem': {}}}")
        .script("s", "function start() spawn('thing') end")
        .scene("{'id': 'x', " + TestProject.running("s") + "}");
    List<DrawList> last = new ArrayList<>();
    assertThat(
            project.play(
                90,
                WorldOptions.defaults(),
                world ->
                    last.add(
                        new DrawList(
                            world.snapshot(),
                            ViewOverrides.PLAIN,
                            AssetCache.of(project.open(), _ -> {})))))
        .isEmpty();
    assertThat(last.getFirst().bounds().across(1, 1)).isEqualTo(3);
    assertThat(last.getFirst().effects()).hasSize(1);
  }
}
