package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Environment;
import dev.sceneloft.runtime.lua.StringInterner;
import dev.sceneloft.runtime.world.World;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Globals in which {@code time} and {@code dt} follow the World's clock. */
class ModuleGlobals extends Environment {
  private static final LuaString TIME = StringInterner.of("time");
  private static final LuaString DT = StringInterner.of("dt");

  final LuaOwner owner;
  private final World world;

  ModuleGlobals(LuaHost host, LuaOwner owner) {
    super(host.machine);
    this.owner = owner;
    world = host.world;
  }

  @Override
  protected final LuaValue computed(LuaValue key) {
    return TIME.raweq(key)
        ? valueOf(world.time())
        : DT.raweq(key) ? valueOf(world.dt()) : super.computed(key);
  }

  @Override
  protected final boolean ownsCalls() {
    return owner.ownsCalls();
  }

  static void install(LuaTable library) {
    library.rawset(TIME, COMPUTED);
    library.rawset(DT, COMPUTED);
  }
}
