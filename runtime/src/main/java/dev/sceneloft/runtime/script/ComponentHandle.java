package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.world.Node;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A component, with a field for everything in its descriptor. */
public final class ComponentHandle extends Userdata implements NodeOwned {
  private final Node node;
  private final Descriptor descriptor;
  private final @Nullable Members<ComponentHandle> extras;

  private ComponentHandle(Node node, Descriptor descriptor) {
    this.node = node;
    this.descriptor = descriptor;
    extras = LuaApi.of(node.world().project().registry()).components.get(descriptor.name());
  }

  /** The handle of a node's component, or nil if it has none of that type. */
  public static LuaValue of(Node node, String type) {
    Descriptor descriptor = node.world().project().registry().require(type);
    return node.data().components().get(type) instanceof Fields
        ? new ComponentHandle(node, descriptor)
        : NIL;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return extras != null && extras.entry(key) != null
        ? extras.get(this, key)
        : ComponentFields.read(node, descriptor, key);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    if (extras != null && extras.entry(key) != null) {
      extras.set(this, key, value);
    } else {
      node.setField(
          descriptor.name(), key.tojstring(), ComponentFields.forWrite(descriptor, key, value));
    }
  }

  /** Declares a field of nodes that stands for the same-named field of one of their components. */
  static void shortcut(
      Members<NodeHandle> type, String signature, String help, ComponentType<?> component) {
    LuaValue key = valueOf(signature.substring(0, signature.indexOf(':')));
    type.field(
        signature,
        help,
        Access.WRITES,
        handle ->
            of(handle.node, component.name()) instanceof ComponentHandle part ? part.get(key) : NIL,
        (handle, value) -> {
          if (!(of(handle.node, component.name()) instanceof ComponentHandle part)) {
            throw new BadInput("\"" + handle.node.name() + "\" has no " + component.name());
          }
          part.set(key, value);
        });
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
