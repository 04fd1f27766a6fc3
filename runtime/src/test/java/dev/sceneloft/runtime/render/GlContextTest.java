package dev.sceneloft.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.system.Os;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.view.DrawList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GlContextTest extends InProject {
  private final List<String> calls = new ArrayList<>();

  private Supplier<GlContext> driver(String device) {
    return () -> new GlContext(() -> calls.add("closed " + device), () -> false, device);
  }

  private RenderRequest cube() {
    Tree tree = project.scene("{'id': 'a', 'components': {'Mesh': {}}}").load();
    DrawList scene = new DrawList(tree, Components.builtIn());
    return RenderRequest.plain(scene, scene.playerView(32, 32));
  }

  private static int[] picture(RenderRequest request, Os os) {
    int[] pixels = new int[32 * 32];
    try (Renderer renderer = new Renderer(GlContext.open(os))) {
      renderer.draw(request, pixels);
    }
    return pixels;
  }

  @Test
  void aMachineWithAGpuTriesEveryDriverBeforeSoftware() {
    Supplier<GlContext> broken =
        () -> {
          throw new IllegalStateException("no display");
        };
    assertThat(GlContext.best(List.of(driver("llvmpipe"), driver("GeForce")), true).device())
        .isEqualTo("GeForce");
    assertThat(calls).containsExactly("closed llvmpipe");
    assertThat(GlContext.best(List.of(driver("llvmpipe"), broken), true).device())
        .isEqualTo("llvmpipe");
    assertThat(GlContext.best(List.of(driver("llvmpipe"), driver("GeForce")), false).device())
        .isEqualTo("llvmpipe");
  }

  @Test
  void softwareDrawingIsMentionedOnlyWhereThereIsAGpu() {
    Path devices = project.root();
    assertThat(Gpu.isPresent(Os.MACOS, devices)).isTrue();
    assertThat(Gpu.isPresent(Os.LINUX, devices)).isFalse();
    project.file("dri/renderD128", "");
    assertThat(Gpu.isPresent(Os.LINUX, devices)).isTrue();
    assertThat(Gpu.warningFor("D3D12 (Microsoft Basic Render Driver)", true))
        .get()
        .extracting(Message::text)
        .asString()
        .contains("Basic Render Driver", "update the graphics driver");
    assertThat(Gpu.warningFor("llvmpipe", false)).isEmpty();
    assertThat(Gpu.warningFor("Apple M2", true)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Os.class)
  void onlyMacOsLocksAContextAndItUnlocksAfterAFailure(Os os) {
    ContextLock lock =
        new ContextLock(
            os,
            () -> 7,
            context -> calls.add("lock " + context),
            context -> calls.add("unlock " + context));
    assertThatThrownBy(() ->
            lock.during(() -> {
              calls.add("draw");
              throw new ContextLost();
            }))
        .isInstanceOf(ContextLost.class);
    assertThat(calls)
        .isEqualTo(os == Os.MACOS ? List.of("lock 7", "draw", "unlock 7") : List.of("draw"));
  }

  @Test
  @Tag("opengl")
  void aLostContextIsReplacedAndThePictureIsDrawnAgain() {
    RenderRequest request = cube();
    int[] pixels = new int[32 * 32];
    Supplier<Renderer> resetting =
        () -> {
          calls.add("open");
          if (calls.size() == 2) {
            throw new BadInput("the driver is not back yet");
          }
          GlContext real = GlContext.open();
          return new Renderer(new GlContext(real::close, () -> calls.size() == 1, real.device()));
        };
    try (RecoveringRenderer renderer = new RecoveringRenderer(resetting, Duration.ZERO)) {
      renderer.draw(request, pixels);
    }
    assertThat(calls).hasSize(3);
    assertThat(pixels).isEqualTo(picture(request, Os.CURRENT));
  }

  @Test
  @Tag("window")
  @DisabledOnOs(OS.MAC)
  void severalViewsDrawThroughHiddenWindowsThatOneThreadServes() {
    RenderRequest request = cube();
    try (ExecutorService views = Executors.newFixedThreadPool(3)) {
      List<CompletableFuture<int[]>> pictures =
          Stream.generate(
                  () -> CompletableFuture.supplyAsync(() -> picture(request, Os.WINDOWS), views))
              .limit(6)
              .toList();
      assertThat(pictures)
          .map(CompletableFuture::join)
          .allSatisfy(pixels -> assertThat(pixels).isEqualTo(picture(request, Os.CURRENT)));
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .map(Thread::getName)
        .containsOnlyOnce("glfw-events");
  }
}
