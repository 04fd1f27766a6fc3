package dev.sceneloft.runtime.solid;

/** A square of heights, one unit apart around its origin. Immutable; equal ones share a shape. */
public interface HeightGrid {
  /** Samples along a side. */
  int size();

  float height(int x, int z);
}
