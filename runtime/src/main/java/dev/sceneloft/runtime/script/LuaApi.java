package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.lua.Library;
import dev.sceneloft.runtime.lua.StringInterner;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.lua.jit.Shortcut;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.world.NodeEvent;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The whole game API: the core's, and what each {@link LuaPlugin} has declared. */
public final class LuaApi {
  final Members<LuaHost> globals = Members.ofTable("", "Functions that every script can call.");
  final Members<NodeHandle> nodes =
      Members.ofType(
          "Node", "A node. A kept handle always shows current values.", NodeHandle.class);
  final SequencedMap<String, Members<LuaHost>> tables = new LinkedHashMap<>();
  final SequencedMap<String, Members<ComponentHandle>> components = new LinkedHashMap<>();
  final SequencedMap<String, EventHook> eventHooks = new LinkedHashMap<>();
  final Map<LuaValue, BiConsumer<Script, LuaTable>> declarations = new HashMap<>();

  /** The components' fields that only a serial script may read. */
  final Set<String> serialFields;

  /** The globals, one global table, or one type of handle. */
  public record Section(String name, boolean isType, String help, List<ApiEntry> entries) {}

  /** The hook that gets the events of one name. */
  record EventHook(LuaString name, Access access, Function<NodeEvent, Varargs> arguments) {}

  /** Where a plugin declares its part of the API. */
  public final class Builder {
    private Builder() {}

    /** Global functions. */
    public Members<LuaHost> globals() {
      return globals;
    }

    /** The members of every node's handle. */
    public Members<NodeHandle> node() {
      return nodes;
    }

    /** A global table, such as {@code audio}. Several plugins may add to one. */
    public Members<LuaHost> table(String name, String help) {
      return tables.computeIfAbsent(name, _ -> Members.ofTable(name, help));
    }

    /** What a component's handle has beside its fields. */
    public Members<ComponentHandle> component(ComponentType<?> type) {
      return components.computeIfAbsent(
          type.name(),
          name ->
              Members.ofType(
                  name,
                  "Its handle has these, beside the component's fields.",
                  ComponentHandle.class));
    }

    /** A method of nodes that gives one of their components, such as {@code node:animator()}. */
    public void componentGetter(String name, ComponentType<?> type) {
      nodes.function(
          name + "(): " + type.name() + "?",
          "Its " + type.name() + ".",
          Access.SHARED,
          (handle, _) -> ComponentHandle.of(handle.node(), type.name()));
    }

    /** A field of nodes that stands for the same-named field of one of their components. */
    public void componentField(String signature, String help, ComponentType<?> type) {
      ComponentHandle.shortcut(nodes, signature, help, type);
    }

    /**
     * A global function that a script defines to get the {@link NodeEvent}s of that name.
     *
     * @param access {@code SHARED} if it is handed other nodes, and else {@code LOCAL}
     * @param arguments what follows the script's own node
     */
    public void eventHook(String name, Access access, Function<NodeEvent, Varargs> arguments) {
      eventHooks.put(name, new EventHook(StringInterner.of(name), access, arguments));
    }

    /**
     * A global to which a script assigns a table to declare something, as with {@code defaults}.
     */
    public void declaration(String name, BiConsumer<Script, LuaTable> listener) {
      declarations.put(StringInterner.of(name), listener);
    }
  }

  private LuaApi(Registry registry) {
    serialFields = ComponentFields.serialNames(registry);
    Builder api = new Builder();
    api.declaration("defaults", Script::declare);
    Declarations.declare(globals);
    WorldApi.declare(globals);
    MathApi.declare(globals);
    TimeApi.declare(globals);
    DebugApi.declare(globals);
    Stream.of(
            InputApi.create(),
            SceneApi.create(),
            SaveApi.create(),
            TimeApi.game(),
            DebugApi.gizmo())
        .forEach(table -> tables.put(table.owner(), table));
    SpatialApi.declare(nodes);
    NodeApi.declare(nodes);
    api.componentField("model: string?", "The path of its Mesh's model.", Mesh.TYPE);
    api.componentField("material: string?", "The path of its Mesh's material.", Mesh.TYPE);
    registry.plugins(LuaPlugin.class).forEach(plugin -> plugin.declare(api));
  }

  public static LuaApi of(Registry registry) {
    return registry.derived(LuaApi.class, LuaApi::new);
  }

  public List<Section> sections() {
    return Stream.<Collection<? extends Members<?>>>of(
            List.of(globals),
            tables.values(),
            List.of(nodes, LuaVector.MEMBERS, ScriptHandle.MEMBERS, TimeApi.TIMER),
            components.values())
        .<Members<?>>flatMap(Collection::stream)
        .map(Members::section)
        .toList();
  }

  /** The names that may follow {@code before}, such as {@code "input.pre"} or {@code "node:lo"}. */
  public List<ApiEntry> completions(String before) {
    int mark = Math.max(before.lastIndexOf('.'), before.lastIndexOf(':'));
    String receiver = before.substring(0, Math.max(mark, 0));
    boolean isTable = mark < 0 || tables.containsKey(receiver);
    boolean wantsMethod = mark >= 0 && before.charAt(mark) == ':';
    return sections().stream()
        .filter(section ->
            isTable
                ? section.name().equals(receiver)
                : receiver.equals("node") ? section.name().equals("Node") : section.isType())
        .flatMap(section -> section.entries().stream())
        .filter(entry ->
            entry.name().startsWith(before.substring(mark + 1))
                && wantsMethod == (entry.form() == ApiEntry.Form.METHOD))
        .toList();
  }

  /** What a name may mean on a handle that could be a node's or any component's. */
  List<ApiEntry> handleMembers(LuaValue name) {
    return Stream.<Members<?>>concat(Stream.of(nodes), components.values().stream())
        .flatMap(members -> Stream.ofNullable(members.entry(name)))
        .toList();
  }

  /** Nodes and vectors are what hot code works on. */
  List<Shortcut<?>> shortcuts(LuaString name) {
    return Stream.<Shortcut<?>>concat(nodes.shortcut(name), LuaVector.MEMBERS.shortcut(name))
        .toList();
  }

  void install(LuaHost host, LuaTable library) {
    ModuleGlobals.install(library);
    bind(globals, host, library);
    for (Members<LuaHost> members : tables.values()) {
      Library table = new HostTable(members, host);
      bind(members, host, table);
      library.rawset(members.owner(), table.freeze());
    }
  }

  private static void bind(Members<LuaHost> members, LuaHost host, LuaTable table) {
    for (ApiEntry entry : members.entries()) {
      if (entry.form() == ApiEntry.Form.FUNCTION) {
        table.rawset(entry.name(), members.get(host, LuaValue.valueOf(entry.name())));
      }
    }
  }

  /** A global table whose fields, such as {@code game.timeScale}, live in the World. */
  private static final class HostTable extends Library {
    private final Members<LuaHost> members;
    private final LuaHost host;

    HostTable(Members<LuaHost> members, LuaHost host) {
      super(members.owner());
      this.members = members;
      this.host = host;
      // LuaJ goes through this when the table is another's __index.
      setmetatable(Userdata.metatable().freeze());
    }

    @Override
    public LuaValue get(LuaValue key) {
      LuaValue function = rawget(key);
      return function.isnil() ? members.get(host, key) : function;
    }

    @Override
    public void set(LuaValue key, LuaValue value) {
      members.set(host, key, value);
    }
  }
}
