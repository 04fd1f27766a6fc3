package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.script.vm.Userdata;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import org.luaj.vm2.LuaValue;

/** A component, with a field for everything in its descriptor. */
final class ComponentHandle extends Userdata implements Part {
  private final Node node;
  private final Descriptor descriptor;

  private ComponentHandle(Node node, Descriptor descriptor) {
    this.node = node;
    this.descriptor = descriptor;
  }

  /** The handle of a node's component, or nil if it has none of that type. */
  static LuaValue of(Node node, String type) {
    Descriptor descriptor = node.world().project().components().require(type);
    return node.data().components().get(type) instanceof Fields
        ? new ComponentHandle(node, descriptor)
        : NIL;
  }

  @Override
  public Node owner() {
    return node;
  }

  @Override
  public LuaValue get(LuaValue key) {
    Field field = descriptor.field(key.tojstring());
    return field == null
        ? NIL
        : LuaValues.toLua(
            field.in(node.data().components().fields(descriptor.name())),
            field.kind(),
            (_, _) -> NIL);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    Field field = descriptor.field(key.tojstring());
    if (field == null) {
      throw BadInput.unknown(
          descriptor.name() + " field", key.tojstring(), descriptor.fieldNames());
    }
    Value stored = LuaValues.fromLua(value, field.kind());
    if (stored == null) {
      throw new BadInput(
          "cannot set "
              + key
              + ": "
              + LuaValues.wrong(field.kind().expected(), value).getMessage());
    }
    node.setField(descriptor.name(), field.name(), stored);
  }

  @Override
  public boolean raweq(LuaValue other) {
    return other instanceof ComponentHandle handle
        && handle.node.equals(node)
        && handle.descriptor.equals(descriptor);
  }

  @Override
  public boolean eq_b(LuaValue other) {
    return raweq(other);
  }

  @Override
  public int hashCode() {
    return node.id() * 31 + descriptor.name().hashCode();
  }

  @Override
  public String tojstring() {
    return descriptor.name() + " on " + node.name();
  }
}
