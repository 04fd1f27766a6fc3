package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Encoded;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.RefTo;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;

/** Copies of prefabs or models, which are painted onto the ground. */
@Help(
    "Plants or rocks that are painted with the scatter brush. They are only drawn: their scripts, lights and bodies are left out.")
public record Scatter(
    @Help("What grows at its spots.") List<Item> items,
    @Help("The terrain that its spots follow as it is sculpted.") @RefTo(component = Terrain.class)
        Ref ground,
    @Help("The brush puts no two spots nearer than this.") @Range(min = 0.05, max = 100, unit = "m")
        double spacing,
    @Help("The brush skips ground that is steeper.") @Range(min = 0, max = 90, unit = "°")
        double maxSlope,
    @Help("Turns each copy at random about the vertical.") boolean randomTurn,
    @Help("The smallest random scale.") @Range(min = 0.01, max = 100) double minScale,
    @Help("The largest.") @Range(min = 0.01, max = 100) double maxScale,
    @Help("Copies that are farther from the camera are not drawn.") @Range(min = 1, unit = "m")
        double drawDistance,
    @Help("Where the copies stand.") @Encoded(SpotsCodec.class) Value spots) {
  public static final ComponentType<Scatter> TYPE = new ComponentType<>(Scatter.class);
  public static final String ITEMS = "items";
  public static final String GROUND = "ground";
  public static final String SPOTS = "spots";
  public static final String ASSET = "asset";

  /** The endings of the files that can be scattered. */
  public static final String SUFFIXES = SceneFile.PREFAB_SUFFIX + " " + Model.SUFFIXES;

  /** One kind of copy. */
  public record Item(
      @Help("A prefab or a model.") @AssetPath(SUFFIXES) String asset,
      @Help("Its share of the spots, against the other items' weights.") @Range(min = 0)
          double weight) {
    public Item() {
      this("", 1);
    }
  }

  public Scatter() {
    this(List.of(), Ref.UNWIRED, 1.5, 35, true, 0.8, 1.2, 250, Value.of(""));
  }

  public Spots painted() {
    return spots instanceof Spots painted ? painted : Spots.NONE;
  }
}
