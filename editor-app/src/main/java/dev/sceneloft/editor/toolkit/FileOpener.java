package dev.sceneloft.editor.toolkit;

/** Opens a project file in whatever edits its kind. */
@FunctionalInterface
public interface FileOpener {

  /** {@code line} counts from 1; 0 is no line in particular. */
  void open(String path, int line);
}
