package dev.sceneloft.runtime.view;

/** A 2D layer over one picture. Equal ones paint the same, so a window can keep their pixels. */
public interface Overlay {
  /**
   * Paints over ARGB pixels, whose rows start at the top. {@code scale} is pixels a screen unit.
   */
  void paint(int[] pixels, int width, int height, double scale);
}
