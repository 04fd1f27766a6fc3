package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.ComponentHandle;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaValues;
import dev.sceneloft.runtime.script.LuaVector;
import dev.sceneloft.runtime.script.Members;
import dev.sceneloft.runtime.script.NodeHandle;
import dev.sceneloft.runtime.script.VectorArguments;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.NodeEvent;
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

  private PhysicsApi() {}

  static void declare(LuaApi.Builder api) {
    declareVelocity(api.node(), NodeHandle::node);
    declareVelocity(api.component(RigidBody.TYPE), ComponentHandle::node);
    for (int i = 0; i < 3; i++) {
      int axis = i;
      api.node()
          .field(
              "up_" + "xyz".charAt(axis) + ": number?",
              "One part of `up`.",
              Access.SHARED,
              handle -> ofBody(handle.node(), body -> LuaValue.valueOf(body.up().get(axis))));
    }
    api.node()
        .field(
            "up: Vec3?",
            "The direction against gravity.",
            Access.SHARED,
            handle -> ofBody(handle.node(), body -> LuaVector.direction(body.up())));
    api.node()
        .field(
            "grounded: boolean?",
            "Whether its dynamic body stands on something.",
            Access.SHARED,
            handle -> ofBody(handle.node(), body -> LuaValue.valueOf(body.isGrounded())));
    api.componentField(
        "height: number?", "The `height` of its RigidBody, as for crouching.", RigidBody.TYPE);
    NodeEvent.Contact.NAMES.forEach(hook ->
        api.eventHook(hook, Access.SHARED, event -> contactArguments((NodeEvent.Contact) event)));
    api.globals()
        .function(
            "raycast(origin: Place, direction: Place, max: number, options?: Node|table): table?",
            "The nearest body on a ray of up to 10 km, as `{ x, y, z, nx, ny, nz, distance, node }`. Six numbers can stand for the vectors. The options are a node to skip, or `{ ignore =, layers =, solidTo = }`. Triggers and the caller's own body are skipped.",
            Access.SHARED,
            PhysicsApi::raycast);
  }

  private static <T> void declareVelocity(Members<T> type, Function<T, Node> node) {
    type.sharedField(
        "vel: Vec3?",
        "Its body's velocity, relative to any platform that it rides. Nil without a body, like the next fields.",
        handle -> ofBody(node.apply(handle), body -> LuaVector.direction(body.velocity())),
        (handle, value) ->
            body(node.apply(handle)).setVelocity(LuaValues.vector(value).toVector()));
    for (int i = 0; i < 3; i++) {
      int axis = i;
      type.sharedField(
          "v" + "xyz".charAt(axis) + ": number?",
          "One part of `vel`.",
          handle -> ofBody(node.apply(handle), body -> LuaValue.valueOf(body.velocity().get(axis))),
          (handle, value) -> {
            Body body = body(node.apply(handle));
            body.setVelocity(body.velocity().setComponent(axis, LuaValues.number(value)));
          });
    }
  }

  private static Varargs contactArguments(NodeEvent.Contact contact) {
    return LuaValue.varargsOf(
        NodeHandle.of(contact.other()),
        hitTable(contact.point(), contact.normal(), contact.other()));
  }

  private static LuaTable hitTable(Vec3 point, Vec3 normal, Node node) {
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
    double distance = Args.number(arguments, rest.nextIndex(), Double.POSITIVE_INFINITY);
    int last = rest.nextIndex();
    LuaValue options =
        arguments.arg(last) instanceof NodeHandle skipped
            ? LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("ignore"), skipped})
            : LuaValues.options(arguments, last, List.of("ignore", "layers", "solidTo"));
    Set<Node> ignored =
        items(options.get("ignore"))
            .map(item -> NodeHandle.argument(item, 1))
            .collect(Collectors.toCollection(HashSet::new));
    Optional.ofNullable(host.caller().node()).ifPresent(ignored::add);
    Set<String> layers =
        items(options.get("layers"))
            .map(layer -> host.world().project().settings().requireLayer(layer.tojstring()))
            .collect(Collectors.toSet());
    ProjectSettings settings = host.world().project().settings();
    String solidTo =
        options.get("solidTo").isnil()
            ? null
            : settings.requireLayer(options.get("solidTo").tojstring());
    Predicate<String> seen =
        layer ->
            (options.get("layers").isnil() || layers.contains(layer))
                && (solidTo == null || settings.collide(solidTo, layer));
    Physics physics = host.world().simulation(Physics.class);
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

  private static LuaValue ofBody(Node node, Function<Body, LuaValue> read) {
    return find(node).map(read).orElse(LuaValue.NIL);
  }

  private static Body body(Node node) {
    return find(node).orElseThrow(() -> new BadInput("\"" + node.name() + "\" has no RigidBody"));
  }

  private static Optional<Body> find(Node node) {
    return Optional.ofNullable(node.world().simulation(Physics.class))
        .filter(_ -> node.isValid())
        .map(physics -> physics.bodyOf(node));
  }
}
