package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.animation.Animation;
import dev.sceneloft.runtime.animation.Animator;
import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.audio.Sounds;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.particles.ParticleSystem;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** Sounds, particles and clips: the {@code audio} table, and the handles of those components. */
final class MediaApi {
  static final Members<ComponentHandle> PARTICLES = particles();
  static final Members<ComponentHandle> SOUND = sound();
  static final Members<ComponentHandle> ANIMATOR = animator();

  private MediaApi() {}

  /** What a component's handle has beside its fields, or null. */
  static @Nullable Members<ComponentHandle> extrasOf(String component) {
    return Stream.of(PARTICLES, SOUND, ANIMATOR)
        .filter(members -> members.owner().equals(component))
        .findFirst()
        .orElse(null);
  }

  /** Whether a name is that of a method of one of these handles. */
  static boolean isMethod(LuaValue key) {
    return Stream.of(PARTICLES, SOUND, ANIMATOR).anyMatch(members -> members.entry(key) != null);
  }

  static void declare(Members<NodeHandle> type) {
    ComponentHandle.shortcut(type, "model: string?", "The path of its Mesh's model.", Mesh.TYPE);
    ComponentHandle.shortcut(
        type, "material: string?", "The path of its Mesh's material.", Mesh.TYPE);
    for (Map.Entry<String, ComponentType<?>> part :
        List.<Map.Entry<String, ComponentType<?>>>of(
            Map.entry("particles", ParticleSystem.TYPE),
            Map.entry("sound", AudioSource.TYPE),
            Map.entry("animator", Animator.TYPE))) {
      String component = part.getValue().name();
      type.function(
          part.getKey() + "(): " + component + "?",
          "Its " + component + ".",
          Access.SHARED,
          (handle, _) -> ComponentHandle.of(handle.node, component));
    }
  }

  static Members<LuaHost> audio() {
    Members<LuaHost> api = Members.ofTable("audio", "Sounds that belong to no node.");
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
                        LuaValues.forField(
                            AudioSource.TYPE.descriptor(),
                            LuaValue.valueOf(option),
                            given.get(option)));
          }
          sounds(host.world)
              .play(
                  AudioSource.TYPE.read(settings),
                  placed ? LuaVector.argument(arguments, 2).toValue() : Vec3.ZERO);
        });
    api.action(
        "stop(path: string)",
        "Ends what `audio.play` started of a file.",
        Access.SHARED,
        (host, arguments) -> sounds(host.world).stop(Args.text(arguments, 1)));
    return api;
  }

  private static Members<ComponentHandle> particles() {
    Members<ComponentHandle> type = of(ParticleSystem.TYPE);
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
            animation(handle).emit(handle.owner(), finite(arguments.checkdouble(1))));
    return type;
  }

  private static Members<ComponentHandle> sound() {
    Members<ComponentHandle> type = of(AudioSource.TYPE);
    type.action(
        "play()",
        "Plays its clip from the start.",
        Access.SHARED,
        (handle, _) -> sounds(handle.owner().world()).play(handle.owner()));
    type.action(
        "stop()",
        "Ends it.",
        Access.SHARED,
        (handle, _) -> sounds(handle.owner().world()).stop(handle.owner()));
    type.function(
        "isPlaying(): boolean",
        "By game time, so it is the same with no device.",
        Access.SHARED,
        (handle, _) -> LuaValue.valueOf(sounds(handle.owner().world()).isPlaying(handle.owner())));
    return type;
  }

  private static Members<ComponentHandle> animator() {
    Members<ComponentHandle> type = of(Animator.TYPE);
    type.action(
        "play(clip: string)",
        "Starts a clip at once: from its beginning, or from its end if `speed` is negative.",
        Access.SHARED,
        (handle, arguments) -> animation(handle).play(handle.owner(), Args.text(arguments, 1), 0));
    type.action(
        "crossfade(clip: string, seconds?: number)",
        "Fades over to a clip, unless that is the one playing. Default: its `fade`.",
        Access.SHARED,
        (handle, arguments) -> {
          if (!animation(handle).playback(handle.owner()).clip().equals(Args.text(arguments, 1))) {
            animation(handle)
                .play(
                    handle.owner(),
                    Args.text(arguments, 1),
                    finite(arguments.optdouble(2, handle.get("fade").todouble())));
          }
        });
    type.action(
        "stop()",
        "Goes back to the pose at rest.",
        Access.SHARED,
        (handle, _) -> handle.set("clip", LuaValue.EMPTYSTRING));
    type.function(
        "clips(): string[]",
        "The names of its model's clips.",
        Access.SHARED,
        (handle, _) ->
            LuaValues.list(
                animation(handle).clips(handle.owner()).stream()
                    .map(clip -> LuaValue.valueOf(clip.name()))));
    type.function(
        "isPlaying(): boolean",
        "False at rest, and once a clip that does not loop has ended.",
        Access.SHARED,
        (handle, _) -> LuaValue.valueOf(animation(handle).isPlaying(handle.owner())));
    return type;
  }

  private static double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new BadInput("it takes a finite number");
    }
    return number;
  }

  private static Members<ComponentHandle> of(ComponentType<?> component) {
    return Members.ofType(
        component.name(),
        "Its handle has these, beside the component's fields.",
        ComponentHandle.class);
  }

  private static Sounds sounds(World world) {
    world.checkUnrestricted();
    return requireNonNull(world.simulation(Sounds.class), "this World has no sounds");
  }

  private static Animation animation(ComponentHandle handle) {
    return requireNonNull(
        handle.owner().world().simulation(Animation.class), "this World has no animation");
  }
}
