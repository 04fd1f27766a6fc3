package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import java.util.function.Consumer;

/** The node that a {@link NodeCheck} looks at, in the expanded tree of its scene or prefab. */
public record CheckedNode(
    Project project, Tree tree, boolean isInPrefab, NodeData data, Consumer<Message> findings) {
  /** The message is given the node's file, line and name. An error stops an export. */
  public void report(Message message) {
    findings.accept(message);
  }
}
