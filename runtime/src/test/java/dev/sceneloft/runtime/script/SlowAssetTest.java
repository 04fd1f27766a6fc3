package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.AssetPlugin;
import dev.sceneloft.runtime.testing.InProject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SlowAssetTest extends InProject {
  private record Slow() {}

  private static final class SlowPlugin implements AssetPlugin, LuaPlugin {
    @Override
    public List<AssetLoader<?>> assetLoaders() {
      return List.of(AssetLoader.of(Slow.class, ".slow", (_, _) -> readForLongerThanAHookMayRun()));
    }

    @Override
    public void declare(LuaApi.Builder api) {
      api.node()
          .action(
              "loadSlowly()",
              "",
              Access.SHARED,
              (handle, _) -> handle.node().world().project().assets().get(Slow.class, "a.slow"));
    }

    private static Slow readForLongerThanAHookMayRun() {
      return new CompletableFuture<Slow>()
          .completeOnTimeout(new Slow(), 3, TimeUnit.SECONDS)
          .join();
    }
  }

  @Test
  void aScriptIsNotStoppedForWaitingForAFile() {
    project
        .withPlugin(new SlowPlugin())
        .file("a.slow", "")
        .script("s", "function start() node:loadSlowly(); for _ = 1, 1000 do end; log('done') end")
        .scene("{'id': 'a', " + running("s") + "}");
    assertThat(project.play(1)).containsExactly("done");
    assertThat(project.problems()).isEmpty();
  }
}
