package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.Node;
import java.util.Set;
import org.luaj.vm2.LuaValue;

/** How one script reads, writes and calls the globals of another. */
final class ScriptHandle extends Userdata implements NodeOwned {
  static final Members<ScriptHandle> MEMBERS = members();

  /** A script's globals of these names cannot be reached through its handle. */
  static final Set<String> RESERVED = Set.of("node", "kind", "valid");

  private final Script script;

  ScriptHandle(Script script) {
    this.script = script;
  }

  /** The handle of a node's first script of a kind, or nil. */
  static LuaValue of(Node node, String kind) {
    return Script.on(node)
        .filter(script -> script.kind().equals(kind))
        .findFirst()
        .<LuaValue>map(Script::handle)
        .orElse(NIL);
  }

  @Override
  public Node node() {
    return script.node;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return MEMBERS.entry(key) != null ? MEMBERS.get(this, key) : passing(script.globals.own(key));
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    if (MEMBERS.entry(key) != null) {
      throw new BadInput("\"" + key + "\" belongs to the script handle and is read-only");
    }
    if (isOutOfReach()) {
      script.node.world().checkUnrestricted();
    }
    script.globals.set(passing(key), passing(value));
  }

  /** Once more than plain values pass between two scripts, no analysis of one holds. */
  private LuaValue passing(LuaValue value) {
    if (isOutOfReach()) {
      if (value.isfunction()) {
        script.node.world().checkUnrestricted();
      }
      return PlainData.copyOf(value);
    }
    if (!value.isnil() && !value.isboolean() && !value.isstring()) {
      script.share();
    }
    return value;
  }

  /** A ghost gets copies of what the stage's scripts hold, and cannot call them. */
  private boolean isOutOfReach() {
    return script.node.world().isRestricted() && !script.node.isGhost();
  }

  @Override
  public int hashCode() {
    return script.node.id() * 31 + script.path.hashCode();
  }

  @Override
  public String tojstring() {
    return "script " + script.kind() + " on " + script.node.name();
  }

  private static Members<ScriptHandle> members() {
    Members<ScriptHandle> type =
        Members.ofType(
            "Script",
            "Another script. Any name not listed here is one of its globals.",
            ScriptHandle.class);
    type.field(
        "node: Node",
        "The node that it is on.",
        Access.SHARED,
        handle -> NodeHandle.of(handle.script.node));
    type.field(
        "kind: string",
        "Its file's name, without the extension.",
        Access.SHARED,
        handle -> valueOf(handle.script.kind()));
    type.field(
        "valid: boolean",
        "False once its node is gone, or an error has stopped it.",
        Access.SHARED,
        handle -> valueOf(!handle.script.node.hasStopped(handle.script)));
    type.field(
        "params: table",
        "Its params.",
        Access.SHARED,
        handle -> handle.passing(handle.script.params.table));
    return type;
  }
}
