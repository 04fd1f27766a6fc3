package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Works out what the Scene view hides, tints and shows around the active document. */
final class SceneVisibility {
  ViewOverrides.Shading shading = ViewOverrides.Shading.LIT;

  private final Workspace workspace;
  private List<@Nullable Object> madeFrom = List.of();
  private ViewOverrides staging = ViewOverrides.PLAIN;
  private ViewOverrides.@Nullable Backdrop surroundings;

  SceneVisibility(Workspace workspace) {
    this.workspace = workspace;
  }

  ViewOverrides staging() {
    Document document = workspace.active().document();
    Origin origin = workspace.play().isRunning() ? null : document.origin();
    Comparison.Result compared = workspace.comparison().result();
    ViewOverrides colors = compared == null ? ViewOverrides.PLAIN : compared.colors();
    List<@Nullable Object> from =
        Arrays.asList(
            document.marks().hidden(),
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
              Stream.concat(colors.backdrops().stream(), Stream.ofNullable(surroundings)).toList(),
              shading);
    }
    return staging;
  }

  /** From the outer document's space to that of the prefab that is edited in place; or null. */
  @Nullable Matrix4dc placement() {
    staging();
    return surroundings == null ? null : surroundings.placement();
  }
}
