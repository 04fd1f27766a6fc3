package dev.sceneloft.workspace.play;

import dev.sceneloft.workspace.document.Edit;
import java.util.List;

/**
 * Something from a game that can be kept in its document: one line of the list that Stop offers.
 */
public record Keepsake(String text, List<Tuning> tunings) {
  /** What the undo step that keeps some is called. */
  public static final String STEP = "Keep Play Changes";

  /** Keeps some as one edit. */
  public static Edit keep(List<Keepsake> ticked) {
    return Edit.of(draft ->
        ticked.forEach(keepsake -> keepsake.tunings().forEach(tuning -> tuning.writeTo(draft))));
  }
}
