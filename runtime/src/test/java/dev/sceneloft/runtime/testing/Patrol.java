package dev.sceneloft.runtime.testing;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.RefTo;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/** A component that only tests declare, with a field of each composite kind. */
@Help("Walks a route.")
public record Patrol(
    @Help("Whom it follows.") Ref leader,
    @RefTo(component = PointLight.class) Ref lamp,
    @Range(min = 1, max = 9) int laps,
    boolean bounded,
    @ShowIf(field = "bounded", is = "true") Bounds bounds,
    List<Stop> stops,
    @Range(min = 0, unit = "s") List<Double> pauses,
    List<Vec3> points) {
  public static final ComponentType<Patrol> TYPE = new ComponentType<>(Patrol.class);

  /** It needs no constructor of its own: its holder's default is its default. */
  public record Bounds(double min, double max, Ref home) {}

  public record Stop(
      @RefTo(required = true) Ref at,
      Pace pace,
      @ShowIf(field = "pace", isNot = "run") @AssetPath(".wav") String sound,
      String label,
      List<Ref> watch) {
    public Stop() {
      this(Ref.UNWIRED, Pace.WALK, "", "", List.of());
    }
  }

  public enum Pace {
    WALK,
    RUN
  }

  public Patrol() {
    this(
        Ref.UNWIRED,
        Ref.UNWIRED,
        1,
        false,
        new Bounds(-5, 5, Ref.UNWIRED),
        List.of(),
        List.of(),
        List.of());
  }

  /** The {@code components} key of a node that has one with these fields. */
  public static String with(String fields) {
    return "'components': {'Patrol': {" + fields + "}}";
  }

  /** Fields with a reference to one node at the top, in a record, and in a list within a list. */
  public static String aimedAt(String id) {
    return with(
        "'leader': @, 'bounds': {'home': @}, 'stops': [{'at': @, 'watch': [@]}]"
            .replace("@", "{'node': '" + id + "', 'name': '" + Ids.last(id) + "'}"));
  }

  /** The references that {@link #aimedAt} sets, as a node has them. */
  public static List<Ref> referencesOf(NodeData node) {
    Patrol patrol = TYPE.in(node.components());
    Stop stop = patrol.stops().getFirst();
    return List.of(patrol.leader(), patrol.bounds().home(), stop.at(), stop.watch().getFirst());
  }
}
