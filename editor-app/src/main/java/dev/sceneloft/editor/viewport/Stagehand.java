package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.Staging;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.project.Comparison;
import dev.sceneloft.workspace.project.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Works out what the Scene view hides, tints and shows around the active document. */
final class Stagehand {
  Staging.Shading shading = Staging.Shading.LIT;

  private final Workspace workspace;
  private List<@Nullable Object> madeFrom = List.of();
  private Staging staging = Staging.PLAIN;
  private Staging.@Nullable Backdrop surroundings;

  Stagehand(Workspace workspace) {
    this.workspace = workspace;
  }

  Staging staging() {
    Document document = workspace.document();
    Origin origin = workspace.play().isRunning() ? null : document.origin();
    Comparison.Result compared = workspace.comparison().result();
    Staging colours = compared == null ? Staging.PLAIN : compared.colours();
    List<@Nullable Object> from =
        Arrays.asList(
            document.marks().hidden(),
            colours,
            shading,
            origin,
            origin == null ? null : origin.outer().tree());
    if (!from.equals(madeFrom)) {
      madeFrom = from;
      surroundings = origin == null ? null : origin.backdrop(document.tree());
      staging =
          new Staging(
              document.marks().hidden().toBitSet(),
              colours.tints(),
              Stream.concat(colours.backdrops().stream(), Stream.ofNullable(surroundings)).toList(),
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
