package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.ComponentHandle;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaValues;
import dev.sceneloft.runtime.script.Members;
import org.luaj.vm2.LuaValue;

/** The handle of a ParticleSystem. */
final class ParticlesApi {
  private ParticlesApi() {}

  static void declare(LuaApi.Builder api) {
    api.componentGetter("particles", ParticleSystem.TYPE);
    Members<ComponentHandle> type = api.component(ParticleSystem.TYPE);
    type.action(
        "play()",
        "Starts sending particles.",
        Access.SHARED,
        (handle, _) -> handle.set("emitting", LuaValue.TRUE));
    type.action(
        "stop()",
        "Stops sending them. Those under way live on.",
        Access.SHARED,
        (handle, _) -> handle.set("emitting", LuaValue.FALSE));
    type.action(
        "emit(count: number)",
        "Sends so many at once.",
        Access.SHARED,
        (handle, arguments) ->
            Particles.emit(handle.node(), LuaValues.finite(arguments.checkdouble(1))));
  }
}
