package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.world.SceneFlow;
import java.util.List;
import org.luaj.vm2.LuaValue;

/** The {@code scene} table. */
final class SceneApi {
  private SceneApi() {}

  static Members<LuaHost> create() {
    Members<LuaHost> api =
        Members.ofTable(
            "scene",
            "Switching and layering scenes. A scene is named as `arena`, `arenas/desert` or by its whole path.");
    api.action(
        "load(name: string, options?: table)",
        "Swaps the scene at the next frame boundary. With `additive = true` it is layered on; with `environment = true` too, it borrows the look.",
        Access.SHARED,
        (host, arguments) -> {
          LuaValue options = LuaValues.options(arguments, 2, List.of("additive", "environment"));
          SceneFlow.LoadMode layered =
              options.get("environment").toboolean()
                  ? SceneFlow.LoadMode.ADDITIVE_WITH_ENVIRONMENT
                  : SceneFlow.LoadMode.ADDITIVE;
          host.world
              .scenes()
              .load(
                  Args.text(arguments, 1),
                  options.get("additive").toboolean() ? layered : SceneFlow.LoadMode.SWAP);
        });
    api.action(
        "unload(name: string)",
        "Removes what an additive load brought, and all that hangs under it.",
        Access.SHARED,
        (host, arguments) -> host.world.scenes().unload(Args.text(arguments, 1)));
    api.action(
        "preload(nameOrUid: string)",
        "Reads a scene in the background, so that a later `load` is instant.",
        Access.SHARED,
        (host, arguments) -> host.world.scenes().preload(Args.text(arguments, 1)));
    api.function(
        "current(): string",
        "The running scene's name.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(host.world.scenes().current()));
    api.function(
        "list(): string[]",
        "Every scene's name, sorted.",
        Access.SHARED,
        (host, _) -> LuaValues.list(host.world.scenes().list().stream().map(LuaValue::valueOf)));
    api.action(
        "onLoaded(callback: function)",
        "Calls `callback(name, additive)` once a scene has come up, until the script ends.",
        Access.SHARED,
        (host, arguments) -> {
          Callback callback = host.callback(Args.function(arguments, 1));
          host.world
              .scenes()
              .onLoaded(
                  callback,
                  (name, additive) ->
                      callback.call(
                          LuaValue.varargsOf(LuaValue.valueOf(name), LuaValue.valueOf(additive))));
        });
    api.field(
        "lighting: table",
        "The lighting block in force, whose fields can be written.",
        Access.SHARED,
        host -> new LightingHandle(host.world.scenes()));
    return api;
  }

  private static final class LightingHandle extends Userdata {
    private final SceneFlow scenes;

    LightingHandle(SceneFlow scenes) {
      this.scenes = scenes;
    }

    @Override
    public LuaValue get(LuaValue key) {
      return LuaValues.readField(Lighting.TYPE.descriptor(), scenes.lighting(), key);
    }

    @Override
    public void set(LuaValue key, LuaValue value) {
      scenes.setLighting(
          key.tojstring(), ComponentFields.forWrite(Lighting.TYPE.descriptor(), key, value));
    }

    @Override
    public String tojstring() {
      return "lighting";
    }
  }
}
