package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Library;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.lua.jit.Shortcut;
import java.util.List;
import java.util.stream.Stream;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** The whole game API, as declared. */
public final class LuaApi {
  static final Members<LuaHost> GLOBALS = globals();
  static final List<Members<LuaHost>> TABLES =
      List.of(
          InputApi.create(),
          SceneApi.create(),
          SaveApi.create(),
          MediaApi.audio(),
          TimeApi.game(),
          DebugApi.gizmo(),
          NetApi.create());

  /** The globals, one global table, or one type of handle. */
  public record Section(String name, boolean isType, String help, List<ApiEntry> entries) {}

  private LuaApi() {}

  private static Members<LuaHost> globals() {
    Members<LuaHost> globals = Members.ofTable("", "Functions that every script can call.");
    Declarations.declare(globals);
    WorldApi.declare(globals);
    PhysicsApi.declare(globals);
    MathApi.declare(globals);
    TimeApi.declare(globals);
    DebugApi.declare(globals);
    NetApi.declare(globals);
    return globals;
  }

  public static List<Section> sections() {
    return Stream.of(
            Stream.<Members<?>>of(GLOBALS),
            TABLES.stream(),
            Stream.of(
                NodeHandle.MEMBERS,
                LuaVector.MEMBERS,
                ScriptHandle.MEMBERS,
                TimeApi.TIMER,
                MediaApi.PARTICLES,
                MediaApi.SOUND,
                MediaApi.ANIMATOR))
        .<Members<?>>flatMap(members -> members)
        .map(Members::section)
        .toList();
  }

  /** The names that may follow {@code before}, such as {@code "input.pre"} or {@code "node:lo"}. */
  public static List<ApiEntry> completions(String before) {
    int mark = Math.max(before.lastIndexOf('.'), before.lastIndexOf(':'));
    String receiver = before.substring(0, Math.max(mark, 0));
    boolean isTable = mark < 0 || isTable(receiver);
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

  static boolean isTable(String name) {
    return TABLES.stream().anyMatch(table -> table.owner().equals(name));
  }

  /** Nodes and vectors are what hot code works on. */
  static List<Shortcut<?>> shortcuts(LuaString name) {
    return Stream.<Shortcut<?>>concat(
            NodeHandle.MEMBERS.shortcut(name), LuaVector.MEMBERS.shortcut(name))
        .toList();
  }

  static void install(LuaHost host, LuaTable library) {
    ModuleGlobals.install(library);
    bind(GLOBALS, host, library);
    for (Members<LuaHost> members : TABLES) {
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
