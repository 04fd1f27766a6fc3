package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.world.Node;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A node as scripts see it. There is one for each node, so handles compare and hash as nodes. */
final class NodeHandle extends Userdata implements Part {
  static final Members<NodeHandle> MEMBERS = members();

  final Node node;

  private NodeHandle(Node node) {
    this.node = node;
  }

  static NodeHandle of(Node node) {
    return (NodeHandle) node.peer(NodeHandle::new);
  }

  static LuaValue orNil(@Nullable Node node) {
    return node == null ? NIL : of(node);
  }

  static LuaTable list(Stream<Node> nodes) {
    return LuaValues.list(nodes.map(NodeHandle::of));
  }

  static Node argument(Varargs arguments, int index) {
    if (!(arguments.arg(index) instanceof NodeHandle handle)) {
      throw Args.expected(arguments, index, "node");
    }
    return handle.node;
  }

  @Override
  public Node owner() {
    return node;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return MEMBERS.get(this, key);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    MEMBERS.set(this, key, value);
  }

  @Override
  public int hashCode() {
    return node.id();
  }

  @Override
  public String tojstring() {
    return "node " + node.name();
  }

  private static Members<NodeHandle> members() {
    Members<NodeHandle> type =
        Members.ofType(
            "Node", "A node. A kept handle always shows current values.", NodeHandle.class);
    SpatialApi.declare(type);
    NodeApi.declare(type);
    PhysicsApi.declareOnNodes(type);
    MediaApi.declare(type);
    ComponentHandle.shortcut(
        type, "text: string?", "The `text` of its UiElement; nil without one.", UiElement.TYPE);
    return type;
  }
}
