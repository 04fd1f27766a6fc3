package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** What may stand in a script's {@code defaults}, and the field that each such value declares. */
final class Declarations {
  private Declarations() {}

  /** What {@code noderef()} and its like return. */
  private static final class Placeholder extends Userdata {
    final Kind kind;

    Placeholder(Kind kind) {
      this.kind = kind;
    }

    @Override
    public LuaValue get(LuaValue key) {
      throw misuse();
    }

    @Override
    public void set(LuaValue key, LuaValue value) {
      throw misuse();
    }

    @Override
    public String tojstring() {
      return "reference";
    }

    private static BadInput misuse() {
      return new BadInput("this only declares a reference; read it from params, not from defaults");
    }
  }

  static void declare(Members<LuaHost> api) {
    api.function(
        "noderef(options?: RefOptions): Node",
        "In `defaults`: a slot for a node. The param is its handle, or nil.",
        Access.LOCAL,
        (_, arguments) ->
            new Placeholder(new Kind.Reference(Kind.Target.NODE, "", isRequired(arguments, 1))));
    api.function(
        "scriptref(kind: string, options?: RefOptions): Script",
        "In `defaults`: a slot for a node with this script. The param is the script's handle, or nil.",
        Access.LOCAL,
        (_, arguments) ->
            new Placeholder(
                new Kind.Reference(
                    Kind.Target.SCRIPT,
                    Project.stem(Args.text(arguments, 1)),
                    isRequired(arguments, 2))));
    api.function(
        "componentref(type: string, options?: RefOptions): table",
        "In `defaults`: a slot for a node with this component. The param is the component's handle, or nil.",
        Access.LOCAL,
        (host, arguments) ->
            new Placeholder(
                new Kind.Reference(
                    Kind.Target.COMPONENT,
                    host.world.project().registry().require(Args.text(arguments, 1)).name(),
                    isRequired(arguments, 2))));
    api.function(
        "prefabref(options?: RefOptions): string",
        "In `defaults`: a slot for a prefab. The param is its path, for `spawn`, or nil.",
        Access.LOCAL,
        (_, arguments) ->
            new Placeholder(
                new Kind.Asset(
                    SceneFile.PREFAB_SUFFIX + " " + Model.SUFFIXES, isRequired(arguments, 1))));
    api.function(
        "sceneref(options?: RefOptions): string",
        "In `defaults`: a slot for a scene. The param is its path, for `scene.load`, or nil.",
        Access.LOCAL,
        (_, arguments) ->
            new Placeholder(new Kind.Asset(SceneFile.SCENE_SUFFIX, isRequired(arguments, 1))));
  }

  private static boolean isRequired(Varargs arguments, int index) {
    return LuaValues.options(arguments, index, List.of("required")).get("required").toboolean();
  }

  /** The field that a default declares, or null for a value that the Inspector cannot edit. */
  static @Nullable Field field(String name, LuaValue value) {
    Kind kind = kindOf(value);
    if (kind == null) {
      return null;
    }
    boolean blank =
        value instanceof Placeholder
            || (value instanceof LuaTable list && list.rawget(1) instanceof Placeholder);
    Value initial = blank ? kind.blank() : LuaValues.fromLua(value, kind);
    return initial == null ? null : new Field(name, kind, initial, "");
  }

  private static @Nullable Kind kindOf(LuaValue value) {
    return switch (value) {
      case LuaNumber _ -> new Kind.Scalar();
      case LuaBoolean _ -> new Kind.Bool();
      case LuaString _ -> new Kind.Text();
      case LuaVector vector when vector.sense == LuaVector.Sense.COLOR -> new Kind.Color();
      case LuaVector vector when vector.sense != LuaVector.Sense.FLAT -> new Kind.Vector("");
      case Placeholder placeholder -> placeholder.kind;
      case LuaTable list when !list.rawget(1).istable() && list.keyCount() == list.rawlen() -> {
        Kind item = kindOf(list.rawget(1));
        yield item == null ? null : new Kind.ListOf(item);
      }
      default -> null;
    };
  }
}
