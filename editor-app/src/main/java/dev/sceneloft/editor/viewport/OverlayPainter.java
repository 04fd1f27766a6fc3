package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.RenderRequest;

/** Draws over the Scene view's picture, above the markers and below the gizmo. */
@FunctionalInterface
public interface OverlayPainter {
  void paint(Pen pen, RenderRequest picture);
}
