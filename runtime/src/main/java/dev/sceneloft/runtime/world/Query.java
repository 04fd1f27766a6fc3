package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeTable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A look-up by name or by path, with its optional scope. */
final class Query {
  private static final String SCHEME = "node://";
  private static final int NONE = NodeTable.NONE;

  private final Stage stage;
  private final NodeTable tree;
  private final int caller;
  private final boolean entersInstances;
  private final List<String> names;
  private final String scope;

  Query(Stage stage, int caller, String text, boolean entersInstances) {
    this.stage = stage;
    this.caller = caller;
    this.entersInstances = entersInstances;
    tree = stage.tree;
    List<String> parts =
        List.of((text.startsWith(SCHEME) ? text.substring(SCHEME.length()) : text).split("/", -1));
    scope =
        parts.size() > 1 && List.of("root", "world", "global").contains(parts.getFirst())
            ? parts.getFirst()
            : "";
    names = parts.stream().skip(scope.isEmpty() ? 0 : 1).filter(name -> !name.isEmpty()).toList();
  }

  /**
   * A UID is unique only within the file that gave it, so the search starts at that file's root.
   */
  static @Nullable Node byUid(Stage stage, int caller, String uid) {
    NodeTable tree = stage.tree;
    int root = localRoot(tree, caller);
    Instance instance = tree.data(root).instance();
    int found = tree.resolve(instance == null ? uid : Ids.join(tree.id(root), uid));
    if (found != NONE && stage.state(found) == stage.state(caller) && tree.isWithin(found, root)) {
      return stage.node(found);
    }
    // Nodes that were added or spawned here have ids from elsewhere.
    Query query = new Query(stage, caller, "", false);
    return stage.nodeOrNull(
        query.visible(root).filter(slot -> stage.uid(slot).equals(uid)).findFirst().orElse(NONE));
  }

  @Nullable Node first() {
    return stage.nodeOrNull(matches().findFirst().orElse(NONE));
  }

  List<Node> all() {
    return matches().mapToObj(stage::node).toList();
  }

  private IntStream matches() {
    IntStream tops =
        switch (scope) {
          case "root" -> IntStream.of(localRoot(tree, caller));
          case "world" -> IntStream.of(stage.root).filter(slot -> slot != NONE);
          case "global" -> stage.globals.stream().mapToInt(Integer::intValue);
          default -> IntStream.of(caller);
        };
    if (names.isEmpty()) {
      return scope.isEmpty() ? IntStream.empty() : tops;
    }
    return tops.flatMap(top -> visible(top).filter(slot -> endsPath(slot, top)));
  }

  /** Whether the names, read backwards, lead from a node up towards {@code top}. */
  private boolean endsPath(int slot, int top) {
    // No one holds the global trees, so their roots are matched as if they were children.
    int above = scope.equals("global") ? NONE : top;
    int at = slot;
    for (String name : names.reversed()) {
      if (at == above || !tree.data(at).name().equals(name)) {
        return false;
      }
      at = tree.parent(at);
    }
    return true;
  }

  private IntStream visible(int top) {
    return IntStream.iterate(
            top,
            at -> at != NONE,
            at -> at == top || isOpen(at) ? tree.next(at, top) : tree.skip(at, top))
        .filter(slot -> stage.state(slot) != Node.State.DESTROY);
  }

  private boolean isOpen(int slot) {
    return entersInstances || tree.data(slot).instance() == null || tree.isWithin(caller, slot);
  }

  private static int localRoot(NodeTable tree, int slot) {
    int at = slot;
    while (tree.data(at).instance() == null && tree.parent(at) != NONE) {
      at = tree.parent(at);
    }
    return at;
  }
}
