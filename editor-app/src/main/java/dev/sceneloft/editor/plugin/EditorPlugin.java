package dev.sceneloft.editor.plugin;

/**
 * The part of a feature that needs the window. It keeps no state: what belongs to one window is
 * made in {@link #register}.
 */
@FunctionalInterface
public interface EditorPlugin {
  /** Called on the JavaFX thread, once for each window. */
  void register(EditorRegistrar registrar);
}
