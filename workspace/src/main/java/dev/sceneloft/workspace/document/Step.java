package dev.sceneloft.workspace.document;

/** Something that can be undone or redone, and when it was first done, by {@code nanoTime}. */
public record Step(String label, long time) {
  public boolean isAfter(Step other) {
    return time - other.time > 0;
  }
}
