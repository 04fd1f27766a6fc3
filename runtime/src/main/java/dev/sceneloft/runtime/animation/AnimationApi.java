package dev.sceneloft.runtime.animation;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.ComponentHandle;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaValues;
import dev.sceneloft.runtime.script.Members;
import org.luaj.vm2.LuaValue;

/** The handle of an Animator. */
final class AnimationApi {
  private AnimationApi() {}

  static void declare(LuaApi.Builder api) {
    api.componentGetter("animator", Animator.TYPE);
    Members<ComponentHandle> type = api.component(Animator.TYPE);
    type.action(
        "play(clip: string)",
        "Starts a clip at once: from its beginning, or from its end if `speed` is negative.",
        Access.SHARED,
        (handle, arguments) -> animation(handle).play(handle.node(), Args.text(arguments, 1), 0));
    type.action(
        "crossfade(clip: string, seconds?: number)",
        "Fades over to a clip, unless that is the one playing. Default: its `fade`.",
        Access.SHARED,
        (handle, arguments) -> {
          if (!animation(handle).playback(handle.node()).clip().equals(Args.text(arguments, 1))) {
            animation(handle)
                .play(
                    handle.node(),
                    Args.text(arguments, 1),
                    LuaValues.finite(arguments.optdouble(2, handle.get("fade").todouble())));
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
                animation(handle).clips(handle.node()).stream()
                    .map(clip -> LuaValue.valueOf(clip.name()))));
    type.function(
        "isPlaying(): boolean",
        "False at rest, and once a clip that does not loop has ended.",
        Access.SHARED,
        (handle, _) -> LuaValue.valueOf(animation(handle).isPlaying(handle.node())));
  }

  private static Animation animation(ComponentHandle handle) {
    return requireNonNull(
        handle.node().world().simulation(Animation.class), "this World has no animation");
  }
}
