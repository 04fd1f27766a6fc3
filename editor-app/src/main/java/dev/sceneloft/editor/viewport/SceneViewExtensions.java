package dev.sceneloft.editor.viewport;

import dev.sceneloft.workspace.extension.ExtensionPoint;
import java.util.function.Supplier;

/** What plugins add to the Scene view. */
public final class SceneViewExtensions {
  public final ExtensionPoint<OverlayPainter> overlays = new ExtensionPoint<>();
  public final ExtensionPoint<Supplier<SceneLines>> lines = new ExtensionPoint<>();
  public final ExtensionPoint<FloatingBar> bars = new ExtensionPoint<>();
  public final ExtensionPoint<SceneDrop> drops = new ExtensionPoint<>();

  SceneViewExtensions() {}
}
