package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.physics.Body;
import dev.sceneloft.runtime.physics.Physics;
import dev.sceneloft.runtime.physics.RayHit;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A node's body, rays, and the hit tables that rays and contacts give. */
final class PhysicsApi {
  /** The fields that a RigidBody handle shares with its node. */
  static final Set<String> VELOCITY = Set.of("vx", "vy", "vz", "vel");

  private PhysicsApi() {}

  static void declareOnNodes(Members<NodeHandle> type) {
    type.sharedField(
        "vel: Vec3?",
        "Its body's velocity, relative to any platform that it rides. Nil without a body, like the next fields.",
        ofBody(body -> LuaVector.direction(body.velocity())),
        (handle, value) -> body(handle).setVelocity(LuaValues.vector(value).toVector()));
    for (int i = 0; i < 3; i++) {
      int axis = i;
      type.sharedField(
          "v" + "xyz".charAt(axis) + ": number?",
          "One part of `vel`.",
          ofBody(body -> LuaValue.valueOf(body.velocity().get(axis))),
          (handle, value) ->
              body(handle)
                  .setVelocity(
                      body(handle).velocity().setComponent(axis, LuaValues.number(value))));
      type.field(
          "up_" + "xyz".charAt(axis) + ": number?",
          "One part of `up`.",
          Access.SHARED,
          ofBody(body -> LuaValue.valueOf(body.up().get(axis))));
    }
    type.field(
        "up: Vec3?",
        "The direction against gravity.",
        Access.SHARED,
        ofBody(body -> LuaVector.direction(body.up())));
    type.field(
        "grounded: boolean?",
        "Whether its dynamic body stands on something.",
        Access.SHARED,
        ofBody(body -> LuaValue.valueOf(body.isGrounded())));
    ComponentHandle.shortcut(
        type,
        "height: number?",
        "The `height` of its RigidBody, as for crouching.",
        RigidBody.TYPE);
  }

  static void declare(Members<LuaHost> api) {
    api.function(
        "raycast(origin: Place, direction: Place, max: number, options?: Node|table): table?",
        "The nearest body on a ray of up to 10 km, as `{ x, y, z, nx, ny, nz, distance, node }`. Six numbers can stand for the vectors. The options are a node to skip, or `{ ignore =, layers =, solidTo = }`. Triggers and the caller's own body are skipped.",
        Access.SHARED,
        PhysicsApi::raycast);
  }

  static LuaTable hitTable(Vec3 point, Vec3 normal, Node node) {
    LuaTable hit = new LuaTable();
    for (int axis = 0; axis < 3; axis++) {
      hit.rawset("" + "xyz".charAt(axis), LuaValue.valueOf(point.get(axis)));
      hit.rawset("n" + "xyz".charAt(axis), LuaValue.valueOf(normal.get(axis)));
    }
    hit.rawset("node", NodeHandle.of(node));
    return hit;
  }

  private static Varargs raycast(LuaHost host, Varargs arguments) {
    VectorArguments rest = new VectorArguments(arguments);
    Vec3 origin = rest.vector();
    Vec3 direction = rest.vector();
    double distance = Args.number(arguments, rest.next++, Double.POSITIVE_INFINITY);
    LuaValue options =
        arguments.arg(rest.next) instanceof NodeHandle skipped
            ? LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("ignore"), skipped})
            : LuaValues.options(arguments, rest.next, List.of("ignore", "layers", "solidTo"));
    Set<Node> ignored =
        items(options.get("ignore"))
            .map(item -> NodeHandle.argument(item, 1))
            .collect(Collectors.toCollection(HashSet::new));
    Optional.ofNullable(host.caller().node()).ifPresent(ignored::add);
    Set<String> layers =
        items(options.get("layers"))
            .map(layer -> host.world.project().settings().requireLayer(layer.tojstring()))
            .collect(Collectors.toSet());
    ProjectSettings settings = host.world.project().settings();
    String solidTo =
        options.get("solidTo").isnil()
            ? null
            : settings.requireLayer(options.get("solidTo").tojstring());
    Predicate<String> seen =
        layer ->
            (options.get("layers").isnil() || layers.contains(layer))
                && (solidTo == null || settings.collide(solidTo, layer));
    Physics physics = host.world.simulation(Physics.class);
    RayHit hit =
        physics == null
            ? null
            : physics.raycast(
                origin.toVector(),
                direction.toVector(),
                distance,
                node -> !ignored.contains(node) && seen.test(node.layer()));
    if (hit == null) {
      return LuaValue.NIL;
    }
    LuaTable table = hitTable(hit.point(), hit.normal(), hit.node());
    table.rawset("distance", LuaValue.valueOf(hit.distance()));
    return table;
  }

  /** A list, or one item, or nothing. */
  private static Stream<LuaValue> items(LuaValue value) {
    return (value instanceof LuaTable list
            ? IntStream.rangeClosed(1, list.rawlen()).mapToObj(list::rawget)
            : Stream.of(value))
        .filter(item -> !item.isnil());
  }

  private static Function<NodeHandle, LuaValue> ofBody(Function<Body, LuaValue> read) {
    return handle -> find(handle).map(read).orElse(LuaValue.NIL);
  }

  private static Body body(NodeHandle handle) {
    return find(handle)
        .orElseThrow(() -> new BadInput("\"" + handle.node.name() + "\" has no RigidBody"));
  }

  private static Optional<Body> find(NodeHandle handle) {
    return Optional.ofNullable(handle.node.world().simulation(Physics.class))
        .filter(_ -> handle.node.isValid())
        .map(physics -> physics.bodyOf(handle.node));
  }
}
