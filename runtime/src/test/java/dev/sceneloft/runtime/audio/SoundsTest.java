package dev.sceneloft.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundsTest extends InProject {
  private static final int MOMENTS_A_FRAME = Mixer.LOOPBACK_RATE / 60;
  private static final String CAMERA = "{'id': 'ear', 'components': {'Camera': {}}}";

  /**
   * One frame of sound: the loudest sample on each side, and how often the left one changed sign.
   */
  private record Heard(double left, double right, int crossings) {
    static Heard in(float[] samples) {
      IntToDoubleFunction peak =
          side ->
              IntStream.range(0, samples.length / 2)
                  .mapToDouble(i -> Math.abs(samples[2 * i + side]))
                  .max()
                  .orElseThrow();
      return new Heard(
          peak.applyAsDouble(0),
          peak.applyAsDouble(1),
          (int)
              IntStream.range(1, samples.length / 2)
                  .filter(i -> samples[2 * i] * samples[2 * i - 2] < 0)
                  .count());
    }

    boolean isSilent() {
      return left + right < 0.001;
    }
  }

  @BeforeEach
  void writeTones() throws IOException {
    new TestMedia(project).tone("a.wav").tone("a.ogg");
  }

  private List<Heard> listen(int frames) {
    List<Heard> heard = new ArrayList<>();
    try (Game game = project.game()) {
      Mixer mixer = Mixer.loopback();
      game.world().simulation(Sounds.class).playOn(() -> mixer);
      for (int frame = 0; frame < frames; frame++) {
        game.world().tick(World.STEP);
        heard.add(Heard.in(mixer.render(MOMENTS_A_FRAME)));
      }
    }
    assertThat(project.problems()).isEmpty();
    return heard;
  }

  private static String source(String place, String fields) {
    return "{'id': 's', 'position': [%s], 'components': {'AudioSource': {%s}}}"
        .formatted(place, fields);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.wav", "a.ogg"})
  void aFlatSoundPlaysAtItsPitchAndEnds(String file) {
    project.scene(CAMERA, source("99, 0, 0", "'positional': false, 'clip': '" + file + "'"));
    List<Heard> heard = listen(45);
    assertThat(heard.get(10).left())
        .isGreaterThan(0.2)
        .isCloseTo(heard.get(10).right(), within(0.01));
    assertThat(heard.get(10).crossings()).isBetween(14, 15);
    assertThat(heard.getLast().isSilent()).isTrue();
  }

  @Test
  void aPositionalLoopComesFromItsSideAndNotFromPastItsRange() {
    project.scene(CAMERA, source("3, 0, 0", "'clip': 'a.wav', 'loop': true"));
    Heard late = listen(50).getLast();
    assertThat(late.right()).isGreaterThan(0.1).isGreaterThan(2 * late.left());
    project.scene(CAMERA, source("31, 0, 0", "'clip': 'a.wav', 'loop': true"));
    assertThat(listen(10)).allMatch(Heard::isSilent);
  }

  @Test
  void aSpawnedSoundStartsAndASceneSwapEndsItAndStartsTheNext() {
    project
        .prefab("bell", source("3, 0, 0", "'clip': 'a.wav', 'loop': true"))
        .nodes(
            "scenes/next.scene.json",
            "{'id': 'r'}",
            CAMERA,
            source("-3, 0, 0", "'clip': 'a.ogg', 'loop': true"))
        .script(
            "s",
            """
            local frame = 0
            function update()
              frame = frame + 1
              if frame == 10 then spawn("bell") elseif frame == 30 then scene.load("next") end
            end
            """)
        .scene(CAMERA, "{'id': 'x', " + TestProject.running("s") + "}");
    List<Heard> heard = listen(50);
    assertThat(heard.get(5).isSilent()).isTrue();
    assertThat(heard.get(20).right()).isGreaterThan(2 * heard.get(20).left());
    assertThat(heard.get(45).left()).isGreaterThan(2 * heard.get(45).right());
  }

  @Test
  void aScriptPlaysAndStopsASoundOfNoNode() {
    project
        .script(
            "s",
            """
            function start() audio.play("a.wav", { loop = true, pitch = 2 }) end
            function update() if time > 0.6 then audio.stop("a.wav") end end
            """)
        .scene("{'id': 'x', " + TestProject.running("s") + "}");
    List<Heard> heard = listen(55);
    assertThat(heard.get(8).crossings()).isBetween(29, 30);
    assertThat(heard.get(30).isSilent()).isFalse();
    assertThat(heard.getLast().isSilent()).isTrue();
  }

  @Test
  void withNoDeviceASoundLastsAsLongAndABrokenOneIsNamed() {
    project
        .file("bad.wav", "RIFF")
        .script(
            "s",
            """
            function start() audio.play("bad.wav") end
            function update()
              if not done and not node:sound():isPlaying() then done = true; log(math.floor(time * 10)) end
            end
            """)
        .scene(
            "{'id': 'x', 'components': {'AudioSource': {'clip': 'a.wav'}}, "
                + TestProject.running("s")
                + "}");
    assertThat(project.play(60)).containsExactly("5");
    assertThat(project.problems()).singleElement().asString().contains("bad.wav", "not a WAV");
  }

  @Test
  void soundsGoOnOnTheNextDeviceWhenTheirsIsUnplugged() {
    project.scene(
        CAMERA,
        source("0, 0, 0", "'clip': 'a.wav', 'loop': true, 'autoplay': true, 'positional': false"));
    AtomicBoolean plugged = new AtomicBoolean(true);
    List<Mixer> opened = new ArrayList<>();
    try (Game game = project.game()) {
      game.world()
          .simulation(Sounds.class)
          .playOn(() ->
              plugged.get() && opened.add(Mixer.loopback(_ -> plugged.get()))
                  ? opened.getLast()
                  : null);
      for (int frame = 0; frame < 150; frame++) {
        plugged.set(frame < 5 || frame > 20);
        game.world().tick(World.STEP);
      }
      assertThat(opened).hasSize(2);
      assertThat(Heard.in(opened.getLast().render(MOMENTS_A_FRAME)).isSilent()).isFalse();
    }
  }
}
