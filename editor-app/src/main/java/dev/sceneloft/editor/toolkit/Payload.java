package dev.sceneloft.editor.toolkit;

import dev.sceneloft.workspace.document.Selection;

/** What is being dragged inside the window. */
public sealed interface Payload {

  /** Nodes from the Hierarchy. The lead is the one that was taken hold of. */
  record Nodes(Selection nodes) implements Payload {}

  /** A file from Assets. */
  record Asset(String path) implements Payload {}
}
