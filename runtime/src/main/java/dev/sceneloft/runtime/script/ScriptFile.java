package dev.sceneloft.runtime.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.lua.Chunks;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.world.Reach;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.luaj.vm2.Lua;
import org.luaj.vm2.Prototype;

/** A compiled {@code .lua} file, shared by all its attachments. */
final class ScriptFile {

  final String path;
  final String source;
  final Prototype code;

  private final Map<Map<String, Kind>, Reach> reaches = new HashMap<>();

  ScriptFile(String path, String source) {
    this.path = path;
    this.source = source;
    code = Chunks.compile(source.getBytes(UTF_8), path);
  }

  /** What the script can touch, given its params. Worked out once. */
  Reach reach(LuaApi api, List<Field> params) {
    Map<String, Kind> wired = new HashMap<>();
    for (Field field : params) {
      if (field.kind().element() instanceof Kind.Reference) {
        wired.put(field.name(), field.kind());
      }
    }
    return reaches.computeIfAbsent(wired, _ -> Isolation.analyse(api, code, wired));
  }

  /** Warns of globals that a script handle would hide from other scripts, and of misspelt hooks. */
  List<Message> lint() {
    Map<String, Message> warnings = new LinkedHashMap<>();
    for (Prototype function : Bytecode.functions(code)) {
      for (int pc = 0; pc < function.code.length; pc++) {
        String name = Bytecode.globalWritten(function, pc);
        if (name != null && ScriptHandle.RESERVED.contains(name)) {
          warnings.putIfAbsent(
              name,
              Message.warning(
                      "the global \"%s\" is reserved: other scripts that read it get the script handle's own %s; rename it or make it local"
                          .formatted(name, name))
                  .at(path, function.lineinfo[pc]));
        }
        for (String hook : ScriptGlobals.HOOK_NAMES) {
          if (hook.equalsIgnoreCase(name)
              && !hook.equals(name)
              && Lua.GET_OPCODE(function.code[Math.max(pc - 1, 0)]) == Lua.OP_CLOSURE) {
            warnings.putIfAbsent(
                hook,
                Message.warning("\"" + name + "\" is not a hook; did you mean \"" + hook + "\"?")
                    .at(path, function.lineinfo[pc]));
          }
        }
      }
    }
    return List.copyOf(warnings.values());
  }
}
