package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.world.Node;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A node as scripts see it. There is one for each node, so handles compare and hash as nodes. */
public final class NodeHandle extends Userdata implements NodeOwned {

  final Node node;
  private final Members<NodeHandle> members;

  private NodeHandle(Node node) {
    this.node = node;
    members = LuaApi.of(node.world().project().registry()).nodes;
  }

  public static NodeHandle of(Node node) {
    return (NodeHandle) node.peer(NodeHandle::new);
  }

  public static LuaValue orNil(@Nullable Node node) {
    return node == null ? NIL : of(node);
  }

  public static LuaTable list(Stream<Node> nodes) {
    return LuaValues.list(nodes.map(NodeHandle::of));
  }

  public static Node argument(Varargs arguments, int index) {
    if (!(arguments.arg(index) instanceof NodeHandle handle)) {
      throw Args.expected(arguments, index, "node");
    }
    return handle.node;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return members.get(this, key);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    members.set(this, key, value);
  }

  @Override
  public int hashCode() {
    return node.id();
  }

  @Override
  public String tojstring() {
    return "node " + node.name();
  }
}
