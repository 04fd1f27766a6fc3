package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Works out what the Scene view hides, tints and shows around the active document. */
final class SceneVisibility {
  ViewOverrides.Shading shading = ViewOverrides.Shading.LIT;

  private final ActiveScene active;
  private final Play play;
  private final Comparison comparison;
  private List<@Nullable Object> madeFrom = List.of();
  private ViewOverrides staging = ViewOverrides.PLAIN;
  private ViewOverrides.@Nullable Backdrop surroundings;

  SceneVisibility(ActiveScene active, Play play, Comparison comparison) {
    this.active = active;
    this.play = play;
    this.comparison = comparison;
  }

  ViewOverrides staging() {
    Document document = active.document();
    Origin origin = play.isRunning() ? null : document.origin();
    Comparison.Result compared = comparison.result();
    ViewOverrides colors = compared == null ? ViewOverrides.PLAIN : compared.colors();
    List<@Nullable Object> from =
        Arrays.asList(
            document.marks().hidden(),
            document.marks().setAside(),
            colors,
            shading,
            origin,
            origin == null ? null : origin.outer().tree());
    if (!from.equals(madeFrom)) {
      madeFrom = from;
      surroundings = origin == null ? null : origin.backdrop(document.tree());
      staging =
          new ViewOverrides(
              document.marks().hidden().toBitSet(),
              colors.tints(),
              Stream.concat(
                      colors.backdrops().stream(),
                      Stream.ofNullable(document.marks().isIsolating() ? null : surroundings))
                  .toList(),
              shading,
              document.marks().setAside().toBitSet());
    }
    return staging;
  }

  /** From the outer document's space to that of the prefab that is edited in place; or null. */
  @Nullable Matrix4dc placement() {
    staging();
    return surroundings == null ? null : surroundings.placement();
  }
}
