package dev.sceneloft.editor.geometry;

/** A tool with a round brush, which the Larger Brush and Smaller Brush commands size. */
public interface SizedBrush {
  /** In metres. */
  double radius();

  void setRadius(double metres);

  /** Within what the size slider offers. */
  default void scale(double factor) {
    setRadius(Math.clamp(radius() * factor, BrushSlider.MIN_RADIUS, BrushSlider.MAX_RADIUS));
  }
}
