package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.BaseFunctions;
import dev.sceneloft.runtime.lua.Interpreter;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.luaj.vm2.Varargs;

/** Logging, and the {@code gizmo} table. */
final class DebugApi {

  private static final double POINT_SIZE = 0.25;

  private DebugApi() {}

  static void declare(Members<LuaHost> api) {
    api.action(
        "log(...: any)",
        "Writes one line to the Console, with a tab between values.",
        Access.LOCAL,
        (host, arguments) -> say(host, Message.log(join(arguments))));
    api.action(
        "print(...: any)",
        "The same as `log`.",
        Access.LOCAL,
        (host, arguments) -> say(host, Message.log(join(arguments))));
    api.action(
        "warn(...: any)",
        "Writes a warning.",
        Access.LOCAL,
        (host, arguments) -> say(host, Message.warning(join(arguments))));
  }

  static Members<LuaHost> gizmo() {
    Members<LuaHost> api =
        Members.ofTable(
            "gizmo",
            "Lines for one frame, drawn in the editor's Scene view only. Three numbers can stand for any vector or color.");
    api.action(
        "line(from: Place, to: Place, color?: Vec3)",
        "A line.",
        Access.LOCAL,
        (host, arguments) -> {
          VectorArguments shape = new VectorArguments(arguments);
          draw(host, shape.vector(), shape.vector(), shape.color());
        });
    api.action(
        "ray(origin: Place, direction: Place, length?: number, color?: Vec3)",
        "A line along a direction: as long as the vector, unless a length is given.",
        Access.LOCAL,
        (host, arguments) -> {
          VectorArguments shape = new VectorArguments(arguments);
          Vec3 origin = shape.vector();
          Vector3d direction = shape.vector().toVector();
          double length = shape.size(direction.length());
          draw(
              host,
              origin,
              Vec3.of(Directions.unit(direction).mul(length).add(origin.toVector())),
              shape.color());
        });
    api.action(
        "sphere(centre: Place, radius?: number, color?: Vec3)",
        "A wire sphere.",
        Access.LOCAL,
        (host, arguments) -> {
          VectorArguments shape = new VectorArguments(arguments);
          Vec3 centre = shape.vector();
          double radius = shape.size(0.5);
          Vec3 color = shape.color();
          host.world.effect(() -> host.world.debugLines().sphere(centre, radius, color));
        });
    api.action(
        "point(place: Place, size?: number, color?: Vec3)",
        "A small cross.",
        Access.LOCAL,
        (host, arguments) -> {
          VectorArguments shape = new VectorArguments(arguments);
          Vec3 centre = shape.vector();
          double size = shape.size(POINT_SIZE);
          Vec3 color = shape.color();
          host.world.effect(() -> host.world.debugLines().point(centre, size, color));
        });
    return api;
  }

  private static void draw(LuaHost host, Vec3 from, Vec3 to, Vec3 color) {
    host.world.effect(() -> host.world.debugLines().line(from, to, color));
  }

  private static void say(LuaHost host, Message message) {
    host.world.report(host.caller().placed(Interpreter.current().here(message)));
  }

  private static String join(Varargs arguments) {
    return IntStream.rangeClosed(1, arguments.narg())
        .mapToObj(i -> BaseFunctions.tostring(arguments.arg(i)).tojstring())
        .collect(Collectors.joining("\t"));
  }
}
