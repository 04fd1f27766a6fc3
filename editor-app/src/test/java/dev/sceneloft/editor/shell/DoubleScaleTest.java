package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.testing.InProject;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** JavaFX takes its scale once, so this one has a process of its own. */
@Tag("window")
class DoubleScaleTest extends InProject {
  static final class Trial {
    private Trial() {}

    public static void main(String[] arguments) {
      try {
        User user =
            new User(Project.open(Path.of(arguments[0]), Components.builtIn()), Renderer::new);
        RenderRequest request = user.picture();
        System.out.println(request.width() / Math.rint(request.view().width()));
        // Either side of the edge between two walls, two points apart.
        for (int side : new int[] {-2, 2}) {
          user.click(user.seen(0, 0.3, 0.5).add(side, 0));
          System.out.println(user.selected());
          user.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.A);
        }
      } finally {
        System.exit(0);
      }
    }
  }

  @Test
  @Timeout(180)
  void thePictureHasEveryPixelOfTheScreenAndPickingIsExact() throws IOException {
    project.scene(
        "{'id': 'left', 'position': [-0.5, 0, 0], 'components': {'Mesh': {}}}",
        "{'id': 'right', 'position': [0.5, 0, 0], 'components': {'Mesh': {}}}");
    List<String> command =
        new ArrayList<>(
            List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Dglass.gtk.uiScale=2",
                "-Dglass.win.uiScale=2"));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Trial.class.getName(),
            project.root().toString()));
    Process trial =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try {
      assertThat(trial.inputReader().lines()).containsExactly("2.0", "[left]", "[right]");
    } finally {
      trial.destroyForcibly();
    }
  }
}
