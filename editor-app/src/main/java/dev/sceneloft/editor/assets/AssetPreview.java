package dev.sceneloft.editor.assets;

import javafx.scene.Node;

/** A plugin's part of the line below the Assets panel, for one kind of file. */
public interface AssetPreview {
  boolean accepts(String path);

  /** What the line shows once such a file has been read. */
  Node control();

  /** A few facts about what the asset cache holds for the file. */
  String describe(Object content);

  /** The user has selected this file; with an empty path, one that it does not accept. */
  void select(String path);

  /** The user has opened the selected file, as by a double click. */
  void open();
}
