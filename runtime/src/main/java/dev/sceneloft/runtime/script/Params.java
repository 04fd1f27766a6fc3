package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** One attachment's {@code params}: its script's defaults, with the node's own values over them. */
final class Params {
  final WiredTable table = new WiredTable();

  private final Node node;
  private final String script;
  private final List<Field> fields = new ArrayList<>(2);
  private List<Wire> wires = List.of();

  Params(Node node, String script) {
    this.node = node;
    this.script = script;
  }

  /** Takes in those defaults that it has not seen yet. */
  void declare(LuaTable defaults) {
    Fields stored = node.data().scripts().fields(script).fields(Keys.PARAMS);
    for (Varargs entry = defaults.next(LuaValue.NIL);
        !entry.isnil(1);
        entry = defaults.next(entry.arg1())) {
      String name = entry.arg1().tojstring();
      if (isDeclared(name)) {
        continue;
      }
      Field field = Declarations.field(name, entry.arg(2));
      if (field == null) {
        table.rawset(entry.arg1(), table.rawget(entry.arg1()).optvalue(entry.arg(2)));
      } else {
        fields.add(field);
        String misfit = field.typeError(stored);
        if (misfit != null) {
          node.world().report(Message.error(misfit).at(script, 0).on(node.path(), node.name()));
        }
        table.rawset(entry.arg1(), LuaValues.toLua(field.in(stored), field.kind(), this::connect));
      }
    }
  }

  List<Field> fields() {
    return fields;
  }

  List<Wire> wires() {
    return wires;
  }

  /** Takes a param from the node's data again, after that has been edited. True if it is a wire. */
  boolean applySetting(String name) {
    Fields stored = node.data().scripts().fields(script).fields(Keys.PARAMS);
    Optional<Field> declared =
        fields.stream().filter(field -> field.name().equals(name)).findFirst();
    declared.ifPresent(field ->
        table.rawset(name, LuaValues.toLua(field.in(stored), field.kind(), this::connect)));
    return declared.filter(field -> field.kind().element() instanceof Kind.Reference).isPresent();
  }

  /** Copies the current values to the node, where a snapshot shows them. */
  void show() {
    for (Field field : fields) {
      Value value = LuaValues.fromLua(table.rawget(field.name()), field.kind());
      if (value != null) {
        node.show(Keys.param(script, field.name()), value);
      }
    }
  }

  private boolean isDeclared(String name) {
    for (Field field : fields) {
      if (field.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private LuaValue connect(Ref ref, Kind.Reference kind) {
    Wire wire = new Wire(node, ref);
    wires = wires.isEmpty() ? new ArrayList<>(1) : wires;
    wires.add(wire);
    return new WiredTable.Socket(wire, kind);
  }
}
