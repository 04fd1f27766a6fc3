package dev.sceneloft.runtime.audio;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.ComponentFields;
import dev.sceneloft.runtime.script.ComponentHandle;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaValues;
import dev.sceneloft.runtime.script.LuaVector;
import dev.sceneloft.runtime.script.Members;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import org.luaj.vm2.LuaValue;

/** The {@code audio} table, and the handle of an AudioSource. */
final class AudioApi {
  private AudioApi() {}

  static void declare(LuaApi.Builder api) {
    declareTable(api.table("audio", "Sounds that belong to no node."));
    declareSource(api.component(AudioSource.TYPE));
    api.componentGetter("sound", AudioSource.TYPE);
  }

  private static void declareTable(Members<LuaHost> api) {
    List<String> options = List.of("volume", "pitch", "loop", "range");
    api.action(
        "play(path: string, place?: Place, options?: table)",
        "Plays a sound: at a place, or else flat. The options are `volume`, `pitch`, `loop` and `range`, as an AudioSource has them.",
        Access.SHARED,
        (host, arguments) -> {
          boolean placed =
              !arguments.isnil(2) && !(arguments.istable(2) && arguments.arg(2).get("x").isnil());
          LuaValue given =
              LuaValues.options(arguments, placed || arguments.isnil(2) ? 3 : 2, options);
          Fields settings =
              Fields.of("clip", Value.of(Args.text(arguments, 1)))
                  .with("positional", Value.of(placed));
          for (String option : options) {
            settings =
                given.get(option).isnil()
                    ? settings
                    : settings.with(
                        option,
                        ComponentFields.forWrite(
                            AudioSource.TYPE.descriptor(),
                            LuaValue.valueOf(option),
                            given.get(option)));
          }
          sounds(host.world())
              .play(
                  AudioSource.TYPE.read(settings),
                  placed ? LuaVector.argument(arguments, 2).toValue() : Vec3.ZERO);
        });
    api.action(
        "stop(path: string)",
        "Ends what `audio.play` started of a file.",
        Access.SHARED,
        (host, arguments) -> sounds(host.world()).stop(Args.text(arguments, 1)));
  }

  private static void declareSource(Members<ComponentHandle> type) {
    type.action(
        "play()",
        "Plays its clip from the start.",
        Access.SHARED,
        (handle, _) -> sounds(handle.node().world()).play(handle.node()));
    type.action(
        "stop()",
        "Ends it.",
        Access.SHARED,
        (handle, _) -> sounds(handle.node().world()).stop(handle.node()));
    type.function(
        "isPlaying(): boolean",
        "By game time, so it is the same with no device.",
        Access.SHARED,
        (handle, _) -> LuaValue.valueOf(sounds(handle.node().world()).isPlaying(handle.node())));
  }

  private static Sounds sounds(World world) {
    world.checkUnrestricted();
    return requireNonNull(world.simulation(Sounds.class), "this World has no sounds");
  }
}
