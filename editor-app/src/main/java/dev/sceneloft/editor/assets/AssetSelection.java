package dev.sceneloft.editor.assets;

import dev.sceneloft.workspace.task.Signal;
import java.util.List;

/** The files and folders that are selected in Assets. */
public final class AssetSelection {
  public final Signal changed = new Signal();

  private List<String> paths = List.of();

  AssetSelection() {}

  /** Their paths in the project, in the order that the panel shows them. */
  public List<String> paths() {
    return paths;
  }

  void set(List<String> selected) {
    if (!selected.equals(paths)) {
      paths = List.copyOf(selected);
      changed.fire();
    }
  }
}
