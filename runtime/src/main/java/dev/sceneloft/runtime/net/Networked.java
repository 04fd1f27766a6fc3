package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.ShowIf;

/** Marks a node that every player of a network game sees alike. */
@Help("Sends the node's transform, tags, layer and its scripts' synced values to every player.")
public record Networked(
    @Help("How long others take to catch up with a move.") @Range(min = 0, max = 2, unit = "s")
        double smoothing,
    @Help("A longer move is a leap, and is not smoothed.")
        @Range(min = 0, unit = "m")
        @ShowIf(field = "smoothing", isNot = "0")
        double snapDistance) {
  public static final ComponentType<Networked> TYPE = new ComponentType<>(Networked.class);

  public Networked() {
    this(0.08, 5);
  }
}
