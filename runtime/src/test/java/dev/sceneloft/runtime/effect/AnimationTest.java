package dev.sceneloft.runtime.effect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Staging;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimationTest extends InProject {
  @BeforeEach
  void writeModel() {
    new TestMedia(project).model("a.gltf", TestMedia.TILE);
  }

  private List<String> play(int frames, String animator, String script) {
    project
        .script(
            "s",
            "local frame = 0\nlocal function where() local p = node:find('Tile').pos; log(string.format('%.1f %.1f', p.x, p.y)) end\n"
                + script)
        .scene(
            "{'id': 'm', 'prefab': 'a.gltf', 'components': {'Animator': {"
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
                            world.snapshot(), Staging.PLAIN, Shelf.of(project.open(), _ -> {})))))
        .isEmpty();
    assertThat(last.getFirst().bounds().across(1, 1)).isEqualTo(3);
    assertThat(last.getFirst().clouds()).hasSize(1);
  }
}
