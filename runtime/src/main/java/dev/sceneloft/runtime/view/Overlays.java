package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.problem.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The overlays of all a project's plugins, for one view. */
public final class Overlays {
  private final List<OverlayPlugin.Layout> layouts;

  public Overlays(Project project, Consumer<Message> messages) {
    layouts =
        project.registry().plugins(OverlayPlugin.class).stream()
            .map(plugin -> plugin.createOverlayLayout(project, messages))
            .toList();
  }

  /** What to paint on a screen of this size, from back to front. */
  public List<Overlay> layOut(
      DrawList scene, double width, double height, Input.@Nullable Point pointer) {
    return layouts.stream()
        .<Overlay>flatMap(layout -> Stream.ofNullable(layout.layOut(scene, width, height, pointer)))
        .toList();
  }
}
