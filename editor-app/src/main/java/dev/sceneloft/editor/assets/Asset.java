package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;

/** A file or folder of the project. The project's own folder has the empty path. */
record Asset(String path, boolean isFolder) {
  static final Asset ROOT = new Asset("", true);

  Icon icon(Icons icons) {
    return isFolder ? Icon.FOLDER : icons.ofFile(path);
  }

  /** Itself, or the folder that it is in. */
  String folder() {
    return isFolder ? path : Ids.owner(path);
  }
}
