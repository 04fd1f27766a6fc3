package dev.sceneloft.workspace.play;

import dev.sceneloft.workspace.document.Edit;
import java.util.List;

/**
 * Something from a game that can be kept in its document: one line of the list that Stop offers.
 */
public record PlayChange(String text, List<LiveValue> tunings) {
  /** What the undo step that keeps some is called. */
  public static final String STEP = "Keep Play Changes";

  /** Keeps some as one edit. */
  public static Edit keep(List<PlayChange> ticked) {
    return Edit.of(draft ->
        ticked.forEach(
            playChange -> playChange.tunings().forEach(tuning -> tuning.writeTo(draft))));
  }
}
