package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Spots as a scene file holds them: [x, z] on the terrain, and [x, y, z] anywhere else. */
public final class SpotsCodec implements Codec {
  static final String AT = "at";

  @Override
  public Class<Spots> type() {
    return Spots.class;
  }

  @Override
  public String suffixes() {
    return "";
  }

  @Override
  public String expected() {
    return "spots {\"at\": [[x, z], [x, y, z], ...]}";
  }

  @Override
  public Spots decode(Fields json) {
    if (json.size() > 1) {
      throw new IllegalArgumentException("spots must be an object with only the key \"at\"");
    }
    return Spots.NONE.plus(spots(json.get(AT)));
  }

  static List<Spot> spots(@Nullable Value list) {
    List<Value> items = Value.itemsOf(list);
    if (items == null) {
      throw new IllegalArgumentException("the spots must be a list");
    }
    return items.stream().map(SpotsCodec::spot).toList();
  }

  static Value encode(Stream<Spot> spots) {
    return Value.list(spots.map(SpotsCodec::encodeSpot).toList());
  }

  private static Value encodeSpot(Spot spot) {
    Vector3d at = spot.position(null);
    return spot.isOnGround() ? Value.list(List.of(Value.of(at.x), Value.of(at.z))) : Vec3.of(at);
  }

  private static Spot spot(Value value) {
    if (value instanceof Vec3 point) {
      return Spot.at(point);
    }
    if (value instanceof Value.Seq(List<Value> items)
        && items.size() == 2
        && items.getFirst() instanceof Value.Num(double x)
        && items.getLast() instanceof Value.Num(double z)) {
      return Spot.onGround(x, z);
    }
    throw new IllegalArgumentException(
        "a spot must be [x, z] or [x, y, z], not " + JsonWriter.brief(value));
  }
}
