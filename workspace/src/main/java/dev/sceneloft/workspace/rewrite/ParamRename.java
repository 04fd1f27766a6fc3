package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;

/** Hands the values stored under a param's old name to its new one, where that has none. */
public record ParamRename(String script, String from, String to) implements Rewrite {
  @Override
  public Rewrite inverse() {
    return new ParamRename(script, to, from);
  }

  @Override
  public Fields node(String place, Fields node) {
    Value value = node.at(Keys.param(script, from));
    return value == null || node.at(Keys.param(script, to)) != null
        ? node
        : node.withPath(Keys.param(script, from), null).withPath(Keys.param(script, to), value);
  }
}
