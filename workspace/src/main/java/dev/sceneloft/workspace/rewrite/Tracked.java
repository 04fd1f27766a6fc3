package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.value.Fields;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * A rewrite onto a name that is already in use. Its inverse touches only the nodes that it changed,
 * so that those which had the new name all along keep it.
 */
public final class Tracked implements Rewrite {
  private final Rewrite rewrite;
  private final Predicate<String> allowed;
  private final Set<String> touched = ConcurrentHashMap.newKeySet();

  public Tracked(Rewrite rewrite) {
    this(rewrite, _ -> true);
  }

  private Tracked(Rewrite rewrite, Predicate<String> allowed) {
    this.rewrite = rewrite;
    this.allowed = allowed;
  }

  @Override
  public Rewrite inverse() {
    return new Tracked(rewrite.inverse(), touched::contains);
  }

  @Override
  public Fields node(String place, Fields node) {
    Fields changed = allowed.test(place) ? rewrite.node(place, node) : node;
    if (!changed.equals(node)) {
      touched.add(place);
    }
    return changed;
  }
}
