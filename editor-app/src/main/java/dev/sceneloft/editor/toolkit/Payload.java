package dev.sceneloft.editor.toolkit;

import dev.sceneloft.workspace.document.Selection;
import java.util.List;

/** What is being dragged inside the window. */
public sealed interface Payload {

  /** Nodes from the Hierarchy. The lead is the one that was taken hold of. */
  record Nodes(Selection nodes) implements Payload {}

  /** A file from Assets. */
  record Asset(String path) implements Payload {}

  /** Two or more files from Assets. */
  record Assets(List<String> paths) implements Payload {}

  /** One file or several. */
  static Payload of(List<String> paths) {
    return paths.size() == 1 ? new Asset(paths.getFirst()) : new Assets(List.copyOf(paths));
  }

  /** The files that it carries, however many; none for nodes. */
  default List<String> paths() {
    return this instanceof Asset(String path) ? List.of(path) : List.of();
  }
}
