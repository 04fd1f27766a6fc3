package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.problem.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A feature that paints over a game's finished picture, as the HUD does. */
public interface OverlayPlugin extends EnginePlugin {

  /** Called once for each view, which is where images and fonts can be cached. */
  Layout createOverlayLayout(Project project, Consumer<Message> messages);

  /** Works out the overlay of each frame. */
  @FunctionalInterface
  interface Layout {
    /** Null if there is nothing to paint. The size and the pointer are in screen units. */
    @Nullable Overlay layOut(
        DrawList scene, double width, double height, Input.@Nullable Point pointer);
  }
}
