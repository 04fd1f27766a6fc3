package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;

/** A file or folder of the project. The project's own folder has the empty path. */
record Asset(String path, boolean isFolder) {
  static final Asset ROOT = new Asset("", true);

  Icon icon() {
    return isFolder ? Icon.FOLDER : Ui.iconOfFile(path);
  }

  /** Itself, or the folder that it is in. */
  String folder() {
    return isFolder ? path : Ids.owner(path);
  }
}
